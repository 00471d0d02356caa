"""What a key press means. The keys here are fixed; `bindings` has those that can be changed."""

import sys
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event


class Action(Enum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    VERDICT = auto()
    NEW = auto()
    STOCK = auto()
    FINISH = auto()
    REVIEW = auto()
    RESTART = auto()
    FULLSCREEN = auto()
    MENU = auto()
    PAUSE = auto()
    HELP = auto()
    COPY = auto()
    PASTE = auto()
    CANCEL = auto()
    CONFIRM = auto()
    DIGIT = auto()
    NEXT = auto()
    PANEL = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ERASE = auto()
    READ_MOVES = auto()
    READ_COLUMN = auto()
    READ_ALL = auto()
    OTHER = auto()


class Buttons(Enum):
    """What the player has in hand: a keyboard, or a pad whose buttons are marked one way."""

    KEYS = auto()
    LETTERS = auto()
    SHAPES = auto()


DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
READINGS = (Action.READ_MOVES, Action.READ_COLUMN, Action.READ_ALL)
REPEATING = {
    *DIRECTIONS,
    *(Action.UNDO, Action.REDO, Action.NEXT, Action.ERASE, Action.PAGE_UP, Action.PAGE_DOWN),
}

_FIXED = {
    pygame.K_LEFT: Action.LEFT,
    pygame.K_RIGHT: Action.RIGHT,
    pygame.K_UP: Action.UP,
    pygame.K_DOWN: Action.DOWN,
    pygame.K_RETURN: Action.CONFIRM,
    pygame.K_KP_ENTER: Action.CONFIRM,
    pygame.K_ESCAPE: Action.CANCEL,
    pygame.K_TAB: Action.NEXT,
    pygame.K_HOME: Action.HOME,
    pygame.K_END: Action.END,
    pygame.K_PAGEUP: Action.PAGE_UP,
    pygame.K_PAGEDOWN: Action.PAGE_DOWN,
    pygame.K_BACKSPACE: Action.ERASE,
    pygame.K_DELETE: Action.ERASE,
}
_COMMANDS = {
    pygame.K_z: Action.UNDO,
    pygame.K_y: Action.REDO,
    pygame.K_c: Action.COPY,
    pygame.K_v: Action.PASTE,
    pygame.K_BACKSPACE: Action.ERASE,
}
# The keys that can be given a job, apart from those that go by the character on them.
_NAMES = {
    **{pygame.K_F1 + index: f"f{index + 1}" for index in range(12)},
    **{pygame.K_KP_DIVIDE + index: f"keypad {sign}" for index, sign in enumerate("/*-+")},
    pygame.K_SPACE: "space",
}
# Both runs of scancodes go 1 to 9, then 0. AZERTY's top row has other symbols on the same keys.
_DIGIT_SCANCODES = {
    first + offset: (offset + 1) % 10
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for offset in range(10)
}
# Where "?" is the shifted symbol: the US, French and German layouts.
_QUESTION_KEYS = {
    (pygame.K_SLASH, pygame.KSCAN_SLASH),
    (pygame.K_COMMA, pygame.KSCAN_M),
    (ord("ß"), pygame.KSCAN_MINUS),
}
_KEYPAD_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_1: Action.END,
    pygame.KSCAN_KP_2: Action.DOWN,
    pygame.KSCAN_KP_3: Action.PAGE_DOWN,
    pygame.KSCAN_KP_4: Action.LEFT,
    pygame.KSCAN_KP_5: Action.OTHER,
    pygame.KSCAN_KP_6: Action.RIGHT,
    pygame.KSCAN_KP_7: Action.HOME,
    pygame.KSCAN_KP_8: Action.UP,
    pygame.KSCAN_KP_9: Action.PAGE_UP,
    pygame.KSCAN_KP_0: Action.OTHER,
    pygame.KSCAN_KP_PERIOD: Action.ERASE,
}
HAS_NUM_LOCK = sys.platform != "darwin"
# By meaning and not by place, since any key can be made a modifier.
_MODIFIERS = {*range(pygame.K_LCTRL, pygame.K_RGUI + 1), pygame.K_CAPSLOCK, pygame.K_NUMLOCKCLEAR}


class Key(NamedTuple):
    action: Action
    shift: bool = False
    digit: int = 0
    printable: bool = False
    # The key or pad button that was pressed, if it is one that can be given a job.
    name: str = ""


def is_free_key(name: str) -> bool:
    """Whether a key of that name can be given a job."""
    if len(name) != 1:
        return name in _NAMES.values()
    return name.isprintable() and name == name.lower() and name not in " ?0123456789"


def _name_of(code: int) -> str:
    name = _NAMES.get(code) or (chr(code) if 0 < code <= sys.maxunicode else "")
    return name if is_free_key(name) else ""


def read_key(event: Event, meanings: Mapping[str, Key], caps_held: bool = False) -> Key | None:
    """What a key press means, whatever the layout. A modifier alone means nothing."""
    code, scancode = event.key, event.scancode
    shift = bool(event.mod & pygame.KMOD_SHIFT)
    if code in _MODIFIERS:
        return None
    if event.mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return Key(Action.OTHER)
    if not 0 < code < 128 and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        code = pygame.K_a + scancode - pygame.KSCAN_A
    # Where X11 makes Caps Lock a second Ctrl, SDL still reports Caps Lock, and no Ctrl.
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) or (caps_held and code in _COMMANDS):
        action = _COMMANDS.get(code, Action.OTHER)
        return Key(Action.REDO if shift and action is Action.UNDO else action, shift)
    if event.unicode == "?" or (shift and (code, scancode) in _QUESTION_KEYS):
        return Key(Action.HELP, shift, printable=True)
    if scancode in _KEYPAD_WITHOUT_NUM_LOCK and HAS_NUM_LOCK and not event.mod & pygame.KMOD_NUM:
        return Key(_KEYPAD_WITHOUT_NUM_LOCK[scancode], shift)
    if pygame.K_0 <= code <= pygame.K_9:
        return Key(Action.DIGIT, shift, code - pygame.K_0)
    if scancode in _DIGIT_SCANCODES:
        return Key(Action.DIGIT, shift, _DIGIT_SCANCODES[scancode])
    name = _name_of(code)
    action = meanings[name].action if name in meanings else _FIXED.get(code, Action.OTHER)
    printable = bool(name) and not pygame.K_F1 <= code <= pygame.K_F12
    return Key(action, shift, printable=printable, name=name)
