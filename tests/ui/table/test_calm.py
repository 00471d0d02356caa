"""The table in Calm, and the switch that chooses it."""

import pytest

from game.rules import format_game
from game.rules.score import score
from game.ui import routes
from tests.support.plays import DEAL, WON_GAME, moves
from tests.support.sample_games import careless_loss
from tests.support.sessions import MISTAKEN


@pytest.fixture
def player(launch):
    with launch(calm=True) as driver:
        yield driver


def test_a_calm_game_has_no_score_clock_or_sparks_and_is_still_recorded(player):
    player.open(format_game(WON_GAME.at(0).play()))
    table = player.table
    for move in WON_GAME.moves:
        table.play(move)
        assert not (table.board.sparks or table.board.effects), move
        assert not any(map(table.find, ("score", "chain", "clock")))
    (win,) = player.session.store.history(None, "won", 0, 9)
    assert win.score == score(WON_GAME)


@pytest.mark.parametrize("game", [DEAL, "three-blind-mice 7"])
def test_the_few_buttons_have_words_and_the_disc_is_explained(launch, game):
    with launch((800, 540), calm=True, animation="none") as player:
        player.open(game)
        buttons = [each.label for each in player.table.controls if each.id != "stock"]
        assert buttons == ["Undo", "Hint", "New deal", "More"]
        assert all(words in player.words for words in (*buttons, "This sign means help"))


def test_the_bar_has_no_button_without_words(player):
    player.open(format_game(careless_loss()))
    player.until(lambda: player.table.find("bar-show-why"))
    player.press("bar-show-why")
    buttons = [each for each in player.table.controls if each.id.startswith("bar-")]
    assert len(buttons) > 1
    assert all(button.label in player.words for button in buttons)


def test_the_review_blames_nobody(player):
    player.open(format_game(MISTAKEN))
    player.key("u")
    player.key("space")
    player.key("v")
    player.until(lambda: player.app.scene.reviewer.report)
    player.frame()
    labels = " ".join(each.label for each in player.app.scene.widgets)
    assert "Lost at move 3, undone" in labels
    assert "blunder" not in labels.lower()


def test_redo_is_behind_more(player):
    player.open(DEAL + " TS-4")
    player.press("undo")
    player.press("more")
    player.settle()
    player.press("redo")
    assert moves(player) == "TS-4"


def test_sting_keeps_its_score(player):
    player.app.open(routes.OpenRun(5))
    player.frame()
    assert player.table.find("score")
    assert not player.table.board.still


def test_passing_over_the_switch_changes_nothing_and_enter_chooses(player):
    player.app.open(routes.OpenSettings())
    player.settle()
    for key in ("down", "right"):
        player.key(key)
    assert player.session.settings.calm
    player.key("return")
    settings = player.session.settings
    assert (settings.calm, settings.show_clock, settings.style_chosen) == (False, True, True)
