"""Draws the columns. A covered card costs only the strip of it that shows."""

import math
from functools import partial
from itertools import pairwise

import pygame
from pygame import Rect, Surface
from pygame.math import lerp, smoothstep

from game.i18n import pgettext
from game.i18n.cards import rank_label
from game.rules import Card
from game.rules.cards import KING
from game.ui.kit.art import paint
from game.ui.kit.art.cache import remember
from game.ui.kit.art.colours import PAPER, mix
from game.ui.kit.art.deck import Deck
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Layout, Spot
from game.ui.table.marks import (
    CROWNED,
    FINISHED,
    SET_ASIDE,
    Marks,
    badge,
    marked_blank,
    marking,
    peephole,
    veil,
)
from game.ui.table.motion import Motion, Sprite
from game.ui.table.move_arrow import draw_move

# A card this nearly square on the one beneath hides all of that one's picture.
SQUARE_ON = 0.07


class Painter:
    """One frame's drawing. `stock_size` is a stock card's width over a table card's."""

    def __init__(
        self,
        canvas: Canvas,
        layout: Layout,
        motion: Motion,
        blend: float,
        stock_size: float,
    ) -> None:
        self._canvas, self._deck, self._layout = canvas, layout.grid.deck, layout
        self._sprites, self._held, self._moving = motion.sprites, motion.held, motion.moving
        self._places = {card: sprite.place(blend) for card, sprite in motion.sprites.items()}
        self._stock_size, self._dealing = stock_size, motion.dealing
        self._aloft: list[tuple[Card, ...]] = []

    def draw_resting(self, marks: Marks) -> None:
        position = self._layout.position
        for column, cards in enumerate(position.columns):
            first_aloft = next((n for n, c in enumerate(cards) if self._sprites[c].flying), None)
            resting = cards[:first_aloft]
            draw = partial(self._draw_column, column, resting, marks)
            if self._moving.isdisjoint(resting):
                laid, marked = self._layout.columns[column], tuple(map(marks.cards.get, resting))
                key = laid, marked, column in marks.gaps, marks.spotlight, self._dealing
                self._canvas.reuse(key, draw)
            else:
                draw()
            if first_aloft is not None:
                self._aloft.append(cards[first_aloft:])

    def draw_aloft(self, marks: Marks) -> None:
        for card in self._layout.position.reserve:
            if self._sprites[card].flying:
                self._aloft.append((card,))
            else:
                self._draw_pocketed(card, marks)
        for card in self._layout.position.stock:
            if self._sprites[card].flying:
                self._draw_turning(card)
        for pile in sorted(self._aloft, key=lambda pile: pile[-1] in self._held):
            if pile == self._held and self._sprites[pile[0]].lift == 1:
                self._draw_held(pile, marks)
            else:
                self._draw_lifted(pile, marks)
        for arrow in () if self._held else marks.arrows:
            key = self._layout, arrow, bool(self._moving)
            self._canvas.reuse(
                key,
                partial(draw_move, self._canvas, self._deck, self._layout, arrow, not self._moving),
            )
        if marks.cursor and not self._held:
            self._draw_cursor(marks.cursor)

    def _draw_column(self, column: int, resting: tuple[Card, ...], marks: Marks) -> None:
        self._draw_base(column, column in marks.gaps, bare=not resting)
        if resting and not marks.spotlight and self._layout.position.is_finished_column(column):
            done = dict.fromkeys(resting, FINISHED) | {resting[0]: CROWNED}
            marks = Marks(done | marks.cards)
        self._draw_pile(resting, marks)

    def _draw_pocketed(self, card: Card, marks: Marks) -> None:
        canvas, deck, rect = self._canvas, self._deck, self._layout.rect(card)
        (x, y), margin = self._places[card], deck.margin
        self._draw_flat(card, None, marks, rect.h if rect.h < deck.height else None)
        self._draw_badge(card, None, marks)
        if rect.h < deck.height:
            size = deck.width + 4 * margin, canvas.px(5)
            lip = paint.box(size, size[1] // 2, canvas.theme.trim)
            canvas.blit(lip, x - 2 * margin, y + rect.h - size[1] + 1)

    def _draw_base(self, column: int, lit: bool, bare: bool) -> None:
        canvas, deck, grid = self._canvas, self._deck, self._layout.grid
        theme, scale = canvas.theme, canvas.scale
        middle = (grid.xs[column] + grid.width / 2) / scale
        number = middle, grid.top / scale - 13
        canvas.text(str(column + 1), number, 15, theme.dim, "Semibold", "centre")
        if not bare:
            return
        edge, ground = (theme.accent, theme.accent) if lit else (theme.dim, theme.felt_edge)
        edge = edge if lit else mix(edge, theme.felt, 0.5)
        outline = paint.box(deck.size, deck.corner, ground, edge, canvas.px(3 if lit else 1.5), 0.2)
        canvas.blit(outline, grid.xs[column], grid.top)
        anything = self._layout.position.variant.any_card_fills_gap
        word, size = (
            (pgettext("empty column takes", "any"), 0.24) if anything else (rank_label(KING), 0.42)
        )
        centre = middle, (grid.top + grid.height / 2) / scale
        canvas.text(
            word,
            centre,
            grid.width * size / scale,
            theme.dim,
            "Semibold",
            "centre",
            grid.width * 0.9 / scale,
        )

    def _is_flat(self, sprite: Sprite) -> bool:
        if self._dealing and self._canvas.thin:
            return sprite.grown > 0
        return sprite.grown == 1 and sprite.turn in (0, 1)

    def _draw_lifted(self, pile: tuple[Card, ...], marks: Marks) -> None:
        self._draw_lift(pile)
        self._draw_pile(pile, marks)

    def _draw_held(self, pile: tuple[Card, ...], marks: Marks) -> None:
        """A dragged pile is drawn once, square, and then shown in slices that trail."""
        deck, places = self._deck, self._places
        border, top = deck.margin * 6, places[pile[0]][1]
        rows = [places[card][1] - top + border for card in pile]
        size = deck.width + 2 * border, rows[-1] + deck.height + border

        def square() -> None:
            self._places = {card: (border, row) for card, row in zip(pile, rows, strict=True)}
            self._draw_lifted(pile, marks)
            self._places = places

        key = self._layout, pile, size, tuple(map(marks.cards.get, pile))
        image = remember(key, partial(self._canvas.picture, size, square))
        for card, (start, end) in zip(pile, pairwise([0, *rows[1:], size[1]]), strict=True):
            part = 0, start, size[0], end - start
            self._canvas.blit_part(image, places[card][0] - border, top - border, part)

    def _draw_lift(self, pile: tuple[Card, ...]) -> None:
        """The deeper shadow under a pile that is off the table, a slice for each card."""
        deck, lift = self._deck, self._sprites[pile[0]].lift
        if not lift or (self._canvas.thin and pile != self._held):
            return
        if not all(self._is_flat(self._sprites[card]) for card in pile):
            return
        image, drop = lift_shadow(deck), round(deck.margin * 2.2 * lift)
        blur = (image.width - deck.width) // 2
        middle, drawn_to = image.height // 2, self._places[pile[0]][1] - blur
        for card, after in zip(pile, [*pile[1:], None], strict=True):
            x, y = self._places[card]
            x, y = x - blur + drop // 2, y + drop
            if after is None:
                top = 0 if len(pile) == 1 else max(0, drawn_to + drop - y + blur)
                self._canvas.blit_part(
                    image, x, y - blur, (0, top, image.width, image.height - top)
                )
            elif (height := min(middle, self._places[after][1] + blur - drawn_to)) > 0:
                top = 0 if card == pile[0] else middle - height // 2
                self._canvas.blit_part(
                    image, x, drawn_to + drop - top, (0, top, image.width, height)
                )
                drawn_to += height

    def _draw_pile(self, pile: tuple[Card, ...], marks: Marks) -> None:
        above: Card | None = None
        for card, after in zip(pile, [*pile[1:], None], strict=False):
            if not self._is_flat(self._sprites[card]):
                self._draw_turning(card)
                above = None
                continue
            cover = self._cover(card, after)
            self._draw_flat(card, cover, marks)
            joins_above = above is not None and self._layout.slots[card].linked
            joins_below = bool(cover and after and self._layout.slots[after].linked)
            if (joins_above or joins_below) and not marks.spotlight:
                self._draw_run_bar(card, joins_above, cover if joins_below else None)
            self._draw_badge(card, cover, marks)
            above = card if cover else None

    def _cover(self, card: Card, after: Card | None) -> tuple[int, int] | None:
        """How far along the next card lies, if it hides this one's picture."""
        if after is None or not self._is_flat(self._sprites[after]):
            return None
        (x, y), (after_x, after_y) = self._places[card], self._places[after]
        square = abs(after_x - x) <= self._deck.width * SQUARE_ON
        near = 0 < after_y - y <= self._layout.grid.roomy + self._deck.margin
        return (after_x - x, after_y - y) if square and near else None

    def _draw_flat(
        self, card: Card, cover: tuple[int, int] | None, marks: Marks, tucked: int | None = None
    ) -> None:
        """`tucked` is how much of the card stands out of its pocket."""
        canvas, deck, slot = self._canvas, self._deck, self._layout.slots[card]
        (x, y), mark, face_up = self._places[card], marks.cards.get(card), self._sprites[card].turn

        def lay(image: Surface, margin: int = 0) -> None:
            if tucked:
                canvas.blit_part(
                    image, x - margin, y - margin, (0, 0, image.width, tucked + margin)
                )
            else:
                self._draw_showing(image, x - margin, y - margin, margin, cover)

        # In a deal or a flying pile, a picture would show for an instant and take long to draw.
        in_passing = self._dealing or self._sprites[card].flying
        plain = cover or (in_passing and self._layout.is_covered(card))
        top, strip = self._index_band(card, cover, tucked)
        if face_up and cover and mark:
            lay(marked_blank(deck, mark), deck.margin)
        else:
            paper = deck.back() if not face_up else deck.blank() if plain else deck.face(card)
            lay(paper, deck.margin)
            if slot.peeked and not face_up:
                canvas.blit(peephole(deck, card, strip), x, top)
            if mark and (face_up or slot.peeked):
                lay(marking(deck, mark, cover is None))
        if face_up:
            for part, across, down in deck.index_parts(card, strip):
                canvas.blit(part, x + across, top + down)
        if mark is SET_ASIDE or (marks.spotlight and not mark):
            lay(veil(deck))

    def _index_band(
        self, card: Card, cover: tuple[int, int] | None, tucked: int | None = None
    ) -> tuple[int, int]:
        """The top and the height of a card's index, which lies in the middle of what shows."""
        band, y = self._deck.band, self._places[card][1]
        cut_off = y + band > self._layout.grid.bottom and not self._sprites[card].flying
        shown = self._layout.slots[card].strip if cover or cut_off or tucked else band
        return y + (max(0, cover[1] - band) // 2 if cover else 0), max(1, min(shown, band))

    def _draw_badge(self, card: Card, cover: tuple[int, int] | None, marks: Marks) -> None:
        mark, deck = marks.cards.get(card), self._deck
        if mark and mark.badge and (self._sprites[card].turn or self._layout.slots[card].peeked):
            top, strip = self._index_band(card, cover)
            size = max(8, min(strip, round(deck.width * 0.21)))
            x = self._places[card][0] + round(deck.width * 0.915 - size / 2)
            self._canvas.blit(badge(mark, size), x, top + (strip - size + 1) // 2)

    def _draw_showing(
        self, image: Surface, x: int, y: int, margin: int, cover: tuple[int, int] | None
    ) -> None:
        if not cover:
            self._canvas.blit(image, x, y)
            return
        sideways, down = cover
        height = down + margin + self._deck.corner
        self._canvas.blit_part(image, x, y, (0, 0, image.width, height))
        if sideways:
            width = abs(sideways) + margin + 2
            left = 0 if sideways > 0 else image.width - width
            self._canvas.blit_part(image, x, y, (left, height, width, image.height - height))

    def _draw_run_bar(self, card: Card, joins_above: bool, below: tuple[int, int] | None) -> None:
        """One unbroken bar down the side makes cards joined in suit read as a run."""
        deck, (x, y) = self._deck, self._places[card]
        strip = below[1] if below else self._layout.index_rect(card).h
        width = max(3, round(deck.width * 0.04))
        top = -deck.margin - width if joins_above else round(strip * 0.3)
        bottom = strip + width if below else round(strip * 0.75)
        bar = paint.box((width, bottom - top), width // 2, mix(deck.ink(card), PAPER, 0.08))
        self._canvas.blit(bar, x + round(deck.width * 0.895), y + top)

    def _draw_turning(self, card: Card) -> None:
        """A card that is being turned over, or is between the stock and the table."""
        deck, sprite = self._deck, self._sprites[card]
        if not sprite.grown:
            return
        covered = card in self._layout.slots and self._layout.is_covered(card)
        turn = smoothstep(0, 1, sprite.turn)
        image = deck.whole(card, not covered) if turn > 0.5 else deck.back()
        size = lerp(self._stock_size, 1, sprite.grown) * (1 + 0.07 * math.sin(math.pi * turn))
        width = max(1, round(image.width * size * abs(math.cos(math.pi * turn))))
        # In a deal a dozen turn at once, and fly too fast for their edges to be seen.
        rough = self._canvas.thin or self._dealing
        scale = pygame.transform.scale if rough else pygame.transform.smoothscale
        image = scale(image, (width, round(image.height * size)))
        rect = image.get_rect(center=Rect(self._places[card], deck.size).center)
        self._canvas.blit(image, rect.x, rect.y)

    def _draw_cursor(self, spot: Spot) -> None:
        canvas, cards = self._canvas, self._layout.cards_in(spot.column)
        if cards and self._sprites[cards[spot.row]].grown < 1:
            return
        if cards:
            rect = Rect(self._places[cards[spot.row]], self._layout.rect(cards[spot.row]).size)
        else:
            rect = self._layout.column_rect(spot.column)
        pen, corner = canvas.px(2.5), self._deck.corner
        for grow, colour in ((4 * pen, canvas.theme.accent), (2 * pen, canvas.theme.panel)):
            ring = rect.inflate(grow, grow - pen)
            canvas.blit(
                paint.box(ring.size, corner + grow // 2, None, colour, pen + 1), *ring.topleft
            )


def lift_shadow(deck: Deck) -> Surface:
    return paint.shadow(deck.size, deck.corner, deck.margin * 3, 0.34)
