"""One key or click too many must never cost the player anything."""

import pytest

from game.rules import format_game
from game.rules.cards import BY_NAME
from game.ui import routes
from tests.support.plays import DEAL, advice, figures, moves, win
from tests.support.sample_games import careless_loss

WASP_WITH_A_GAP = (
    "wasp 5 6S-6 8S-7 6D-5 5S-6 QC-7 KC-5 2C-7 7C-6 JH-5 6H-5 9S-2 4S-7 5C-5 8H-6 QS-7 JS-7 7S-2 "
    "8C-1 4D-1 stock 7D-2 JC-5 AS-7"
)


@pytest.mark.parametrize("button", ["bar-rewind", "bar-undo"])
def test_a_second_enter_on_a_bar_button_keeps_the_redo_moves(player, button):
    game = careless_loss()
    player.open(format_game(game))
    advice(player)
    player.key("tab")
    player.key("f6")
    for _ in range([widget.id for widget in player.table.controls].index(button)):
        player.key("tab")
    assert player.table.focus == button
    player.key("return")
    player.key("return")
    assert player.table.controller.game.moves == game.moves
    assert player.table.controller.game.can_redo


def test_space_after_n_does_not_deal(player):
    player.open(DEAL + " TS-4")
    player.key("n")
    player.key("space")
    assert figures(player).played == 0


def test_from_practice_the_warning_names_the_game_that_would_be_lost(player):
    player.open("scorpion 5 6S-6")
    player.paste(DEAL + " TS-4")
    player.key("n")
    assert "Your unfinished Scorpion #5 will count as a loss." in player.words


@pytest.mark.parametrize("how", ["space", "click"])
def test_skipping_the_celebration_twice_leaves_the_result_showing(player, how):
    win(player)
    at = player.app.canvas.area.move(-150, 130).center
    for _ in range(2):
        player.key("space") if how == "space" else player.click(at, pause=0.05)
    assert player.app.scene.control_at(at).id == "next-deal"


def test_after_a_win_undo_says_it_is_not_counted_and_restart_is_a_new_attempt(player):
    win(player)
    player.key("u")
    assert "Already won, not counted" in player.words
    player.press("more")
    player.press("restart")
    player.key("space")
    assert format_game(player.session.store.current().game) == "scorpion 5 stock"


def test_a_change_of_mind_in_wasp_still_moves_with_one_click(player):
    player.open(WASP_WITH_A_GAP)
    for name in ("9C", "KH"):
        player.click(player.card(BY_NAME[name]))
    assert moves(player).split()[-1].startswith("KH")


def test_arrows_lead_out_of_the_history_list(player):
    player.open(DEAL + " TS-4")
    player.app.open(routes.History())
    player.key("up")
    assert player.app.scene.focus in ("back", "variant", "result")
