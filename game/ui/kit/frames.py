"""The two frames that most scenes stand in: a full page, and a dialog over another scene."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from game.i18n import _
from game.rules import Variant
from game.ui.kit.art.emblem import logo
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Picture, Sheet
from game.ui.kit.widgets.boxes import centred, cut_left, cut_top
from game.ui.kit.widgets.buttons import Button

T = TypeVar("T")


def turned(pages: Sequence[T], page: T, by: int) -> T:
    """The page that lies so far on, stopping at either end."""
    return pages[max(0, min(len(pages) - 1, pages.index(page) + by))]


def logo_picture(rect: FRect, variant: Variant) -> Picture:
    def draw(canvas: Canvas, rect: FRect) -> None:
        canvas.image(logo(canvas.px(rect.h), canvas.theme, variant.name), rect.center)

    return Picture(rect, draw)


class Page(Scene):
    def frame(
        self, canvas: Canvas, title: str, width: float = 1120, height: float = 720
    ) -> tuple[FRect, FRect]:
        """Adds Back and the title. Returns the rest of the title's row, and the body."""
        body = centred(canvas.area, width, height * (1.3 if canvas.portrait else 1), margin=18)
        header, self.title = cut_top(body, 42, 14), title
        self.add(
            Button(cut_left(header, 116, 18), "back", _("Back"), self.host.back, Action.CANCEL)
        )
        wide = canvas.width_of(title, 30, "Bold") + 2
        self.add(Heading(cut_left(header, wide, 18), title, 30, weight="Bold"))
        return header, body

    def sheet(self, rect: FRect, title: str = "") -> FRect:
        """Adds a sheet and returns the room inside it."""
        self.add(Sheet(rect.copy()))
        inside = rect.inflate(-32, -24)
        if title:
            accent = self.host.canvas.theme.accent
            self.add(Heading(cut_top(inside, 22, 6), title, 16, accent, "Bold"))
        return inside


class Dialog(Scene):
    overlay = True
    _sheet = FRect()

    def frame(self, canvas: Canvas, title: str, width: float, height: float) -> FRect:
        """`height` is that of the room under the title, which is returned."""
        self._sheet, self.title = centred(canvas.area, width, height + 94), title
        inside = self.add(Sheet(self._sheet)).rect.inflate(-52, -48)
        self.add(Heading(cut_top(inside, 32, 14), title, 26, weight="Bold"))
        return inside

    def point(self, pointer: Pointer) -> bool:
        if not super().point(pointer) and pointer.kind == "press":
            outside = not self._sheet.collidepoint(pointer.at)
            if outside:
                self.host.back()
        return True

    def navigate(self, action: Action) -> None:
        if action is Action.CANCEL:
            self.host.back()
