"""The colour type, the inks that every card shares, and mixing."""

from pygame import Color

Colour = tuple[int, int, int]

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)


def hex_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue, _alpha = Color(start).lerp(end, amount)
    return red, green, blue


PAPER: Colour = (253, 249, 238)
EDGE: Colour = (168, 156, 134)
CREAM: Colour = (246, 234, 204)
GOLD: Colour = (228, 176, 74)
OLD_GOLD: Colour = (184, 130, 44)
INK: Colour = (30, 26, 36)
