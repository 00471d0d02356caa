"""The effect for a goal that is reached: a word, a burst, and the stars that it earned."""

from collections.abc import Iterator

from pygame import Surface
from pygame.math import clamp, lerp

from game.ui.kit.art.colours import INK
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.table.board import Board
from game.ui.table.effects import spark_art
from game.ui.table.lights import heat, lettering, opacity, pop, stamp

SECONDS, WAIT = 1.5, 0.15
STAR, LETTERS = 130, 64
# Shares of the time: between one star and the next, and after which it all fades.
_BEAT, _FADES = 0.13, 0.78


def cheer_art(canvas: Canvas) -> Iterator[object]:
    yield _star(canvas)
    yield spark_art(canvas, "star", heat(1))


def _star(canvas: Canvas) -> Surface:
    return big_star(canvas.px(STAR), True, INK)


def cheer(board: Board, words: str, stars: int = 0) -> None:
    if not board.motion.speed:
        return
    grid, still = board.layout.grid, board.still
    x, y = board.to_points(((grid.xs[0] + grid.xs[-1] + grid.width) / 2, grid.bottom * 0.78))

    def draw(canvas: Canvas, progress: float) -> None:
        left = 1 - clamp((progress - _FADES) / (1 - _FADES), 0, 1)
        word = lettering(words, canvas.px(LETTERS), heat(1))
        if still:
            canvas.image(word, (x, y), opacity(min(progress * 6, left)))
            return
        for index in range(stars):
            if (age := (progress - index * _BEAT) * 5) > 0:
                aside = index - (stars - 1) / 2
                at = x + aside * STAR * 0.92, y - STAR * (0.84 - 0.16 * abs(aside))
                turn = lerp(90, -12 * aside, ease_out(min(1, age)))
                stamp(canvas, _star(canvas), at, pop(age), turn, left)
        stamp(canvas, word, (x, y), pop(progress * 6), 3, left)

    board.effects.add(draw, SECONDS, WAIT)
    if not still:
        board.sparks.burst((x, y - 40), 18 + 12 * stars, 520, "star", heat(1), WAIT)
