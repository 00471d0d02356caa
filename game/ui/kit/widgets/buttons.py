"""Buttons, and the key caps that they show."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key, key_label
from game.ui.kit.widgets.base import Control, Look, Role


def draw_key_cap(canvas: Canvas, label: str, midright: Point, colour: Colour) -> FRect:
    cap = FRect(0, 0, max(20, canvas.width_of(label, 13, "Semibold") + 10), 20)
    cap.midright = midright
    canvas.box(cap, None, colour, radius=5)
    canvas.text(label, cap.center, 13, colour, "Semibold", "centre")
    return cap


class Clickable(Control):
    role = Role.BUTTON

    def __init__(
        self, rect: FRect, id: str, label: str, action: Callable[[], object], value: str = ""
    ) -> None:
        super().__init__(rect, id, label, value)
        self._action = action

    def point(self, pointer: Pointer) -> None:
        if pointer.kind == "release" and self.rect.inflate(16, 16).collidepoint(pointer.at):
            self._action()

    def press(self, key: Key) -> bool:
        if key.action is Action.CONFIRM:
            self._action()
        return key.action is Action.CONFIRM

    def draw_plate(self, canvas: Canvas, look: Look, primary: bool = False) -> None:
        theme = canvas.theme
        rect = self.rect.inflate(-2, -2) if look.pressed else self.rect
        if not self.enabled:
            canvas.box(rect, None, mix(theme.panel, theme.line, 0.4))
        elif primary:
            canvas.box(rect, mix(theme.accent, theme.text, 0.25 if look.pointer else 0))
        else:
            edge = theme.line if look.pointer else mix(theme.control, theme.line, 0.55)
            canvas.box(rect, theme.hover if look.pointer else theme.control, edge)


class Button(Clickable):
    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        action: Callable[[], object],
        shortcut: Action | None = None,
        *,
        primary: bool = False,
        enabled: bool = True,
        detail: str = "",
        icon: str = "",
        size: float = 17,
        flush_left: bool = False,
    ) -> None:
        """With an icon, the label only names the button."""
        super().__init__(rect, id, label, action, detail)
        self.shortcut = shortcut
        self.enabled = enabled
        self._centred = not (flush_left or shortcut or detail)
        self._primary, self._icon, self._size = primary, icon, size

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        self.draw_plate(canvas, look, self._primary)
        ink, faint = theme.text, theme.dim
        if not self.enabled:
            ink = faint = theme.disabled
        elif self._primary:
            ink = faint = theme.on_accent
        if self._icon:
            canvas.icon(self._icon, rect.center, 18, ink)
            return
        if self._centred:
            canvas.text(self.label, rect.center, self._size, ink, "Semibold", "centre", rect.w - 14)
            return
        pad = 14 if rect.w > 200 else 10
        left, right = rect.x + pad, rect.right - pad + 3
        if self.shortcut:
            right = draw_key_cap(canvas, key_label(self.shortcut), (right, rect.centery), faint).x
        room, rise = right - left - 3, 9 if self.value else 0
        canvas.text(self.label, (left, rect.centery - rise), self._size, ink, "Semibold", fit=room)
        if self.value:
            canvas.text(self.value, (left, rect.centery + 11), 14, faint, fit=room)
