"""The face of each card, below the band that is kept blank for its index."""

import pygame

from game.rules.cards import ACE, JACK, Card
from game.ui.art.inks import EDGE
from game.ui.art.inks import PAPER as PAPER
from game.ui.art.suits import pip, suit_colour
from game.ui.art.svg import Colour, Point, placed, render_svg, rounded_box, shape

ASPECT = 1.38
CORNER = 0.075
INDEX_BAND = 0.27

# Cards are drawn 100 wide. This is the middle of what the index band leaves.
_PICTURE_MIDDLE = 80.5
_PIP_SIZE = 21.5
_PIP_SPREAD: Point = (24, 38.5)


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


def card_paper(size: tuple[int, int]) -> str:
    """The bare card as SVG, its edge a whole number of pixels wide so that it stays sharp."""
    view = card_view(size)
    edge = max(1, round(size[0] / 260)) * 100 / max(size[0], 1)
    return shape(rounded_box(view, edge / 2, CORNER * 100 - edge / 2), PAPER, EDGE, edge)


def blank_face(size: tuple[int, int]) -> pygame.Surface:
    return render_svg(card_paper(size), card_view(size), size)


def card_face(card: Card, size: tuple[int, int], four_colour: bool) -> pygame.Surface:
    view = card_view(size)
    # A card squatter than ASPECT gets a smaller picture, so that the band stays blank.
    band = INDEX_BAND * 100
    room = (view[1] - band) / (ASPECT * 100 - band)
    middle = band + (_PICTURE_MIDDLE - band) * room
    picture = _picture(card, suit_colour(card.suit, four_colour))
    return render_svg(card_paper(size) + placed(picture, 50, middle, min(room, 1)), view, size)


def _picture(card: Card, colour: Colour) -> str:
    if card.rank == ACE:
        return pip(card.suit, 0, 0, 50, colour)
    if card.rank >= JACK:
        return pip(card.suit, 0, 0, 70, colour)
    across, down = _PIP_SPREAD
    size = _PIP_SIZE if card.rank > 8 else _PIP_SIZE * (1.1 if card.rank > 3 else 1.25)
    return "".join(
        pip(card.suit, x * across, y * down, size, colour, 180 if y > 0 else 0)
        for x, y in _PIP_PLACES[card.rank]
    )
