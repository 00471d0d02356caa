"""The window's size, place and mode, under a real window manager."""

import pytest
from pygame import Rect

from game.rules import STOCK
from game.store import Settings, Store
from tests.window.support import DEAL, SCREEN, SMALL, WINNER
from tools.desktop import until

WHOLE_SCREEN = Rect((0, 0), SCREEN)
PLACED = Rect(210, 130, 900, 640)


def comes_to(live, area):
    until(lambda: live.area == area, f"the window to be at {area}")
    until(live.fills_window, f"the game to fill {area}")


def place(live):
    # Gravity 10 makes the place that of the contents, not of the frame.
    live.desktop.run("wmctrl", "-ir", live.window, "-e", "10,{},{},{},{}".format(*PLACED))
    comes_to(live, PLACED)


def catch_up(live):
    """Two saved changes prove that the game has run frames since all that came before."""
    dealt = WINNER.at(0).play(STOCK)
    for key, game in (("space", dealt), ("u", dealt.undo())):
        live.desktop.keys(key)
        live.saved(game)


def maximize(live, change):
    live.desktop.run("wmctrl", "-ir", live.window, "-b", f"{change},maximized_vert,maximized_horz")
    until(lambda: live.maximized == (change == "add"), "the window manager")


def toggle(live, to, key="f"):
    live.desktop.keys(key)
    until(lambda: live.fullscreen == (to == WHOLE_SCREEN), "the other mode")
    comes_to(live, to)


def test_the_first_launch_is_full_screen_and_the_next_remembers_leaving_it(desktop, launch):
    live = launch()
    comes_to(live, WHOLE_SCREEN)
    desktop.keys("F11")
    until(lambda: live.area.size == Settings().window_size, "a window")
    area = live.area
    assert WHOLE_SCREEN.contains(area)
    assert live.quit() == 0
    comes_to(launch(), area)


def test_a_placed_window_comes_back_from_full_screen_and_on_later_launches(launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    for back in ("f", "F11", "Escape"):
        toggle(live, WHOLE_SCREEN)
        toggle(live, PLACED, back)
    live.quit()
    live = launch()
    comes_to(live, PLACED)
    toggle(live, WHOLE_SCREEN)
    live.quit()
    live = launch()
    comes_to(live, WHOLE_SCREEN)
    toggle(live, PLACED)


def test_toggling_faster_than_the_window_manager_loses_nothing(desktop, launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    desktop.keys(*"ffffff")
    catch_up(live)
    comes_to(live, PLACED)
    live.quit()
    comes_to(launch(), PLACED)


def test_a_maximised_window_comes_back_maximised_and_still_restores(launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    until(lambda: live.settings().window_position == PLACED.topleft, "the place to be saved")
    maximize(live, "add")
    maximised = until(lambda: (area := live.area).w == SCREEN[0] and area, "a wide window")
    toggle(live, WHOLE_SCREEN)
    toggle(live, maximised)
    catch_up(live)
    assert live.maximized
    live.quit()
    live = launch()
    comes_to(live, maximised)
    toggle(live, WHOLE_SCREEN)
    live.quit()
    live = launch()
    toggle(live, maximised)
    catch_up(live)
    assert live.maximized
    maximize(live, "remove")
    comes_to(live, PLACED)


def test_toggling_in_mid_drag_drops_nothing_and_the_next_drag_works(desktop, launch):
    live = launch(*DEAL, *SMALL)
    start, (first, second, *_) = WINNER.at(0), WINNER.moves
    other = next(move for move in start.position.legal_moves() if move.card and move != first)
    desktop.drag(*live.places(start, other), drop=False)
    toggle(live, WHOLE_SCREEN)
    desktop.point(live.places(start, other)[1])
    desktop.run("xdotool", "mouseup", 1)
    desktop.drag(*live.places(start, first))
    desktop.drag(*live.places(WINNER.at(1), second))
    live.saved(WINNER.at(2))


@pytest.mark.parametrize("fullscreen", [False, True])
def test_a_window_last_seen_on_a_monitor_that_is_gone_opens_on_this_one(
    desktop, launch, data_folder, fullscreen
):
    gone = Settings(fullscreen=fullscreen, window_size=(2400, 1300), window_position=(2000, 60))
    with Store.open(data_folder) as store:
        store.save_settings(gone)
    live = launch()
    if fullscreen:
        comes_to(live, WHOLE_SCREEN)
        desktop.keys("f")
    until(lambda: live.area.w < SCREEN[0], "a window")
    assert WHOLE_SCREEN.contains(live.area)
