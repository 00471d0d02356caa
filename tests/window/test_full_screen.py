"""The window's size, place and mode, under a real window manager."""

import pytest
from pygame import Rect

from game.rules import STOCK
from game.store import Settings, Store
from tests.support.desktop import until
from tests.window.support import DEAL, SCREEN, SMALL, WINNER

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
    live = launch(settings=None)
    comes_to(live, WHOLE_SCREEN)
    desktop.keys("F11")
    until(lambda: live.area.size == Settings().window_size, "a window")
    area = Rect(until(lambda: live.settings().window_position, "its place"), live.area.size)
    comes_to(live, area)
    assert WHOLE_SCREEN.contains(area)
    assert live.quit() == 0
    comes_to(launch(), area)


def test_a_placed_window_comes_back_from_full_screen_and_on_later_launches(launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    for back in ("Escape", "f", "F11"):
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
    until(lambda: (area := live.area).w < SCREEN[0] and WHOLE_SCREEN.contains(area), "a window")


def remembers(live, **settings):
    def saved():
        return all(getattr(live.settings(), name) == value for name, value in settings.items())

    until(saved, f"{settings} to be saved")


def by_window_manager(live, change, to):
    live.desktop.run("wmctrl", "-ir", live.window, "-b", f"{change},fullscreen")
    comes_to(live, to)
    remembers(live, fullscreen=change == "add")


def test_the_game_follows_a_full_screen_that_the_window_manager_sets_or_ends(launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    remembers(live, window_position=PLACED.topleft)
    by_window_manager(live, "add", WHOLE_SCREEN)
    toggle(live, PLACED)
    toggle(live, WHOLE_SCREEN)
    catch_up(live)
    by_window_manager(live, "remove", PLACED)
    toggle(live, WHOLE_SCREEN)
    toggle(live, PLACED)


def test_quick_presses_of_f_end_where_their_count_says(desktop, launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    # No quicker: SDL takes a press within 2 ms of a release for the key repeating.
    for milliseconds, area in (
        (12, WHOLE_SCREEN),
        (40, PLACED),
        (120, WHOLE_SCREEN),
        (250, PLACED),
    ):
        desktop.keys("--delay", milliseconds, *"fffff")
        catch_up(live)
        comes_to(live, area)
        remembers(live, fullscreen=area == WHOLE_SCREEN)
    desktop.keys(*"ffffff")
    catch_up(live)
    comes_to(live, PLACED)
    live.quit()
    comes_to(launch(), PLACED)


def test_neither_minimising_nor_escape_changes_how_it_opens(desktop, launch):
    live = launch(*DEAL)
    comes_to(live, WHOLE_SCREEN)
    properties = desktop.run("xprop", "-id", live.window)
    assert "_NET_WM_NAME" in properties
    assert "_NET_WM_BYPASS_COMPOSITOR" not in properties, "the compositor is asked to stand aside"
    desktop.run("xdotool", "windowminimize", "--sync", live.window)
    desktop.run("xdotool", "windowactivate", "--sync", live.window)
    catch_up(live)
    comes_to(live, WHOLE_SCREEN)
    desktop.keys("Escape")
    until(lambda: not live.fullscreen, "a window")
    live.quit()
    comes_to(launch(), WHOLE_SCREEN)


def test_a_maximised_window_is_still_maximised_after_it_was_minimised(desktop, launch):
    live = launch(*DEAL, *SMALL)
    place(live)
    remembers(live, window_position=PLACED.topleft)
    maximize(live, "add")
    remembers(live, maximized=True)
    desktop.run("xdotool", "windowminimize", "--sync", live.window)
    desktop.run("xdotool", "windowactivate", "--sync", live.window)
    catch_up(live)
    live.quit()
    assert (live.settings().maximized, live.settings().window_size) == (True, PLACED.size)
    live = launch(*DEAL)
    until(lambda: live.maximized, "a maximised window")
    desktop.run("xdotool", "windowminimize", "--sync", live.window)
    desktop.run("xdotool", "windowactivate", "--sync", live.window)
    catch_up(live)
    maximize(live, "remove")
    remembers(live, maximized=False, window_size=PLACED.size)
