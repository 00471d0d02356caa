"""The base class of widgets, and those that only show something."""

from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from pygame import FRect

from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import Weight
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key


class Role(StrEnum):
    DECORATION = auto()
    TEXT = auto()
    HEADING = auto()
    PICTURE = auto()
    BUTTON = auto()
    SWITCH = auto()
    CHOICE = auto()
    OPTION = auto()
    SLIDER = auto()
    FIELD = auto()
    LIST = auto()
    ROW = auto()


class Look(NamedTuple):
    """How a widget is being used: where the pointer is over it, the focus, a press."""

    pointer: Point | None
    focused: bool
    pressed: bool


class Part(NamedTuple):
    """An option of a choice, or a row of a list."""

    id: str
    role: Role
    label: str
    rect: FRect
    selected: bool
    select: Callable[[], object]


class Widget:
    """Anything that a scene shows.

    `id` is for code, and is the same in every language. `label` and `value` are for people.
    """

    role = Role.DECORATION
    enabled = True
    # A live widget is drawn on every frame. Any other, only when its `state` or its look changes.
    live = False
    takes_text = False
    # Whether a finger that moves over it scrolls it.
    scrolls = False
    # Its text is a name, so AZERTY's top row types its letters here, and not digits.
    takes_letters = False
    shortcut: Action | None = None
    # Shown while it is pointed at or has the focus.
    tip = ""
    # What it belongs to, where only its place on the screen says so. A screen reader is told.
    context = ""
    # Whether using it marks the deal as assisted.
    helps = False

    def __init__(self, rect: FRect, id: str = "", label: str = "", value: str = "") -> None:
        self.rect = rect
        self.id = id
        self.label = label
        self.value = value

    @property
    def parts(self) -> Sequence[Part]:
        return ()

    @property
    def state(self) -> Hashable:
        """Whatever it shows that can change without a refresh."""
        return None

    def draw(self, canvas: Canvas, look: Look) -> None:
        raise NotImplementedError

    def art(self, canvas: Canvas) -> object:
        """Draws its images without showing them. They stay cached while the result is held."""
        return canvas.aside(lambda: self.draw(canvas, Look(None, False, False)))

    def carry_on_from(self, earlier: "Widget") -> None:
        """Takes over the state of the focused widget that it replaces after a refresh."""

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.box(self.rect.inflate(7, 7), None, canvas.theme.text, radius=12, thickness=2)

    def point(self, pointer: Pointer) -> None:
        """The press that landed on this widget, its moves, and its release."""

    def press(self, key: Key) -> bool:
        """Returns whether the key was used."""
        return False

    def type(self, text: str) -> None:
        """Text typed while this widget has the focus."""

    def compose(self, text: str) -> None:
        """What an input method has so far, and has yet to type. It is empty when that ends."""

    def scroll(self, notches: int) -> None:
        """The wheel, turned anywhere in the scene."""

    def swipe(self, rows: int) -> bool:
        """A finger has moved up over it by so many rows. Returns whether it could run on."""
        self.scroll(rows)
        return False

    def drags(self, at: Point) -> bool:
        """Whether a finger that moves from here carries a part of it along."""
        return False


class Control(Widget):
    """A widget that can be clicked and can take the focus."""


class Picture(Widget):
    """Anything drawn by a function. With no `label`, a screen reader skips it."""

    def __init__(
        self,
        rect: FRect,
        paint: Callable[[Canvas, FRect], object],
        label: str = "",
        value: str = "",
        id: str = "",
    ) -> None:
        super().__init__(rect, id, label, value)
        self.role = Role.PICTURE if label else Role.DECORATION
        self._paint = paint

    def draw(self, canvas: Canvas, look: Look) -> None:
        self._paint(canvas, self.rect)


class Aside(Widget):
    """Words that only a screen reader says."""

    role = Role.TEXT

    def __init__(self, words: str) -> None:
        super().__init__(FRect(), label=words)

    def draw(self, canvas: Canvas, look: Look) -> None:
        pass


class Sheet(Widget):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.sheet(self.rect)


class Label(Widget):
    """Text in the middle of its rectangle's height, on two lines if it needs them."""

    role = Role.TEXT

    def __init__(
        self,
        rect: FRect,
        text: str,
        size: float = 17,
        colour: Colour | None = None,
        weight: Weight = "Regular",
        align: Align = "left",
        id: str = "",
    ) -> None:
        super().__init__(rect, id, text)
        self._style = size, colour, weight, align

    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.label(self.label, self.rect, *self._style)


class Heading(Label):
    role = Role.HEADING


class Paragraph(Label):
    def draw(self, canvas: Canvas, look: Look) -> None:
        canvas.paragraph(self.label, self.rect, *self._style)
