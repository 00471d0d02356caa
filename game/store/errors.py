"""What can go wrong with the data file."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path


class Cause(Enum):
    """Why the disk refused, as far as a player can do anything about it."""

    FULL = auto()
    READ_ONLY = auto()
    IN_USE = auto()
    MISSING = auto()
    OTHER = auto()


class StoreError(Exception):
    """Trouble with the data. `str()` is English; game.i18n.troubles words it for the window."""


class AlreadyOpenError(StoreError):
    """Another window holds this data folder."""


class DamagedError(StoreError):
    """The data file is not as this game left it."""


class NewerReleaseError(StoreError):
    """The data file has a format that this release does not know."""


class UpgradeError(StoreError):
    """A sound file could not be brought to this release's format, and trying again is no use."""


class ExportError(StoreError):
    def __init__(self, folder: Path, error: Exception) -> None:
        super().__init__(f"Could not export to {folder}: {detail(error)}.")
        self.folder, self.cause = folder, cause_of(error)


class ResetError(StoreError):
    def __init__(self, error: Exception) -> None:
        super().__init__(f"Nothing was reset: {detail(error)}.")
        self.cause = cause_of(error)


# Scrambled bytes can garble SQLite's own message, or make it ask for absurd amounts of memory.
FAULTS = (sqlite3.Error, OSError, StoreError, UnicodeDecodeError, MemoryError)

_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: Cause.FULL,
    sqlite3.SQLITE_READONLY: Cause.READ_ONLY,
    sqlite3.SQLITE_BUSY: Cause.IN_USE,
    sqlite3.SQLITE_LOCKED: Cause.IN_USE,
}
_SYSTEM_CAUSES: dict[int | None, Cause] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), Cause.FULL),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), Cause.READ_ONLY),
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR, errno.EEXIST), Cause.MISSING),
}


def suggests_damage(error: Exception) -> bool:
    """Whether the file's contents are to blame, rather than the disk."""
    if isinstance(error, sqlite3.Error):
        return _code(error) in _DAMAGE_CODES
    return isinstance(error, DamagedError | UnicodeDecodeError | MemoryError)


def is_bad_sql(error: sqlite3.Error) -> bool:
    """Whether SQLite blames the statement. That proves nothing against the file."""
    return _code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


def cause_of(error: Exception) -> Cause:
    match error:
        case sqlite3.Error():
            return _SQLITE_CAUSES.get(_code(error), Cause.OTHER)
        case OSError():
            return _SYSTEM_CAUSES.get(error.errno, Cause.OTHER)
        case AlreadyOpenError():
            return Cause.IN_USE
    return Cause.OTHER


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def detail(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
