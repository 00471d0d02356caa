"""The one window: its size, place and mode, and how they are remembered."""

import os
import sys
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from game import SMALLEST_WINDOW, TITLE
from game.paths import asset
from game.store import Settings

# A change of mode arrives as a burst of moves and resizes; only where it ends is worth keeping.
SETTLE_SECONDS = 0.5

_STATE_EVENTS = (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED)
_GEOMETRY_EVENTS = (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, *_STATE_EVENTS)


class NoDisplayError(RuntimeError):
    pass


def start_display() -> None:
    if sys.platform == "linux" and not {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Wayland cannot work here, and trying it prints an error of its own.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(f"there is no display to open a window on ({error})") from None
    driver = pygame.display.get_driver()
    # With no display SDL falls back on a driver that shows nothing.
    if driver in ("offscreen", "dummy", "evdev") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError("there is no display to open a window on")
    if driver == "x11":
        # Much faster and smaller than going through OpenGL; on Wayland it breaks the window.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)


def place_on_screen(
    size: tuple[int, int], position: tuple[int, int] | None, desktops: list[tuple[int, int]]
) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """A remembered size and place, made to fit today's monitors. No place means centred."""
    room = Rect(0, 0, sum(width for width, _ in desktops), max(height for _, height in desktops))
    # As tall as the screen is too tall: the title bar needs room too.
    if size[0] > room.w or size[1] >= room.h:
        size = min(size[0], room.w * 9 // 10), min(size[1], room.h * 9 // 10)
    size = max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])
    return size, position if position and room.contains(Rect(position, size)) else None


class Window:
    def __init__(
        self,
        settings: Settings,
        fullscreen: bool | None = None,
        size: tuple[int, int] | None = None,
    ) -> None:
        """`fullscreen` and `size` come from the command line, and override the settings."""
        desktops = pygame.display.get_desktop_sizes()
        fitted, self._position = place_on_screen(
            size or settings.window_size, settings.window_position, desktops
        )
        self._size = size or fitted
        self._maximized = settings.maximized and not size
        self._unsettled = SETTLE_SECONDS
        self._leaving_fullscreen = False
        if fullscreen is None:
            fullscreen = settings.fullscreen and not size
        self.fullscreen = fullscreen
        self.native = pygame.Window(
            TITLE,
            self._size,
            self._position or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(asset("icon.png")))
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        self.native.show()
        if not fullscreen:
            self._take_place()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def _windowed(self) -> bool:
        return not (self.fullscreen or self._leaving_fullscreen)

    def to_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        """The pointer reports window units, which on a dense screen are not pixels."""
        density = self.surface.width / self.native.size[0]
        return position[0] * density, position[1] * density

    def toggle_fullscreen(self) -> None:
        self._note_geometry()
        self._leaving_fullscreen, self.fullscreen = self.fullscreen, not self.fullscreen
        if self.fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def handle(self, event: Event) -> None:
        if event.type in _GEOMETRY_EVENTS:
            self._unsettled = SETTLE_SECONDS
        if event.type in _STATE_EVENTS and self._windowed:
            self._maximized = event.type == pygame.WINDOWMAXIMIZED

    def settled(self, elapsed: float) -> bool:
        """Call on every frame. True once, when the window has come to rest after a change."""
        if self._leaving_fullscreen and not self._covers_a_screen():
            self._leaving_fullscreen = False
            self._take_place()
        if self._unsettled <= 0:
            return False
        self._unsettled -= elapsed
        return self._unsettled <= 0

    def remembered(self) -> dict[str, Any]:
        """The settings that bring this window back."""
        self._note_geometry()
        return {
            "fullscreen": self.fullscreen,
            "maximized": self._maximized,
            "window_size": self._size,
            "window_position": self._position,
        }

    def _take_place(self) -> None:
        """Only once the window has its frame: a place given sooner is out by the title bar."""
        # This also has SDL read the frame's size. The events are echoes of the change of mode.
        pygame.event.clear(_STATE_EVENTS)
        if self.native.size != self._size:
            self.native.size = self._size
        if self._position and self.native.position != self._position:
            self.native.position = self._position
        if self._maximized:
            self.native.maximize()

    def _covers_a_screen(self) -> bool:
        return self.native.size in pygame.display.get_desktop_sizes()

    def _note_geometry(self) -> None:
        if self._windowed and not self._maximized and not self._covers_a_screen():
            self._size, self._position = self.native.size, self.native.position
