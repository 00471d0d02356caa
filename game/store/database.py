"""Reads and writes that never fail: on the file when it works, in memory while it does not."""

import threading
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import TypeVar

from game.store import backups, files, recovery
from game.store.disk import Disk, prepare
from game.store.errors import (
    FAULTS,
    AlreadyOpenError,
    NewerReleaseError,
    StoreError,
    cause,
    suggests_damage,
)
from game.store.lock import FolderLock

T = TypeVar("T")
# Says whether it changed anything. Applying one twice must be harmless.
Change = Callable[[Connection], bool]

POLL_SECONDS = 2.0
# A try at the disk that took longer than this is not repeated on every move.
SLOW_TRY_SECONDS = 0.05
REST_FACTOR = 100
# On the file, on the mended file, and in memory.
_TRIES = 3

NEWER_RELEASE = (
    "Your saved games are from a newer release of Scorpion and have been left untouched. "
    "You can play, but this release is not saving."
)
SAVING_AGAIN = "The game is saving again, and has caught up."


class Database:
    def __init__(self, folder: Path, copy: Connection | None = None) -> None:
        """With a `copy`, work on that alone and never touch the folder."""
        # Goes up whenever the contents may have changed other than by `write`.
        self.epoch = 0
        self._path = folder / files.FILE_NAME
        self._folder_lock = FolderLock(folder)
        self._guard = threading.RLock()
        self._disk: Disk | None = None
        self._memory = copy
        # The latest change to each thing in this run, to replay on a recovered or restored file.
        self._journal: dict[Hashable, Change] = {}
        self._notices: list[str] = []
        self._barred = copy is not None
        self._suspect = False
        self._rested_at = self._poll_at = 0.0
        if copy is None:
            with suppress(OSError):
                self._folder_lock.acquire()
            self._resume()

    @property
    def saving(self) -> bool:
        return self._memory is None

    def tell(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[str]:
        with self._guard:
            self._heed_keeper()
            if self._memory and monotonic() >= max(self._poll_at, self._rested_at):
                self._resume()
            notices, self._notices = self._notices, []
            return notices

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._guard:
            self._heed_keeper()
            for _ in range(_TRIES):
                try:
                    return query(self._connection())
                except FAULTS as error:
                    self._fall_back(error)
            with closing(files.blank()) as nothing:
                return query(nothing)

    def write(self, key: Hashable, change: Change, worth_a_backup: bool = False) -> None:
        with self._guard:
            if self._disk and self.saving and not self._disk.is_in_place():
                self._fall_back(StoreError("the file was moved or deleted"))
            if not self.read(lambda connection: _commit(connection, [change])):
                return
            self._journal[key] = change
            if self._memory and monotonic() >= self._rested_at:
                self._resume()
            if self._disk and self.saving:
                self._disk.keeper.note_write(worth_a_backup)

    def rewrite(self, occasion: str, change: Change, outdated: Iterable[Hashable]) -> Path:
        """Back up, then make a change that supersedes those `outdated`: on disk or not at all."""
        with self._guard:
            if self._memory:
                self._resume()
            if not (self._disk and self.saving):
                raise StoreError("the game is not saving")
            backup = backups.keep(self._disk.connection, self._path.parent, occasion)
            _commit(self._disk.connection, [change])
            for key in outdated:
                self._journal.pop(key, None)
            self._disk.keeper.note_write(worth_a_backup=True)
            self.epoch += 1
            return backup

    def connect_apart(self) -> Connection:
        """A connection for a long read on another thread. The caller closes it."""
        with self._guard:
            if self._memory:
                return files.copy_to_memory(self._memory)
            return files.connect(self._path, "mode=ro")

    def close(self) -> None:
        with self._guard:
            if self._memory:
                self._resume()
            if disk := self._disk:
                disk.close(back_up=self.saving)
                if disk.keeper.found_damage:
                    self._back_up_rescue()
            if self._memory:
                self._memory.close()
            self._disk, self._memory, self._barred = None, None, True
            self._folder_lock.release()

    def _connection(self) -> Connection:
        if self._memory is None and self._disk:
            return self._disk.connection
        # A call after `close` finds an empty store.
        self._memory = self._memory or files.blank()
        return self._memory

    def _heed_keeper(self) -> None:
        if self._disk and self._disk.keeper.found_damage:
            self._mend()

    def _fall_back(self, error: Exception) -> None:
        if suggests_damage(error):
            self._mend()
        elif self.saving:
            self._work_in_memory(error)

    def _mend(self) -> None:
        self._drop_disk()
        if self._memory:
            self._memory.close()
        self._memory, self._suspect = None, True
        self._resume()

    def _drop_disk(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None

    def _resume(self) -> None:
        """Try to work on the file, bringing it up to date."""
        if self._barred:
            return
        began = monotonic()
        try:
            disk = self._disk if self._disk and self._disk.is_in_place() else self._attach()
            disk.prove_writable()
            _commit(disk.connection, self._journal.values())
        except FAULTS as error:
            if suggests_damage(error):
                self._drop_disk()
                self._suspect = True
            self._barred = isinstance(error, NewerReleaseError | AlreadyOpenError)
            if self._memory is None:
                self._work_in_memory(error)
            spent = monotonic() - began
            self._rested_at = monotonic() + REST_FACTOR * spent * (spent > SLOW_TRY_SECONDS)
            self._poll_at = monotonic() + POLL_SECONDS
            return
        if self._memory:
            self._memory.close()
            self._memory = None
            self.tell(SAVING_AGAIN)
        if self._journal:
            disk.keeper.note_write(worth_a_backup=True)
        self.epoch += 1

    def _attach(self) -> Disk:
        self._drop_disk()
        self._folder_lock.acquire()
        prepare(self._path, self._suspect, self._memory, self.tell)
        self._suspect = False
        self._disk = Disk(self._path)
        return self._disk

    def _work_in_memory(self, error: Exception) -> None:
        self.epoch += 1
        if isinstance(error, NewerReleaseError):
            self._memory = self._caught_up(files.blank())
            self.tell(NEWER_RELEASE)
            return
        try:
            self._memory = self._caught_up(
                files.copy_to_memory(self._disk.connection)
                if self._disk
                else files.load(self._path)
            )
        except FAULTS:
            self._drop_disk()
            self._memory = self._caught_up(recovery.rescue(self._path)[0])
        self.tell(
            f"The game is not saving ({cause(error)}). You can play on, and it will catch up "
            f"if {self._path.parent} can be written before you quit."
        )

    def _caught_up(self, connection: Connection) -> Connection:
        _commit(connection, self._journal.values())
        return connection

    def _back_up_rescue(self) -> None:
        """Nobody is left to tell, so the next launch does the restoring, from this."""
        with suppress(*FAULTS), closing(recovery.rescue(self._path)[0]) as rescued:
            backups.back_up(self._caught_up(rescued), self._path.parent)


def _commit(connection: Connection, changes: Iterable[Change]) -> bool:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return sum(change(connection) for change in changes) > 0
