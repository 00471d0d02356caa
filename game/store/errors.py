"""What can go wrong with the data file."""

import sqlite3


class StoreError(Exception):
    """The message is a sentence for the player."""


class AlreadyOpenError(StoreError):
    """Another window holds this data folder."""


class DamagedError(StoreError):
    """The data file is not as this game left it."""


class NewerReleaseError(StoreError):
    """The data file has a format that this release does not know."""


# Scrambled bytes can garble SQLite's own message, or make it ask for absurd amounts of memory.
FAULTS = (sqlite3.Error, OSError, StoreError, UnicodeDecodeError, MemoryError)

_DAMAGE_CODES = {
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
}


def suggests_damage(error: Exception) -> bool:
    """Whether the file's contents are to blame, rather than the disk."""
    if isinstance(error, sqlite3.Error):
        return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE_CODES
    return isinstance(error, DamagedError | UnicodeDecodeError | MemoryError)


def cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
