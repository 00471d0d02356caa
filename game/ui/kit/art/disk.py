"""Pixels that are slow to draw, kept on disk from one launch to the next.

Each file is named for all that its pixels were drawn from, so none can be out of date. One that is
missing, damaged or cannot be written only means drawing it again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from zlib import crc32

# A whole pack at 3840x2160, with its back.
MOST_BYTES = 64 << 20
SUFFIX = ".pixels"
_CHECK_BYTES = 4


class _Folder:
    def __init__(self) -> None:
        self.path: Path | None = None
        # What this launch may still write, since resizing the window draws art without end.
        self.room = 0


_folder = _Folder()


@contextmanager
def keeping_art_in(path: Path) -> Iterator[None]:
    """Outside this, nothing is read or written."""
    _folder.path, _folder.room = path, MOST_BYTES
    try:
        yield
    finally:
        _folder.path = None
        if _folder.room < MOST_BYTES:
            _trim(path)


def kept(recipe: bytes, draw: Callable[[], bytes]) -> bytes:
    if not _folder.path:
        return draw()
    file = _folder.path / (sha256(recipe).hexdigest() + SUFFIX)
    with suppress(OSError), file.open("rb", buffering=0) as stream:
        check, pixels = stream.read(_CHECK_BYTES), stream.read()
        if pixels and check == _check(pixels):
            return pixels
    pixels = draw()
    if len(pixels) <= _folder.room:
        _folder.room -= len(pixels)
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(_check(pixels) + pixels)
    return pixels


def _check(pixels: bytes) -> bytes:
    return crc32(pixels).to_bytes(_CHECK_BYTES)


def _trim(path: Path) -> None:
    """The oldest files go."""
    with suppress(OSError):
        facts = {file: file.stat() for file in path.glob("*" + SUFFIX)}
        total = 0
        for file in sorted(facts, key=lambda file: -facts[file].st_mtime):
            total += facts[file].st_size
            if total > MOST_BYTES:
                file.unlink()
