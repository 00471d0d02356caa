"""Desktops that the tests of real windows cannot make: several monitors, scaling, and macOS."""

from functools import partial
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.app import monitors
from game.app.window import MODE_SECONDS, Window, start_display
from game.store import Settings

MAIN, LEFT, ABOVE = Rect(0, 0, 1920, 1080), Rect(-1600, 0, 1600, 900), Rect(0, -1080, 1920, 1080)


class Native:
    """Keeps to SDL: places and sizes are in points, and a desktop's size is in pixels."""

    def __init__(self, screens, density, title, size, position, **flags):
        self.screens, self.density, self.size = screens, density, size
        self.position, self.refuses = position, False

    @property
    def position(self):
        return self._position

    @position.setter
    def position(self, place):
        x = place if isinstance(place, int) else place[0]
        if x & ~0xFFFF == pygame.WINDOWPOS_CENTERED:
            place = Rect((0, 0), self.size).move_to(center=self.screens[x & 0xFFFF].center).topleft
        self._position = place

    def get_surface(self):
        width, height = (round(side * self.density) for side in self.size)
        return SimpleNamespace(width=width, size=(width, height))

    def set_fullscreen(self, desktop):
        if self.refuses:
            raise pygame.error("busy")
        self.size = self.screens[0].size

    def set_windowed(self):
        self.size = (900, 620)

    def set_icon(self, icon):
        pass

    def show(self):
        pass


@pytest.fixture
def open_on(monkeypatch):
    start_display()

    def open_on(screens, density=1, **settings):
        sizes = [(round(each.w * density), round(each.h * density)) for each in screens]
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
        monkeypatch.setattr(pygame, "Window", partial(Native, screens, density))
        monkeypatch.setattr(monitors, "DESKTOPS_IN_PIXELS", True)
        return Window(Settings(**{"fullscreen": False, **settings}))

    return open_on


def area(window):
    return Rect(window.native.position, window.native.size)


@pytest.mark.parametrize(("other", "place"), [(LEFT, (-1500, 40)), (ABOVE, (300, -1000))])
def test_a_window_comes_back_to_a_monitor_at_negative_coordinates(open_on, other, place):
    assert area(open_on([MAIN, other], window_position=place)) == Rect(place, (1280, 800))
    for without in ([MAIN], [MAIN, other.move_to(topleft=MAIN.topright)]):
        assert MAIN.contains(area(open_on(without, window_position=place)))


@pytest.mark.parametrize("density", [1, 1.25, 1.5, 2])
def test_the_first_window_fits_a_scaled_screen_and_its_full_screen_is_known(open_on, density):
    screen = Rect(0, 0, 1920 / density, 1080 / density)
    window = open_on([screen], density)
    assert screen.inflate(0, -40).contains(area(window))
    window.set_fullscreen(True)
    for _ in range(2):
        window.follow(MODE_SECONDS)
    assert window.fullscreen


def test_a_refusal_to_go_full_screen_leaves_a_window_that_knows_it(open_on):
    window = open_on([MAIN])
    window.native.refuses = True
    window.set_fullscreen(True)
    for _ in range(2):
        window.follow(MODE_SECONDS)
    assert not window.fullscreen
    window.native.refuses = False
    window.set_fullscreen(not window.fullscreen)
    assert window.native.size == MAIN.size
