"""The widget itself, and the ones that only show something."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import Weight
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.boxes import cut_top


class Look(NamedTuple):
    pointer: Point | None
    focused: bool
    pressed: bool


class Widget:
    """One with a name is a control: it can be clicked and can take the focus."""

    enabled = True
    # A live widget shows something that changes without a refresh, so it is drawn on every frame.
    live = False
    takes_text = False
    shortcut: Action | None = None

    def __init__(self, rect: FRect, name: str = "") -> None:
        self.rect = rect
        self.name = name

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(7, 7), None, canvas.theme.text, radius=12, thickness=2)

    def point(self, pointer: Pointer) -> None:
        """The press that landed on this widget, its moves, and its release."""

    def press(self, key: Key) -> bool:
        """Returns whether the key was used."""
        return False

    def type(self, text: str) -> None:
        """Text typed while this widget has the focus."""

    def scroll(self, notches: int) -> None:
        """The wheel, turned anywhere in the scene."""


class Picture(Widget):
    def __init__(self, rect: FRect, paint: Callable[[Canvas, FRect], object]) -> None:
        super().__init__(rect)
        self._paint = paint

    def draw(self, canvas: Canvas, look: Look) -> None:
        self._paint(canvas, self.rect)


class Sheet(Widget):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.sheet(self.rect)


class Label(Widget):
    """One line, centred on its rectangle's height and shrunk to fit its width."""

    def __init__(
        self,
        rect: FRect,
        text: str,
        size: float = 17,
        colour: Colour | None = None,
        weight: Weight = "Regular",
        align: Align = "left",
    ) -> None:
        super().__init__(rect)
        self.text = text
        self._style = size, colour, weight, align
        self._at = {"left": rect.midleft, "centre": rect.center, "right": rect.midright}[align]

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.text(self.text, self._at, *self._style, fit=self.rect.w)


class Paragraph(Label):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.paragraph(self.text, self.rect, *self._style)


class Figure(Widget):
    """A large value over its caption."""

    def __init__(self, rect: FRect, value: str, caption: str) -> None:
        super().__init__(rect)
        self._value, self._caption = value, caption

    def draw(self, canvas: Canvas, look: Look) -> None:
        rest = self.rect.copy()
        Label(cut_top(rest, 38), self._value, 32, weight="Bold", align="centre").draw(canvas, look)
        Label(rest, self._caption, 15, canvas.theme.dim, align="centre").draw(canvas, look)
