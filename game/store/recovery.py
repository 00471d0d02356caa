"""Making a sound data file out of a backup and whatever a damaged one still yields."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.store import attempts, backups, files
from game.store.errors import FAULTS
from game.store.records import COLUMNS, Row, to_summary

# Three routes to the ids, since one bad page ends any one of them.
_LISTINGS = (
    "SELECT id FROM attempts INDEXED BY timeline WHERE id >= ?",
    "SELECT id FROM attempts NOT INDEXED WHERE id >= ? ORDER BY id",
    "SELECT id FROM attempts NOT INDEXED WHERE id >= ? ORDER BY id DESC",
)


def rescue(path: Path) -> tuple[Connection, date | None]:
    """The best that can be had, in memory, and the date of the backup that it is built on."""
    rescued, day = _latest_backup(path.parent)
    with suppress(*FAULTS), files.reading(path) as damaged:
        # Without this, SQLite reads nothing at all from a file that has been cut off.
        damaged.execute("PRAGMA writable_schema = ON")
        _salvage(damaged, rescued)
    return rescued, day


def set_aside(path: Path) -> Path:
    """Rename the file, with its log, so that nothing is ever written over it."""
    aside = files.unused_name(path.parent, f"damaged-{date.today()}", files.SUFFIX)
    for ending in ("", "-wal"):
        with suppress(FileNotFoundError):
            files.beside(path, ending).rename(files.beside(aside, ending))
    files.beside(path, "-shm").unlink(missing_ok=True)
    return aside


def _latest_backup(folder: Path) -> tuple[Connection, date | None]:
    for backup in backups.automatic(folder):
        with suppress(*FAULTS):
            return files.load(backup), backups.day_of(backup)
    return files.blank(), None


def _salvage(damaged: Connection, rescued: Connection) -> None:
    under_way = attempts.row_under_way(rescued)
    first = under_way[0] if under_way else attempts.latest_id(rescued) + 1
    ids = {id_ for listing in _LISTINGS for (id_,) in _until_fault(damaged, listing, first)}
    for id_ in sorted(each for each in ids if isinstance(each, int)):
        for row in _until_fault(damaged, f"SELECT {COLUMNS} FROM attempts WHERE id = ?", id_):
            if to_summary(row[:-1]):
                attempts.write(rescued, row)
    settings = _until_fault(damaged, "SELECT name, value FROM settings")
    rescued.executemany("REPLACE INTO settings VALUES (?, ?)", settings)


def _until_fault(damaged: Connection, query: str, *values: int) -> Iterator[Row]:
    with suppress(*FAULTS):
        yield from damaged.execute(query, values)
