"""Whole deals, won on the installed command with a real pointer and keyboard."""

import json
import subprocess

from game.rules import format_game
from tests.window.support import COMMAND, DEAL, SMALL, WINNER, keys_for, place_of


def assert_one_unassisted_win():
    listed = subprocess.run([COMMAND, "history", "--json"], capture_output=True, check=True)
    (attempt,) = map(json.loads, listed.stdout.splitlines())
    assert attempt["game"] == format_game(WINNER)
    assert (attempt["result"], attempt["assisted"]) == ("won", False)
    assert attempt["seconds"] > 0


def test_a_deal_is_won_by_dragging_with_no_keyboard(desktop, launch):
    live = launch(*DEAL, settings=None)
    assert live.fullscreen
    stock = place_of(live, "stock", on_the_table=True)
    for cursor, move in enumerate(WINNER.moves):
        if move.card:
            desktop.drag(*live.places(WINNER.at(cursor), move))
        else:
            desktop.click(stock)
        live.saved(WINNER.at(cursor + 1))
    assert live.quit() == 0
    assert_one_unassisted_win()


def test_a_deal_is_won_by_keys_with_no_pointer(desktop, launch):
    live = launch(*DEAL, *SMALL)
    desktop.keys(*keys_for(WINNER))
    live.saved(WINNER)
    assert live.quit() == 0
    assert_one_unassisted_win()
