"""The data file as the window holds it: checked, mended if need be, and open for writing."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.store import backups, files, recovery, schema
from game.store.errors import FAULTS, DamagedError, suggests_damage
from game.store.keeper import Keeper

# Up to this size a thorough check costs too little to put off.
SMALL_FILE = 256 * 1024
LOCK_WAIT = 0.1
LOG_BYTES_KEPT = 4 * 1024 * 1024
_WRITE_VERSION_OFFSET = 18


class Disk:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._identity = path.stat().st_ino
        self.connection = files.connect(path, wait=LOCK_WAIT)
        with ExitStack() as on_failure:
            on_failure.callback(self.connection.close)
            self._configure()
            on_failure.pop_all()
        self.keeper = Keeper(path)

    def _configure(self) -> None:
        if schema.is_outdated(self.connection):
            backups.keep(self.connection, self._path.parent, "upgrade")
            schema.migrate(self.connection)
        self.connection.execute("PRAGMA journal_mode = WAL")
        # A commit hands its pages to the system, which outlives a kill. The keeper flushes them.
        self.connection.execute("PRAGMA synchronous = OFF")
        self.connection.execute("PRAGMA wal_autocheckpoint = 0")
        self.connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
        self.connection.execute("PRAGMA cell_size_check = ON")

    def is_in_place(self) -> bool:
        """Writes to a file that was deleted or replaced would succeed, and be lost."""
        try:
            return self._path.stat().st_ino == self._identity
        except OSError:
            return False

    def prove_writable(self) -> None:
        self.connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    def close(self, back_up: bool = False) -> None:
        self.keeper.stop(back_up)
        with suppress(*FAULTS), closing(self.connection):
            # Closing folds the log into the file and deletes it, so this time wait for the disk.
            self.connection.execute("PRAGMA synchronous = FULL")


def prepare(
    path: Path, suspect: bool, in_memory: Connection | None, tell: Callable[[str], None]
) -> None:
    """See that a sound file is at `path`. `in_memory` stands in for one that has vanished."""
    exists = path.exists()
    if exists and _is_sound(path, suspect):
        return
    rescued, day = recovery.rescue(path)
    source = in_memory if in_memory and not exists and not day else rescued
    with closing(rescued), files.drafted(source, path) as draft:
        aside = recovery.set_aside(path)
        draft.replace(path)
    restored = f"The backup of {day} was restored"
    if exists:
        tell(
            f"Your saved games were damaged, so the file was set aside as {aside.name}. "
            + (f"{restored}, with" if day else "There was no backup, so the new file has only")
            + " what could still be read."
        )
    elif day:
        tell(f"The file of your saved games was missing. {restored}.")


def _is_sound(path: Path, suspect: bool) -> bool:
    try:
        with files.reading(path) as connection:
            files.check(path, connection, thorough=suspect or path.stat().st_size <= SMALL_FILE)
        with path.open("rb") as file:
            file.seek(_WRITE_VERSION_OFFSET)
            if file.read(1) > b"\2":
                raise DamagedError("SQLite would read it, but never write to it again")
    except FAULTS as error:
        if not suggests_damage(error):
            raise
        return False
    return True
