"""The effect for a right answer: a word, a burst of stars, and a big star for a first try."""

from pygame.math import clamp, lerp

from game.ui.kit.art.colours import INK
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.table.board import Board
from game.ui.table.lights import heat, lettering, opacity, pop, stamp

SECONDS, WAIT = 1.15, 0.15
STAR, SMALL_STAR, LETTERS = 170, 64, 64
# The share of it after which the word fades and the star flies off.
_LEAVES = 0.68


def cheer(board: Board, words: str, star_goes_to: Point | None = None) -> None:
    if not board.motion.speed:
        return
    grid, still = board.layout.grid, board.still
    x, y = board.to_points(((grid.xs[0] + grid.xs[-1] + grid.width) / 2, grid.bottom * 0.74))

    def draw(canvas: Canvas, progress: float) -> None:
        gone = clamp((progress - _LEAVES) / (1 - _LEAVES), 0, 1)
        word = lettering(words, canvas.px(LETTERS), heat(1))
        if still:
            canvas.image(word, (x, y), opacity(min(progress * 6, 1 - gone)))
            return
        if star_goes_to:
            way = ease_out(gone)
            at = lerp(x, star_goes_to[0], way), lerp(y - STAR * 0.66, star_goes_to[1], way)
            zoom = pop(progress * 4) * lerp(1, SMALL_STAR / STAR, way)
            turn = lerp(90, 0, ease_out(min(1, progress * 3)))
            stamp(canvas, big_star(canvas.px(STAR), True, INK), at, zoom, turn)
        stamp(canvas, word, (x, y), pop(progress * 5), 3, 1 - gone)

    board.effects.add(draw, SECONDS, WAIT)
    if not still:
        board.sparks.burst((x, y - 40), 30, 520, "star", heat(1), WAIT)
