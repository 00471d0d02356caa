"""Desktops that the tests of real windows cannot make, played by a stand-in for SDL 2.32."""

from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect

from game.app import sdl, window_state
from game.app.window import MODE_SECONDS, Window, start_display
from game.store import Settings

MAIN, LEFT, ABOVE = Rect(0, 0, 1920, 1080), Rect(-1600, 0, 1600, 900), Rect(0, -1080, 1920, 1080)
MACBOOK, BELOW_THE_NOTCH = Rect(0, 0, 1512, 982), (1512, 945)


class Native:
    """`pygame.Window`. As in SDL, the full-screen flag outlasts a minimising."""

    handle, flags, refuses = 1, 0, False

    def __init__(self, size, position, full_size, density):
        self.size, self.position = size, position
        self._windowed, self._full_size, self._density = size, full_size, density

    def get_surface(self):
        return SimpleNamespace(width=round(self.size[0] * self._density))

    def set_fullscreen(self, desktop):
        if self.refuses:
            raise pygame.error("busy")
        self.size, self.flags = self._full_size, sdl.FULLSCREEN

    def set_windowed(self):
        self.size, self.flags = self._windowed, 0

    def set_icon(self, icon):
        pass

    def show(self):
        pass


@pytest.fixture
def open_on(monkeypatch):
    """Takes the work areas, and on Windows each monitor's dots to the inch."""
    start_display()

    def open_on(driver, areas, dots=(96, 96), full_size=MAIN.size, density=1, **settings):
        def native(title, size, position, **flags):
            return Native(size, position, full_size, density)

        monkeypatch.setattr(pygame, "Window", native)
        monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
        monkeypatch.setattr(pygame.display, "get_num_displays", lambda: len(areas))
        monkeypatch.setattr(sdl, "work_area", lambda index: areas[index].copy())
        monkeypatch.setattr(sdl, "dots_per_inch", lambda index: dots[index])
        monkeypatch.setattr(sdl, "window_flags", lambda window: window.flags)
        monkeypatch.setattr(window_state, "_cocoa_style", lambda handle: 0b1111)
        return Window(Settings(**{"fullscreen": False, **settings}))

    return open_on


def area(window):
    return Rect(window.native.position, window.native.size)


def settle(window, event=pygame.WINDOWSIZECHANGED):
    """Returns what the game would save."""
    window.handle(pygame.Event(event))
    for _ in range(4):
        window.follow(MODE_SECONDS)
    return window.remembered()


@pytest.mark.parametrize(("other", "place"), [(LEFT, (-1500, 40)), (ABOVE, (300, -1000))])
def test_a_window_comes_back_to_a_monitor_at_negative_coordinates(open_on, other, place):
    window = open_on("windows", [MAIN, other], window_position=place)
    assert area(window) == Rect(place, (1280, 800))
    for without in ([MAIN], [MAIN, other.move_to(topleft=MAIN.topright)]):
        assert MAIN.contains(area(open_on("windows", without, window_position=place)))


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("place", [None, (500, 400)])
def test_a_window_and_its_title_bar_fit_above_the_taskbar_at_any_scale(open_on, scale, place):
    work_area = Rect(0, 0, 1920, 1080 - 48 * scale)
    window = open_on("windows", [work_area], [96 * scale], window_position=place)
    assert work_area.contains(area(window).union(area(window).move(0, -31 * scale)))
    assert area(window).w == min(1280 * scale, 1920 - 16 * scale)
    assert window.native.minimum_size[1] <= area(window).h
    window.set_fullscreen(True)
    assert settle(window)["fullscreen"] and window.fullscreen


def test_a_window_that_moves_to_a_denser_monitor_keeps_its_size_in_points(open_on):
    dense = Rect(1920, 0, 3840, 2160)
    window = open_on("windows", [MAIN, dense], [96, 192], window_size=(1000, 700))
    window.native.position = 2400, 300
    saved = settle(window, pygame.WINDOWMOVED)
    assert area(window) == Rect(2400, 300, 2000, 1400)
    assert window.to_pixels((1500, 900)) == (1500, 900)
    assert settle(window) == saved and saved["window_size"] == (1000, 700)
    assert area(open_on("windows", [MAIN, dense], [96, 192], **saved)) == area(window)


def test_a_click_is_scaled_to_a_dense_screen_and_survives_a_size_of_nothing(open_on):
    window = open_on("cocoa", [MACBOOK], density=2)
    assert window.to_pixels((100, 50)) == (200, 100)
    window.native.size = 0, 0
    assert window.to_pixels((100, 50)) == (100, 50)


def test_a_full_screen_below_a_notch_stays_full_screen(open_on):
    window = open_on("cocoa", [MACBOOK], full_size=BELOW_THE_NOTCH, density=2, fullscreen=True)
    assert settle(window)["fullscreen"]
    assert (window.fullscreen, window.native.size) == (True, BELOW_THE_NOTCH)


def test_the_green_button_is_a_full_screen_too(open_on, monkeypatch):
    window = open_on("cocoa", [MACBOOK], window_size=(1000, 700))
    monkeypatch.setattr(window_state, "_cocoa_style", lambda handle: 0b1111 | 1 << 14)
    window.native.size = BELOW_THE_NOTCH
    assert settle(window)["window_size"] == (1000, 700)
    assert window.fullscreen


def test_minimising_from_full_screen_is_not_leaving_it(open_on):
    window = open_on("windows", [MAIN], [144], fullscreen=True)
    before = settle(window)
    window.native.size, window.native.flags = (1280, 720), sdl.FULLSCREEN | sdl.MINIMIZED
    assert settle(window, pygame.WINDOWMINIMIZED) == before
    window.native.set_fullscreen(True)
    assert settle(window, pygame.WINDOWRESTORED) == before
    assert before["fullscreen"] and window.fullscreen


def test_a_refusal_to_go_full_screen_leaves_a_window_that_knows_it(open_on):
    window = open_on("cocoa", [MAIN])
    window.native.refuses = True
    window.set_fullscreen(True)
    settle(window)
    assert not window.fullscreen
    window.native.refuses = False
    window.set_fullscreen(not window.fullscreen)
    assert window.native.size == MAIN.size


def test_on_windows_only_the_changed_areas_are_sent(open_on, monkeypatch):
    window, sent = open_on("windows", [MAIN]), []
    monkeypatch.setattr(sdl, "send_areas", lambda native, areas: sent.extend(areas))
    window.show([Rect(5, 5, 9, 9)])
    assert sent == [Rect(5, 5, 9, 9)]
