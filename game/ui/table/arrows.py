"""Curved arrows made of short pieces, which are cheap to draw and can grow along their path."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from pygame import Surface
from pygame.math import lerp

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import line
from game.ui.kit.canvas import Canvas

OUTLINE: Colour = (24, 20, 14)
# The colour of an arrow from a card to what it needs.
THREAD: Colour = (255, 140, 110)
STEPS_A_PIECE = 6
# In widths of the line.
PIECE_LENGTH, HEAD_LENGTH = 14, 3.2


def on_curve(points: tuple[Point, ...], along: float) -> Point:
    """A point on the Bézier curve with these control points."""
    while len(points) > 1:
        points = tuple(
            (lerp(x, u, along), lerp(y, v, along)) for (x, y), (u, v) in pairwise(points)
        )
    return points[0]


@dataclass(frozen=True)
class Curve:
    """An arrow along a Bézier curve, in pixels."""

    points: tuple[Point, ...]
    colour: Colour
    width: int

    @cached_property
    def path(self) -> list[Point]:
        length = sum(math.dist(*pair) for pair in pairwise(self.points))
        steps = STEPS_A_PIECE * max(2, round(length / (self.width * PIECE_LENGTH)))
        return [on_curve(self.points, step / steps) for step in range(steps + 1)]

    def _pieces(self, grown: float) -> Iterator[list[Point]]:
        count = math.ceil(grown * (len(self.path) // STEPS_A_PIECE))
        for start in range(0, count * STEPS_A_PIECE, STEPS_A_PIECE):
            yield self.path[start : start + STEPS_A_PIECE + 1]
        if count:
            (x, y), *behind = self.path[count * STEPS_A_PIECE :: -1]
            reach = self.width * HEAD_LENGTH
            from_x, from_y = next(
                (at for at in behind if math.dist(at, (x, y)) > reach), behind[-1]
            )
            heading = math.atan2(y - from_y, x - from_x)
            left, right = (
                (x - reach * math.cos(heading + turn), y - reach * math.sin(heading + turn))
                for turn in (-0.55, 0.55)
            )
            yield [left, (x, y), right]

    def draw(self, canvas: Canvas, grown: float = 1.0) -> None:
        pieces = list(self._pieces(grown))
        for colour, width in ((OUTLINE, self.width * 1.7), (self.colour, self.width)):
            for piece in pieces:
                left = int(min(x for x, _ in piece)) - self.width - 1
                top = int(min(y for _, y in piece)) - self.width - 1
                inside = tuple((round(x - left, 1), round(y - top, 1)) for x, y in piece)
                canvas.blit(_stroke(inside, colour, width), left, top)


@cached
def _stroke(points: tuple[Point, ...], colour: Colour, width: float) -> Surface:
    size = int(max(x for x, _ in points) + width) + 2, int(max(y for _, y in points) + width) + 2
    path = "M" + "L".join(f"{x} {y}" for x, y in points)
    return render_svg(line(path, colour, width), size, size)
