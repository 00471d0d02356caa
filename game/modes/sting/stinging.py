"""The scorpion that strikes the card when a blunder costs a life."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Surface

from game.modes.sting.parts import CRIMSON, VENOM
from game.rules import Card
from game.ui.kit.art.cache import passing
from game.ui.kit.art.points import Point
from game.ui.kit.art.strike import STRIKE_LANDS, STRIKE_TIP, cropped_strike
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.sounds import STING_LANDS, Speaker
from game.ui.table.board import Board
from game.ui.table.effects import spark_art
from game.ui.table.lights import opacity

STRIKE_SECONDS, STRIKE_SIZE = 0.9, 270
STRIKE_FRAMES = 12


def _strike_frame(canvas: Canvas, frame: int) -> tuple[Surface, Point]:
    return cropped_strike(canvas.px(STRIKE_SIZE), CRIMSON, frame / STRIKE_FRAMES)


def strike_art(canvas: Canvas, begun: bool) -> Iterator[object]:
    """The frames are large, so all but the first wait until a strike has begun."""
    yield from (_strike_frame(canvas, frame) for frame in range(STRIKE_FRAMES if begun else 1))
    yield spark_art(canvas, "dot", VENOM)


@passing
def _mirrored(image: Surface) -> Surface:
    return pygame.transform.flip(image, True, False)


def strike_card(board: Board, sounds: Speaker, card: Card | None) -> None:
    """The scorpion strikes the card that was played, or the first that the stock dealt."""
    if board.still:
        sounds.play("sting")
        return
    x, y = board.point_on(card)
    y = max(y, STRIKE_SIZE * 0.46)
    way = 1 if x > STRIKE_SIZE + board.to_points((board.layout.grid.xs[0], 0))[0] else -1

    def draw(canvas: Canvas, progress: float) -> None:
        image, middle = _strike_frame(canvas, round(progress * STRIKE_FRAMES))
        image = image if way > 0 else _mirrored(image)
        back = 90 * (1 - ease_out(progress / 0.3)) + 60 * max(0.0, progress - 0.75) * 4
        across, down = (
            (tip - own) * STRIKE_SIZE for tip, own in zip(STRIKE_TIP, middle, strict=True)
        )
        at = x - way * (across + back), y - down
        canvas.image(image, at, opacity(min(progress, 1 - progress) * 7))

    def land() -> None:
        board.sparks.burst((x, y), 22, 380, "dot", VENOM)
        for column, cards in enumerate(board.layout.position.columns):
            # Shaking every column repaints the whole window, frame after frame.
            if not board.thin or card in cards:
                board.motion.nudge(cards, way * 4, 7 if column % 2 else -5)

    board.effects.add(draw, STRIKE_SECONDS)
    lead = STING_LANDS * board.motion.speed
    board.effects.later(STRIKE_SECONDS * STRIKE_LANDS - lead, partial(sounds.play, "sting"))
    board.effects.later(STRIKE_SECONDS * STRIKE_LANDS, land)
