"""Reads and writes that survive disk trouble: on the file while it works, otherwise in memory."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import Any, TypeVar

from game.store import backups, files, recovery, salvage
from game.store.datafile import DataFile
from game.store.errors import (
    FAULTS,
    AlreadyOpenError,
    DamagedError,
    NewerReleaseError,
    StoreError,
    UpgradeError,
    suggests_damage,
)
from game.store.files import DataChange
from game.store.lock import InstanceLock
from game.store.notices import BareNotice, Notice, not_saving

T = TypeVar("T")

# How often to look whether the file is still in its place, or can be written again.
POLL_SECONDS = 2.0
# After a slow try at the file, wait this many times as long as it took.
REST_FACTOR = 100


class State(Enum):
    """Where the data is. In every state but SAVING it is in memory."""

    OPENING = auto()
    SAVING = auto()
    # The disk refuses, or the file has gone.
    WAITING = auto()
    # The next try checks the whole file, and restores it if need be.
    DAMAGED = auto()
    # The folder has passed to another window or release, so a copy is left in it.
    LOCKED_OUT = auto()
    # The file is never tried again.
    DETACHED = auto()


def state_after(state: State, error: Exception) -> State:
    """The transitions on a failure. The only other is to SAVING, when a try at the file works."""
    if isinstance(error, AlreadyOpenError | NewerReleaseError | UpgradeError):
        return State.DETACHED if state is State.OPENING else State.LOCKED_OUT
    if suggests_damage(error):
        return State.DAMAGED
    return State.WAITING if state in (State.OPENING, State.SAVING) else state


class Database:
    """The data folder's database. Each write is also kept, to be replayed after trouble."""

    def __init__(self, folder: Path, copy: Connection | None = None) -> None:
        """With a `copy`, work on that alone and never touch the folder."""
        self.state = State.DETACHED if copy else State.OPENING
        # `epoch` goes up whenever the contents may have changed other than by a write.
        self.epoch = self.writes = 0
        self._folder, self._path = folder, folder / files.FILE_NAME
        self._lock = InstanceLock(folder)
        self._file: DataFile | None = None
        self._memory = copy
        # The latest change to each thing since the launch.
        self._journal: dict[Hashable, DataChange] = {}
        self._notices: list[Notice] = []
        self._warned = False
        self._unsaved_copy: Path | None = None
        self._next_look = 0.0
        self._depth = 0
        # An export, on its own thread, copies the memory.
        self._guard = threading.RLock()
        if not copy:
            with suppress(OSError):
                self._lock.acquire()
            self._try_file()

    def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query: on the file, or else in memory. If it fails there too, it raises."""
        with self._guard, self.transaction():
            if self._file:
                try:
                    return query(self._file.connection)
                except FAULTS as error:
                    self._fail(error)
            # After `close`, the store is empty.
            self._memory = self._memory or files.blank()
            return query(self._memory)

    def rows(self, query: str, *values: Any) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall())

    def write(self, key: Hashable, change: DataChange, worth_a_backup: bool = False) -> None:
        """Make a change. `key` names what it changes, so that only the latest is replayed."""
        self.writes += self._write(key, change, backup=worth_a_backup)

    def execute(self, key: Hashable, statement: str, *values: Any, backup: bool = False) -> None:
        """`write` for a change that is one statement."""
        self.write(key, lambda db: db.execute(statement, values).rowcount > 0, backup)

    def write_in_passing(self, key: Hashable, change: DataChange) -> None:
        """`write` for a clock: skipped where it might wait, and not counted in `writes`."""
        if not (self._file and self._file.checkpointing):
            self._write(key, change, urgent=False)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """A block whose writes are one commit. A failed file is tried again only once it ends."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self._finish()

    def rewrite(self, occasion: str, change: DataChange, outdated: Iterable[Hashable]) -> Path:
        """Back up, then make a change on the disk or not at all. Returns the backup.

        The writes under the `outdated` keys are not replayed any more.
        """
        self._notice_removal()
        self._finish(try_now=True)
        if not self._file:
            raise StoreError("the game is not saving")
        backup = backups.keep(self._file.connection, self._folder, occasion)
        try:
            self._file.apply(change, backup=True)
            self._file.commit()
        finally:
            self._file.end_transaction()
        for key in outdated:
            self._journal.pop(key, None)
        self.epoch += 1
        return backup

    def snapshot(self) -> Connection:
        """A connection of its own for a long read, on any thread."""
        with self._guard:
            memory = self._memory
            return files.private_copy(memory) if memory else files.connect(self._path, "mode=ro")

    def tell(self, notice: Notice) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        with self.transaction():
            if self._file and self._file.found_damage:
                self._fail(DamagedError("the background check failed"))
            elif self._file and monotonic() >= self._next_look:
                self._next_look = monotonic() + POLL_SECONDS
                self._notice_removal()
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        with self._guard:
            self._notice_removal()
            self._finish(try_now=True)
            if self._file:
                self._file.close(back_up=True)
                if self._file.found_damage:
                    # It is too late to tell the player, so the next launch restores from this.
                    with suppress(*FAULTS), closing(recovery.rescue(self._path)[0]) as rescued:
                        files.commit(rescued, self._journal.values())
                        backups.back_up(rescued, self._folder)
            if self._memory:
                self._leave_unsaved_copy()
                self._memory.close()
            self._file, self._memory, self.state = None, None, State.DETACHED
            self._lock.release()

    def _write(
        self, key: Hashable, change: DataChange, urgent: bool = True, backup: bool = False
    ) -> bool:
        def apply(connection: Connection) -> bool:
            if self._file:
                return self._file.apply(change, urgent, backup)
            return files.commit(connection, [change])

        with self.transaction():
            self._notice_removal()
            if changed := self.read(apply):
                self._journal.pop(key, None)
                self._journal[key] = change
            return changed

    def _finish(self, try_now: bool = False) -> None:
        """Commit what was written. Off the file, try it again if that is due."""
        with self._guard:
            if self._file:
                try:
                    self._file.commit()
                except FAULTS as error:
                    self._fail(error)
            is_due = try_now or monotonic() >= self._next_look
            if is_due and self.state not in (State.SAVING, State.DETACHED):
                self._try_file()

    def _notice_removal(self) -> None:
        if self._file and not self._file.is_in_place():
            self._fail(StoreError("the file was moved or deleted"))

    def _try_file(self) -> None:
        """Open the file, restored if need be, and give it all that it missed in one commit."""
        began, before = monotonic(), self.state
        try:
            self._lock.acquire()
            if notice := recovery.restore_if_needed(self._path, thorough=before is State.DAMAGED):
                self.tell(notice)
            self._file = DataFile(self._path)
            if self._memory:
                add_the_rest: DataChange = partial(salvage.add_missing, self._memory)
                for change in (*self._journal.values(), add_the_rest):
                    self._file.apply(change, backup=True)
                self._file.commit()
        except FAULTS as error:
            self._fail(error)
            if self.state is State.DAMAGED and before is not State.DAMAGED:
                self._try_file()
                return
            if not self._warned:
                self.tell(not_saving(self._folder, error))
            if not self._unsaved_copy:
                self._leave_unsaved_copy()
            self._warned = True
            self._next_look = monotonic() + max(POLL_SECONDS, REST_FACTOR * (monotonic() - began))
            return
        if self._memory:
            self._memory.close()
        if self._warned:
            self.tell(BareNotice.SAVING_AGAIN)
        self.state, self._memory, self._unsaved_copy, self._warned = State.SAVING, None, None, False
        self.epoch += 1

    def _fail(self, error: Exception) -> None:
        """Leave the file, and go on in memory with the best copy of it that can be had."""
        with self._guard:
            self.state, self._next_look = state_after(self.state, error), 0
            file, self._file = self._file, None
            if file:
                file.end_transaction()
                if not self._memory:
                    try:
                        self._use_memory(files.checked_copy(file.connection))
                    except FAULTS as problem:
                        self.state = state_after(self.state, problem)
                file.close()
            if not self._memory:
                self._use_memory(recovery.best_copy(self._path))

    def _use_memory(self, copy: Connection) -> None:
        files.commit(copy, self._journal.values())
        self._memory = copy
        self.epoch += 1

    def _leave_unsaved_copy(self) -> None:
        if self._memory and self.state is State.LOCKED_OUT:
            with suppress(*FAULTS):
                place = self._unsaved_copy or recovery.unsaved_name(self._folder)
                self._unsaved_copy = files.write_copy(self._memory, place)
