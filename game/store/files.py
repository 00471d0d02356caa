"""Opening, reading and copying SQLite files without putting them at risk."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from game.store import schema
from game.store.errors import DamagedError, suggests_damage

FILE_NAME = "scorpion.sqlite3"
SUFFIX = ".sqlite3"
SMALLEST_PAGE = 512
_READ_TRIES = 3


def connect(path: Path | None = None, options: str = "mode=rw", wait: float = 2) -> Connection:
    """A file that exists already, or with no path a database in memory."""
    return _connect(f"{_uri(path)}?{options}" if path else ":memory:", wait)


def _connect(address: str, wait: float) -> Connection:
    connection = sqlite3.connect(
        address, timeout=wait, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _uri(path: Path) -> str:
    uri = path.absolute().as_uri()
    # SQLite refuses a host here, so a Windows share goes in as part of the path.
    return uri if uri.startswith("file:///") else uri.replace("//", "////", 1)


def blank() -> Connection:
    connection = connect()
    schema.migrate(connection)
    return connection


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
            import shutil
            import tempfile

            copy = Path(stack.enter_context(tempfile.TemporaryDirectory())) / path.name
            for ending in ("", "-wal"):
                shutil.copyfile(beside(path, ending), beside(copy, ending))
            connection = connect(copy)
        yield stack.enter_context(closing(connection))


def _share_log(path: Path) -> Connection | None:
    """None where the log's index is missing or unusable, and would have to be written anew."""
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
    schema.check_layout(connection)
    if thorough:
        schema.check_contents(connection)


def private_copy(source: Connection, spill: bool = False) -> Connection:
    """In memory. With `spill`, what outgrows SQLite's cache goes to a nameless temporary file."""
    copy = _connect("", 0) if spill else connect()
    with ExitStack() as on_failure:
        on_failure.callback(copy.close)
        source.backup(copy, progress=_refuse_to_wait)
        on_failure.pop_all()
    return copy


def _refuse_to_wait(status: int, _remaining: int, _total: int) -> None:
    """Left alone, `backup` retries a locked source for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def load(path: Path, spill: bool = False) -> Connection:
    """A checked and up-to-date private copy, so that a slow reader never holds the game up."""
    for _ in range(_READ_TRIES - 1):
        # A window that opens or closes meanwhile can make a sound file look damaged or missing.
        before = _fingerprint(path)
        try:
            return _load(path, spill)
        except (sqlite3.Error, OSError, DamagedError):
            if _fingerprint(path) == before:
                raise
    return _load(path, spill)


def _load(path: Path, spill: bool) -> Connection:
    with reading(path) as source:
        check(path, source, thorough=False)
        copy = private_copy(source, spill)
    with ExitStack() as on_failure:
        on_failure.callback(copy.close)
        schema.check_contents(copy)
        schema.upgrade(copy)
        on_failure.pop_all()
    return copy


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
    """The file appears whole or not at all."""
    with drafted(source, path) as draft:
        return draft.replace(path)
