"""Whether the window is full screen, maximised or out of sight. Its size cannot tell."""

import ctypes
from ctypes import c_ulong, c_void_p
from enum import Enum, auto

import pygame

from game.app import sdl, x11

_COCOA_FULL_SCREEN = 1 << 14


class WindowState(Enum):
    NORMAL = auto()
    MAXIMIZED = auto()
    FULLSCREEN = auto()
    HIDDEN = auto()


def state_of(window: pygame.Window) -> WindowState:
    """SDL's answer, except where it does not hear of what the desktop does unasked."""
    flags, driver = sdl.window_flags(window), pygame.display.get_driver()
    if flags & (sdl.HIDDEN | sdl.MINIMIZED):
        return WindowState.HIDDEN
    fullscreen, maximized = bool(flags & sdl.FULLSCREEN), bool(flags & sdl.MAXIMIZED)
    if driver == "x11":
        fullscreen = x11.has_states(window.handle, "FULLSCREEN")
        maximized = x11.has_states(window.handle, "MAXIMIZED_VERT", "MAXIMIZED_HORZ")
    elif driver == "cocoa" and not fullscreen:
        # The title bar's green button makes a full screen too.
        fullscreen = bool(_cocoa_style(window.handle) & _COCOA_FULL_SCREEN)
    if fullscreen:
        return WindowState.FULLSCREEN
    return WindowState.MAXIMIZED if maximized else WindowState.NORMAL


def _cocoa_style(ns_window: int) -> int:
    objc = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    objc.sel_registerName.restype = c_void_p
    objc.objc_msgSend.argtypes, objc.objc_msgSend.restype = (c_void_p, c_void_p), c_ulong
    return int(objc.objc_msgSend(ns_window, objc.sel_registerName(b"styleMask")))
