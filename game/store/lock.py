"""One window for each data folder. The system releases the lock however the process ends."""

import os
import threading
from contextlib import suppress
from pathlib import Path

from fasteners import InterProcessLock

from game.store.errors import AlreadyOpenError

ALREADY_OPEN = "Scorpion is already open."

# The system's lock does not bar the process that holds it, so that much is remembered here.
_locks: dict[Path, "InstanceLock"] = {}


class InstanceLock:
    def __init__(self, folder: Path) -> None:
        # The first release locks the same file in the same way, so each sees the other.
        self._path = Path(os.path.realpath(folder)) / "lock"
        self._lock: InterProcessLock | None = None

    def acquire(self) -> None:
        """Take the lock, unless it is held already. Raises OSError if the folder is unwritable."""
        if self._is_held():
            return
        self.release()
        if self._path in _locks and _locks[self._path]._is_held():
            raise AlreadyOpenError(ALREADY_OPEN)
        lock = InterProcessLock(self._path)
        try:
            if not lock.acquire(blocking=False):
                raise AlreadyOpenError(ALREADY_OPEN)
        except threading.ThreadError as error:
            # Wine refuses without an error number, which the library takes for a fault.
            if not getattr(error.__context__, "errno", None):
                raise AlreadyOpenError(ALREADY_OPEN) from error
            raise OSError(str(error)) from error
        finally:
            if lock.lockfile and not lock.acquired:
                lock.lockfile.close()
        self._lock, _locks[self._path] = lock, self

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _is_held(self) -> bool:
        """A lock on a file that was deleted, and perhaps made again by another, bars nobody."""
        with suppress(OSError):
            if self._lock:
                return os.path.samestat(os.fstat(self._lock.lockfile.fileno()), self._path.stat())
        return False
