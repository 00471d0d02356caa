"""A list of any length that draws only the rows in view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect
from pygame.math import clamp

from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Control, Look, Part, Role

ROW_HEIGHT = 34
BAR_WIDTH = 22
ROWS_A_NOTCH = 3


@dataclass
class Scroll:
    """A list's scroll position and selection, which the scene keeps between refreshes."""

    top: int = 0
    selected: int = 0
    grip: float | None = None


class RowList(Control):
    role, scrolls = Role.LIST, True

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        count: int,
        state: Scroll,
        draw_row: Callable[[Canvas, FRect, int], object],
        row_words: Callable[[int], str],
        confirm: Callable[[], object],
    ) -> None:
        super().__init__(rect, id, label, row_words(state.selected) if count else "")
        self._count, self._state = count, state
        self._draw_row, self._row_words, self._confirm = draw_row, row_words, confirm
        self._page = max(1, int(rect.h // ROW_HEIGHT))
        self._last_top = max(0, count - self._page)
        self._scroll_to(state.top)

    def _in_view(self) -> dict[int, FRect]:
        top, first = (
            self._state.top,
            FRect(self.rect.topleft, (self.rect.w - BAR_WIDTH, ROW_HEIGHT)),
        )
        shown = range(top, min(self._count, top + self._page))
        return {index: first.move(0, (index - top) * ROW_HEIGHT) for index in shown}

    @property
    def parts(self) -> Sequence[Part]:
        chosen, words = self._state.selected, self._row_words
        return [
            Part(str(row), Role.ROW, words(row), rect, row == chosen, partial(self._select, row))
            for row, rect in self._in_view().items()
        ]

    def _scroll_to(self, top: float) -> None:
        self._state.top = round(clamp(top, 0, self._last_top))

    def _select(self, row: int) -> None:
        state = self._state
        state.selected = int(clamp(row, 0, max(0, self._count - 1)))
        self._scroll_to(clamp(state.top, state.selected - self._page + 1, state.selected))

    def _thumb(self) -> FRect:
        height = max(36, self.rect.h * self._page / self._count)
        top = (self.rect.h - height) * self._state.top / self._last_top
        return FRect(self.rect.right - 13, self.rect.y + top, 9, height)

    def scroll(self, notches: int) -> None:
        self.swipe(notches * ROWS_A_NOTCH)

    def drags(self, at: Point) -> bool:
        return at[0] > self.rect.right - BAR_WIDTH and self._last_top > 0

    def swipe(self, rows: int) -> bool:
        state = self._state
        self._scroll_to(state.top + rows)
        # The buttons act on the selected row, so it stays in view.
        self._select(int(clamp(state.selected, state.top, state.top + self._page - 1)))
        return 0 < state.top < self._last_top

    def point(self, pointer: Pointer) -> None:
        y, state = pointer.at[1], self._state
        if pointer.kind == "press":
            state.grip = None
            if self.drags(pointer.at):
                thumb = self._thumb()
                state.grip = y - thumb.y if thumb.top <= y <= thumb.bottom else thumb.h / 2
            else:
                self._select(state.top + min(self._page - 1, int((y - self.rect.y) // ROW_HEIGHT)))
        if state.grip is not None and self._last_top:
            travel = self.rect.h - self._thumb().h
            self._scroll_to((y - state.grip - self.rect.y) / travel * self._last_top)
            self.scroll(0)

    def press(self, key: Key) -> bool:
        strides = {
            Action.UP: -1,
            Action.DOWN: 1,
            Action.PAGE_UP: -self._page,
            Action.PAGE_DOWN: self._page,
            Action.HOME: -self._count,
            Action.END: self._count,
        }
        if key.action in (Action.CONFIRM, Action.LEFT, Action.RIGHT):
            self._confirm()
            return True
        before = self._state.selected
        self._select(before + strides.get(key.action, 0))
        # Past either end, the arrow goes on to the next control.
        return self._state.selected != before

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, state = canvas.theme, self._state
        for index, row in self._in_view().items():
            if index == state.selected:
                canvas.box(row, theme.hover, theme.accent, radius=7, thickness=1.5)
            elif look.pointer and row.collidepoint(look.pointer):
                canvas.box(row, theme.control, radius=7)
            self._draw_row(canvas, row.inflate(-20, 0), index)
        if self._last_top:
            thumb = self._thumb()
            canvas.box(FRect(thumb.x, self.rect.y, thumb.w, self.rect.h), theme.control, radius=4)
            canvas.box(thumb, theme.dim, radius=4)
