"""Making a sound data file out of a backup, a damaged file, and what other windows left."""

from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection

from game.store import backups, files, salvage
from game.store.errors import FAULTS, NewerReleaseError, suggests_damage
from game.store.notices import Damaged, Missing

# Up to this size a thorough check costs too little to put off.
SMALL_FILE = 384 * 1024
_UNSAVED = "unsaved"
_WRITE_VERSION_OFFSET = 18


def restore_if_needed(path: Path, thorough: bool) -> Damaged | Missing | None:
    """See that a sound file is at `path`. Returns what to tell the player, if anything."""
    exists = path.exists()
    if exists and _is_sound(path, thorough):
        return None
    rescued, day = rescue(path)
    with closing(rescued), files.drafted(rescued, path) as draft:
        aside = _set_aside(path)
        files.rename(draft, path)
    return Damaged(aside, day) if exists else Missing(day) if day else None


def best_copy(path: Path) -> Connection:
    """The data in memory, to play on while the file cannot be written."""
    try:
        return files.load(path)
    except NewerReleaseError:
        return files.blank()
    except FAULTS:
        return rescue(path)[0]


def rescue(path: Path) -> tuple[Connection, date | None]:
    """The newest sound backup with all that the file still yields, and that backup's date."""
    rescued, day = _latest_backup(path.parent)
    with suppress(*FAULTS), files.reading(path) as damaged:
        # Without this, SQLite reads nothing at all from a file that has been cut off.
        damaged.execute("PRAGMA writable_schema = ON")
        salvage.salvage(damaged, rescued)
    return rescued, day


def unsaved_name(folder: Path) -> Path:
    """Where a window leaves its data when it may not write to the folder's own file."""
    return files.unused_name(folder, f"{_UNSAVED}-{date.today()}", files.SUFFIX)


def merge_unsaved(connection: Connection, folder: Path) -> list[Path]:
    """Add the records that such windows left. Returns the files that were merged."""
    merged = []
    with suppress(OSError):
        for path in sorted(folder.glob(f"{_UNSAVED}-*{files.SUFFIX}")):
            with suppress(*FAULTS), closing(files.load(path, spill=True)) as source:
                files.commit(connection, [lambda db: salvage.add_missing(source, db)])
                merged.append(path)
    return merged


def take_in_unsaved(connection: Connection, folder: Path) -> None:
    """Merge those files, and keep them as backups, since the merge is not flushed yet."""
    kept = folder / backups.FOLDER_NAME
    for path in merge_unsaved(connection, folder):
        with suppress(OSError):
            kept.mkdir(exist_ok=True)
            files.rename(path, files.unused_name(kept, path.stem, files.SUFFIX))


def _is_sound(path: Path, thorough: bool) -> bool:
    try:
        with files.reading(path) as connection:
            files.check(path, connection, thorough or path.stat().st_size <= SMALL_FILE)
    except FAULTS as error:
        if not suggests_damage(error):
            raise
        return False
    # With a later write version, SQLite would read the file but never write to it again.
    with path.open("rb") as file:
        file.seek(_WRITE_VERSION_OFFSET)
        return file.read(1) <= b"\2"


def _set_aside(path: Path) -> Path:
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
