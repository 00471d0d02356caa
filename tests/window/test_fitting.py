"""The window on small and scaled X11 desktops with a panel."""

import re

import pytest
from pygame import Rect

from tests.support.desktop import Desktop, until
from tests.window.support import DEAL, WINNER, require_desktop

PANEL = 44


@pytest.fixture
def desktop(data_folder, screen):
    require_desktop()
    with Desktop(screen) as desktop:
        desktop.start("xev", "-geometry", "90x20+0+0")
        (panel,) = until(desktop.windows, "the panel")
        strut = ("-f", "_NET_WM_STRUT", "32c", "-set", "_NET_WM_STRUT", f"0,0,0,{PANEL}")
        desktop.run("xprop", "-id", panel, *strut)
        height = str(screen[1] - PANEL)
        until(lambda: height in desktop.run("xprop", "-root", "_NET_WORKAREA"), "the work area")
        yield desktop


def with_frame(live):
    extents = live.desktop.run("xprop", "-id", live.window, "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", extents))
    x, y, width, height = live.area
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


@pytest.mark.parametrize(
    ("screen", "dpi", "width"),
    [((1024, 600), 96, 1008), ((1366, 768), 96, 1280), ((2048, 1152), 144, 1920)],
    ids=["netbook", "laptop", "scaled"],
)
def test_the_window_fits_above_a_panel_and_follows_the_scale(desktop, launch, screen, dpi, width):
    resources = ("-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}")
    desktop.run("xprop", "-root", *resources)
    live = launch(*DEAL, "--windowed")
    assert Rect(0, 0, screen[0], screen[1] - PANEL).contains(with_frame(live))
    assert live.area.w == width
    desktop.drag(*live.places(WINNER.at(0), WINNER.moves[0]))
    live.saved(WINNER.at(1))
