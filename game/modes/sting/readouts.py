"""Sting's part of the panel: the clock, the lives, the charms and an order of suits."""

import math
from collections import Counter
from collections.abc import Callable, Collection

from pygame import FRect

from game.i18n import _
from game.modes.sting.charms import CHARMS
from game.modes.sting.drawings import charm_image
from game.modes.sting.mode import StingMode
from game.modes.sting.parts import CRIMSON
from game.modes.sting.standing import LIVES, START_SECONDS, OnBoard, Standing
from game.modes.sting.twists import order_is_kept
from game.modes.sting.words import lives_words, order_words, power_words
from game.rules.notation import format_time
from game.ui.kit.art.colours import mix
from game.ui.kit.art.suits import glyph
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import draw_progress
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom
from game.ui.kit.widgets.buttons import Clickable
from game.ui.table.lights import chip

LOW_SECONDS = 20.0
# The charms that a run has by its ninth board. The empty places show what is to come.
CHARM_PLACES = 8
_LARGEST_CHARM, _FAINT = 52, 80


def is_low(mode: StingMode) -> bool:
    return not mode.run.untimed and mode.seconds_left <= LOW_SECONDS


class LivesReadout(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, lives: int) -> None:
        super().__init__(rect, "lives", lives_words(lives))
        self._lives, self._places = lives, max(lives, LIVES)

    def cell(self, life: int) -> FRect:
        cells = columns(centred(self.rect, 44 * self._places, self.rect.h), self._places, 0)
        return cells[min(life, self._places - 1)]

    def draw(self, canvas: Canvas, look: Look) -> None:
        for life in range(self._places):
            cell, left = self.cell(life), life < self._lives
            icon, colour = ("life", CRIMSON) if left else ("no-life", canvas.theme.line)
            canvas.icon(icon, cell.center, min(cell.w - 2, cell.h, 38), colour)


class CountdownReadout(Widget):
    """The seconds left, over a bar that empties."""

    role = Role.TEXT

    def __init__(self, rect: FRect, mode: StingMode) -> None:
        self._mode = mode
        super().__init__(rect, "clock", _("Time left"), self._words())

    @property
    def state(self) -> tuple[int, bool]:
        return math.ceil(self._mode.seconds_left), is_low(self._mode)

    def _words(self) -> str:
        return format_time(math.ceil(self._mode.seconds_left))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, low, self.value = canvas.theme, is_low(self._mode), self._words()
        edge = CRIMSON if low else mix(theme.control, theme.line, 0.55)
        canvas.box(self.rect, theme.control, edge, radius=12, thickness=3 if low else 1.5)
        figure = self.rect.inflate(-20, -10)
        track = cut_bottom(figure, 7, 1).move(0, -3)
        ink, size = theme.bad if low else theme.text, min(42, figure.h)
        canvas.text(self.value, figure.center, size, ink, "Black", "centre", figure.w)
        share = min(1.0, math.ceil(self._mode.seconds_left) / START_SECONDS)
        draw_progress(canvas, track, share, CRIMSON if low else theme.good, theme.panel)


class CharmRack(Clickable):
    """The charms held, in a grid. Pointing at one tells what it does. The `idle` ones are faint."""

    def __init__(
        self,
        rect: FRect,
        standing: Standing,
        open_list: Callable[[], object],
        idle: Collection[str] = (),
    ) -> None:
        self._counts, self._idle = Counter(held.id for held in standing.charms), idle
        names = ", ".join(_(CHARMS[charm].name) for charm in self._counts)
        super().__init__(rect, "charms", _("Your charms"), open_list, names or _("None yet"))
        self._places = _grid(rect, max(CHARM_PLACES, len(self._counts)))
        self.cells = dict(zip(self._counts, self._places, strict=False))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, self.tip = canvas.theme, self.label
        for place in self._places[len(self.cells) :]:
            socket = place.inflate(-place.w * 0.3, -place.h * 0.3)
            canvas.box(socket, None, theme.hover, socket.w / 2, 1.5)
        for charm, cell in self.cells.items():
            image = charm_image(charm, canvas.px(cell.w - 2))
            canvas.image(image, cell.center, _FAINT if charm in self._idle else 255)
            if (count := self._counts[charm]) > 1:
                at = cell.right - 7, cell.bottom - 7
                canvas.image(chip(str(count), canvas.px(13), theme.accent, theme.on_accent), at)
            if look.pointer and cell.collidepoint(look.pointer):
                self.tip = power_words(charm)


def _grid(rect: FRect, count: int) -> list[FRect]:
    """Squares that are as large as they can be, in the middle of the rectangle."""

    def side_with(across: int) -> float:
        return min(rect.w / across, rect.h / math.ceil(count / across), _LARGEST_CHARM)

    across = max(range(count, 0, -1), key=side_with)
    side = side_with(across)
    left, top = centred(rect, side * across, side * math.ceil(count / across)).topleft
    return [
        FRect(left + side * (n % across), top + side * (n // across), side, side)
        for n in range(count)
    ]


class OrderReadout(Widget):
    """The suits in the order that earns the bonus. The next is ringed, until one is out of turn."""

    role = Role.TEXT

    def __init__(self, rect: FRect, board: OnBoard) -> None:
        value = "" if order_is_kept(board) else _("The order is broken")
        super().__init__(rect, "order", order_words(board.suit_order), value)
        self._board = board

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, board = canvas.theme, self._board
        kept, done = order_is_kept(board), len(board.finished)
        cells = columns(self.rect, len(board.suit_order), 0)
        for place, (suit, cell) in enumerate(zip(board.suit_order, cells, strict=True)):
            side = min(cell.size)
            ink = theme.line if not kept else theme.good if place < done else theme.text
            if kept and place == done:
                canvas.box(centred(cell, side, side), theme.accent, radius=side / 2)
                ink = theme.on_accent
            canvas.image(glyph(suit, canvas.px(side * 0.6), ink), cell.center)
        if not kept:
            canvas.fill(centred(self.rect, self.rect.w - 8, 2), theme.bad)
