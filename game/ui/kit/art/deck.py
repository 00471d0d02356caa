"""The pack at one size, as cached images with their shadows."""

from dataclasses import dataclass, field
from functools import cached_property

import pygame
from pygame import Surface

from game.i18n import language
from game.i18n.cards import rank_label
from game.rules import Card
from game.ui.kit.art.back import card_back, design_for
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.faces import ASPECT, CORNER, INDEX_BAND, blank_face, card_face
from game.ui.kit.art.paint import shadow
from game.ui.kit.art.suits import suit_colour
from game.ui.kit.art.text import CAP_HEIGHT, font, glyph
from game.ui.kit.art.theme import Theme

_WITH_TAILS = ("Q", "Д")


def cap_height(strip: int, band: int) -> int:
    """How tall a rank is drawn in a strip. The thinner the strip, the more of it is used."""
    strip = min(strip, band)
    return max(4, round(min(strip * 0.72, 5 + strip * 0.5)))


@dataclass(frozen=True)
class Deck:
    """The card images at one size. Each is `margin` larger on every side, for its shadow."""

    width: int
    theme: Theme
    four_colour: bool
    variant: str = "scorpion"
    design: str = ""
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
    def band(self) -> int:
        return round(self.width * INDEX_BAND)

    @cached_property
    def margin(self) -> int:
        return max(2, round(self.width * 0.032))

    def ink(self, card: Card) -> Colour:
        return suit_colour(card.suit, self.four_colour)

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
    def face(self, card: Card) -> Surface:
        """The card without its index, which depends on how much of it shows."""
        return self._on_shadow(card_face(card, self.size, self.four_colour))

    def whole(self, card: Card) -> Surface:
        """A face with its index. Not cached: for callers that go on to scale or turn it."""
        image = self.face(card).copy()
        image.blit(self.index(card, self.band), (self.margin, self.margin))
        return image

    @cached
    def turned(self, card: Card | None, degrees: float) -> Surface:
        return pygame.transform.rotozoom(self.whole(card) if card else self.back(), degrees, 1)

    @cached
    def index(self, card: Card, strip: int) -> Surface:
        """Rank and suit side by side, for the top left corner of a strip this tall."""
        strip = min(strip, self.band)
        cap, full = cap_height(strip, self.band), cap_height(self.band, self.band)
        face = font(round(cap / CAP_HEIGHT), "Bold")
        label = rank_label(card.rank)
        rank = face.render(label, True, self.ink(card))
        sign = glyph(card.suit, min(round(cap * 1.14), max(4, strip - 2)), self.ink(card))
        # Ranks and suits keep to their own lanes, so that the eye can run down a column.
        rank_x, sign_x = self.width * 0.04 + full * 0.8, self.width * 0.05 + full * 2.25
        middle = (strip + 1) / 2 - (cap * 0.08 if label in _WITH_TAILS else 0)
        image = Surface((round(sign_x + full), strip), pygame.SRCALPHA)
        baseline = round(middle + cap / 2)
        image.blit(rank, (round(rank_x - rank.width / 2), baseline - face.get_ascent()))
        image.blit(sign, (round(sign_x - sign.width / 2), (strip + 1 - sign.height) // 2))
        return image
