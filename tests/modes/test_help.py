"""Help has one door: no road to a table gets round what is at stake on it."""

import pygame
import pytest

from game import modes
from game.app import routing
from game.modes.journey import library
from game.modes.journey.exercise import DEALS
from game.rules import Game, format_game
from game.solver import solve
from game.store.progress import ProgressKind
from game.ui import routes
from game.ui.table.scene import TableScene
from tests.support.sessions import WON_GAME

# The number of moves after which the won game first shows a face-down card.
FIRST_TURN = next(
    number
    for number, position in enumerate(WON_GAME.positions)
    if position.view().unseen != WON_GAME.positions[0].view().unseen
)


def test_every_entry_point_of_every_mode_and_scene_exists():
    for mode in modes.MODES:
        spec = modes.spec_of(mode)
        entries = [spec.open, spec.tiles, spec.resume, spec.stakes, *spec.routes.values()]
        assert all(callable(modes.load(mode, entry)) for entry in entries if entry)
    assert all(callable(routing.resolve_name(name)) for name in routing.OPENERS.values())


def test_turning_a_card_up_in_practice_marks_the_deal_and_no_earlier_move_does(player):
    player.paste(format_game(WON_GAME.at(1)))
    for move in WON_GAME.moves[1:FIRST_TURN]:
        assert not player.session.is_helped(WON_GAME)
        assert "Turning up a card is help" in player.words
        player.table.play(move)
    player.open(format_game(WON_GAME))
    assert player.table.controller.mode.win.assisted


def test_a_pasted_game_that_has_turned_cards_up_marks_its_deal(player):
    player.paste(format_game(WON_GAME.at(FIRST_TURN)))
    assert player.session.is_helped(WON_GAME)


def test_a_copy_of_the_attempt_is_free_until_it_shows_more_and_then_asks_first(player):
    player.open(format_game(WON_GAME.at(FIRST_TURN)))
    player.paste(format_game(WON_GAME.at(FIRST_TURN)))
    assert not player.table.controller.mode.counted
    for text in (WON_GAME.undo(), Game.set_out(WON_GAME.at(FIRST_TURN).position)):
        player.paste(format_game(text))
        assert player.scene == "ConfirmDialog"
        player.press("cancel")
    assert not player.session.is_helped(WON_GAME)
    player.paste(format_game(WON_GAME.undo()))
    player.press("confirm")
    assert player.session.is_helped(WON_GAME)


@pytest.mark.parametrize("road", ["paste", "set table", "review"])
def test_the_table_of_a_run_under_way_cannot_be_studied(player, road):
    pygame.scrap.put_text("nothing")
    player.app.open(routes.OpenRun(20260726))
    player.frame()
    start = player.table.controller.game
    for move in solve(start.position).line[:4]:
        player.table.play(move)
    player.key("c", pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text() == "nothing"
    game = player.table.controller.game
    player.key("m")
    if road == "review":
        player.app.open(routes.OpenReview(game))
    else:
        player.paste(format_game(game if road == "paste" else Game.set_out(game.position)))
    player.frame()
    assert player.scene == "MenuScene"
    assert "run under way" in player.words


def test_a_hint_on_a_copy_of_a_puzzle_uses_up_its_first_try(player):
    puzzle = next(iter(library.puzzles().values()))
    player.app.open(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
    player.key("c", pygame.KMOD_LCTRL)
    player.key("v", pygame.KMOD_LCTRL)
    player.key("h")
    player.app.open(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
    player.table.play(puzzle.answers[0])
    standing = player.session.store.progress.of(ProgressKind.PUZZLE, puzzle.id)
    assert (standing.solved, standing.first_try) == (True, False)


def test_a_hint_on_a_lands_deal_opened_by_its_number_marks_the_land(player):
    player.open(format_game(Game.start(*DEALS["dunes"])))
    player.key("h")
    assert player.session.store.progress.of(ProgressKind.DEAL, "dunes").helped


def test_a_move_builds_the_table_once_and_is_one_commit(player, monkeypatch):
    player.open(format_game(WON_GAME.at(2)))
    player.settle()
    builds, build = [], TableScene.build
    monkeypatch.setattr(TableScene, "build", lambda *given: builds.append(build(*given)))
    revision = player.session.store.revision
    player.table.play(WON_GAME.moves[2])
    player.frame()
    assert (len(builds), player.session.store.revision - revision) == (1, 1)
