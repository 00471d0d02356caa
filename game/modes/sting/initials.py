"""Three letters, typed or dialled as on an arcade machine."""

from collections.abc import Callable
from dataclasses import dataclass
from string import ascii_uppercase, digits

from pygame import FRect

from game.i18n import _
from game.store.values import INITIALS
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Control, Look, Role
from game.ui.kit.widgets.boxes import columns

DIAL = ascii_uppercase + digits
# Latin, Greek and Cyrillic, which the font has.
_LAST_LETTER = "\u04ff"
_ARROW = 20


@dataclass
class Initials:
    """Outlives the widget, which is made anew on each refresh."""

    letters: list[str]
    place: int = 0

    @classmethod
    def starting_from(cls, last: str) -> "Initials":
        return cls(list(last.ljust(INITIALS, "A")[:INITIALS]))

    def __str__(self) -> str:
        return "".join(self.letters)

    def step(self, places: int) -> None:
        self.place = max(0, min(self.place + places, INITIALS - 1))

    def dial(self, turns: int) -> None:
        self.letters[self.place] = DIAL[(DIAL.find(self.letters[self.place]) + turns) % len(DIAL)]


class InitialsField(Control):
    role, takes_text = Role.FIELD, True

    def __init__(self, rect: FRect, initials: Initials, accept: Callable[[], object]) -> None:
        super().__init__(rect, "initials", _("Your initials"), str(initials))
        self._initials, self._accept = initials, accept
        self.cells = columns(rect, INITIALS, 8)

    def type(self, text: str) -> None:
        for letter in text.upper():
            if letter.isalnum() and letter <= _LAST_LETTER:
                self._initials.letters[self._initials.place] = letter
                self._initials.step(1)

    def press(self, key: Key) -> bool:
        steps = {Action.LEFT: -1, Action.ERASE: -1, Action.RIGHT: 1}
        if key.action in steps:
            self._initials.step(steps[key.action])
        elif key.action in (Action.UP, Action.DOWN):
            self._initials.dial(1 if key.action is Action.UP else -1)
        elif key.action is Action.CONFIRM:
            self._accept()
        else:
            return False
        return True

    def point(self, pointer: Pointer) -> None:
        for place, cell in enumerate(self.cells):
            if pointer.kind == "release" and cell.collidepoint(pointer.at):
                self._initials.place = place
                self._initials.dial(1 if pointer.at[1] < cell.centery else -1)

    def scroll(self, notches: int) -> None:
        self._initials.dial(-notches)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, initials = canvas.theme, self._initials
        for place, (letter, cell) in enumerate(zip(initials.letters, self.cells, strict=True)):
            current = place == initials.place and look.focused
            canvas.box(cell, theme.panel, theme.accent if current else theme.line, 10, 2)
            ink = theme.accent if current else theme.text
            canvas.text(letter, cell.center, 38, ink, "Black", "centre")
            for name, y in (
                ("up", cell.y + _ARROW / 2 + 2),
                ("down", cell.bottom - _ARROW / 2 - 2),
            ):
                canvas.icon(name, (cell.centerx, y), _ARROW - 4, ink if current else theme.dim)
