"""A controller that SDL takes for a real one, for tests and the monkey."""

import ctypes
from collections.abc import Callable
from typing import Self

import pygame

from game.app import sdl

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
FULL = 32_767


def _sdl() -> ctypes.CDLL:
    library = sdl.library()
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """Buttons and axes are named as in pygame's constants. `frame` runs after each change."""

    def __init__(self, frame: Callable[[], object]) -> None:
        self._frame = frame
        frame()
        self._index = _sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        assert self._index >= 0, "SDL's joysticks have not been started"
        self._joystick: ctypes.c_void_p | None = ctypes.c_void_p(
            _sdl().SDL_JoystickOpen(self._index)
        )
        frame()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    def unplug(self) -> None:
        if self._joystick and _sdl().SDL_JoystickIsVirtual(self._index):
            _sdl().SDL_JoystickClose(self._joystick)
            _sdl().SDL_JoystickDetachVirtual(self._index)
        self._joystick = None
        self._frame()

    def hold(self, button: str, down: bool = True) -> None:
        index = getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}")
        _sdl().SDL_JoystickSetVirtualButton(self._joystick, index, down)
        self._frame()

    def press(self, *buttons: str) -> None:
        for button in buttons:
            self.hold(button)
            self.hold(button, False)

    def push(self, axis: str, value: int) -> None:
        """A trigger rests at -FULL."""
        index = getattr(pygame, f"CONTROLLER_AXIS_{axis.upper()}")
        _sdl().SDL_JoystickSetVirtualAxis(self._joystick, index, value)
        self._frame()
