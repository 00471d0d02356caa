"""The ways a card can be singled out. Each has a shape of its own, not only a colour."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.rules import Card, Move, Position
from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import BLACK, PAPER, WHITE, Colour, mix
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.icons import icon
from game.ui.table.layout import Spot
from game.ui.table.selection import movable_cards, moves_of, obvious_move

GOLD, BLUE, GREEN, RED = (240, 168, 24), (38, 120, 230), (24, 150, 84), (214, 48, 48)
VIOLET = (120, 104, 150)
ARROW_GOLD, ARROW_GREEN, ARROW_RED = (255, 208, 84), (90, 226, 146), (255, 110, 96)


class Mark(NamedTuple):
    colour: Colour
    tint: float
    outlined: bool = True
    badge: str = ""


SELECTED = Mark(GOLD, 0.26)
POINTED = Mark(GOLD, 0.13, outlined=False)
TARGET = Mark(GOLD, 0.26, badge="home")
HOME = Mark(BLUE, 0.13, badge="home")
FOLLOWER = Mark(BLUE, 0.13, badge="follower")
MOVABLE = Mark(GREEN, 0.1, outlined=False, badge="dot")
PARKABLE = Mark(GREEN, 0, outlined=False, badge="ring")
FINISHED = Mark(GOLD, 0.16, outlined=False)
CROWNED = Mark(GOLD, 0.16, outlined=False, badge="star")
GOOD_MOVE = Mark(GREEN, 0.16, badge="check")
BAD_MOVE = Mark(RED, 0.14, badge="cross")
CHOICE = Mark((236, 96, 0), 0.36, badge="unsure")
# Dimmed, as if outside a spotlight.
SET_ASIDE = Mark(GOLD, 0, outlined=False)


@cached
def veil(deck: Deck) -> Surface:
    """Dims a card, and leaves it readable."""
    return paint.box(deck.size, deck.corner, (8, 14, 20), opacity=0.56)


@cached
def peephole(deck: Deck, card: Card, strip: int) -> Surface:
    """A face-down card's index, in a window cut in its back."""
    index, inset = deck.index(card, strip), max(1, strip // 12)
    left = max(2, round(deck.width * 0.03))
    image = Surface((index.width + left, strip), pygame.SRCALPHA)
    size = image.width - left, strip - inset
    image.blit(paint.box(size, strip // 3, mix(PAPER, VIOLET, 0.24)), (left, inset))
    image.blit(index, (0, 0))
    return image


@cached
def badge(mark: Mark, size: int) -> Surface:
    """The mark's sign on a disc, for the lane right of the index."""
    dark = mix(mark.colour, BLACK, 0.22)
    ground, ink = (dark, WHITE) if mark.outlined else (PAPER, dark)
    image = paint.box((size, size), size // 2, ground).copy()
    sign = icon(mark.badge, size - 2 * round(size * (0.15 if mark.outlined else 0.05)), ink)
    image.blit(sign, sign.get_rect(center=image.get_rect().center))
    return image


@cached
def marking(deck: Deck, mark: Mark, picture_shows: bool) -> Surface:
    """What is laid over a marked card. The tint would only muddy a picture, so it fades first."""
    border = mark.colour if mark.outlined else None
    pen = max(2, round(deck.width * 0.022))
    tinted = paint.box(deck.size, deck.corner, mark.colour, border, pen, mark.tint)
    if not picture_shows:
        return tinted
    image, fade = tinted.copy(), max(1, deck.band // 3)
    inside = Rect(0, 0, deck.width, 1)
    for row in range(fade):
        left = round(255 * (1 - row / fade))
        line = inside.move(0, deck.band - fade // 2 + row)
        image.fill((255, 255, 255, left), line, pygame.BLEND_RGBA_MULT)
    image.fill((0, 0, 0, 0), Rect(0, line.bottom, *deck.size))
    if border:
        image.blit(paint.box(deck.size, deck.corner, None, border, pen))
    return image


@cached
def marked_blank(deck: Deck, mark: Mark) -> Surface:
    """A covered card with its mark on it, so that a finished suit is not painted twice over."""
    image = deck.blank().copy()
    image.blit(marking(deck, mark, False), (deck.margin, deck.margin))
    return image


class Arrow(NamedTuple):
    move: Move
    colour: Colour
    dashed: bool = False


@dataclass
class Marks:
    """All that is drawn on the cards to point things out."""

    cards: dict[Card, Mark] = field(default_factory=dict)
    gaps: set[int] = field(default_factory=set)
    arrows: list[Arrow] = field(default_factory=list)
    cursor: Spot | None = None
    # Every card with no mark is dimmed.
    spotlight: bool = False

    def target(self, position: Position, column: int) -> None:
        if cards := position.columns[column]:
            self.cards[cards[-1]] = TARGET
        else:
            self.gaps.add(column)

    def partners(self, position: Position, card: Card) -> None:
        for partner, mark in ((card.home, HOME), (card.follower, FOLLOWER)):
            if partner and position.is_face_up(partner):
                self.cards[partner] = mark

    def judge(self, move: Move, good: bool) -> None:
        """A winning move is solid and green, and a losing one dashed and red."""
        if move.card:
            self.cards[move.card] = GOOD_MOVE if good else BAD_MOVE
            self.arrows.append(Arrow(move, ARROW_GREEN if good else ARROW_RED, dashed=not good))

    def suggest(self, position: Position, move: Move) -> None:
        if move.card:
            self.cards[move.card] = SELECTED
            self.target(position, move.column)
            self.arrows.append(Arrow(move, ARROW_GOLD))


def movable_marks(position: Position) -> dict[Card, Mark]:
    """A mark for each card that can move. One that can only go to an empty column gets less."""
    return {c: MOVABLE if obvious_move(position, c) else PARKABLE for c in movable_cards(position)}


def mark_choice(
    marks: Marks, position: Position, held: Card | None, selected: Card | None, move: Move | None
) -> None:
    """Marks where the dragged or selected card can go, or else the suggested move."""
    if chosen := held or selected:
        if not held:
            marks.cards.update(dict.fromkeys(position.pile(chosen), SELECTED))
        for each in moves_of(position, chosen):
            marks.target(position, each.column)
    elif move:
        marks.suggest(position, move)
