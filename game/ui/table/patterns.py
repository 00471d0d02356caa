"""The small picture of each named pattern: the same in explanations, lessons and help."""

from typing import NamedTuple

from pygame import FRect

from game.coach.patterns import Pattern
from game.i18n.cards import rank_label
from game.rules.cards import BY_NAME
from game.ui.kit.art.colours import PAPER, WHITE, Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import cap_middle, text_image
from game.ui.kit.canvas import Canvas
from game.ui.table.arrows import OUTLINE, THREAD, Curve

# In widths of a card: the height of one that shows, and the gap between columns.
STRIP, GAP = 0.56, 0.5
FACE_DOWN: Colour = (176, 160, 214)
LOCK: Colour = (200, 80, 0)


class Sketch(NamedTuple):
    """Columns of card names, head first: ? marks one that is face down, and ! one that is held.

    Each of the `needs` is an arrow from a card to what it needs.
    """

    columns: tuple[str, ...]
    needs: tuple[str, ...] = ()


SKETCHES = {
    Pattern.CARRIED_HOME: Sketch(("6H 4H 5H",), ("4H 5H", "5H 6H")),
    Pattern.CROSSED_HOMES: Sketch(("9S 4H", "5H 8S"), ("4H 5H", "8S 9S")),
    Pattern.RING: Sketch(("9S 4H", "5H 2C", "3C 8S"), ("4H 5H", "2C 3C", "8S 9S")),
    Pattern.BURIED_HOME: Sketch(("?6S 4S 5S",), ("4S 5S", "5S 6S")),
    Pattern.LAST_COLUMN: Sketch(("!KD", "!7C KS"), ("KS KD",)),
    Pattern.NO_COLUMN: Sketch(("!4D", "!7C KS", "!9H")),
}


def draw_pattern(canvas: Canvas, rect: FRect, pattern: Pattern) -> None:
    """As large as fits, on a piece of cloth."""
    canvas.box(rect, canvas.theme.felt, canvas.theme.felt_edge, 10)
    columns = [column.split() for column in SKETCHES[pattern].columns]
    # A single column has its arrows at the sides, and a ring's last arrow passes underneath.
    wide = max(2.2, len(columns) * (1 + GAP) - GAP) + 0.7 * (pattern is Pattern.RING)
    tall = STRIP * (max(map(len, columns)) + 0.8 * (pattern is Pattern.RING))
    width = min((rect.w - 12) / (wide + 0.25), (rect.h - 8) / (tall + 0.25))
    left = rect.centerx - width * (len(columns) * (1 + GAP) - GAP) / 2
    places = {}
    for across, names in enumerate(columns):
        for down, name in enumerate(names):
            x, y = (
                left + across * width * (1 + GAP),
                rect.centery + width * (down * STRIP - tall / 2),
            )
            places[name.lstrip("?!")] = place = FRect(x, y, width, width * STRIP)
            _draw_card(canvas, place, name)
    for need in SKETCHES[pattern].needs:
        path = _path(*(places[name] for name in need.split()))
        points = tuple((x * canvas.scale, y * canvas.scale) for x, y in path)
        Curve(points, THREAD, max(2, canvas.px(width * 0.06))).draw(canvas)


def _draw_card(canvas: Canvas, place: FRect, name: str) -> None:
    """Its rank alone, so that nobody takes it for a card of the game on the table."""
    ground = FACE_DOWN if name.startswith("?") else PAPER
    canvas.box(place, ground, OUTLINE, place.w * 0.12, 1)
    pixels = canvas.px(place.h * 0.9)
    rank = text_image(rank_label(BY_NAME[name.lstrip("?!")].rank), pixels, "Bold", OUTLINE)
    x, y = canvas.to_pixels(place).center
    canvas.blit(rank, x - rank.width // 2, y - cap_middle(pixels, "Bold"))
    if name.startswith("!"):
        disc = FRect(0, 0, place.w * 0.36, place.w * 0.36).move_to(center=place.topright)
        canvas.box(disc, LOCK, radius=disc.w / 2)
        canvas.icon("lock", disc.center, disc.w * 0.7, WHITE)


def _path(one: FRect, to: FRect) -> tuple[Point, ...]:
    if one.x == to.x:
        x, out = (one.left, -one.w * 0.7) if to.y > one.y else (one.right, one.w * 0.7)
        return (x, one.centery), (x + out, one.centery), (x + out, to.centery), (x, to.centery)
    if abs(one.x - to.x) < one.w * 2:
        return (one.midright, to.midleft) if to.x > one.x else (one.midleft, to.midright)
    under, out = one.bottom + one.h * 1.1, to.left - one.w * 0.9
    return one.midbottom, (one.centerx, under), (out, under + one.h), (out, to.centery), to.midleft
