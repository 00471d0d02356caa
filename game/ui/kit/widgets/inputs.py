"""Controls that hold a value: a choice, a switch, a slider and a line of text."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect
from pygame.math import clamp

from game.i18n import _
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import Weight
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.prompts import prompt_words
from game.ui.kit.widgets.base import Control, Look, Part, Role, Widget
from game.ui.kit.widgets.boxes import columns
from game.ui.kit.widgets.buttons import Clickable

T = TypeVar("T")

SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}


def option_id(value: object) -> str:
    """A variant or an enum goes by its name; anything else by how it prints, in lower case."""
    return str(getattr(value, "name", value)).lower()


class Choice(Control, Generic[T]):
    """A row of options. Left and Right pick; Space steps on, as does Enter with no `confirm`."""

    role = Role.CHOICE

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        options: Mapping[T, str],
        value: T,
        choose: Callable[[T], object],
        confirm: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(rect, id, label, options[value])
        self._values = list(options)
        self._index = self._values.index(value)
        self._choose, self._confirm = choose, confirm
        cells = columns(rect.inflate(-6, -6), len(options), 2)
        self._options = [
            Part(option_id(each), Role.OPTION, words, cell, each == value, partial(choose, each))
            for (each, words), cell in zip(options.items(), cells, strict=True)
        ]

    @property
    def parts(self) -> Sequence[Part]:
        return self._options

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "release":
            for option in self._options:
                if option.rect.inflate(2, 20).collidepoint(pointer.at):
                    option.select()

    def press(self, key: Key) -> bool:
        if key.action is Action.CONFIRM and self._confirm:
            self._confirm()
        elif key.action in (Action.CONFIRM, Action.STOCK):
            self._choose(self._values[(self._index + 1) % len(self._values)])
        elif key.action in SIDEWAYS:
            index = self._index + SIDEWAYS[key.action]
            if not 0 <= index < len(self._values):
                return False
            self._choose(self._values[index])
        else:
            return False
        return True

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        canvas.box(self.rect, theme.panel, theme.line)
        for option in self._options:
            cell, chosen = option.rect, option.selected
            if chosen:
                canvas.box(cell, theme.hover, theme.accent, radius=7, thickness=1.5)
            elif look.pointer and cell.collidepoint(look.pointer):
                canvas.box(cell, theme.control, radius=7)
            ink = theme.text if chosen else theme.dim
            weight: Weight = "Bold" if chosen else "Regular"
            canvas.label(option.label, cell.inflate(-8, 4), 16, ink, weight, "centre")


class CarefulChoice(Choice[T]):
    """A choice where the arrows only move a cursor, so passing through changes nothing."""

    _cursor: int | None = None

    @property
    def cursor(self) -> int:
        return self._index if self._cursor is None else self._cursor

    def carry_on_from(self, earlier: Widget) -> None:
        self._cursor = earlier._cursor if isinstance(earlier, CarefulChoice) else None

    def point(self, pointer: Pointer) -> None:
        self._cursor = None
        super().point(pointer)

    def press(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._options[self.cursor].select()
            return True
        cursor = self.cursor + SIDEWAYS.get(key.action, 0)
        if moved := cursor != self.cursor and 0 <= cursor < len(self._options):
            self._cursor = cursor
        return moved

    def draw_focus(self, canvas: Canvas) -> None:
        cell = self._options[self.cursor].rect
        canvas.box(cell.inflate(8, 8), None, canvas.theme.text, radius=11, thickness=2)


class Switch(Clickable):
    role = Role.SWITCH

    def __init__(
        self, rect: FRect, id: str, label: str, on: bool, change: Callable[[bool], object]
    ) -> None:
        super().__init__(rect, id, label, partial(change, not on), _("On") if on else _("Off"))
        self.on = on

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        self.draw_plate(canvas, look)
        canvas.label(self.label, FRect(rect.x + 12, rect.y, rect.w - 70, rect.h))
        track = FRect(rect.right - 50, rect.centery - 11, 40, 22)
        knob = FRect(track.right - 19 if self.on else track.x + 3, track.y + 3, 16, 16)
        if self.on:
            canvas.box(track, theme.accent, radius=11)
            canvas.icon("check", (track.x + 12, track.centery), 11, theme.on_accent)
        else:
            canvas.box(track, theme.panel, theme.dim, radius=11)
        canvas.box(knob, theme.on_accent if self.on else theme.dim, radius=8)


class Slider(Control):
    """A whole number from 0 to `most`."""

    role = Role.SLIDER

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        number: int,
        most: int,
        change: Callable[[int], object],
        stride: int = 1,
    ) -> None:
        super().__init__(rect, id, label, str(number))
        self.number, self.most = number, most
        self._change, self.stride = change, stride
        self.track = FRect(rect.x + 14, rect.centery - 3, rect.w - 28, 6)

    def x_of(self, value: float) -> float:
        return self.track.x + self.track.w * value / max(1, self.most)

    def set(self, value: float) -> None:
        if (value := round(clamp(value, 0, self.most))) != self.number:
            self._change(value)

    def drags(self, at: Point) -> bool:
        return True

    def point(self, pointer: Pointer) -> None:
        share = (pointer.at[0] - self.track.x) / self.track.w
        self.set(round(share * self.most / self.stride) * self.stride)

    def press(self, key: Key) -> bool:
        strides = SIDEWAYS | {Action.HOME: -self.most, Action.END: self.most}
        if key.action in strides:
            self.set(self.number + strides[key.action] * self.stride)
        return key.action in strides

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_track(canvas)
        knob = FRect(0, 0, 20, 20)
        knob.center = self.x_of(self.number), self.track.centery
        canvas.box(knob, canvas.theme.text, canvas.theme.panel, radius=10, thickness=2)

    def draw_track(self, canvas: Canvas) -> None:
        canvas.box(self.track, canvas.theme.line, radius=3)
        filled = FRect(self.track.topleft, (self.x_of(self.number) - self.track.x, self.track.h))
        canvas.box(filled, canvas.theme.accent, radius=3)


class CarefulSlider(Slider):
    """A slider that the arrows pass over until Enter or a click takes hold of it."""

    _held = False

    def carry_on_from(self, earlier: Widget) -> None:
        self._held = isinstance(earlier, CarefulSlider) and earlier._held

    def point(self, pointer: Pointer) -> None:
        self._held = True
        super().point(pointer)

    def press(self, key: Key) -> bool:
        if key.action is Action.CONFIRM or (self._held and key.action is Action.CANCEL):
            self._held = not self._held
            return True
        return self._held and super().press(key)

    def draw_focus(self, canvas: Canvas) -> None:
        if not self._held:
            key = prompt_words(canvas, Action.CONFIRM)
            self.tip = _("{key} to adjust").format(key=key)
            super().draw_focus(canvas)
            return
        ring = FRect(0, 0, 30, 30)
        ring.center = self.x_of(self.number), self.track.centery
        canvas.box(ring, None, canvas.theme.accent, radius=15, thickness=3)


class TextField(Control):
    role = Role.FIELD
    takes_text = True
    LONGEST = 40

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        text: str,
        example: str,
        change: Callable[[str], object],
        confirm: Callable[[], object],
    ) -> None:
        super().__init__(rect, id, label, text)
        self._example = example
        self._change, self._confirm = change, confirm

    def type(self, text: str) -> None:
        self._change((self.value + "".join(filter(str.isprintable, text)))[: self.LONGEST])

    def press(self, key: Key) -> bool:
        if key.action is Action.ERASE:
            self._change(self.value[:-1])
        elif key.action is Action.CONFIRM:
            self._confirm()
        return key.action in (Action.ERASE, Action.CONFIRM)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        canvas.box(rect, theme.control, theme.line)
        x, room = rect.x + 16, rect.w - 32
        if self.value:
            canvas.text(self.value, (x, rect.centery), 24, weight="Semibold", fit=room)
        else:
            canvas.text(self._example, (x + 6, rect.centery), 18, theme.dim)
        if look.focused:
            x += min(room, canvas.width_of(self.value, 24, "Semibold"))
            canvas.fill(FRect(x + 1, rect.centery - 13, 2, 26), theme.accent)
