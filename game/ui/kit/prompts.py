"""Telling the player what to press, on the device that they used last."""

from pygame import FRect

from game.i18n import N_
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import BINDINGS, Action, Buttons, key_words

SIZE, HEIGHT = 14, 22

_LETTERS = {
    Action.LEFT: N_("D-pad"),
    Action.CONFIRM: "A",
    Action.CANCEL: "B",
    Action.STOCK: "X",
    Action.HINT: "Y",
    Action.NEXT: "LB RB",
    Action.UNDO: "LT",
    Action.REDO: "RT",
    Action.MENU: "START",
    Action.PANEL: "BACK",
}
_WORDS = {
    Buttons.LETTERS: _LETTERS,
    Buttons.SHAPES: _LETTERS
    | {Action.CONFIRM: N_("Cross"), Action.CANCEL: N_("Circle")}
    | {Action.STOCK: N_("Square"), Action.HINT: N_("Triangle")}
    | {Action.NEXT: "L1 R1", Action.UNDO: "L2", Action.REDO: "R2"}
    | {Action.MENU: "OPTIONS", Action.PANEL: "SHARE"},
}
_SHAPES = {
    Action.CONFIRM: "cross",
    Action.CANCEL: "ring",
    Action.STOCK: "square",
    Action.HINT: "triangle",
}


def prompt_words(action: Action, buttons: Buttons = Buttons.KEYS) -> str:
    """For the middle of a sentence, and for a screen reader. Empty if a pad has no such button."""
    words = BINDINGS[action].label if buttons is Buttons.KEYS else _WORDS[buttons].get(action, "")
    return key_words(words)


def prompt_width(canvas: Canvas, action: Action) -> float:
    if canvas.buttons is not Buttons.KEYS and action in _SHAPES:
        return HEIGHT
    words = prompt_words(action, canvas.buttons)
    return max(HEIGHT, canvas.width_of(words, SIZE, "Semibold") + 10) if words else 0


def draw_prompt(canvas: Canvas, action: Action, midright: Point, colour: Colour) -> FRect:
    """A key cap, or a pad's round button. Returns the room that it took."""
    cap = FRect(0, 0, prompt_width(canvas, action), HEIGHT)
    cap.midright = midright
    if not cap.w:
        return cap
    canvas.box(cap, None, colour, radius=5 if canvas.buttons is Buttons.KEYS else HEIGHT / 2)
    if canvas.buttons is Buttons.SHAPES and action in _SHAPES:
        canvas.icon(_SHAPES[action], cap.center, SIZE, colour)
    else:
        canvas.text(
            prompt_words(action, canvas.buttons), cap.center, SIZE, colour, "Semibold", "centre"
        )
    return cap
