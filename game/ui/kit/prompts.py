"""Telling the player what to press. Every prompt on the screen comes from here."""

from pygame import FRect

from game.text import _
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import BINDINGS, Action

SIZE, HEIGHT = 14, 22


def prompt_words(action: Action) -> str:
    """For the middle of a sentence, and for a screen reader."""
    return _(BINDINGS[action].label)


def prompt_width(canvas: Canvas, action: Action) -> float:
    return max(HEIGHT, canvas.width_of(prompt_words(action), SIZE, "Semibold") + 10)


def draw_prompt(canvas: Canvas, action: Action, midright: Point, colour: Colour) -> FRect:
    """A key cap. Returns the room that it took."""
    cap = FRect(0, 0, prompt_width(canvas, action), HEIGHT)
    cap.midright = midright
    canvas.box(cap, None, colour, radius=5)
    canvas.text(prompt_words(action), cap.center, SIZE, colour, "Semibold", "centre")
    return cap
