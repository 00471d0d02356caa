"""Where the monitors lie, in the units of a window, and where a window can open on them."""

import sys

import pygame
from pygame import Rect

from game import SMALLEST_WINDOW

Size = tuple[int, int]

# SDL measures windows in points everywhere, but on Windows it measures desktops in pixels.
DESKTOPS_IN_PIXELS = sys.platform == "win32"


def desktop_scale(window: pygame.Window) -> float:
    """How many of a desktop's units make one of the window's."""
    return window.get_surface().width / window.size[0] if DESKTOPS_IN_PIXELS else 1.0


def covers_a_monitor(window: pygame.Window) -> bool:
    size = window.get_surface().size if DESKTOPS_IN_PIXELS else window.size
    return size in pygame.display.get_desktop_sizes()


def find_monitors(hidden: pygame.Window) -> list[Rect]:
    """The main one first. pygame gives only sizes, so the window is centred on each in turn."""
    sizes, monitors = pygame.display.get_desktop_sizes(), []
    for index, (width, height) in enumerate(sizes):
        if len(sizes) > 1:
            hidden.position = (pygame.WINDOWPOS_CENTERED | index,) * 2
        scale = desktop_scale(hidden)
        monitors.append(Rect(0, 0, round(width / scale), round(height / scale)))
        if len(sizes) > 1:
            monitors[-1].center = Rect(hidden.position, hidden.size).center
    return monitors


def smallest_size(window: pygame.Window) -> Size:
    """At 200% a 1920x1080 screen is only 540 points high, so the least is counted in pixels."""
    scale = desktop_scale(window)
    return round(SMALLEST_WINDOW[0] / scale), round(SMALLEST_WINDOW[1] / scale)


def place_on_screen(
    size: Size, position: Size | None, monitors: list[Rect], smallest: Size
) -> tuple[Size, Size | None]:
    """A remembered size and place, made to fit today's monitors. No place means centred."""
    if position:
        window = Rect(position, size)
        shown = sum(part.w * part.h for part in map(window.clip, monitors))
        title_shows = any(monitor.collidepoint(window.midtop) for monitor in monitors)
        if title_shows and shown >= 0.8 * window.w * window.h:
            return _at_least(size, smallest), position
    room = monitors[0]
    # As tall as the screen is too tall: the title bar needs room too.
    if size[0] > room.w or size[1] > room.h * 9 // 10:
        size = min(size[0], room.w * 9 // 10), min(size[1], room.h * 9 // 10)
    return _at_least(size, smallest), None


def _at_least(size: Size, smallest: Size) -> Size:
    return max(size[0], smallest[0]), max(size[1], smallest[1])
