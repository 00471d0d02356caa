"""Making a sound data file out of a backup and whatever a damaged one still yields."""

from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.store import backups, files, salvage
from game.store.errors import FAULTS

_STRAY = "unsaved"


def rescue(path: Path) -> tuple[Connection, date | None]:
    """The best that can be had, in memory, and the date of the backup that it is built on."""
    rescued, day = _latest_backup(path.parent)
    with suppress(*FAULTS), files.reading(path) as damaged:
        # Without this, SQLite reads nothing at all from a file that has been cut off.
        damaged.execute("PRAGMA writable_schema = ON")
        salvage.salvage(damaged, rescued)
    return rescued, day


def set_aside(path: Path) -> Path:
    """Rename the file, with its log, so that nothing is ever written over it."""
    aside = files.unused_name(path.parent, f"damaged-{date.today()}", files.SUFFIX)
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            files.beside(path, ending).rename(files.beside(aside, ending))
    files.beside(path, "-shm").unlink(missing_ok=True)
    return aside


def stray_name(folder: Path) -> Path:
    """For a window whose own file has gone, and which may not write to the one in its place."""
    return files.unused_name(folder, f"{_STRAY}-{date.today()}", files.SUFFIX)


def take_in_strays(connection: Connection, folder: Path) -> None:
    for stray in _strays(folder):
        with suppress(*FAULTS):
            _merge(stray, connection)
            # Kept, since what was just written has yet to be flushed.
            kept = folder / backups.FOLDER_NAME
            kept.mkdir(exist_ok=True)
            stray.rename(files.unused_name(kept, stray.stem, files.SUFFIX))


def read_strays(copy: Connection, folder: Path) -> None:
    """So that a command already counts what the next window will take in."""
    with suppress(OSError):
        for stray in _strays(folder):
            with suppress(*FAULTS):
                _merge(stray, copy)


def _strays(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{_STRAY}-*{files.SUFFIX}"))


def _merge(stray: Path, connection: Connection) -> None:
    with closing(files.load(stray, spill=True)) as source, connection:
        connection.execute("BEGIN IMMEDIATE")
        salvage.add_missing(source, connection)


def _latest_backup(folder: Path) -> tuple[Connection, date | None]:
    for backup in backups.automatic(folder):
        with suppress(*FAULTS):
            return files.load(backup), backups.day_of(backup)
    return files.blank(), None
