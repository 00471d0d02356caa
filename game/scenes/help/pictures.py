"""The pictures beside the words of the help pages."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Game, Variant
from game.rules.score import MULTIPLIERS
from game.ui.kit.art.colours import GOLD, WHITE, Colour
from game.ui.kit.art.faces import ASPECT, INDEX_BAND
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import STARS, draw_poster, draw_stars
from game.ui.kit.widgets.boxes import centred, columns
from game.ui.table.arrows import Curve
from game.ui.table.cardlets import draw_pile
from game.ui.table.marks import ARROW_GOLD

Paint = Callable[[Canvas, FRect], None]

RED: Colour = (170, 36, 48)
GREEN: Colour = (26, 122, 78)
BLUE: Colour = (34, 96, 170)
AMBER: Colour = (168, 92, 14)
_SAMPLE_DEAL = 7


def _lay_out(canvas: Canvas, rect: FRect, piles: tuple[str, ...], gap: float) -> list[FRect]:
    """Draws the cloth. Returns a place for each pile, as large as fits; `gap` is in cards."""
    canvas.box(rect, canvas.theme.felt, canvas.theme.felt_edge, 12)
    covered = (pile.split()[:-1] for pile in piles)
    tall = ASPECT + INDEX_BAND * max(len(names) - names.count("?") / 2 for names in covered)
    wide = len(piles) * (1 + gap) - gap
    width = min((rect.w - 20) / wide, (rect.h - 16) / tall)
    return columns(centred(rect, width * wide, width * tall), len(piles), width * gap)


def cards(*piles: str) -> Paint:
    """Piles as `draw_pile` names them. Cards that are picked out move to the last."""

    def draw(canvas: Canvas, rect: FRect) -> None:
        places = zip(_lay_out(canvas, rect, piles, 0.3), piles, strict=True)
        ends = [draw_pile(canvas, place.topleft, place.w, names) for place, names in places]
        for start, names in zip(ends, piles, strict=True):
            if "*" in names:
                # It dips, so as to cover no card's corner.
                (x, _), (u, v) = start, ends[-1]
                path = start, (x + (u - x) * 0.2, v + (u - x) * 0.15), (u, v)
                Curve(path, ARROW_GOLD, canvas.px(3.5)).draw(canvas)

    return draw


def start_of(variant: Variant) -> Paint:
    """A deal of the variant, with the cards left over on the right."""
    position = Game.start(variant, _SAMPLE_DEAL).position
    piles = [
        " ".join(["?"] * hidden + [str(card) for card in column[hidden:]])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    ]
    left_over = " ".join(["?"] * len(position.stock) + [str(card) for card in position.reserve])

    def draw(canvas: Canvas, rect: FRect) -> None:
        places = _lay_out(canvas, rect, (*piles, "", left_over), 0.1)
        for place, names in zip(places, (*piles, "", left_over), strict=True):
            if names:
                draw_pile(canvas, place.topleft, place.w, names)

    return draw


def sign(icon: str, colour: Colour, count: int = 1) -> Paint:
    def draw(canvas: Canvas, rect: FRect) -> None:
        draw_poster(canvas, rect, colour, (0.5, 0.5))
        size = min(rect.h * 0.6, rect.w * 0.8 / count)
        for cell in columns(centred(rect, size * count, size), count, 0):
            canvas.icon(icon, cell.center, size * 0.92, GOLD)

    return draw


def stars(canvas: Canvas, rect: FRect) -> None:
    draw_poster(canvas, rect, BLUE, (0.5, 0.5))
    draw_stars(canvas, rect.center, min(rect.h * 0.6, rect.w * 0.3), STARS)


def multipliers(canvas: Canvas, rect: FRect) -> None:
    draw_poster(canvas, rect, RED, (0.8, 0.2))
    steps, inside = MULTIPLIERS[1:], rect.inflate(-16, -20)
    for index, (times, bar) in enumerate(zip(steps, columns(inside, len(steps), 4), strict=True)):
        height = (inside.h - 28) * (index + 1) / len(steps)
        canvas.box(FRect(bar.x, bar.bottom - height, bar.w, height), GOLD, radius=4)
        at = bar.centerx, bar.bottom - height - 14
        canvas.text(f"×{times}", at, bar.w * 0.56, WHITE, "Black", "centre")
