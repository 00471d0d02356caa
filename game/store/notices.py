"""What the store has to tell the player. game.i18n.troubles has the words."""

from dataclasses import dataclass
from datetime import date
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


@dataclass(frozen=True, slots=True)
class SavingAgain:
    pass


@dataclass(frozen=True, slots=True)
class NewerRelease:
    pass


class NotUpgraded(NamedTuple):
    folder: Path


@dataclass(frozen=True, slots=True)
class UnreadableGame:
    pass


Notice = Damaged | Missing | NotSaving | SavingAgain | NewerRelease | NotUpgraded | UnreadableGame


def not_saving(folder: Path, error: Exception) -> Notice:
    """The notice for a file that could not be opened for writing."""
    if isinstance(error, NewerReleaseError):
        return NewerRelease()
    if isinstance(error, UpgradeError):
        return NotUpgraded(folder)
    return NotSaving(folder, cause_of(error))
