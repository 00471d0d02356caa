"""The four suit signs and their colours."""

import pygame

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import BLACK, Colour
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import placed, shape

RED: Colour = (190, 28, 44)
NEAR_BLACK: Colour = (28, 30, 42)
_INKS: dict[str, Colour] = {"C": (16, 110, 62), "D": (24, 88, 180), "H": RED, "S": NEAR_BLACK}
# Each has at least 7:1 contrast with the paper.
_STRONG_INKS: dict[str, Colour] = {
    "C": (0, 94, 40),
    "D": (0, 64, 184),
    "H": (172, 0, 16),
    "S": BLACK,
}

# Each fills a square of 100 about the origin.
OUTLINES = {
    "C": "M-5 2C-6-4-10-8-14.5-12.5A21.5 21.5 0 1 1 14.5-12.5C10-8 6-4 5 2"
    "C9 1 12-2 16-5A21.5 21.5 0 1 1 11.5 25C9.5 21.5 7 18 4 17C4 32 8 43 18 50H-18"
    "C-8 43-4 32-4 17C-7 18-9.5 21.5-11.5 25A21.5 21.5 0 1 1-16-5C-12-2-9 1-5 2Z",
    "D": "M0-50Q18-22 41 0Q18 22 0 50Q-18 22-41 0Q-18-22 0-50Z",
    "H": "M0 48C-12 27-48 6-48-21C-48-36-38-46-24-46C-12-46-3-38 0-26C3-38 12-46 24-46"
    "C38-46 48-36 48-21C48 6 12 27 0 48Z",
    "S": "M0-50C11-28 47-13 47 13C47 26 38 33 26 33C16 33 8 28 4 21C4 34 10 43 22 50H-22"
    "C-10 43-4 34-4 21C-8 28-16 33-26 33C-38 33-47 26-47 13C-47-13-11-28 0-50Z",
}


def suit_colour(suit: str, four_colour: bool, strong: bool = False) -> Colour:
    inks = _STRONG_INKS if strong else _INKS
    return inks[suit if four_colour else "H" if suit in "DH" else "S"]


def pip(suit: str, x: float, y: float, size: float, colour: Colour, turn: float = 0) -> str:
    """The suit's sign as SVG, centred on x, y."""
    return placed(shape(OUTLINES[suit], colour), x, y, size / 100, turn)


@cached
def glyph(suit: str, size: int, colour: Colour) -> pygame.Surface:
    return render_svg(pip(suit, 50, 50, 100, colour), (100, 100), (size, size))
