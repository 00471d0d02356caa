"""Clicks that come as the focus changes hands."""

import pytest

from game.rules import STOCK
from tests.support.desktop import until
from tests.window.support import DEAL, SMALL, WINNER


@pytest.fixture
def live(launch):
    return launch(*DEAL, *SMALL)


@pytest.fixture
def other(desktop, live):
    """A small window in the corner, clear of the game's."""
    desktop.start("xev", "-geometry", "90x90+0+0")
    return until(lambda: (window := desktop.focused()) != live.window and window, "another window")


def focus(desktop, window):
    desktop.run("wmctrl", "-ia", window)
    until(lambda: desktop.focused() == window, "the focus")


def first_card(live):
    return live.places(WINNER.at(0), WINNER.moves[0])[0]


@pytest.mark.parametrize("how", ["click", "drag"])
def test_the_first_press_after_the_focus_left_in_mid_drag_acts(desktop, live, other, how):
    focus(desktop, live.window)
    before, (x, y) = live.screenshot(), first_card(live)
    desktop.drag((x, y), (x + 60, y + 200), drop=False)
    until(lambda: live.shows_other_than(before), "the drag")
    dragging = live.screenshot()
    focus(desktop, other)
    until(lambda: live.shows_other_than(dragging), "the pile to be let go")
    desktop.run("xdotool", "mousemove", *desktop.area(other).center, "mouseup", 1)
    focus(desktop, live.window)
    desktop.keys("space", "u")
    live.saved(WINNER.at(0))
    if how == "click":
        desktop.click((x, y))
    else:
        desktop.drag((x, y), (x, y), drop=False)
        desktop.keys("ctrl+c")
        until(desktop.clipboard, "a frame with the button down")
        end = live.places(WINNER.at(0), WINNER.moves[0])[1]
        desktop.run("xdotool", "mousemove", *end, "mouseup", 1)
    live.saved(WINNER.at(1))


def test_the_click_that_brings_the_focus_acts_unless_the_cards_were_hidden(desktop, live, other):
    desktop.click(first_card(live))
    live.saved(WINNER.at(1))
    desktop.keys("u", "space", "u")
    live.saved(WINNER.at(0))
    in_view = live.corner()
    focus(desktop, other)
    until(lambda: live.corner() != in_view, "the frost")
    desktop.click(first_card(live))
    until(lambda: live.corner() == in_view, "the cards")
    desktop.keys("r")
    live.saved(WINNER.at(0).play(STOCK))
