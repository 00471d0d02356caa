"""The one window: its size, place and mode, and how they are remembered."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from game.app import sdl, x11
from game.app.monitors import Size, main_monitor, monitor_under
from game.app.window_state import WindowState, state_of
from game.i18n.name import game_title
from game.paths import asset
from game.store import Settings

# A change of mode arrives as a burst of moves and resizes; only where it ends is worth keeping.
BURST_SECONDS, SETTLE_SECONDS = 0.1, 0.5
# How long the desktop gets to change the mode before it is taken to have refused.
MODE_SECONDS = 2.5

_WINDOW_EVENTS = {
    *(pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN, pygame.WINDOWHIDDEN),
    *(pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED),
}
# These copy a window's pixels straight to the screen, so it pays to send only what changed.
_COPYING_DRIVERS = ("x11", "windows")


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
    """The settings hold its size in points, and its position in the desktop's own units."""

    def __init__(
        self,
        settings: Settings,
        fullscreen: bool | None = None,
        size: Size | None = None,
        before_showing: Callable[[pygame.Window], None] | None = None,
    ) -> None:
        """`fullscreen` and `size` come from the command line, and override the settings."""
        # Where it lies when it is neither full screen nor maximised.
        self._area = self._place(size or settings.window_size, settings.window_position)
        if size:
            self._area.size = self._monitor.to_units(size)
        self.native = pygame.Window(
            game_title(),
            self._area.size,
            self._area.topleft,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.native.set_icon(pygame.image.load(asset("icon.png")))
        self._limit_size()
        self._maximized = settings.maximized and not size
        self._quiet, self._unsettled, self._patience = 0.0, True, 0.0
        self._out_of_sight = False
        if fullscreen is None:
            fullscreen = settings.fullscreen and not size
        # What the player wants now, what the desktop was last asked for, and what is remembered.
        self.fullscreen = self._asked = self._opens_fullscreen = fullscreen
        if before_showing:
            before_showing(self.native)
        if fullscreen:
            self._show_fullscreen()
        else:
            self.native.show()
            self._take_place()

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def changing(self) -> bool:
        """Whether the desktop has yet to carry out a change of mode."""
        return self._patience > 0

    def show(self, repainted: list[Rect]) -> None:
        if pygame.display.get_driver() in _COPYING_DRIVERS:
            sdl.send_areas(self.native, repainted)
        else:
            self.native.flip()

    @property
    def density(self) -> float:
        """Pixels to a unit of the window, in which the pointer is reported."""
        # SDL sets a window's size to 0 for a moment, to force a resize event.
        width = self.native.size[0]
        return self.surface.width / width if width else 1.0

    def to_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        density = self.density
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
        if event.type in _WINDOW_EVENTS:
            self._unsettle()

    def follow(self, elapsed: float) -> bool:
        """Call on every frame. True once, when the window has come to rest after a change."""
        if not self._unsettled:
            return False
        self._quiet += elapsed
        state = state_of(self.native)
        was_out_of_sight, self._out_of_sight = self._out_of_sight, state is WindowState.HIDDEN
        if self._out_of_sight:
            # SDL gives up the full screen while it is minimised, which is no wish of the player's.
            self._patience = 0.0
        elif was_out_of_sight and self.fullscreen:
            self._ask()
        elif self.changing:
            self._await_mode(state is WindowState.FULLSCREEN, elapsed)
        elif self._quiet >= BURST_SECONDS:
            self._follow_desktop(state)
        self._unsettled = self.changing or self._quiet < SETTLE_SECONDS
        return not self._unsettled

    def remembered(self) -> dict[str, Any]:
        """The settings that bring this window back."""
        self._note_geometry()
        return {
            "fullscreen": self._opens_fullscreen,
            "maximized": self._maximized,
            "window_size": self._monitor.to_points(self._area.size),
            "window_position": self._area.topleft,
        }

    def _place(self, points: Size, position: Size | None) -> Rect:
        """Chooses the monitor, and returns an area that fits on it."""
        monitor = monitor_under(Rect(position, points)) if position else None
        self._monitor = monitor or main_monitor()
        return self._monitor.fit(points, position if monitor else None)

    def _limit_size(self) -> None:
        (width, height), area = self._monitor.smallest_window, self._area
        self.native.minimum_size = min(width, area.w), min(height, area.h)

    def _unsettle(self) -> None:
        self._quiet, self._unsettled = 0.0, True

    def _show_fullscreen(self) -> None:
        if pygame.display.get_driver() == "x11":
            # Asked through SDL, it would sleep for 100 ms waiting for the window to move twice.
            x11.open_fullscreen(self.native.handle)
            self._patience = MODE_SECONDS
        else:
            self._ask()
        self.native.show()
        # SDL learns the size from an event, and the first frame needs it.
        sdl.pump_events()

    def _ask(self) -> None:
        self._asked, self._patience = self.fullscreen, MODE_SECONDS
        self._unsettle()
        # macOS refuses while it is sliding between spaces. The state then tells what came of it.
        with suppress(pygame.error):
            # SDL does not leave a full screen that the desktop made until it has made it too.
            self.native.set_fullscreen(desktop=True)
            if not self.fullscreen:
                self.native.set_windowed()

    def _await_mode(self, is_fullscreen: bool, elapsed: float) -> None:
        self._patience -= elapsed
        obeyed = is_fullscreen == self._asked and self._quiet >= BURST_SECONDS
        if self.changing and not obeyed:
            return
        self._patience = 0.0
        if self.fullscreen != self._asked:
            self._ask()
        elif is_fullscreen:
            self.fullscreen = self._asked = True
        elif self.fullscreen:
            self._left_fullscreen()
        else:
            self._take_place()

    def _follow_desktop(self, state: WindowState) -> None:
        if state is WindowState.FULLSCREEN:
            self._opens_fullscreen |= not self.fullscreen
            self.fullscreen = self._asked = True
        elif self.fullscreen:
            self._opens_fullscreen = False
            self._left_fullscreen()
        else:
            self._maximized = state is WindowState.MAXIMIZED

    def _left_fullscreen(self) -> None:
        self.fullscreen = self._asked = False
        self._patience = MODE_SECONDS
        with suppress(pygame.error):
            self.native.set_windowed()

    def _take_place(self) -> None:
        """Only once the window has its frame: a place given sooner is out by the title bar."""
        self._unsettle()
        if state_of(self.native) is WindowState.MAXIMIZED:
            return
        if not monitor_under(self._area):
            self._area = self._place(self._monitor.to_points(self._area.size), None)
            self._limit_size()
        # This also has SDL read the frame's size.
        sdl.pump_events()
        # SDL waits for the desktop after every move, so none is made without need.
        if self.native.size != self._area.size:
            self.native.size = self._area.size
        if self.native.position != self._area.topleft:
            self.native.position = self._area.topleft
        if self._maximized:
            self.native.maximize()

    def _note_geometry(self) -> None:
        if self.fullscreen or self.changing:
            return
        state = state_of(self.native)
        self._maximized |= state is WindowState.MAXIMIZED
        if state is not WindowState.NORMAL or self._maximized:
            return
        area = Rect(self.native.position, self.native.size)
        monitor = monitor_under(area)
        if monitor and monitor.scale != self._monitor.scale:
            # It is on a monitor with another scale now, and keeps its size in points.
            self._area = monitor.fit(self._monitor.to_points(self._area.size), area.topleft)
            self._monitor = monitor
            self._limit_size()
            self._take_place()
        else:
            self._area = area
