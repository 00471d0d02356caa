"""Where the monitors lie, how they are scaled, and where a window fits on them.

Places and areas are in a window's units: pixels on Windows and X11, points on macOS and Wayland.
"""

from typing import NamedTuple

import pygame
from pygame import Rect

from game import SMALLEST_WINDOW
from game.app import sdl, x11

Size = tuple[int, int]

UNSCALED_DPI, LARGEST_SCALE = 96, 8
# In points. A frame cannot be measured until it shows, and Wayland never tells of its panels.
TITLE_BAR, BORDER, WAYLAND_PANEL = 38, 8, 48


class Monitor(NamedTuple):
    work_area: Rect
    # How many of a window's units make a point.
    scale: float

    @property
    def room(self) -> Rect:
        """The work area, less a window's frame."""
        title, border = self.to_units((TITLE_BAR, BORDER))
        x, y, width, height = self.work_area
        return Rect(x + border, y + title, width - 2 * border, height - title - border)

    @property
    def smallest_window(self) -> Size:
        return self._shrunk(self.to_units(SMALLEST_WINDOW))

    def to_units(self, points: Size) -> Size:
        return round(points[0] * self.scale), round(points[1] * self.scale)

    def to_points(self, units: Size) -> Size:
        return round(units[0] / self.scale), round(units[1] / self.scale)

    def fit(self, points: Size, position: Size | None) -> Rect:
        """A window of about that size and place, inside the work area. No place means centred."""
        (width, height), least = self.to_units(points), self.smallest_window
        size = max(width, least[0]), max(height, least[1])
        # Where the desktop itself put it, its real frame fits, however narrowly.
        if position and self.work_area.contains(Rect(position, size)):
            return Rect(position, size)
        area = Rect(position or (0, 0), self._shrunk(size))
        return area.clamp(self.room) if position else area.move_to(center=self.room.center)

    def _shrunk(self, size: Size) -> Size:
        return min(size[0], self.room.w), min(size[1], self.room.h)


def main_monitor() -> Monitor:
    return _monitor(0)


def monitor_under(area: Rect) -> Monitor | None:
    """The one that shows most of the area, if any shows some of it."""
    monitors = map(_monitor, range(pygame.display.get_num_displays()))
    showing = (each for each in monitors if each.work_area.colliderect(area))
    return max(showing, key=lambda each: _overlap(each.work_area, area), default=None)


def _overlap(one: Rect, other: Rect) -> int:
    shared = one.clip(other)
    return shared.w * shared.h


def _monitor(index: int) -> Monitor:
    work_area, driver, dots = sdl.work_area(index), pygame.display.get_driver(), 0.0
    if driver == "windows":
        dots = sdl.dots_per_inch(index)
    elif driver == "x11":
        dots = x11.dots_per_inch()
    elif driver == "wayland":
        work_area.h -= WAYLAND_PANEL
    scale = dots / UNSCALED_DPI
    return Monitor(work_area, scale if 1 < scale <= LARGEST_SCALE else 1.0)
