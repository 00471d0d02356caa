"""The open data file, and the two threads that wait for the disk so that no frame has to."""

import math
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from time import monotonic

from game.store import backups, files, recovery, schema
from game.store.errors import FAULTS, suggests_damage
from game.store.files import DataChange

LOCK_WAIT = 0.1
# Seconds from a commit to the flush that makes it outlast a power cut.
FLUSH_DELAY, CLOCK_FLUSH_DELAY = 0.5, 10.0
CHECKPOINT_COMMITS = 1000
FIRST_BACKUP_DELAY = 2.0
# After a backup, rest this many times as long as it took.
BACKUP_REST_FACTOR = 50
CLOSING_SECONDS = 1.0
LOG_BYTES_KEPT = 4 * 1024 * 1024
_STEPS_BETWEEN_LOOKS = 200_000


class JobThread:
    """Runs one job each time that it falls due, and sleeps without a timer while it is not."""

    def __init__(self, job: Callable[[], None], rest_factor: float = 0, delay: float = 0) -> None:
        self._job, self._rest_factor = job, rest_factor
        self._due, self._rested = math.inf, monotonic() + delay
        self._stopping = False
        self._wake = threading.Condition()
        self._thread = threading.Thread(target=self._run, name=job.__name__, daemon=True)
        self._thread.start()

    def run_within(self, seconds: float) -> None:
        with self._wake:
            if (due := monotonic() + seconds) < self._due:
                self._due = due
                self._wake.notify()

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        self._thread.join()

    def _run(self) -> None:
        while self._wait_until_due():
            began = monotonic()
            self._job()
            self._rested = monotonic() + self._rest_factor * (monotonic() - began)

    def _wait_until_due(self) -> bool:
        with self._wake:
            while not self._stopping and (wait := max(self._due, self._rested) - monotonic()) > 0:
                self._wake.wait(None if wait == math.inf else wait)
            self._due = math.inf
            return not self._stopping


class DataFile:
    """The data file, upgraded and open for writing. Its methods raise on any disk trouble."""

    def __init__(self, path: Path) -> None:
        self.found_damage = self.checkpointing = False
        self._path, self._identity = path, path.stat().st_ino
        self.connection = files.connect(path, wait=LOCK_WAIT)
        with files.closed_on_failure(self.connection):
            if schema.version_of(self.connection) < len(schema.MIGRATIONS):
                backups.keep_once(self.connection, path.parent, "upgrade")
                schema.upgrade(self.connection)
            self.connection.execute("PRAGMA journal_mode = WAL")
            configure(self.connection)
            _start_log(self.connection)
            recovery.take_in_unsaved(self.connection, path.parent)
        # Held while writing. SQLite would have the other writer poll, and then give up.
        self._turn = threading.Lock()
        self._writing = self._worth_a_backup = self._backup_is_stale = False
        self._flush_delay = self._deadline = math.inf
        self._commits = 0
        self._flusher = JobThread(self._flush)
        self._backer = JobThread(self._back_up, BACKUP_REST_FACTOR, FIRST_BACKUP_DELAY)
        self._backer.run_within(0)

    def is_in_place(self) -> bool:
        """Writes to a file that was deleted or replaced would succeed, and be lost."""
        try:
            return self._path.stat().st_ino == self._identity
        except OSError:
            return False

    def apply(self, change: DataChange, urgent: bool = True, backup: bool = False) -> bool:
        """Make the change in the open transaction, or in a new one."""
        if not self._writing:
            self._writing = self._turn.acquire()
            self.connection.execute("BEGIN IMMEDIATE")
        if changed := change(self.connection):
            self._flush_delay = min(self._flush_delay, FLUSH_DELAY if urgent else CLOCK_FLUSH_DELAY)
            self._worth_a_backup |= backup
        return changed

    def commit(self) -> None:
        if not self._writing:
            return
        self.connection.commit()
        if self._flush_delay < math.inf:
            self._commits += 1
            self._backup_is_stale = True
            self._flusher.run_within(self._flush_delay)
        if self._worth_a_backup:
            self._backer.run_within(0)
        self.end_transaction()

    def end_transaction(self) -> None:
        """Drop whatever was not committed, and let the other writer have its turn."""
        if self._writing:
            with suppress(*FAULTS):
                self.connection.rollback()
            self._writing, self._worth_a_backup, self._flush_delay = False, False, math.inf
            self._turn.release()

    def close(self, back_up: bool = False) -> None:
        """A last backup gets a moment; one too large for that is left to the next launch."""
        self._deadline = monotonic() + (CLOSING_SECONDS if back_up else 0)
        self._flusher.stop()
        self._backer.stop()
        if back_up and self._backup_is_stale:
            self._flush()
            self._back_up()
        with suppress(*FAULTS):
            self.connection.close()

    def _flush(self) -> None:
        # This takes no lock of SQLite's, so saving goes on meanwhile.
        files.flush(files.beside(self._path, "-wal"))
        if self._commits >= CHECKPOINT_COMMITS:
            self._commits, self.checkpointing = 0, True
            self._on_own_connection(self._checkpoint)
            self.checkpointing = False

    def _checkpoint(self, connection: Connection) -> None:
        configure(connection)
        # A passive checkpoint takes no lock that a save would wait for.
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        with self._turn:
            _start_log(connection)

    def _back_up(self) -> None:
        self._backup_is_stale = False
        if not self._on_own_connection(self._check_and_copy):
            self._backup_is_stale = True

    def _check_and_copy(self, connection: Connection) -> None:
        connection.set_progress_handler(lambda: monotonic() > self._deadline, _STEPS_BETWEEN_LOOKS)
        # One transaction, so that what is copied is what was checked.
        connection.execute("BEGIN")
        schema.check(connection, thorough=True)
        backups.back_up(connection, self._path.parent)

    def _on_own_connection(self, work: Callable[[Connection], None]) -> bool:
        """Returns whether the work was done."""
        try:
            if self.is_in_place() and not self.found_damage:
                with closing(files.connect(self._path)) as connection:
                    work(connection)
                return True
        except FAULTS as error:
            # Disk trouble needs no report from here: the next save meets it too.
            self.found_damage |= suggests_damage(error)
        return False


def configure(connection: Connection) -> None:
    # With a log, SQLite documents NORMAL as safe from corruption when the power fails. A commit
    # hands its pages to the system, which outlives a kill, and does not wait for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
    connection.execute("PRAGMA cell_size_check = ON")


def _start_log(connection: Connection) -> None:
    """Write, changing nothing. A log's first commit waits for the disk, so no move should be it."""
    connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
