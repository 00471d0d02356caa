"""The slow disk work, on a thread of its own: checkpoints, deep checks and automatic backups."""

import math
import threading
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from time import monotonic

from game.store import backups, files, schema
from game.store.errors import FAULTS, suggests_damage

LAUNCH_DELAY = 2.0
CHECKPOINT_DELAY = 10.0
CHECKPOINT_WRITES = 200
# After a backup, rest this many times as long as it took.
REST_FACTOR = 50
CLOSING_SECONDS = 1.0
# How long the clock goes unsaved so that a checkpoint can reach the end of the log.
QUIET_SECONDS = 0.3
LOG_BYTES_KEPT = 4 * 1024 * 1024
_STEPS_BETWEEN_LOOKS = 200_000


def configure(connection: Connection) -> None:
    # With a log, SQLite documents NORMAL as safe from corruption when the power fails. A commit
    # hands its pages to the system, which outlives a kill, and only a checkpoint flushes them.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA wal_autocheckpoint = 0")
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
    connection.execute("PRAGMA cell_size_check = ON")


def touch(connection: Connection) -> None:
    """A write that changes nothing."""
    connection.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")


class MaintenanceThread:
    """Sleeps without a timer whenever nothing is due."""

    def __init__(self, path: Path) -> None:
        self.found_damage = False
        # Held while writing. SQLite would have the other writer poll, and then give up.
        self.turn = threading.Lock()
        self._path = path
        self._identity = path.stat().st_ino
        self._quiet_until = 0.0
        self._wake = threading.Condition()
        self._writes = 0
        self._changed = self._stopping = False
        self._checkpoint_at = self._deadline = math.inf
        self._backup_at = self._rested_at = monotonic() + LAUNCH_DELAY
        self._thread = threading.Thread(target=self._run, name="store housekeeper", daemon=True)
        self._thread.start()

    @property
    def wants_quiet(self) -> bool:
        """Whether a write that can be left out should be."""
        return self.turn.locked() or monotonic() < self._quiet_until

    def is_in_place(self) -> bool:
        """Writes to a file that was deleted or replaced would succeed, and be lost."""
        try:
            return self._path.stat().st_ino == self._identity
        except OSError:
            return False

    def note_write(self, worth_a_backup: bool) -> None:
        with self._wake:
            due = self._next_due()
            self._changed = True
            self._writes += 1
            delay = CHECKPOINT_DELAY if self._writes < CHECKPOINT_WRITES else 0
            self._checkpoint_at = min(self._checkpoint_at, monotonic() + delay)
            if worth_a_backup:
                self._backup_at = min(self._backup_at, self._rested_at)
            if self._next_due() < due:
                self._wake.notify()

    def stop(self, back_up: bool) -> None:
        """A last backup gets a moment; one too large for that is left to the next launch."""
        with self._wake:
            self._stopping = True
            self._changed &= back_up
            self._deadline = monotonic() + (CLOSING_SECONDS if back_up else 0)
            self._wake.notify()
        self._thread.join()

    def _next_due(self) -> float:
        return min(self._checkpoint_at, self._backup_at)

    def _run(self) -> None:
        last_round = False
        while not last_round and not self.found_damage:
            with self._wake:
                while not self._stopping and (wait := self._next_due() - monotonic()) > 0:
                    self._wake.wait(None if wait == math.inf else wait)
                last_round = self._stopping
                back_up = self._changed if last_round else self._backup_at <= monotonic()
                if back_up:
                    self._backup_at, self._changed = math.inf, False
                else:
                    self._checkpoint_at, self._writes = math.inf, 0
            if not self.is_in_place():
                continue
            try:
                if back_up:
                    self._back_up()
                elif not last_round:
                    self._checkpoint()
            except FAULTS as error:
                # Disk trouble needs no report from here: the next save meets it too.
                self.found_damage = suggests_damage(error)

    def _checkpoint(self) -> None:
        self._quiet_until = monotonic() + QUIET_SECONDS
        try:
            with closing(files.connect(self._path, wait=0)) as connection:
                configure(connection)
                # A passive checkpoint takes no lock that a save would wait for.
                connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                # The next write starts the log anew and waits for the disk: let it not be a move.
                with self.turn:
                    touch(connection)
        finally:
            self._quiet_until = 0.0

    def _back_up(self) -> None:
        began = monotonic()
        try:
            with closing(files.connect(self._path)) as connection:
                connection.set_progress_handler(
                    lambda: monotonic() > self._deadline, _STEPS_BETWEEN_LOOKS
                )
                # One transaction, so that what is copied is what was checked.
                connection.execute("BEGIN")
                schema.check_layout(connection)
                schema.check_contents(connection)
                backups.back_up(connection, self._path.parent)
        finally:
            with self._wake:
                self._rested_at = monotonic() + REST_FACTOR * (monotonic() - began)
                self._backup_at = max(self._backup_at, self._rested_at)
