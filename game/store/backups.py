"""Copies of the data file: automatic ones that rotate, and others that are kept for good."""

import filecmp
from datetime import date
from itertools import pairwise
from pathlib import Path
from sqlite3 import Connection

from game.store import files

FOLDER_NAME = "backups"
DAYS_KEPT = 5


def automatic(folder: Path) -> list[Path]:
    """The automatic backups' paths, newest first. Numbers keep their order if the clock errs."""
    names = (f"automatic-{age}{files.SUFFIX}" for age in range(1, DAYS_KEPT + 1))
    return [folder / FOLDER_NAME / name for name in names]


def back_up(source: Connection, folder: Path) -> None:
    """Replace today's automatic backup; the first of a day moves the others down."""
    places = automatic(folder)
    newest = places[0]
    with files.drafted(source, newest) as draft:
        if newest.exists() and day_of(newest) != date.today():
            for older, newer in pairwise(reversed(places)):
                if newer.exists():
                    newer.replace(older)
        files.rename(draft, newest)


def keep(source: Connection, folder: Path, occasion: str) -> Path:
    stem = f"before-{occasion}-{date.today()}"
    return files.write_copy(source, files.unused_name(folder / FOLDER_NAME, stem, files.SUFFIX))


def keep_once(source: Connection, folder: Path, occasion: str) -> None:
    """Keep a backup for good, unless one for this occasion has the same contents."""
    new = keep(source, folder, occasion)
    others = set(new.parent.glob(f"before-{occasion}-*{files.SUFFIX}")) - {new}
    if any(filecmp.cmp(new, other, shallow=False) for other in others):
        new.unlink()


def day_of(backup: Path) -> date:
    return date.fromtimestamp(backup.stat().st_mtime)
