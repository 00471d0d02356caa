"""Points on their way from the card that earned them to the score."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface
from pygame.math import clamp, lerp

from game.i18n.formats import number_words
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.table.arrows import on_curve
from game.ui.table.lights import WHITE, chip, heat, lettering, opacity, pop, stamp

POP_SECONDS, MULTIPLY_AT, LEAVE_AT, SECONDS = 0.16, 0.14, 0.52, 0.86
BLUE = (22, 104, 214)
TRAIL, TRAIL_GAP = 7, 0.045


def trail(canvas: Canvas, size: float, chain: int) -> list[Surface]:
    """The sparks behind flying points of this size, the nearest first."""
    sizes = (size * (0.9 - behind * 0.09) for behind in range(1, TRAIL + 1))
    return [icon("spark", canvas.px(each), heat(chain)) for each in sizes]


class Flight(NamedTuple):
    """The plain points pop up, the multiplier slams down on them, and the product flies."""

    points: int
    multiplier: int
    chain: int
    caption: str
    size: float
    start: Point
    end: Point

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        yield self._chips(canvas)
        yield self._total(canvas)

    def _chips(self, canvas: Canvas) -> tuple[Surface, Surface]:
        """The plain points and the multiplier."""
        pixels, plain = round(canvas.px(self.size) * 0.86), self.points // self.multiplier
        return (
            chip(f"+{number_words(plain)}", pixels, BLUE, WHITE),
            chip(f"×{self.multiplier}", pixels, heat(self.chain)),
        )

    def _total(self, canvas: Canvas) -> Surface:
        return lettering(f"+{number_words(self.points)}", canvas.px(self.size), heat(self.chain))

    def draw(self, canvas: Canvas, progress: float) -> None:
        age = progress * SECONDS
        if age < LEAVE_AT:
            self._draw_earned(canvas, age)
        else:
            self._draw_flying(canvas, (age - LEAVE_AT) / (SECONDS - LEAVE_AT))

    def _draw_earned(self, canvas: Canvas, age: float) -> None:
        colour, grown = heat(self.chain), pop(age / POP_SECONDS)
        (x, y), (plain, times) = self.start, self._chips(canvas)
        slam = clamp((age - MULTIPLY_AT) / 0.1, 0, 1) if self.multiplier > 1 else 0
        left, right = plain.width / canvas.scale / 2, times.width / canvas.scale / 2
        x = clamp(x, left + right, canvas.area.right - left - right)
        if self.caption:
            words = lettering(self.caption, canvas.px(self.size * 0.56), colour)
            half = words.width / canvas.scale / 2
            at = clamp(x, half, canvas.area.right - half), y + self.size * 1.0
            stamp(canvas, words, at, grown)
        stamp(canvas, plain, (x - right * slam, y), grown, lerp(14, 0, min(1, grown)))
        if slam:
            stamp(canvas, times, (x + left, y), lerp(1.9, 1, slam**2), lerp(-24, 7, slam), slam * 2)

    def _draw_flying(self, canvas: Canvas, along: float) -> None:
        (x, y), (to_x, to_y) = self.start, self.end
        path = self.start, (lerp(x, to_x, 0.2), max(24, min(y, to_y) - 50)), self.end
        sparks = trail(canvas, self.size, self.chain)
        for behind in range(TRAIL, 0, -3 if canvas.thin else -1):
            if (earlier := along - behind * TRAIL_GAP) > 0:
                at = on_curve(path, earlier**2)
                canvas.image(sparks[behind - 1], at, opacity(1.1 - behind / TRAIL))
        stamp(canvas, self._total(canvas), on_curve(path, along**2), lerp(1.25, 0.7, along))
