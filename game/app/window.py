"""The one window: its size, place and mode, and how they are remembered."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from game.app import patches
from game.app.monitors import covers_a_monitor, find_monitors, place_on_screen, smallest_size
from game.i18n.name import game_title
from game.paths import asset
from game.store import Settings

# A change of mode arrives as a burst of moves and resizes; only where it ends is worth keeping.
BURST_SECONDS, SETTLE_SECONDS = 0.1, 0.5
# How long the desktop gets to change the mode before it is taken to have refused.
MODE_SECONDS = 2.5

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


class Window:
    """pygame cannot say whether a window is full screen, so that is read from its size."""

    def __init__(
        self,
        settings: Settings,
        fullscreen: bool | None = None,
        size: tuple[int, int] | None = None,
        before_showing: Callable[[pygame.Window], None] | None = None,
    ) -> None:
        """`fullscreen` and `size` come from the command line, and override the settings."""
        self.native = pygame.Window(
            game_title(),
            size or settings.window_size,
            settings.window_position or pygame.WINDOWPOS_CENTERED,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.native.set_icon(pygame.image.load(asset("icon.png")))
        monitors = find_monitors(self.native)
        smallest = self.native.minimum_size = smallest_size(self.native)
        fitted, self._position = place_on_screen(
            size or settings.window_size, settings.window_position, monitors, smallest
        )
        self.native.size = self._size = size or fitted
        # SDL waits for the desktop after every move, so none is made without need.
        if self.native.position != self._position:
            self.native.position = self._position or pygame.WINDOWPOS_CENTERED
        self._maximized = settings.maximized and not size
        self._minimized = self._just_maximized = False
        # The size at which a maximised window was minimised. SDL forgets that it was maximised.
        self._hidden_at: tuple[int, int] | None = None
        self._covered = covers_a_monitor(self.native)
        self._quiet, self._unsettled, self._patience = 0.0, True, 0.0
        if fullscreen is None:
            fullscreen = settings.fullscreen and not size
        # What the player wants now, what the desktop was last asked for, and what is remembered.
        self.fullscreen = self._asked = self._opens_fullscreen = fullscreen
        if before_showing:
            before_showing(self.native)
        if fullscreen:
            self._ask()
        self.native.show()
        if not fullscreen:
            self._take_place()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def changing(self) -> bool:
        """Whether the desktop has yet to carry out a change of mode."""
        return self._patience > 0

    def show(self, repainted: list[Rect]) -> None:
        if pygame.display.get_driver() == "x11" and repainted != [self.surface.get_rect()]:
            patches.send(self.native, repainted)
        else:
            self.native.flip()

    def to_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        """The pointer reports window units, which on a dense screen are not pixels."""
        density = self.surface.width / self.native.size[0]
        return position[0] * density, position[1] * density

    def set_fullscreen(self, fullscreen: bool, remember: bool = True) -> None:
        """While a change is under way the wish only waits: desktops drop or reorder a second."""
        self._note_geometry()
        self.fullscreen = fullscreen
        if remember:
            self._opens_fullscreen = fullscreen
        if not self.changing:
            self._ask()

    def handle(self, event: Event) -> None:
        if event.type in _GEOMETRY_EVENTS:
            self._quiet, self._unsettled = 0.0, True
        if event.type == pygame.WINDOWMINIMIZED:
            self._minimized = True
            self._hidden_at = self.native.size if self._maximized and self._windowed else None
        elif event.type == pygame.WINDOWMAXIMIZED and self._windowed:
            self._maximized = self._just_maximized = True
            self._minimized = False
        elif event.type == pygame.WINDOWRESTORED:
            # After minimising, "restored" only means that the window shows again.
            if self._windowed and not self._minimized and not covers_a_monitor(self.native):
                self._maximized = self.native.size == self._hidden_at
            self._minimized = False

    def follow(self, elapsed: float) -> bool:
        """Call on every frame. True once, when the window has come to rest after a change."""
        self._quiet += elapsed
        if self.changing:
            self._await_mode(elapsed)
        elif self._unsettled:
            self._follow_desktop()
        if settled := self._unsettled and self._quiet >= SETTLE_SECONDS and not self.changing:
            self._unsettled = self._just_maximized = False
        return settled

    def remembered(self) -> dict[str, Any]:
        """The settings that bring this window back."""
        self._note_geometry()
        return {
            "fullscreen": self._opens_fullscreen,
            "maximized": self._maximized,
            "window_size": self._size,
            "window_position": self._position,
        }

    @property
    def _windowed(self) -> bool:
        return not (self.fullscreen or self.changing)

    def _ask(self) -> None:
        self._asked, self._patience = self.fullscreen, MODE_SECONDS
        self._quiet, self._unsettled = 0.0, True
        # macOS refuses while it is sliding between spaces. The size then tells what came of it.
        with suppress(pygame.error):
            # SDL does not leave a full screen that the desktop made until it has made it too.
            self.native.set_fullscreen(desktop=True)
            if not self.fullscreen:
                self.native.set_windowed()

    def _await_mode(self, elapsed: float) -> None:
        self._covered = covers_a_monitor(self.native)
        self._patience -= elapsed
        obeyed = self._covered == self._asked and self._quiet >= BURST_SECONDS
        if self.changing and not obeyed:
            return
        self._patience = 0.0
        if self.fullscreen != self._asked:
            self._ask()
        elif not self.fullscreen:
            self._take_place()
        elif not obeyed:
            self._left_fullscreen()

    def _follow_desktop(self) -> None:
        was, self._covered = self._covered, covers_a_monitor(self.native)
        # With no title bar or panel, a maximised window covers the monitor too.
        if self._covered and not was and not self._just_maximized:
            self.fullscreen = self._asked = self._opens_fullscreen = True
        elif was and not self._covered and self.fullscreen:
            self._opens_fullscreen = False
            self._left_fullscreen()
        elif self._windowed and self._hidden_at not in (None, self.native.size):
            # Showing again reports a maximising too, which may be the one just heard.
            self._maximized = self._just_maximized and self.native.size != self._size
            self._hidden_at = None

    def _left_fullscreen(self) -> None:
        self.fullscreen = self._asked = False
        self._patience = MODE_SECONDS
        with suppress(pygame.error):
            self.native.set_windowed()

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

    def _note_geometry(self) -> None:
        if self._windowed and not self._maximized and not covers_a_monitor(self.native):
            self._size, self._position = self.native.size, self.native.position
