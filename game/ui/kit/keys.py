"""The one key table behind the bindings, the buttons' labels and the help page."""

import sys
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import Event

from game.i18n import N_, _

COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"


def key_words(label: str) -> str:
    """As the language's keyboards have it: Ctrl is Strg in German."""
    return _(label).replace("Ctrl", _("Ctrl"))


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


class Binding(NamedTuple):
    plain: tuple[int, ...] = ()
    with_command: tuple[int, ...] = ()
    label: str = ""
    also: str = ""
    does: str = ""


BINDINGS = {
    Action.LEFT: Binding(
        (pygame.K_LEFT,), (), N_("Arrows"), "", N_("Move the cursor over the cards")
    ),
    Action.CONFIRM: Binding(
        (pygame.K_RETURN, pygame.K_KP_ENTER),
        (),
        N_("Enter"),
        "",
        N_("Click; with Shift, only select"),
    ),
    Action.NEXT: Binding((pygame.K_TAB,), (), N_("Tab"), "", N_("Next card that can move")),
    Action.DIGIT: Binding((), (), "1-9, 0", "", N_("Bring that column the card that fits")),
    Action.STOCK: Binding((pygame.K_SPACE,), (), N_("Space"), "", N_("Deal the stock")),
    Action.UNDO: Binding(
        (pygame.K_u, pygame.K_z), (pygame.K_z,), "U", f"Z, {COMMAND}+Z", N_("Undo")
    ),
    Action.REDO: Binding((pygame.K_r,), (pygame.K_y,), "R", f"{COMMAND}+Y", N_("Redo")),
    Action.HINT: Binding((pygame.K_h,), (), "H", "", N_("Hint; again to play it")),
    Action.VERDICT: Binding((pygame.K_w,), (), "W", "", N_("Can I still win?")),
    Action.FINISH: Binding((pygame.K_a,), (), "A", "", N_("Finish, once nothing is hidden")),
    Action.REVIEW: Binding((pygame.K_v,), (), "V", "", N_("Review")),
    Action.RESTART: Binding((pygame.K_s,), (), "S", "", N_("Restart")),
    Action.NEW: Binding((pygame.K_n,), (), "N", "", N_("New deal")),
    Action.PANEL: Binding((pygame.K_F6,), (), "F6", "", N_("Between cards and buttons")),
    Action.CANCEL: Binding((pygame.K_ESCAPE,), (), N_("Esc"), "", N_("Cancel, or go back")),
    Action.FULLSCREEN: Binding((pygame.K_f, pygame.K_F11), (), "F", "F11", N_("Full screen")),
    Action.MENU: Binding((pygame.K_m,), (), "M", "", N_("Menu")),
    Action.PAUSE: Binding((pygame.K_p,), (), "P", "", N_("Pause")),
    Action.HELP: Binding((pygame.K_F1, pygame.K_QUESTION), (), "F1", "?", N_("How to play")),
    Action.COPY: Binding((), (pygame.K_c,), f"{COMMAND}+C", "", N_("Copy this game as text")),
    Action.PASTE: Binding((), (pygame.K_v,), f"{COMMAND}+V", "", N_("Open a pasted deal or game")),
    Action.READ_MOVES: Binding((pygame.K_l,), (), "L", "", N_("Screen reader: the moves")),
    Action.READ_COLUMN: Binding((pygame.K_c,), (), "C", "", N_("Screen reader: the column")),
    Action.READ_ALL: Binding((pygame.K_t,), (), "T", "", N_("Screen reader: table or page")),
    Action.RIGHT: Binding((pygame.K_RIGHT,)),
    Action.UP: Binding((pygame.K_UP,)),
    Action.DOWN: Binding((pygame.K_DOWN,)),
    Action.HOME: Binding((pygame.K_HOME,)),
    Action.END: Binding((pygame.K_END,)),
    Action.PAGE_UP: Binding((pygame.K_PAGEUP,)),
    Action.PAGE_DOWN: Binding((pygame.K_PAGEDOWN,)),
    Action.ERASE: Binding((pygame.K_BACKSPACE, pygame.K_DELETE), (pygame.K_BACKSPACE,)),
}
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
READINGS = (Action.READ_MOVES, Action.READ_COLUMN, Action.READ_ALL)
REPEATING = {
    *DIRECTIONS,
    *(Action.UNDO, Action.REDO, Action.NEXT, Action.ERASE, Action.PAGE_UP, Action.PAGE_DOWN),
}

_PLAIN = {key: action for action, binding in BINDINGS.items() for key in binding.plain}
_COMMANDS = {key: action for action, binding in BINDINGS.items() for key in binding.with_command}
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


@dataclass(frozen=True, slots=True)
class Key:
    action: Action
    shift: bool = False
    digit: int = 0
    printable: bool = False


def read_key(event: Event, caps_held: bool = False) -> Key | None:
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
    return Key(_PLAIN.get(code, Action.OTHER), shift, printable=32 <= code < 127)
