"""Fits text into a space. It shrinks only to a smallest size, and is then cut short."""

import math
import re
from typing import NamedTuple

from pygame import Rect

from game.i18n.language import PHRASE_BREAK
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.text import Weight, text_width, wrap

# The sizes, in points, at which an "x" and an "X" are 9 pixels high at 1280x800.
SMALLEST, SMALLEST_CAPITALS = 16.2, 12.6
TIGHT_LINE_HEIGHT = 1.08

_CAPITALS = re.compile(r"[A-ZА-Я0-9♣♦♥♠\W]*")


class TextLine(NamedTuple):
    """A line of text as it was drawn. `rect` is the box of its capitals, in pixels."""

    text: str
    rect: Rect
    pixels: int
    weight: Weight
    ink: Colour
    clipped: bool


def floor_pixels(text: str, scale: float) -> int:
    points = SMALLEST_CAPITALS if _CAPITALS.fullmatch(text) else SMALLEST
    return math.ceil(round(points * scale, 2))


def shrunk(text: str, pixels: int, floor: int, weight: Weight, width: int) -> int:
    """The largest size, down to `floor`, at which the text fits on one line."""
    while pixels > floor and (needed := text_width(text, pixels, weight)) > width:
        pixels = max(floor, min(pixels - 1, math.ceil(pixels * width / needed)))
    return pixels


def shortened(text: str, pixels: int, weight: Weight, width: int) -> str:
    kept = len(text) * width // max(1, text_width(text, pixels, weight))
    while kept and text_width(text[:kept] + "…", pixels, weight) > width:
        kept -= 1
    return text[:kept].rstrip() + "…"


def fit_lines(
    text: str, pixels: int, floor: int, weight: Weight, room: tuple[int, int], cut: bool = False
) -> tuple[int, tuple[str, ...]] | None:
    """A size and one or two lines that fit the room. Only with `cut` may a word be broken."""
    (width, height), words = room, text.replace(PHRASE_BREAK, " ").split()
    single = shrunk(text, pixels, floor, weight, width)
    fits = text_width(text, single, weight) <= width
    tallest = min(pixels, int(height / (2 * TIGHT_LINE_HEIGHT)))
    # A little smaller reads better than wrapped; much smaller does not.
    least = floor if not fits else tallest + 1 if single >= 0.85 * pixels else single + 1
    for size in range(tallest, least - 1, -1):
        lines = wrap(text, size, weight, width)
        if len(lines) <= 2 and (cut or all(any(word in line for line in lines) for word in words)):
            return size, lines
    return (single, (text,)) if fits else None
