"""The face of each card, below the band that is kept blank for its index."""

import math

import pygame

from game.rules.cards import ACE, JACK, Card
from game.ui.kit.art import paint
from game.ui.kit.art.aces import ace
from game.ui.kit.art.colours import EDGE, PAPER, Colour
from game.ui.kit.art.courts import court_panel
from game.ui.kit.art.points import Point
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.suits import glyph, suit_colour
from game.ui.kit.art.svg import placed

ASPECT = 1.38
CORNER = 0.075
# The height of the index's band, in card widths.
INDEX_BAND, LARGE_PRINT_BAND = 0.4, 0.48

_MARGIN = 0.07
# In hundredths of the card's width.
_PICTURE_HEIGHT = 102
_PIP_SPREAD: Point = (27.5, 38.5)
_LARGE_PIP = 88


def _pairs(*rows: float) -> list[Point]:
    return [(side, row) for row in rows for side in (-1, 1)]


_PIP_PLACES: dict[int, list[Point]] = {
    2: [(0, -0.85), (0, 0.85)],
    3: [(0, -0.95), (0, 0), (0, 0.95)],
    4: _pairs(-0.9, 0.9),
    5: [*_pairs(-0.9, 0.9), (0, 0)],
    6: _pairs(-0.95, 0, 0.95),
    7: [*_pairs(-0.95, 0, 0.95), (0, -0.475)],
    8: [*_pairs(-0.95, 0, 0.95), (0, -0.475), (0, 0.475)],
    9: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, 0)],
    10: [*_pairs(-1, -1 / 3, 1 / 3, 1), (0, -2 / 3), (0, 2 / 3)],
}


def card_view(size: tuple[int, int]) -> tuple[float, float]:
    """The card in units of a hundredth of its width."""
    return 100, 100 * max(size[1], 1) / max(size[0], 1)


def blank_face(size: tuple[int, int]) -> pygame.Surface:
    return paint.box(size, round(size[0] * CORNER), PAPER, EDGE, max(1, round(size[0] / 260)))


def card_face(
    card: Card, size: tuple[int, int], four_colour: bool, large_print: bool = False
) -> pygame.Surface:
    """In large print a number card has one big suit sign in place of its pips."""
    colour = suit_colour(card.suit, four_colour, large_print)
    box = _picture_box(size, LARGE_PRINT_BAND if large_print else INDEX_BAND)
    face, scale = blank_face(size).copy(), min(size[0] / 100, box.height / _PICTURE_HEIGHT)
    if card.rank >= JACK:
        face.blit(court_panel(card, colour, box.size), box)
    elif card.rank == ACE:
        picture = placed(ace(card.suit, colour), box.w / 2, box.h / 2, scale)
        face.blit(render_svg(picture, box.size, box.size), box)
    else:
        _draw_pips(face, card, colour, box.center, scale, large_print)
    return face


def _draw_pips(
    face: pygame.Surface, card: Card, colour: Colour, centre: Point, scale: float, large_print: bool
) -> None:
    places = [(0.0, 0.0)] if large_print else _PIP_PLACES[card.rank]
    side = _LARGE_PIP if large_print else 21 if card.rank > 8 else 23 if card.rank > 3 else 26
    upright = glyph(card.suit, max(1, round(side * scale)), colour)
    inverted = pygame.transform.flip(upright, True, True)
    for x, y in places:
        across, down = round(x * _PIP_SPREAD[0] * scale), round(y * _PIP_SPREAD[1] * scale)
        place = upright.get_rect(center=centre).move(across, down)
        face.blit(inverted if y > 0 else upright, place)


def _picture_box(size: tuple[int, int], band: float) -> pygame.Rect:
    """What the index band and the margins leave, in whole pixels."""
    width, height = size
    margin, top = round(width * _MARGIN), math.ceil(width * (band + 0.01))
    return pygame.Rect(margin, top, width - 2 * margin, max(0, height - margin - top))
