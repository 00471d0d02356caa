"""What the store has to tell the player. game.text.troubles has the words."""

from datetime import date
from pathlib import Path

from game.store.errors import Cause
from game.values import Value


class Damaged(Value):
    """`backup` is the date of the one that was restored."""

    set_aside: Path
    backup: date | None


class Missing(Value):
    backup: date


class NotSaving(Value):
    folder: Path
    cause: Cause


class SavingAgain(Value):
    pass


class NewerRelease(Value):
    pass


class NotUpgraded(Value):
    folder: Path


class UnreadableGame(Value):
    pass


Notice = Damaged | Missing | NotSaving | SavingAgain | NewerRelease | NotUpgraded | UnreadableGame
