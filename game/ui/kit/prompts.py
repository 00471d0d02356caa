"""Telling the player what to press: the present key, or the button of the pad in hand."""

import sys

from pygame import FRect

from game.i18n import N_, _
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.bindings import JOBS
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import DIRECTIONS, Action, Buttons

SIZE, HEIGHT = 14, 22

# The keys that are always the same, by the action that each has.
FIXED_KEYS = {
    Action.CONFIRM: "enter",
    Action.CANCEL: "escape",
    Action.NEXT: "tab",
    **{action: action.name.lower() for action in DIRECTIONS},
}
_WITH_COMMAND = {Action.COPY: "C", Action.PASTE: "V", Action.UNDO: "Z", Action.REDO: "Y"}
_KEY_WORDS = {
    **{"enter": N_("Enter"), "escape": N_("Esc"), "tab": N_("Tab"), "space": N_("Space")},
    **{"arrows": N_("Arrows"), "left": N_("Left arrow"), "right": N_("Right arrow")},
    **{"up": N_("Up arrow"), "down": N_("Down arrow")},
}
_LETTERS = {
    **{"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"},
    **{"leftstick": "LS", "rightstick": "RS", "dpad": N_("D-pad")},
}
_SHAPES = {
    **{"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")},
    **{"leftshoulder": "L1", "rightshoulder": "R1", "lefttrigger": "L2", "righttrigger": "R2"},
    **{"leftstick": "L3", "rightstick": "R3", "start": "OPTIONS", "back": "SHARE"},
    "dpad": N_("D-pad"),
}
_WORDS = {Buttons.KEYS: _KEY_WORDS, Buttons.LETTERS: _LETTERS, Buttons.SHAPES: _SHAPES}
_ICONS = {
    Buttons.KEYS: {name: f"arrow-{name}" for name in ("left", "right", "up", "down")},
    Buttons.LETTERS: {},
    Buttons.SHAPES: {"a": "cross", "b": "ring", "x": "square", "y": "triangle"},
}
_JOB_OF = {job.meaning.action: name for name, job in JOBS.items() if not job.meaning.shift}


def button_words(name: str, buttons: Buttons) -> str:
    """What is written on a key or a button. Ctrl is Strg on a German keyboard."""
    if name in _WORDS[buttons]:
        return _(_WORDS[buttons][name])
    if name.startswith("keypad "):
        return _("Num {symbol}").format(symbol=name[-1])
    if name.startswith("command+"):
        return f"{'Cmd' if sys.platform == 'darwin' else _('Ctrl')}+{name[-1]}"
    # The capital of ß is two letters.
    return name.upper() if len(name.upper()) == len(name) else name


def buttons_for(canvas: Canvas, action: Action) -> list[str]:
    """All that do it on the device in hand, the one to show first."""
    job, on_keys = _JOB_OF.get(action, ""), canvas.buttons is Buttons.KEYS
    scheme = canvas.bindings.keys if on_keys else canvas.bindings.pad
    names = [scheme.buttons.get(job), scheme.seconds.get(job)]
    if on_keys:
        chord = f"command+{_WITH_COMMAND[action]}" if action in _WITH_COMMAND else None
        names = [FIXED_KEYS.get(action), *names, chord, "?" if action is Action.HELP else None]
    return [name for name in names if name]


def _first(canvas: Canvas, action: Action) -> str:
    return next(iter(buttons_for(canvas, action)), "")


def prompt_words(canvas: Canvas, action: Action) -> str:
    """For the middle of a sentence, and for a screen reader. Empty if a pad has no such button."""
    return button_words(_first(canvas, action), canvas.buttons)


def prompt_width(canvas: Canvas, action: Action) -> float:
    return cap_width(canvas, _first(canvas, action), canvas.buttons)


def draw_prompt(canvas: Canvas, action: Action, midright: Point, colour: Colour) -> FRect:
    return draw_cap(canvas, _first(canvas, action), canvas.buttons, midright, colour)


def cap_width(canvas: Canvas, name: str, buttons: Buttons) -> float:
    if name in _ICONS[buttons]:
        return HEIGHT
    words = button_words(name, buttons)
    return max(HEIGHT, canvas.width_of(words, SIZE, "Semibold") + 10) if words else 0


def draw_cap(canvas: Canvas, name: str, buttons: Buttons, midright: Point, colour: Colour) -> FRect:
    """A key cap, or a pad's round button. Returns the room that it took."""
    cap = FRect(0, 0, cap_width(canvas, name, buttons), HEIGHT)
    cap.midright = midright
    if not cap.w:
        return cap
    canvas.box(cap, None, colour, radius=5 if buttons is Buttons.KEYS else HEIGHT / 2)
    if name in _ICONS[buttons]:
        canvas.icon(_ICONS[buttons][name], cap.center, SIZE, colour)
    else:
        canvas.text(button_words(name, buttons), cap.center, SIZE, colour, "Semibold", "centre")
    return cap
