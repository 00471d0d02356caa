"""One window for each data folder. The system drops the lock however the process ends."""

import errno
import os
import sys
from pathlib import Path

from game.store.errors import AlreadyOpenError

ALREADY_OPEN = "Scorpion is already open."

# A POSIX record lock is not inherited by children, but neither does it bar its own process.
_held_here: set[Path] = set()


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._path = Path(os.path.realpath(folder)) / "lock"
        self._descriptor: int | None = None

    def acquire(self) -> None:
        """Does nothing if already held. Raises OSError if the folder cannot be written."""
        if self._descriptor is not None and self._path.exists():
            return
        self.release()
        if self._path in _held_here:
            raise AlreadyOpenError(ALREADY_OPEN)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            _lock(descriptor)
        except OSError as error:
            # Any other error is a file system without locks, which is no reason not to save.
            if error.errno in (errno.EACCES, errno.EAGAIN):
                os.close(descriptor)
                raise AlreadyOpenError(ALREADY_OPEN) from None
        self._descriptor = descriptor
        _held_here.add(self._path)

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
            _held_here.discard(self._path)


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
