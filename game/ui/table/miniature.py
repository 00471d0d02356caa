"""A thumbnail of a table, for the lists of games under way."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Position
from game.ui.kit.art.colours import INK, PAPER, mix
from game.ui.kit.art.suits import suit_colour
from game.ui.kit.canvas import Canvas


def miniature(position: Position) -> Callable[[Canvas, FRect, bool], None]:
    """The shape of a game under way. It shows no ranks, since the clock is not running."""

    def draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
        theme, inside = canvas.theme, rect.inflate(-14, -14)
        canvas.box(rect, theme.felt, theme.felt_edge, 8)
        across = inside.w / len(position.columns)
        height = across * 1.15
        tallest = max(map(len, position.columns))
        down = min(across * 0.4, (inside.h - height) / max(1, tallest - 1))
        for column, (cards, hidden) in enumerate(
            zip(position.columns, position.hidden, strict=True)
        ):
            for row, card in enumerate(cards):
                place = FRect(
                    inside.x + column * across + 1, inside.y + row * down, across - 2, height
                )
                canvas.box(place, theme.back if row < hidden else PAPER, mix(PAPER, INK, 0.45), 2)
                if row >= hidden:
                    mark = FRect(place.x + 2, place.y + 1.5, place.w * 0.4, max(1, down - 2))
                    canvas.fill(mark, suit_colour(card.suit, canvas.four_colour))

    return draw
