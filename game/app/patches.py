"""Sending only the repainted parts of a window to the X server.

pygame's `Window.flip` sends all of it, which there is most of a frame's work. SDL can do better.
"""

import ctypes
from functools import cache

import pygame
from pygame import Rect


@cache
def _sdl() -> ctypes.CDLL:
    # A symbol is looked for in a library's dependencies too, so this finds pygame's own SDL.
    sdl = ctypes.CDLL(str(pygame.display.__file__))
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return sdl


def send(window: pygame.Window, patches: list[Rect]) -> None:
    """SDL refuses only just after a resize, whose event has everything repainted."""
    rects = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    native = ctypes.c_void_p(_sdl().SDL_GetWindowFromID(window.id))
    _sdl().SDL_UpdateWindowSurfaceRects(native, rects, len(patches))
