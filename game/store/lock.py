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
        if not _try_lock(descriptor):
            os.close(descriptor)
            raise AlreadyOpenError(ALREADY_OPEN)
        self._descriptor = descriptor
        _held_here.add(self._path)

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
            _held_here.discard(self._path)


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # A POSIX file system without locks is no reason not to save. Wine sets no error number.
        return os.name == "posix" and error.errno not in (errno.EACCES, errno.EAGAIN)
    return True
