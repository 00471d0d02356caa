"""Reads and writes that never fail: on the file when it works, in memory while it does not."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from time import monotonic
from typing import Any, TypeVar

from game.store import backups, files, recovery, salvage
from game.store.claim import FolderClaim
from game.store.disk import Disk, prepare
from game.store.errors import (
    FAULTS,
    MovedError,
    NewerReleaseError,
    StoreError,
    UpgradeError,
    cause_of,
    suggests_damage,
)
from game.store.notices import NewerRelease, Notice, NotSaving, NotUpgraded, SavingAgain

T = TypeVar("T")
# Says whether it changed anything. Applying one twice must be harmless.
Change = Callable[[Connection], bool]

POLL_SECONDS = 2.0
# A try at the disk that took longer than this is not repeated on every move.
SLOW_TRY_SECONDS = 0.05
REST_FACTOR = 100
# On the file, on the mended file, and in memory.
_TRIES = 3


class Database:
    def __init__(self, folder: Path, copy: Connection | None = None) -> None:
        """With a `copy`, work on that alone and never touch the folder."""
        # Goes up whenever the contents may have changed other than by `write`.
        self.epoch = 0
        self.writes = 0
        self._path = folder / files.FILE_NAME
        self._claim = FolderClaim(folder)
        self._guard = threading.RLock()
        self._disk: Disk | None = None
        self._memory = copy
        # The latest change to each thing in this run, to replay on a recovered or restored file.
        self._journal: dict[Hashable, Change] = {}
        self._notices: list[Notice] = []
        self._barred = copy is not None
        self._private = copy is not None
        self._suspect = False
        # Whether memory holds a file that has gone, so that the one in its place may lack anything.
        self._homeless = False
        self._stray: Path | None = None
        self._rested_at = self._poll_at = 0.0
        self._depth = 0
        # What the open SQL transaction holds, from its first write until it ends.
        self._held = ExitStack()
        self._written = self._worth_a_backup = False
        if copy is None:
            with suppress(OSError):
                self._claim.acquire()
            self._resume()

    @property
    def saving(self) -> bool:
        return self._memory is None

    def tell(self, notice: Notice) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        with self._guard:
            self._heed_housekeeper()
            if not self._written and monotonic() >= max(self._poll_at, self._rested_at):
                self._poll_at = monotonic() + POLL_SECONDS
                self._notice_removal()
                if self._memory:
                    self._resume()
            notices, self._notices = self._notices, []
            return notices

    def read(self, query: Callable[[Connection], T]) -> T:
        with self._guard:
            self._heed_housekeeper()
            for _ in range(_TRIES):
                try:
                    return query(self._connection())
                except FAULTS as error:
                    self._held.close()
                    self._fall_back(error)
            with closing(files.blank()) as nothing:
                return query(nothing)

    def rows(self, query: str, *values: Any) -> list[Any]:
        return self.read(lambda connection: connection.execute(query, values).fetchall())

    def write(self, key: Hashable, change: Change, worth_a_backup: bool = False) -> None:
        """`key` names what is changed. None is for what can be worked out again if it is lost."""
        self.writes += self._write(key, change, worth_a_backup)

    def execute(self, key: Hashable, statement: str, *values: Any, backup: bool = False) -> None:
        """`write` for a change that is one statement."""
        self.write(key, lambda db: db.execute(statement, values).rowcount > 0, backup)

    def write_in_passing(self, key: Hashable, change: Change) -> None:
        """For what is written again in a moment: it never waits, and is not counted in `writes`."""
        if self._written or not (self._disk and self._disk.housekeeper.wants_quiet):
            self._write(key, change, worth_a_backup=False)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self._finish()

    def _write(self, key: Hashable, change: Change, worth_a_backup: bool) -> bool:
        with self._guard, self.transaction():
            if not self._written:
                self._notice_removal()
            if not self.read(lambda connection: change(self._begin(connection))):
                return False
            self._worth_a_backup |= worth_a_backup
            if key is not None:
                self._journal.pop(key, None)
                self._journal[key] = change
            return True

    def _begin(self, connection: Connection) -> Connection:
        if not connection.in_transaction:
            self._held.enter_context(self._guard)
            if self._disk:
                self._held.enter_context(self._disk.housekeeper.turn)
            self._held.callback(connection.rollback)
            self._written = True
            connection.execute("BEGIN IMMEDIATE")
        return connection

    def _finish(self) -> None:
        if not self._written:
            return
        with self._guard:
            self.read(Connection.commit)
            self._held.close()
            if self._memory and monotonic() >= self._rested_at:
                self._resume()
            if self._disk and self.saving:
                self._disk.housekeeper.note_write(self._worth_a_backup)
            self._written = self._worth_a_backup = False

    def rewrite(self, occasion: str, change: Change, outdated: Iterable[Hashable]) -> Path:
        """Back up, then make a change that supersedes those `outdated`: on disk or not at all."""
        with self._guard:
            self._finish()
            self._notice_removal()
            if self._memory:
                self._resume()
            if not (self._disk and self.saving):
                raise StoreError("the game is not saving")
            backup = backups.keep(self._disk.connection, self._path.parent, occasion)
            self._commit(self._disk.connection, [change])
            for key in outdated:
                self._journal.pop(key, None)
            self._disk.housekeeper.note_write(worth_a_backup=True)
            self.epoch += 1
            return backup

    @contextmanager
    def reading_apart(self) -> Iterator[Connection]:
        """A connection for a long read, on any thread."""
        if self._private:
            yield self._connection()
            return
        with self._guard:
            self._notice_removal()
            memory = self._memory
            apart = files.private_copy(memory) if memory else files.connect(self._path, "mode=ro")
        with closing(apart):
            yield apart

    def close(self) -> None:
        with self._guard:
            self._finish()
            self._notice_removal()
            if self._memory:
                self._resume()
            if disk := self._disk:
                disk.close(back_up=self.saving)
                if disk.housekeeper.found_damage:
                    self._back_up_rescue()
            if self._memory:
                self._leave_stray()
                self._memory.close()
            self._disk, self._memory, self._barred = None, None, True
            self._claim.release()

    def _connection(self) -> Connection:
        if self._memory is None and self._disk:
            return self._disk.connection
        # A call after `close` finds an empty store.
        self._memory = self._memory or files.blank()
        return self._memory

    def _commit(self, connection: Connection, changes: Iterable[Change]) -> bool:
        with self._disk.housekeeper.turn if self._disk else nullcontext(), connection:
            connection.execute("BEGIN IMMEDIATE")
            return sum(change(connection) for change in changes) > 0

    def _notice_removal(self) -> None:
        if self._disk and not self._disk.is_in_place():
            if self.saving:
                self._work_in_memory(MovedError("the file was moved or deleted"))
            self._drop_disk()
            self._homeless = True

    def _leave_stray(self) -> None:
        if self._memory and self._homeless:
            with suppress(*FAULTS):
                place = self._stray or recovery.stray_name(self._path.parent)
                self._stray = files.write_copy(self._memory, place)

    def _heed_housekeeper(self) -> None:
        if self._disk and self._disk.housekeeper.found_damage and not self._written:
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
            self._notice_removal()
            disk = self._disk or self._attach()
            disk.prove_writable()
            changes = list(self._journal.values())
            if self._memory and self._homeless:
                changes.append(partial(salvage.add_missing, self._memory))
            self._commit(disk.connection, changes)
        except FAULTS as error:
            if suggests_damage(error):
                self._drop_disk()
                self._suspect = True
            self._barred = isinstance(error, NewerReleaseError | UpgradeError)
            if self._memory is None:
                self._work_in_memory(error)
            if not self._stray:
                self._leave_stray()
            spent = monotonic() - began
            self._rested_at = monotonic() + REST_FACTOR * spent * (spent > SLOW_TRY_SECONDS)
            self._poll_at = monotonic() + POLL_SECONDS
            return
        if self._memory:
            self._memory.close()
            self._memory = None
            self.tell(SavingAgain())
        if self._journal or self._homeless:
            disk.housekeeper.note_write(worth_a_backup=True)
        self._homeless, self._stray = False, None
        self.epoch += 1

    def _attach(self) -> Disk:
        self._claim.acquire()
        prepare(self._path, self._suspect, self._memory, self.tell)
        self._suspect = False
        self._disk = Disk(self._path)
        with self._disk.housekeeper.turn:
            recovery.take_in_strays(self._disk.connection, self._path.parent)
        return self._disk

    def _work_in_memory(self, error: Exception) -> None:
        self.epoch += 1
        if isinstance(error, NewerReleaseError):
            self._memory = self._caught_up(files.blank())
            self.tell(NewerRelease())
            return
        try:
            self._memory = self._caught_up(
                files.private_copy(self._disk.connection) if self._disk else files.load(self._path)
            )
        except FAULTS:
            self._drop_disk()
            self._memory = self._caught_up(recovery.rescue(self._path)[0])
        folder = self._path.parent
        failed_upgrade = isinstance(error, UpgradeError)
        self.tell(NotUpgraded(folder) if failed_upgrade else NotSaving(folder, cause_of(error)))

    def _caught_up(self, connection: Connection) -> Connection:
        self._commit(connection, self._journal.values())
        return connection

    def _back_up_rescue(self) -> None:
        """Nobody is left to tell, so the next launch does the restoring, from this."""
        with suppress(*FAULTS), closing(recovery.rescue(self._path)[0]) as rescued:
            backups.back_up(self._caught_up(rescued), self._path.parent)
