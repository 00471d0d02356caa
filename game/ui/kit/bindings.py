"""Which key and which pad button does each job: the defaults, and the player's changes.

Nobody can be locked out. The keys that work the menus are fixed (see `keys`), and so are a pad's
directions. Every job that has a key or a button by default always has one, and a pad's Click
and Cancel stay on the four buttons that every pad has.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple, Self

from game.i18n import N_
from game.store import Settings
from game.ui.kit.keys import Action, Key, is_free_key


class InputJob(NamedTuple):
    """What a key or a button can be given to do. No `key` means that a fixed one does it."""

    title: str
    meaning: Key
    key: str | None
    button: str | None = None


# By the names under which changes are stored. None: that device has no such job.
JOBS = {
    "confirm": InputJob(N_("Click"), Key(Action.CONFIRM), "", "a"),
    "cancel": InputJob(N_("Cancel, or go back"), Key(Action.CANCEL), "", "b"),
    "select": InputJob(N_("Only select"), Key(Action.CONFIRM, shift=True), None, "leftstick"),
    "previous": InputJob(N_("Previous card"), Key(Action.NEXT, shift=True), None, "leftshoulder"),
    "next": InputJob(N_("Next card"), Key(Action.NEXT), "", "rightshoulder"),
    "panel": InputJob(N_("Cards or buttons"), Key(Action.PANEL), "f6", "back"),
    "up": InputJob(N_("Cursor up"), Key(Action.UP), ""),
    "left": InputJob(N_("Cursor left"), Key(Action.LEFT), ""),
    "down": InputJob(N_("Cursor down"), Key(Action.DOWN), ""),
    "right": InputJob(N_("Cursor right"), Key(Action.RIGHT), ""),
    "stock": InputJob(N_("Deal the stock"), Key(Action.STOCK), "space", "x"),
    "undo": InputJob(N_("Undo"), Key(Action.UNDO), "u", "lefttrigger"),
    "redo": InputJob(N_("Redo"), Key(Action.REDO), "r", "righttrigger"),
    "hint": InputJob(N_("Hint"), Key(Action.HINT), "h", "y"),
    "verdict": InputJob(N_("Can I still win?"), Key(Action.VERDICT), "w"),
    "finish": InputJob(N_("Finish"), Key(Action.FINISH), "a"),
    "review": InputJob(N_("Review"), Key(Action.REVIEW), "v"),
    "restart": InputJob(N_("Restart"), Key(Action.RESTART), "s"),
    "new": InputJob(N_("New deal"), Key(Action.NEW), "n"),
    "menu": InputJob(N_("Menu"), Key(Action.MENU), "m", "start"),
    "pause": InputJob(N_("Pause"), Key(Action.PAUSE), "p"),
    "help": InputJob(N_("How to play"), Key(Action.HELP), "f1"),
    "fullscreen": InputJob(N_("Full screen"), Key(Action.FULLSCREEN), "f"),
    "read-moves": InputJob(N_("Speak the moves"), Key(Action.READ_MOVES), "l"),
    "read-column": InputJob(N_("Speak the column"), Key(Action.READ_COLUMN), "c"),
    "read-all": InputJob(N_("Speak the table"), Key(Action.READ_ALL), "t"),
}
FACE_BUTTONS = ("a", "b", "x", "y")


@dataclass(frozen=True, slots=True, eq=False)
class Device:
    """The keyboard, or a pad. Its keys or buttons go by name, and are all called buttons here."""

    setting: str
    defaults: dict[str, str]
    # A job's second button, which it has until it is changed or another job takes that button.
    seconds: dict[str, str]
    allows: Callable[[str, str], bool]


def _pad_allows(job: str, button: str) -> bool:
    if job in ("confirm", "cancel"):
        return button in FACE_BUTTONS
    return button in (*PAD.defaults.values(), *PAD.seconds.values())


KEYBOARD = Device(
    "keys",
    {name: job.key for name, job in JOBS.items() if job.key is not None},
    {"undo": "z", "fullscreen": "f11"},
    lambda _job, key: is_free_key(key),
)
PAD = Device(
    "pad_buttons",
    {name: job.button for name, job in JOBS.items() if job.button is not None},
    {"select": "rightstick"},
    _pad_allows,
)


class Scheme:
    """One device's buttons. A change that cannot be read, or that clashes, takes its default."""

    def __init__(self, device: Device, changes: Mapping[str, object]) -> None:
        self.device = device
        self.changes = {
            job: button
            for job, button in changes.items()
            if isinstance(button, str) and device.defaults.get(job, button) != button
            if device.allows(job, button)
        }
        while True:
            self.buttons = device.defaults | self.changes
            used = list(self.buttons.values())
            sound = {job: each for job, each in self.changes.items() if used.count(each) == 1}
            if sound == self.changes:
                break
            self.changes = sound
        self.seconds = {
            job: button
            for job, button in device.seconds.items()
            if job not in self.changes and button not in used
        }
        pairs = (*self.buttons.items(), *self.seconds.items())
        self.jobs = {button: job for job, button in pairs if button}
        self.meanings = {button: JOBS[job].meaning for button, job in self.jobs.items()}

    def giving(self, job: str, button: str) -> "Scheme | None":
        """With that button for the job, or None if that is not allowed.

        A job that loses its button gets the one that is freed, or else a letter that is unused.
        """
        wanted, rival = {job: button}, self.jobs.get(button, job)
        if rival != job and self.buttons[rival] == button:
            default = self.device.defaults[rival]
            unused = (each for each in (default, *ascii_lowercase) if each not in self.jobs)
            wanted[rival] = default and (self.buttons[job] or next(unused))
        scheme = Scheme(self.device, self.changes | wanted)
        return scheme if wanted.items() <= scheme.buttons.items() else None


class Bindings(NamedTuple):
    keys: Scheme
    pad: Scheme

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(Scheme(KEYBOARD, settings.keys), Scheme(PAD, settings.pad_buttons))


DEFAULT_BINDINGS = Bindings.of(Settings())
