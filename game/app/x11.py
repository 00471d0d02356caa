"""What SDL 2 does not pass on between the game and an X11 desktop."""

import ctypes
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

_ANY_TYPE, _MOST_STATES = c_ulong(0), c_long(64)
_ATOM_TYPE, _REPLACE = c_ulong(4), 0


@cache
def _connection() -> tuple[ctypes.CDLL, c_void_p]:
    """Call only while SDL is using X11, which shows that the library and the server are there."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XInternAtom.restype = c_ulong
    xlib.XGetDefault.restype = c_char_p
    return xlib, c_void_p(xlib.XOpenDisplay(None))


def _atom(name: str) -> int:
    xlib, display = _connection()
    return int(xlib.XInternAtom(display, name.encode(), False))


def has_states(window: int, *names: str) -> bool:
    """Whether the window manager lists them all for the window, as FULLSCREEN or HIDDEN."""
    xlib, display = _connection()
    count, atoms = c_ulong(), POINTER(c_ulong)()
    kind, bits, bytes_left = c_ulong(), c_int(), c_ulong()
    asked = c_ulong(window), c_ulong(_atom("_NET_WM_STATE")), c_long(0), _MOST_STATES
    answers = map(byref, (kind, bits, count, bytes_left, atoms))
    xlib.XGetWindowProperty(display, *asked, False, _ANY_TYPE, *answers)
    listed = atoms[: count.value]
    xlib.XFree(atoms)
    return all(_atom(f"_NET_WM_STATE_{name}") in listed for name in names)


def open_fullscreen(window: int) -> None:
    """Asks the window manager to show a window, which is still hidden, on the whole screen."""
    xlib, display = _connection()
    state = c_ulong(_atom("_NET_WM_STATE_FULLSCREEN"))
    where = c_ulong(window), c_ulong(_atom("_NET_WM_STATE"))
    xlib.XChangeProperty(display, *where, _ATOM_TYPE, 32, _REPLACE, byref(state), 1)
    xlib.XSync(display, False)


def dots_per_inch() -> float:
    """Xft.dpi, by which a desktop says how it is scaled, or 0. SDL gives the glass's own."""
    xlib, display = _connection()
    try:
        return float(xlib.XGetDefault(display, b"Xft", b"dpi") or 0)
    except ValueError:
        return 0
