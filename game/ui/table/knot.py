"""A slide's arrows drawn over the cards, each from a card to what it needs."""

import math
from collections import Counter

from pygame import Rect

from game.rules import Card
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.table.arrows import THREAD, Curve
from game.ui.table.layout import Layout
from game.ui.table.slides import Slide, Thread

EARLIER: Colour = (190, 190, 190)
LEFT, RIGHT = -1, 1


class KnotDrawing:
    """Worked out once for a layout, in pixels. The arrows keep inside `area` where they can."""

    def __init__(self, canvas: Canvas, layout: Layout, slide: Slide, area: Rect) -> None:
        self.layout, self.slide, self._area = layout, slide, area
        paths = self._route([*slide.earlier, *slide.threads])
        self._earlier = [Curve(paths[each], EARLIER, canvas.px(2.5)) for each in slide.earlier]
        self._curves = [Curve(paths[each], THREAD, canvas.px(4)) for each in slide.threads]

    def draw(self, canvas: Canvas, grown: float) -> None:
        for curve in self._earlier:
            curve.draw(canvas)
        for curve in self._curves:
            curve.draw(canvas, grown)

    def _route(self, threads: list[Thread]) -> dict[Thread, tuple[Point, ...]]:
        """Arrows between columns first; one inside a column then takes the quieter side."""
        paths, ends, slots = {}, Counter[tuple[Card, int]](), self.layout.slots

        def order(thread: Thread) -> tuple[bool, int]:
            one, to = slots[thread[0]], slots[thread[1]]
            return one.x == to.x, abs(one.y - to.y)

        loops: list[tuple[int, Rect]] = []
        for card, other in sorted(threads, key=order):
            one, to = self.layout.index_rect(card), self.layout.index_rect(other)
            if one.x != to.x:
                side = RIGHT if to.x > one.x else LEFT
                points, to_side = self._across(one, to, side), -side
            else:
                fits = [side for side in (LEFT, RIGHT) if self._has_room(one, side)] or [RIGHT]
                side = to_side = min(fits, key=lambda side: ends[card, side] + ends[other, side])
                span = one.union(to).inflate(0, -one.h)
                inner = sum(each == side and span.colliderect(rect) for each, rect in loops)
                loops.append((side, span))
                points = self._loop(one, to, side, inner)
            ends.update([(card, side), (other, to_side)])
            paths[card, other] = points
        return paths

    def _has_room(self, card: Rect, side: int) -> bool:
        return self._area.left < card.centerx + side * card.w * 0.7 < self._area.right

    def _loop(self, one: Rect, to: Rect, side: int, inner: int) -> tuple[Point, ...]:
        """It swings clear of the `inner` loops, which are shorter."""
        x, (y, to_y) = one.centerx + side * (one.w / 2 + 2), _heights(one, to)
        out = x + side * (min(one.w * 0.4 + abs(to_y - y) * 0.1, one.w) + one.w * 0.35 * inner)
        flare = math.copysign(one.h * 0.35, to_y - y)
        return (x, y), (out, y - flare), (out, to_y + flare), (x, to_y)

    def _across(self, one: Rect, to: Rect, side: int) -> tuple[Point, ...]:
        """It bows, so that an arrow coming back takes another way."""
        x, to_x = one.centerx + side * one.w / 2, to.centerx - side * (to.w / 2 + 2)
        y, to_y = _heights(one, to)
        wide, steep = abs(to_x - x), min(1.0, abs(to_y - y) / one.w / 2)
        leave, arrive = (
            max(wide * 0.4, one.w * steep * 1.3),
            max(wide * 0.4, one.w * (0.25 + steep * 0.5)),
        )
        sag = max(min(wide * 0.16, one.w * 0.5) * side, self._area.top - min(y, to_y))
        return (x, y), (x + side * leave, y + sag), (to_x - side * arrive, to_y + sag), (to_x, to_y)


def _heights(one: Rect, to: Rect) -> Point:
    """Arrows leave low and arrive high, so that a card's two never touch."""
    return one.centery + one.h * 0.2, to.centery - to.h * 0.1
