"""What the store has to tell the player. game.i18n.troubles has the words."""

from datetime import date
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from game.store.errors import Cause, NewerReleaseError, UpgradeError, cause_of


class Damaged(NamedTuple):
    """The file was damaged. `backup` is the date of the backup that was restored, if any."""

    set_aside: Path
    backup: date | None


class Missing(NamedTuple):
    backup: date


class NotSaving(NamedTuple):
    folder: Path
    cause: Cause


class NotUpgraded(NamedTuple):
    folder: Path


class BareNotice(Enum):
    """A notice that has no details."""

    SAVING_AGAIN = auto()
    NEWER_RELEASE = auto()
    UNREADABLE_GAME = auto()


Notice = Damaged | Missing | NotSaving | NotUpgraded | BareNotice


def not_saving(folder: Path, error: Exception) -> Notice:
    """The notice for a file that could not be opened for writing."""
    if isinstance(error, NewerReleaseError):
        return BareNotice.NEWER_RELEASE
    if isinstance(error, UpgradeError):
        return NotUpgraded(folder)
    return NotSaving(folder, cause_of(error))
