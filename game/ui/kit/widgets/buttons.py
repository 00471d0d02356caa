"""Buttons: with words, or with only an icon and a tip."""

from collections.abc import Callable

from pygame import FRect

from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.prompts import draw_prompt, prompt_width
from game.ui.kit.widgets.base import Control, Look, Role
from game.ui.kit.widgets.boxes import cut_bottom, cut_left, cut_right
from game.ui.kit.widgets.tips import draw_help_mark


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
            canvas.box(rect, theme.panel, mix(theme.panel, theme.line, 0.4))
        elif primary:
            canvas.box(rect, mix(theme.accent, theme.text, 0.25 if look.pointer else 0))
        else:
            edge = theme.line if look.pointer else mix(theme.control, theme.line, 0.55)
            canvas.box(rect, theme.hover if look.pointer else theme.control, edge)
        if self.helps and self.enabled:
            draw_help_mark(canvas, (self.rect.right - 4, self.rect.top + 4))

    def inks(self, canvas: Canvas, primary: bool = False) -> tuple[Colour, Colour]:
        """For the words on the plate, and for what matters less."""
        theme = canvas.theme
        if not self.enabled:
            return theme.disabled, theme.disabled
        return (theme.on_accent, theme.on_accent) if primary else (theme.text, theme.dim)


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
        helps: bool = False,
        detail: str = "",
        icon: str = "",
        size: float = 17,
        flush_left: bool = False,
    ) -> None:
        """`detail` goes under the label, and `icon` before it."""
        super().__init__(rect, id, label, action, detail)
        self.shortcut, self.enabled, self.helps = shortcut, enabled, helps
        self._align: Align = "left" if flush_left or shortcut or detail or icon else "centre"
        self._primary, self._icon, self._size = primary, icon, size

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look, self._primary)
        ink, faint = self.inks(canvas, self._primary)
        pad = 6 if self._align == "centre" else 14 if self.rect.w > 200 else 10
        room = FRect(self.rect.x + pad, self.rect.y + 1, self.rect.w - pad - 6, self.rect.h - 2)
        if self._icon:
            canvas.icon(self._icon, cut_left(room, 20, 10).center, 20, ink)
        if self.value:
            room.inflate_ip(0, 42 - room.h)
            canvas.label(self.value, cut_bottom(room, 20), 14, faint)
        if self.shortcut:
            beside = room.copy()
            cap = cut_right(beside, prompt_width(canvas, self.shortcut) + 1, 4)
            # The words matter more than the key, which the help page has too.
            if canvas.fits(self.label, beside, self._size, "Semibold"):
                draw_prompt(canvas, self.shortcut, (cap.right - 1, cap.centery), faint)
                room = beside
        canvas.label(self.label, room, self._size, ink, "Semibold", self._align)


class IconButton(Clickable):
    """A button that shows only an icon. Its label is shown as a tip."""

    def __init__(
        self,
        rect: FRect,
        id: str,
        label: str,
        icon: str,
        action: Callable[[], object],
        shortcut: Action | None = None,
        *,
        primary: bool = False,
        enabled: bool = True,
        helps: bool = False,
    ) -> None:
        super().__init__(rect, id, label, action)
        self.tip, self.shortcut, self.enabled, self.helps = label, shortcut, enabled, helps
        self._icon, self._primary = icon, primary

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look, self._primary)
        ink = self.inks(canvas, self._primary)[0] if self.enabled else canvas.theme.line
        canvas.icon(self._icon, self.rect.center, max(18, 0.56 * min(self.rect.size)), ink)
