"""Opening, reading and copying SQLite files without putting them at risk."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.store import schema
from game.store.errors import DamagedError, suggests_damage

if sys.platform == "darwin":
    import fcntl

# Returns whether it changed anything. Applying one twice must be harmless.
DataChange = Callable[[Connection], bool]

FILE_NAME = "scorpion.sqlite3"
SUFFIX = ".sqlite3"
SMALLEST_PAGE = 512
_READ_TRIES = 3


def connect(path: Path | None = None, options: str = "mode=rw", wait: float = 2) -> Connection:
    """Open a file that exists already, or with no path a new database in memory."""
    return _connect(f"{_uri(path)}?{options}" if path else ":memory:", wait)


def _connect(address: str, wait: float) -> Connection:
    connection = sqlite3.connect(
        address, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    # On macOS a plain flush leaves the data in the drive's own cache.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


def _uri(path: Path) -> str:
    uri = path.absolute().as_uri()
    # SQLite refuses a host here, so a Windows share goes in as part of the path.
    return uri if uri.startswith("file:///") else uri.replace("//", "////", 1)


def blank() -> Connection:
    connection = connect()
    schema.migrate(connection)
    return connection


def commit(connection: Connection, changes: Iterable[DataChange]) -> bool:
    """Make the changes in one transaction, and return whether any changed anything."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        return sum(change(connection) for change in changes) > 0


@contextmanager
def closed_on_failure(connection: Connection) -> Iterator[Connection]:
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """A connection that creates and changes nothing, which `mode=ro` alone does not promise."""
    if path.stat().st_size == 0:
        # SQLite would take this for a new database, and delete the log beside it.
        raise DamagedError("it is empty")
    with ExitStack() as stack:
        if not beside(path, "-wal").exists():
            connection = connect(path, "immutable=1")
        elif (shared := _share_log(path)) is not None:
            connection = shared
        else:
            copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name
            for ending in ("", "-wal"):
                shutil.copyfile(beside(path, ending), beside(copy, ending))
            connection = connect(copy)
        yield stack.enter_context(closing(connection))


def _share_log(path: Path) -> Connection | None:
    """A connection that reads through the log, or None if its index would have to be rebuilt."""
    connection = connect(path, "mode=ro&readonly_shm=1")
    try:
        schema.version_of(connection)
    except sqlite3.Error as error:
        if not suggests_damage(error):
            connection.close()
            return None
    return connection


def check(path: Path, connection: Connection, thorough: bool) -> None:
    # With a log, a ragged end is only a checkpoint that met a full disk.
    if not beside(path, "-wal").exists() and path.stat().st_size % SMALLEST_PAGE:
        raise DamagedError("it is cut off")
    schema.check(connection, thorough)


def private_copy(source: Connection, spill: bool = False) -> Connection:
    """A copy in memory. With `spill`, what outgrows the cache goes to a nameless temporary file."""
    with closed_on_failure(_connect("", 0) if spill else connect()) as copy:
        source.backup(copy, progress=_refuse_to_wait)
    return copy


def checked_copy(source: Connection, spill: bool = False) -> Connection:
    """A private copy that is known to be sound, in this release's format."""
    with closed_on_failure(private_copy(source, spill)) as copy:
        schema.check(copy, thorough=True)
        schema.upgrade(copy)
    return copy


def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
    """Left alone, `backup` retries a locked source for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def load(path: Path, spill: bool = False) -> Connection:
    """A checked copy of a file, so that a slow reader never holds the game up."""
    tries_left = _READ_TRIES
    while True:
        before, tries_left = _fingerprint(path), tries_left - 1
        try:
            with reading(path) as source:
                check(path, source, thorough=False)
                return checked_copy(source, spill)
        except (sqlite3.Error, OSError, DamagedError):
            # A window that opens or closes meanwhile can make a sound file look damaged or missing.
            if not tries_left or _fingerprint(path) == before:
                raise


def _fingerprint(path: Path) -> tuple[int, bool]:
    return path.stat().st_mtime_ns, beside(path, "-wal").exists()


@contextmanager
def drafted(source: Connection, path: Path) -> Iterator[Path]:
    """A whole copy, flushed to the disk beside `path`, for the caller to rename into place."""
    path.parent.mkdir(exist_ok=True)
    draft = beside(path, ".part")
    try:
        draft.write_bytes(b"")
        with closing(connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy, progress=_refuse_to_wait)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def write_copy(source: Connection, path: Path) -> Path:
    """Copy a database to a file, which appears whole or not at all."""
    with drafted(source, path) as draft:
        rename(draft, path)
    return path


def rename(source: Path, target: Path) -> None:
    """Rename a file. The new name outlasts a power cut only once its folder is flushed."""
    source.replace(target)
    flush(target.parent)


def flush(path: Path) -> None:
    """Wait until a file or folder is on the disk. Windows has no such call for a folder."""
    with suppress(OSError), ExitStack() as stack:
        # Windows flushes only what is open for writing, and in text mode cuts off a last Ctrl+Z.
        for_writing = os.O_RDWR | getattr(os, "O_BINARY", 0)
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else for_writing)
        stack.callback(os.close, descriptor)
        os.fsync(descriptor)
        if sys.platform == "darwin":
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
