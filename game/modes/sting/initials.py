"""Up to three letters, typed or dialled as on an arcade machine."""

import unicodedata
from collections.abc import Callable
from string import ascii_uppercase, digits

from pygame import FRect

from game.i18n import _
from game.store.values import INITIALS
from game.ui.kit.canvas import Canvas
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Control, Look, Role
from game.ui.kit.widgets.boxes import columns

_LATIN = ascii_uppercase + digits
_KATAKANA = "".join(map(chr, range(ord("ァ"), ord("ヴ") + 1))) + "ー"
# Each script's dial, by the word that Unicode's names for its letters start with.
_DIALS = {
    "LATIN": _LATIN,
    "DIGIT": _LATIN,
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "CYRILLIC": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "HIRAGANA": "".join(map(chr, range(ord("ぁ"), ord("ん") + 1))),
    "KATAKANA": _KATAKANA,
    "KATAKANA-HIRAGANA": _KATAKANA,
}
_ARROW = 20


def _dial_of(letter: str) -> str:
    return _DIALS.get(unicodedata.name(letter, "").partition(" ")[0], "")


def _capitals(text: str) -> list[str]:
    """With full-width and half-width forms made ordinary. ß stays one letter."""
    letters = unicodedata.normalize("NFKC", text)
    return [each.upper() if len(each.upper()) == 1 else each for each in letters]


def _is_initial(letter: str) -> bool:
    return letter.isalnum() and bool(_dial_of(letter))


class Initials:
    """The letters and the cursor. `keep` is called with the text after every change.

    They start as the player's last initials, which the first letter typed replaces.
    """

    def __init__(self, last: str, keep: Callable[[str], object]) -> None:
        self.letters = list(last)
        # After a third letter is typed, this is one past the last cell.
        self.place = 0
        # What an input method has yet to commit.
        self.composition = ""
        self._keep, self._untouched = keep, True

    def __str__(self) -> str:
        return "".join(self.letters)

    @property
    def cell(self) -> int:
        return min(self.place, INITIALS - 1)

    def preview(self) -> tuple[list[str], range]:
        """The letters to show, and which of them are still being composed."""
        coming = [each if _is_initial(each) else "?" for each in _capitals(self.composition)]
        letters = [] if coming and self._untouched else self.letters.copy()
        letters[self.place : self.place + len(coming)] = coming
        return letters[:INITIALS], range(self.place, self.place + len(coming))

    def go_to(self, cell: int) -> None:
        self.place, self._untouched = max(0, min(cell, len(self.letters), INITIALS - 1)), False

    def type(self, text: str) -> None:
        self.composition = ""
        for letter in filter(_is_initial, _capitals(text)):
            if self._untouched:
                self.letters.clear()
            if self.place < INITIALS:
                self._put(letter)
                self.place += 1

    def erase(self) -> None:
        """The letter under the cursor, or with none there, the one before it."""
        if self.letters:
            self.place = min(self.place, len(self.letters) - 1)
            self._put("")

    def dial(self, turns: int) -> None:
        """Through the alphabet of the letter under the cursor, or of the one before it."""
        self.place = self.cell
        letter = self.letters[min(self.place, len(self.letters) - 1)] if self.letters else "A"
        dial = _dial_of(letter) or _LATIN
        if self.place == len(self.letters):
            index = turns - (turns > 0)
        else:
            # An accented letter that the dial lacks turns on from its plain one.
            plain = letter if letter in dial else unicodedata.normalize("NFD", letter)[0]
            index = dial.find(plain) + turns
        self._put(dial[index % len(dial)])

    def _put(self, letter: str) -> None:
        self.letters[self.place : self.place + 1] = letter
        self._untouched = False
        self._keep(str(self))


class InitialsField(Control):
    role, takes_text, takes_letters, scrolls = Role.FIELD, True, True, True

    def __init__(self, rect: FRect, initials: Initials, accept: Callable[[], object]) -> None:
        super().__init__(rect, "initials", _("Your initials"), str(initials))
        self._initials, self._accept = initials, accept
        self.cells = columns(rect, INITIALS, 8)

    def type(self, text: str) -> None:
        self._initials.type(text)

    def compose(self, text: str) -> None:
        self._initials.composition = text

    def press(self, key: Key) -> bool:
        initials = self._initials
        if key.action in (Action.LEFT, Action.RIGHT):
            initials.go_to(initials.cell + (1 if key.action is Action.RIGHT else -1))
        elif key.action in (Action.UP, Action.DOWN):
            initials.dial(1 if key.action is Action.UP else -1)
        elif key.action is Action.ERASE:
            initials.erase()
        elif key.action is Action.CONFIRM:
            self._accept()
        else:
            # A digit's key is about to type something, so it is no shortcut here.
            return key.action is Action.DIGIT
        return True

    def point(self, pointer: Pointer) -> None:
        for index, cell in enumerate(self.cells):
            if pointer.kind == "release" and cell.collidepoint(pointer.at):
                self._initials.go_to(index)
                self._initials.dial(1 if pointer.at[1] < cell.centery else -1)

    def scroll(self, notches: int) -> None:
        if notches:
            self._initials.dial(-notches)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, (letters, composing) = canvas.theme, self._initials.preview()
        for index, cell in enumerate(self.cells):
            current = index == self._initials.cell and look.focused
            canvas.box(cell, theme.panel, theme.accent if current else theme.line, 10, 2)
            ink = theme.accent if current or index in composing else theme.text
            if index < len(letters):
                canvas.text(letters[index], cell.center, 38, ink, "Black", "centre")
            if index >= len(letters) or index in composing:
                underline = FRect(cell.centerx - 16, cell.centery + 19, 32, 3)
                canvas.fill(underline, theme.dim if ink == theme.text else ink)
            for name, y in (
                ("up", cell.y + _ARROW / 2 + 2),
                ("down", cell.bottom - _ARROW / 2 - 2),
            ):
                canvas.icon(name, (cell.centerx, y), _ARROW - 4, ink if current else theme.dim)
