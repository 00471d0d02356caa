"""A knot drawn on the cards: numbered arrows from each to the one that it waits for."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import product

from pygame import Rect, Surface
from pygame.math import clamp

from game.coach import Link
from game.coach.waits import cards_of
from game.i18n.cards import card_label
from game.i18n.coaching import link_words
from game.rules import Card
from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import cap_middle, text_image
from game.ui.kit.canvas import Canvas
from game.ui.table.arrows import Curve, on_curve
from game.ui.table.layout import Layout
from game.ui.table.lights import INK, WHITE

THREAD: Colour = (255, 140, 110)
CAPTION_SIZE, SPACE = 17, 5
# More captions than this would hide the arrows, so they are set out as a list instead.
MOST_BESIDE_ARROWS, LONGEST_LIST = 4, 8
LEFT, RIGHT = -1, 1


class KnotDrawing:
    """Worked out once for a layout, in pixels. The captions stay inside `area`."""

    def __init__(self, canvas: Canvas, layout: Layout, links: tuple[Link, ...], area: Rect) -> None:
        self.layout, self.links, self._area = layout, links, area
        self._pixels, self._width = canvas.px(CAPTION_SIZE), canvas.px(3.5)
        self.cards = [layout.index_rect(card) for card in cards_of(links)]
        self._curves = self._route()
        self._taken = [rect.inflate(self._width * 6, self._width * 2) for rect in self.cards]
        gaps = [index for index, cards in enumerate(layout.position.columns) if not cards]
        self._taken += [layout.foot_rect(gap).scale_by(0.8, 0.45) for gap in gaps]
        self._lines = [Rect(at, (1, 1)) for curve in self._curves.values() for at in curve.path]
        self._sizes = [self._caption_size(canvas, link) for link in links]
        few = len(links) <= MOST_BESIDE_ARROWS
        self.captions = list(map(self._beside_arrow, links, self._sizes)) if few else self._listed()

    def _route(self) -> dict[Link, Curve]:
        """Arrows between columns first; one inside a column then takes the quieter side."""
        curves, ends = {}, Counter[tuple[Card, int]]()
        slots = self.layout.slots
        joining = [(link, link.card, link.other) for link in self.links if link.other]
        joining.sort(
            key=lambda j: (slots[j[1]].x == slots[j[2]].x, abs(slots[j[1]].y - slots[j[2]].y))
        )
        loops: list[tuple[int, Rect]] = []
        for link, card, other in joining:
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
            curves[link] = Curve(points, THREAD, self._width)
        return curves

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

    def _clearest(self, places: Iterable[Rect], near: Point, pull: float) -> Rect:
        """The place that hides least of the knot, of its arrows and of the other captions."""

        def cost(place: Rect) -> float:
            away = math.dist(near, Rect(near, (0, 0)).clamp(place).topleft) / self._pixels
            crossed = place.inflate(self._width * 4, self._width * 4).collidelistall(self._lines)
            return (
                len(place.collidelistall(self._taken)) * 1000 + away * pull + min(len(crossed), 9)
            )

        # The columns' numbers stay in sight.
        room = self._area.clip(self._area.move_to(top=self.layout.grid.top))
        best = min((place.clamp(room) for place in places), key=cost)
        self._taken.append(best.inflate(4, 4))
        return best

    def _beside_arrow(self, link: Link, size: Rect) -> Rect:
        curve, (width, height) = self._curves.get(link), size.size
        x, y = on_curve(curve.points, 0.4) if curve else self.layout.index_rect(link.card).midbottom
        places = (
            size.move_to(center=(x + across * (width / 2 + height / 2), y + down * height * 0.6))
            for across in (1, -1, 0, 0.5, -0.5, 1.5, -1.5, 2.2, -2.2)
            for down in (0, 1, -1, 2, -2, 3, -3, 4, 5, -5, 7, 10, -10)
        )
        return self._clearest(places, (x, y), 1)

    def _listed(self) -> list[Rect]:
        area, sizes = self._area, self._sizes
        across = math.ceil(len(sizes) / LONGEST_LIST)
        down = math.ceil(len(sizes) / across)
        width, height = max(size.width for size in sizes) + 6, sizes[0].height + 3
        block = Rect(0, 0, across * width, down * height)
        places = (
            block.move(area.x + (area.w - block.w) * x / 12, area.y + (area.h - block.h) * y / 8)
            for x, y in product(range(13), range(9))
        )
        corner = self._clearest(places, self.cards[0].unionall(self.cards).midbottom, 0.3)
        return [
            size.move_to(x=corner.x + index // down * width, y=corner.y + index % down * height)
            for index, size in enumerate(sizes)
        ]

    def _draw_number(self, canvas: Canvas, number: int, card: Card) -> None:
        strip, side = self.layout.index_rect(card), round(self._pixels * 1.3)
        x, y = strip.right - strip.w // 40 - side, strip.centery - side // 2
        canvas.blit(_badge(number, side), x, y)

    def draw(self, canvas: Canvas, tied: float) -> None:
        """`tied` is how many of the arrows have grown; the next is part of the way."""
        shown = self.links[: math.ceil(tied)]
        for index, link in enumerate(shown):
            if link in self._curves:
                self._curves[link].draw(canvas, clamp(tied - index, 0, 1))
        for index, link in enumerate(shown):
            if all(earlier.card != link.card for earlier in shown[:index]):
                self._draw_number(canvas, index + 1, link.card)
            self._draw_caption(canvas, index + 1, link, self.captions[index])

    def _caption_size(self, canvas: Canvas, link: Link) -> Rect:
        height = round(self._pixels * 1.6)
        words = (card_label(link.card), link_words(link))
        width = sum(canvas.width_of(each, CAPTION_SIZE, "Bold") for each in words) + 4 * SPACE
        return Rect(0, 0, height + canvas.px(width), height)

    def _draw_caption(self, canvas: Canvas, number: int, link: Link, rect: Rect) -> None:
        canvas.blit(paint.box(rect.size, rect.h // 2, INK, THREAD, canvas.px(1.4)), rect.x, rect.y)
        canvas.blit(_badge(number, rect.h), rect.x, rect.y)
        x, y = (rect.x + rect.h) / canvas.scale + SPACE, rect.centery / canvas.scale
        for words, colour in ((card_label(link.card), THREAD), (link_words(link), WHITE)):
            canvas.text(words, (x, y), CAPTION_SIZE, colour, "Bold")
            x += canvas.width_of(words, CAPTION_SIZE, "Bold") + SPACE


def _heights(one: Rect, to: Rect) -> Point:
    """Arrows leave low and arrive high, so that a card's two never touch."""
    return one.centery + one.h * 0.2, to.centery - to.h * 0.1


@cached
def _badge(number: int, side: int) -> Surface:
    image = paint.box((side, side), side // 2, THREAD, INK, max(1, side // 14)).copy()
    pixels = round(side * 0.78)
    figure = text_image(str(number), pixels, "Bold", INK)
    image.blit(figure, ((side - figure.width) // 2, side // 2 - cap_middle(pixels, "Bold")))
    return image
