"""What the store has to tell the player. game.i18n.troubles has the words."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.store.errors import Cause, NewerReleaseError, UpgradeError, cause_of


@dataclass(frozen=True, slots=True)
class Damaged:
    """The file was damaged. `backup` is the date of the backup that was restored, if any."""

    set_aside: Path
    backup: date | None


@dataclass(frozen=True, slots=True)
class Missing:
    backup: date


@dataclass(frozen=True, slots=True)
class NotSaving:
    folder: Path
    cause: Cause


@dataclass(frozen=True, slots=True)
class SavingAgain:
    pass


@dataclass(frozen=True, slots=True)
class NewerRelease:
    pass


@dataclass(frozen=True, slots=True)
class NotUpgraded:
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
