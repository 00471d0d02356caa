"""The few calls to SDL 2 that pygame does not offer."""

import ctypes
import sys
from ctypes import byref, c_float, c_int, c_void_p
from functools import cache

import pygame
from pygame import Rect

FULLSCREEN, HIDDEN, MINIMIZED, MAXIMIZED = 0x01, 0x08, 0x40, 0x80
_AUDIO = 0x10


@cache
def library() -> ctypes.CDLL:
    """The copy that pygame has loaded."""
    # Windows finds a loaded library by its name. Elsewhere one's dependencies are searched too.
    # With ".dll" after the name, PyInstaller would load any other copy that it has instead.
    sdl = ctypes.CDLL("SDL2" if sys.platform == "win32" else str(pygame.display.__file__))
    sdl.SDL_GetWindowFromID.restype = c_void_p
    return sdl


def _pointer(window: pygame.Window) -> c_void_p:
    return c_void_p(library().SDL_GetWindowFromID(window.id))


def window_flags(window: pygame.Window) -> int:
    return int(library().SDL_GetWindowFlags(_pointer(window)))


def work_area(display: int) -> Rect:
    """A monitor less its panels, in the units of a window. All of it if SDL knows of none."""
    sides = (c_int * 4)()
    if library().SDL_GetDisplayUsableBounds(display, sides):
        library().SDL_GetDisplayBounds(display, sides)
    return Rect(*sides)


def dots_per_inch(display: int) -> float:
    """0 if SDL cannot tell."""
    dots = c_float()
    library().SDL_GetDisplayDPI(display, None, byref(dots), None)
    return dots.value


def lists_no_speaker() -> bool:
    """Whether the system's sound works, but has nothing to play on."""
    if library().SDL_InitSubSystem(_AUDIO):
        return False
    count = library().SDL_GetNumAudioDevices(0)
    library().SDL_QuitSubSystem(_AUDIO)
    return bool(count == 0)


def send_areas(window: pygame.Window, areas: list[Rect]) -> None:
    """Shows only these parts of the window's surface, where `Window.flip` sends it all.

    SDL refuses only just after a resize, whose event has everything repainted.
    """
    sides = (c_int * (4 * len(areas)))(*(side for area in areas for side in area))
    library().SDL_UpdateWindowSurfaceRects(_pointer(window), sides, len(areas))


def pump_events() -> None:
    """Unlike pygame's, it lets other threads run for as long as the system holds it up."""
    library().SDL_PumpEvents()


def wait_for_event(seconds: float) -> None:
    """Answers the system's messages while it waits, and leaves the event in the queue."""
    library().SDL_WaitEventTimeout(None, round(seconds * 1000))
