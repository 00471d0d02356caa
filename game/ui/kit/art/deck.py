"""The pack at one size, as cached images with their shadows."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import Surface

from game.i18n import language
from game.i18n.cards import rank_label
from game.rules import Card
from game.ui.kit.art.back import card_back, design_for
from game.ui.kit.art.cache import cached, passing
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.faces import (
    ASPECT,
    CORNER,
    INDEX_BAND,
    LARGE_PRINT_BAND,
    blank_face,
    card_face,
)
from game.ui.kit.art.paint import shadow
from game.ui.kit.art.suits import glyph, suit_colour
from game.ui.kit.art.text import CAP_HEIGHT, Weight, font
from game.ui.kit.art.theme import Theme

_WITH_TAILS = ("Q", "Д")
# Right of this, in card widths, no index reaches: badges and the bar of a run go there.
INDEX_END = 0.83


# An image, and how far right and down it lies in the index's strip.
IndexPart = tuple[Surface, int, int]


class _Print(NamedTuple):
    """The proportions of an index. Widths and places are in card widths, from the left."""

    band: float
    # How much of the strip's height the rank takes.
    fill: float
    weight: Weight
    rank_at: float
    rank_width: float
    sign_at: float
    sign_width: float


_USUAL = _Print(INDEX_BAND, 0.73, "Bold", 0.24, 0.4, 0.615, 0.3)
_LARGE = _Print(LARGE_PRINT_BAND, 0.76, "Black", 0.26, 0.45, 0.665, 0.33)


@dataclass(frozen=True)
class Deck:
    """The card images at one size. Each is `margin` larger on every side, for its shadow."""

    width: int
    theme: Theme
    four_colour: bool
    variant: str = "scorpion"
    design: str = ""
    large_print: bool = False
    # The rank letters follow it, so it tells the cached images apart.
    lettered_in: str = field(default_factory=language.current)

    def __hash__(self) -> int:
        # It is part of every image's key; the width alone tells most decks apart, and is quick.
        return self.width

    @cached_property
    def height(self) -> int:
        return round(self.width * ASPECT)

    @cached_property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    @cached_property
    def corner(self) -> int:
        return round(self.width * CORNER)

    @cached_property
    def _print(self) -> _Print:
        return _LARGE if self.large_print else _USUAL

    @cached_property
    def band(self) -> int:
        """The height of the strip in which the index has its full size."""
        return round(self.width * self._print.band)

    @cached_property
    def margin(self) -> int:
        return max(2, round(self.width * 0.032))

    def ink(self, card: Card) -> Colour:
        return suit_colour(card.suit, self.four_colour, self.large_print)

    def _on_shadow(self, card: Surface) -> Surface:
        image = shadow(self.size, self.corner, self.margin, 0.42).copy()
        image.blit(card, (self.margin, self.margin))
        return image

    @cached
    def blank(self) -> Surface:
        return self._on_shadow(blank_face(self.size))

    @cached
    def back(self) -> Surface:
        pattern, ground, trim = design_for(self.design, self.variant, self.theme)
        return self._on_shadow(card_back(self.size, ground, trim, pattern, self.variant))

    @cached
    def small_back(self, width: int) -> Surface:
        """The back, shrunk, which is quicker than drawing it again at that width."""
        return pygame.transform.smoothscale_by(self.back(), width / self.width)

    @cached
    def face(self, card: Card) -> Surface:
        """The card without its index, which depends on how much of it shows."""
        return self._on_shadow(card_face(card, self.size, self.four_colour, self.large_print))

    def whole(self, card: Card, picture: bool = True) -> Surface:
        """A face with its index. Not cached: for callers that go on to scale or turn it."""
        image = (self.face(card) if picture else self.blank()).copy()
        image.blit(self.index(card, self.band), (self.margin, self.margin))
        return image

    @cached
    def turned(self, card: Card | None, degrees: float) -> Surface:
        return pygame.transform.rotozoom(self.whole(card) if card else self.back(), degrees, 1)

    def rank_height(self, strip: int) -> int:
        """How tall a rank is drawn on a card of which this much shows."""
        return max(4, round(min(strip, self.band) * self._print.fill))

    def index_parts(self, card: Card, strip: int) -> tuple[IndexPart, IndexPart]:
        """Rank and suit side by side, as large as a strip this tall allows.

        A column's strips change with most moves, and the parts are shared by many cards.
        """
        style, strip, ink = self._print, min(strip, self.band), self.ink(card)
        rank = self._rank(card.rank, ink, strip)
        size = round(self.rank_height(strip) * 1.14), round(self.width * style.sign_width)
        sign = glyph(card.suit, max(4, min(*size, strip - 2)), ink)
        # Ranks and suits keep to their own lanes, so that the eye can run down a column.
        rank_x = round(self.width * style.rank_at) - rank.width // 2
        sign_x = round(self.width * style.sign_at) - sign.width // 2
        return (rank, rank_x, 0), (sign, sign_x, (strip + 1) // 2 - sign.height // 2)

    def index(self, card: Card, strip: int) -> Surface:
        """The parts of an index as one image."""
        return self._index(card, min(strip, self.band))

    @passing
    def _index(self, card: Card, strip: int) -> Surface:
        image = Surface((math.ceil(self.width * INDEX_END), strip), pygame.SRCALPHA)
        image.blits([(part, (x, y)) for part, x, y in self.index_parts(card, strip)])
        return image

    @cached
    def _rank(self, rank: int, ink: Colour, strip: int) -> Surface:
        style, cap, label = self._print, self.rank_height(strip), rank_label(rank)
        # A letter with a tail is drawn a little smaller and higher, so that the tail shows.
        tall, rise = (cap * 0.92, cap * 0.115) if label in _WITH_TAILS else (cap, 0)
        face = font(round(tall / CAP_HEIGHT), style.weight)
        letters = face.render(label, True, ink)
        if letters.width > (widest := round(self.width * style.rank_width)):
            letters = pygame.transform.smoothscale(letters, (widest, letters.height))
        image = Surface((letters.width, strip), pygame.SRCALPHA)
        image.blit(letters, (0, round((strip + 1 + tall) / 2 - rise) - face.get_ascent()))
        return image
