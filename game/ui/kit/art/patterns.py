"""What fills the field of a card's back. Each may run a few units over its edges."""

import math
import random
from collections.abc import Callable, Iterator

from game.ui.kit.art.colours import BLACK, Colour, mix
from game.ui.kit.art.points import Point
from game.ui.kit.art.svg import around, circle, line, lozenge, mirrored, polygon, shape

BackPattern = Callable[[float, float, Colour, Colour], str]
"""From the field's half width, half height, ground and trim to SVG about its middle."""


def _staggered(right: float, bottom: float, across: float, down: float) -> Iterator[Point]:
    """Rows from the top, every other one shifted by half a step."""
    rows, columns = int(bottom / down), int(right / across) + 1
    for row in range(-rows, rows + 1):
        for column in range(-columns, columns + 1):
            if abs(x := (column + row % 2 / 2) * across) <= right:
                yield x, row * down


def _sunburst(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    rim = [(right * n / 10, -bottom) for n in range(10)]
    rim += [(right, -bottom * (13 - n) / 13) for n in range(14)]
    wedges = "".join(polygon((0, 0), rim[n], rim[n + 1]) for n in range(1, len(rim) - 1, 2))
    spokes = "".join(f"M0 0L{x:.2f} {y:.2f}" for x, y in rim)
    spire = shape(lozenge(0, -39, 9, 16), ground, trim, 0.6) + shape(lozenge(0, -42, 4, 7.5), trim)
    side = shape(wedges, mix(ground, BLACK, 0.3)) + line(spokes, mix(ground, trim, 0.4), 0.3)
    return around(mirrored(side) + spire, 2)


def _honeycomb(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    corners = [(math.sin(n * math.pi / 3), math.cos(n * math.pi / 3)) for n in range(6)]

    def cells(places: list[Point], size: float) -> str:
        return "".join(
            polygon(*((x + u * size, y + v * size) for u, v in corners)) for x, y in places
        )

    places = list(_staggered(right, bottom, 10, bottom / 7))
    full = [(x, y) for x, y in places if round(x / 5) % 3 == 0]
    comb = shape(cells(places, 5), mix(ground, BLACK, 0.35), mix(ground, trim, 0.7), 0.5)
    return comb + shape(cells(full, 3.2), trim)


def _harlequin(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    down = bottom / 8
    places = list(_staggered(right, bottom - 1, 10, down))
    dark = "".join(lozenge(x, y, 5, down) for x, y in places if round(y / down) % 2)
    pips = "".join(lozenge(x, y, 1.5, 2.3) for x, y in places if not round(y / down) % 2)
    return shape(dark, mix(ground, BLACK, 0.45), mix(ground, trim, 0.7), 0.45) + shape(pips, trim)


def _gingham(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    def patch(x: float, y: float, half_width: float, half_height: float) -> str:
        left, top = x - half_width, y - half_height
        return f"M{left} {top:.2f}H{x + half_width}v{2 * half_height:.2f}H{left}Z"

    xs, ys = [11 * n for n in range(-3, 4)], [bottom * n / 5.4 for n in range(-5, 6)]
    bands = "".join(patch(x, 0, 2.75, bottom) for x in xs)
    bands += "".join(patch(0, y, right, 2.75) for y in ys)
    crossings = "".join(patch(x, y, 2.75, 2.75) for x in xs for y in ys)
    return shape(bands, mix(ground, trim, 0.22)) + shape(crossings, mix(ground, trim, 0.6))


def _stars(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    chance = random.Random(7)
    stars = ""
    for x, y in _staggered(right - 2, bottom - 2, 9, 7):
        x, y = round(x + chance.uniform(-3, 3), 1), round(y + chance.uniform(-2.5, 2.5), 1)
        size = chance.choice((0.4, 0.5, 0.7, 2.2, 3.2))
        points = lozenge(x, y, size, size / 4) + lozenge(x, y, size / 4, size)
        stars += circle(x, y, size) if size < 1 else points
    moon = shape("M2-54A7.5 7.5 0 1 0 7.5-43.5A6.2 6.2 0 0 1 2-54Z", trim)
    return shape(stars, trim) + around(shape(circle(0, -46.5, 9.5), ground) + moon, 2)


def _suns(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    suns = ""
    for x, y in _staggered(right, bottom, 10, bottom / 10):
        suns += shape(circle(x, y, 5.4), mix(ground, BLACK, 0.3), trim, 0.45)
        suns += shape(circle(x, y - 1.8, 2.2), mix(ground, (255, 130, 40), 0.8))
        suns += shape(circle(x, y - 1.8, 0.9), trim)
    return suns


def _plait(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    """A plait: at each crossing a length of band lies on top, turn and turn about."""
    step = bottom / 9
    plait = ""
    for row in range(-9, 10):
        for column in range(-6 + row % 2, 7, 2):
            x, y, half = column * step, row * step, step * 0.66
            slant = half if row % 2 else -half
            band = f"M{x - half:.1f} {y - slant:.1f}L{x + half:.1f} {y + slant:.1f}"
            plait += line(band, trim, 3.6) + line(band, mix(ground, BLACK, 0.3), 2.4)
    return plait


def _drops(right: float, bottom: float, ground: Colour, trim: Colour) -> str:
    def drop(x: float, y: float, size: float) -> str:
        steps = (-1.3, -0.1, -0.4, -1.4, 0, -2.4), (0.4, 1, 1.3, 2.3, 0, 2.4)
        curves = ("c" + " ".join(f"{n * size:.1f}" for n in step) for step in steps)
        return f"M{x:.1f} {y:.1f}{''.join(curves)}Z"

    places = list(_staggered(right, bottom - 2, 10, bottom / 7.3))
    outer = "".join(drop(x, y + 5, 4.6) for x, y in places)
    inner = "".join(drop(x, y + 4.6, 2.2) for x, y in places)
    return shape(outer, mix(ground, trim, 0.35), mix(ground, BLACK, 0.4), 0.6) + shape(inner, trim)


PATTERNS: dict[str, BackPattern] = {
    "sunburst": _sunburst,
    "honeycomb": _honeycomb,
    "harlequin": _harlequin,
    "gingham": _gingham,
    "stars": _stars,
    "suns": _suns,
    "plait": _plait,
    "drops": _drops,
}
