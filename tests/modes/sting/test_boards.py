from hashlib import sha256
from random import Random

import pytest

from game.modes.sting.boards import BOARD_LIST, MOST_BOARDS, board_at, offer_at, twist_at
from game.modes.sting.charms import CHARMS
from game.modes.sting.twists import TWISTS
from game.paths import asset
from game.rules import SCORPION, Game, format_game, parse_game
from game.solver import Verdict, solve
from tests.support.playouts import Loss, random_win

OPEN_STAGES = (0, 1, 3, 4, 6, 7)


def test_every_board_of_the_list_can_be_won():
    for line in asset(BOARD_LIST).read_text("ascii").splitlines():
        assert solve(parse_game(line.split(" ", 1)[1]).position).verdict is Verdict.WINNABLE, line


@pytest.mark.parametrize("number", [0, 20260726, 4294967295])
def test_a_run_grows_from_28_cards_to_52_and_each_act_ends_in_a_new_twist(number):
    boards = [board_at(number, stage) for stage in range(MOST_BOARDS)]
    tables = [boards[stage].game.position for stage in OPEN_STAGES]
    assert [len(table.pack) for table in tables] == [28, 28, 32, 36, 40, 52]
    assert all(each.variant is SCORPION and not each.stock + each.view().unseen for each in tables)
    assert [bool(board.twist) for board in boards[:9]] == [False, False, True] * 3
    assert {board.twist for board in boards[2::3]} == set(TWISTS)
    for board in boards:
        assert parse_game(format_game(board.game)) == board.game
        assert solve(board.game.position).verdict is Verdict.WINNABLE


def test_a_hundred_runs_share_no_first_board_and_meet_every_twist_and_charm():
    assert len({board_at(number, 0).game.position for number in range(100)}) == 100
    assert {twist_at(number, 2) for number in range(100)} == set(TWISTS)
    assert {charm for number in range(100) for charm in offer_at(number, 1)} == CHARMS.keys() - {
        "prism"
    }
    assert any("prism" in offer_at(number, 3) for number in range(100))


def test_no_charm_is_offered_twice_before_the_win_and_only_those_that_stack_after():
    assert len({charm for stage in range(1, 9) for charm in offer_at(5, stage)}) == 24
    assert all(CHARMS[each].stacks for stage in range(9, 24) for each in offer_at(5, stage))


def knots_and_others(table, rng):
    losses = [each for each in random_win(table, rng) if isinstance(each, Loss)]
    tying = {loss.move.card for loss in losses if loss.knot()}
    return len(tying), len({loss.move.card for loss in losses} - tying)


def test_a_random_player_ties_knots_and_seldom_loses_otherwise():
    tables = [board_at(n, stage).game.position for n in range(5) for stage in OPEN_STAGES]
    knots, others = zip(*(knots_and_others(table, Random(1)) for table in tables), strict=True)
    assert sum(knots) >= 1.5 * len(tables) and sum(others) <= 0.25 * len(tables)


def test_a_board_is_known_however_far_it_is_played_and_no_other_table_is():
    for stage in range(9):
        board = board_at(11, stage)
        game = board.game.play(*solve(board.game.position).line)
        assert all(map(board.leads_to, game.positions[:-1]))
        assert not board.leads_to(board_at(12, stage).game.position)
    assert not board_at(11, 7).leads_to(Game.start(SCORPION, 1).position)


def test_the_boards_and_offers_of_a_number_never_change():
    """Stored runs are replayed on them."""
    lines = asset(BOARD_LIST).read_text("ascii").encode()
    assert sha256(lines).hexdigest()[:16] == "932a5cc529952b7a"
    run = 20260726
    told = (f"{format_game(board_at(run, n).game)} {offer_at(run, n + 1)}" for n in range(12))
    assert sha256(" ".join(told).encode()).hexdigest()[:16] == "5397131277fa643b"
