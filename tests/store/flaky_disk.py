"""A disk that forgets: SQLite's file layer and `os.fsync`, wrapped to record what they do."""

import _sqlite3
import ctypes
import os
import threading
from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_int, c_int64, c_void_p
from pathlib import Path
from typing import NamedTuple

Open = CFUNCTYPE(c_int, c_void_p, c_void_p, c_void_p, c_int, c_void_p)
Write = CFUNCTYPE(c_int, c_void_p, c_void_p, c_int, c_int64)
Truncate = CFUNCTYPE(c_int, c_void_p, c_int64)
Sync = CFUNCTYPE(c_int, c_void_p, c_int)


class Vfs(Structure):
    """The head of `sqlite3_vfs`."""

    _fields_ = (
        *((name, c_int) for name in ("version", "file_size", "longest_path")),
        *((name, c_void_p) for name in ("next", "name", "data", "open")),
    )


class Methods(Structure):
    """`sqlite3_io_methods`, version 3."""

    _fields_ = (
        ("version", c_int),
        *((name, c_void_p) for name in ("close", "read", "write", "truncate", "sync")),
        ("others", c_void_p * 13),
    )


class Step(NamedTuple):
    """`data` is None where the file is cut to `offset`."""

    file: str
    offset: int = 0
    data: bytes | None = None
    flush: bool = False
    on_main_thread: bool = False


def record(folder):
    """Returns the growing list of what is done to files in `folder`. For a child process only."""
    library = ctypes.CDLL(getattr(_sqlite3, "__file__", None))
    library.sqlite3_vfs_find.restype = POINTER(Vfs)
    vfs = library.sqlite3_vfs_find(None).contents
    real_open, steps, wrapped = Open(vfs.open), [], {}

    def flush(name):
        on_main = threading.current_thread() is threading.main_thread()
        steps.append(Step(name, flush=True, on_main_thread=on_main))

    def watch(name, real):
        methods = Methods.from_buffer_copy(real)

        def write(file, data, size, offset):
            steps.append(Step(name, offset, ctypes.string_at(data, size)))
            return Write(real.write)(file, data, size, offset)

        def truncate(file, size):
            steps.append(Step(name, size))
            return Truncate(real.truncate)(file, size)

        def sync(_file, _flags):
            flush(name)
            return 0

        methods.write, methods.truncate, methods.sync = map(
            _address, (Write(write), Truncate(truncate), Sync(sync))
        )
        return methods

    def open_(vfs, name, file, flags, out_flags):
        status = real_open(vfs, name, file, flags, out_flags)
        path = Path(c_char_p(name).value.decode()) if name else None
        if not status and path and path.parent == folder:
            slot = c_void_p.from_address(file)
            if path.name not in wrapped:
                wrapped[path.name] = watch(path.name, Methods.from_address(slot.value))
            slot.value = ctypes.addressof(wrapped[path.name])
        return status

    vfs.open = _address(Open(open_))
    os.fsync = lambda descriptor: flush(Path(f"/proc/self/fd/{descriptor}").readlink().name)
    return steps


_callbacks = []


def _address(callback):
    _callbacks.append(callback)
    return ctypes.cast(callback, c_void_p).value


def after_a_cut(files, steps, rng):
    """What was flushed is there. Each later write is there or not, by chance."""
    images = {name: bytearray(data) for name, data in files.items()}
    flushed = {step.file: index for index, step in enumerate(steps) if step.flush}
    chance = rng.choice([0, 0.2, 0.5, 0.9])
    for index, step in enumerate(steps):
        if not step.flush and (index < flushed.get(step.file, 0) or rng.random() < chance):
            image = images.setdefault(step.file, bytearray())
            image.extend(bytes(max(0, step.offset - len(image))))
            if step.data is None:
                del image[step.offset :]
            else:
                image[step.offset : step.offset + len(step.data)] = step.data
    return images
