from datetime import timedelta

import pygame
import pytest

from game.app.running import open_first_scene
from game.i18n.cards import spoken_card
from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Task
from game.rules import parse_game
from game.solver import solve
from game.ui import routes
from tests.support.plays import DEAL, figures, moves
from tests.support.tour.puzzles import MISTAKEN, give_a_mistake

PUZZLES = list(library.puzzles().values())
TRAP, SAVE = (
    next(each for each in PUZZLES if each.task is task) for task in (Task.TRAP, Task.SAVE)
)


def puzzle_of(player):
    return player.table.controller.mode.puzzle


def start(player, puzzle):
    player.app.open(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
    player.settle()


def wrong_move(puzzle):
    return next(m for m in puzzle.game.position.legal_moves() if m not in puzzle.answers)


def test_from_the_menu_one_key_leads_to_each_next_puzzle(player):
    player.press("puzzles")
    player.key("return")
    for puzzle, key in zip(PUZZLES, ("return", "n", "return"), strict=False):
        assert puzzle_of(player) == puzzle
        player.drag_move(puzzle.answers[0])
        assert "Solved at the first try" in player.words
        player.key(key)
    assert "3 in a row" in player.words
    player.key("escape")
    assert [player.find(each.id).value for each in PUZZLES[2:4]] == ["First try", "Not tried"]


@pytest.mark.parametrize("grade", GRADES)
def test_a_stone_opens_its_puzzle_which_can_be_solved_and_played_out(launch, grade):
    with launch(animation="none") as player:
        puzzle = library.of_grade(grade)[-1]
        player.press("puzzles")
        player.press(f"grade-{grade}")
        player.press(puzzle.id)
        player.drag_move(puzzle.answers[0])
        player.until(lambda: player.table.board.showing, 0.1)
        assert player.table.board.showing.links
        player.press("bar-play-on")
        for move in solve(player.table.position).line:
            player.table.play(move)
        player.wait(0.2)
        assert "This game is won" in player.words and figures(player).played == 0
        player.key("return")
        assert puzzle_of(player) != puzzle


def test_a_wrong_save_shows_its_knot_until_the_player_tries_again(player):
    start(player, SAVE)
    board, wrong = player.table.board, wrong_move(SAVE)
    player.drag_move(wrong)
    player.settle()
    assert board.showing.at_knot and board.layout.position == SAVE.game.position.play(wrong)
    player.key("return")
    player.settle()
    assert board.layout.position == SAVE.game.position and "keeps the win?" in player.words
    player.drag_move(SAVE.answers[0])
    assert "Solved!" in player.words
    player.press("map")
    player.press(f"grade-{SAVE.grade}")
    assert player.find(SAVE.id).value == "Solved"


def test_a_safe_move_taken_for_the_trap_is_played_out_to_a_win(player):
    start(player, TRAP)
    board = player.table.board
    player.drag_move(wrong_move(TRAP))
    assert "is safe" in player.words
    player.until(lambda: board.layout.position.won, 0.1)
    player.settle()
    assert board.layout.position == TRAP.game.position and "ties a knot?" in player.words


def test_face_down_cards_and_the_stock_are_shown_yet_stay_face_down(player):
    positions = ((each, each.game.position) for each in PUZZLES)
    puzzle, position = next((each, p) for each, p in positions if p.stock and any(p.hidden))
    start(player, puzzle)
    for cards, hidden in zip(position.columns, position.hidden, strict=True):
        for slot in map(player.table.board.layout.slots.get, cards[:hidden]):
            assert slot.peeked and not slot.face_up
    assert player.find("stock").value == ", ".join(map(spoken_card, position.stock))


def test_copy_gives_the_puzzle_without_its_answer(player):
    start(player, SAVE)
    player.drag_move(SAVE.answers[0])
    player.key("c", pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text() == SAVE.text


def test_a_puzzle_disturbs_no_game(player):
    player.open(f"{DEAL} TS-4")
    start(player, TRAP)
    player.drag_move(TRAP.answers[0])
    player.key("m")
    player.press("continue")
    assert moves(player) == "TS-4" and not player.table.controller.assisted


def test_the_puzzle_of_the_day_changes_at_midnight_with_the_map_open(player):
    player.press("puzzles")
    player.now += timedelta(hours=12)
    player.frame()
    player.press("of-the-day")
    assert puzzle_of(player) == library.of_the_day(player.now.date())
    assert "Puzzle of the day" in player.words


def test_a_mistake_says_that_it_marks_the_deal_and_leaves_once_solved(player):
    game = parse_game(MISTAKEN)
    player.press("puzzles")
    assert not player.find("mistakes").enabled
    give_a_mistake(player)
    player.frame()
    assert player.find("mistakes").helps and not player.session.is_helped(game)
    player.press("mistakes")
    assert player.session.is_helped(game) and "Here you played 10♣" in player.words
    player.drag_move(solve(player.table.position).line[0])
    player.until(lambda: "Solved" in player.words)
    player.key("return")
    assert not player.find("mistakes").enabled


def test_a_launch_with_a_puzzle_opens_on_its_table(player):
    player.open(f"{DEAL} TS-4")
    open_first_scene(player.app, routes.OpenMode("journey", f"puzzle:{SAVE.id}"))
    assert player.table.position == SAVE.game.position


@pytest.mark.parametrize("key", ["u", "s", "h"])
def test_after_a_save_the_game_is_the_players_to_explore(player, key):
    start(player, SAVE)
    player.table.play(SAVE.answers[0])
    player.key(key)
    player.until(lambda: not player.table.controller.thinking)
    player.wait(2)
    assert not player.table.board.showing and "Solved" not in player.words
    assert player.find("hint").enabled
