"""A few words that float over a scene and never take the focus."""

from collections.abc import Callable

from pygame import FRect

from game.i18n.language import PHRASE_BREAK
from game.ui.kit.canvas import Canvas

SIZE = 17
WIDEST = 520
PAD_X, PAD_Y = 18, 10
LEAST_SECONDS, SECONDS_A_LETTER = 2.0, 0.045


def draw_bubble(canvas: Canvas, text: str, place: Callable[[FRect], None]) -> None:
    """`place` moves the bubble's rectangle to where the scene has room."""
    lines = canvas.lines(text, SIZE, WIDEST, "Semibold")
    width = max(canvas.width_of(line, SIZE, "Semibold") for line in lines)
    rect = FRect(
        0, 0, width + 2 * PAD_X, canvas.height_of(text, SIZE, WIDEST, "Semibold") + 2 * PAD_Y
    )
    place(rect)
    canvas.sheet(rect)
    canvas.box(rect, None, canvas.theme.accent, radius=14, thickness=1.5)
    inside = FRect(rect.centerx - WIDEST / 2, rect.y + PAD_Y, WIDEST, 0)
    canvas.paragraph(text, inside, SIZE, weight="Semibold", align="centre")


class Toast:
    def __init__(self) -> None:
        self.text = ""
        self._left = 0.0

    def show(self, text: str, seconds: float = 0.0) -> None:
        # A file path can hold anything, and the font refuses some of it.
        self.text = "".join(
            letter if letter.isprintable() or letter == PHRASE_BREAK else "?" for letter in text
        )
        self._left = seconds or LEAST_SECONDS + len(text) * SECONDS_A_LETTER

    def clear(self) -> None:
        self.text = ""

    def expire(self, elapsed: float) -> bool:
        """Returns whether it has just gone."""
        self._left -= elapsed
        if self.text and self._left <= 0:
            self.clear()
            return True
        return False

    def draw(self, canvas: Canvas, place: Callable[[FRect], None]) -> None:
        if self.text:
            draw_bubble(canvas, self.text, place)
