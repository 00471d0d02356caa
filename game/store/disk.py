"""The data file as the window holds it: checked, mended if need be, and open for writing."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from sqlite3 import Connection

from game.store import backups, files, recovery, schema
from game.store.errors import FAULTS, DamagedError, suggests_damage
from game.store.housekeeper import MaintenanceThread, configure, touch
from game.store.notices import Damaged, Missing, Notice

# Up to this size a thorough check costs too little to put off.
SMALL_FILE = 384 * 1024
LOCK_WAIT = 0.1
_WRITE_VERSION_OFFSET = 18


class Disk:
    def __init__(self, path: Path) -> None:
        self.connection = files.connect(path, wait=LOCK_WAIT)
        with ExitStack() as on_failure:
            on_failure.callback(self.connection.close)
            if schema.is_outdated(self.connection):
                backups.keep_once(self.connection, path.parent, "upgrade")
                schema.upgrade(self.connection)
            self.connection.execute("PRAGMA journal_mode = WAL")
            configure(self.connection)
            self.housekeeper = MaintenanceThread(path)
            on_failure.pop_all()

    def is_in_place(self) -> bool:
        return self.housekeeper.is_in_place()

    def prove_writable(self) -> None:
        with self.housekeeper.turn:
            touch(self.connection)

    def close(self, back_up: bool = False) -> None:
        self.housekeeper.stop(back_up)
        with suppress(*FAULTS):
            self.connection.close()


def prepare(
    path: Path, suspect: bool, in_memory: Connection | None, tell: Callable[[Notice], None]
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
    if exists:
        tell(Damaged(aside, day))
    elif day:
        tell(Missing(day))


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
