"""Having glibc hand freed images back to the system, where it would keep 20 MiB of them."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_LARGE = 128 * 1024


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def return_large_blocks_at_once() -> None:
    _call_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)


def return_free_memory() -> None:
    _call_glibc("malloc_trim", 0)
