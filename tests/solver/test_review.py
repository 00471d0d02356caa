"""Finding the move that lost a game."""

import pytest

from game.rules import SCORPION, WASP, Game, Move, parse_game
from game.rules.game import MAX_MOVES
from game.solver import Review, Solution, Verdict, hindsight, review, solve
from tests.solver.samples import random_game, replay
from tests.support.known import WON


@pytest.mark.parametrize(("variant", "numbers"), [(SCORPION, range(60)), (WASP, range(2, 9))])
def test_the_losing_move_follows_the_last_winnable_position(variant, numbers):
    games = [random_game(variant, number, 60) for number in numbers]
    games = [game for game in games if solve(game.positions[0]).verdict is Verdict.WINNABLE]
    lost = [game for game in games if solve(game.position).verdict is Verdict.LOST]
    assert lost
    for game in lost:
        found = review(game, 600)
        assert found.lost_at == found.winnable_until + 1 > 0
        assert solve(game.positions[found.lost_at]).verdict is Verdict.LOST
        assert replay(game.positions[found.winnable_until], found.line)[-1].won
        assert review(game.at(found.lost_at - 1), 600).lost_from is None


def test_a_deal_that_never_had_a_win_is_lost_at_zero():
    found = review(random_game(SCORPION, 1, 10))
    assert (found, found.lost_at) == (Review(-1, 0, ()), 0)


def test_a_won_game_was_never_lost():
    game = parse_game(WON[0])
    assert review(game) == Review(game.cursor, None, ())


def test_known_verdicts_are_not_searched_again(monkeypatch):
    game = parse_game("wasp 100907 stock")
    start, end = game.positions
    searched = []

    def noting(position, seconds, stop):
        searched.append(position)
        return solve(position, seconds, stop)

    monkeypatch.setattr(hindsight, "solve", noting)
    for known in ({end: Verdict.LOST}, {start: Verdict.WINNABLE, end: Verdict.LOST}):
        found = review(game, 600, known=known)
        assert found.lost_at == 1
        assert replay(start, found.line)[-1].won
    assert searched == [start, start]
    assert review(game, 0, known=known).lost_at == 1
    assert review(game, 600, known={end: Verdict.UNKNOWN}).lost_at == 1


def test_a_stopped_review_claims_nothing():
    found = review(Game.start(SCORPION, 81), stop=lambda: True)
    assert (found, found.lost_at) == (Review(-1, None, ()), None)


@pytest.fixture(scope="module")
def longest_game():
    won = parse_game(WON[0])
    column = next(n for n, cards in enumerate(won.position.columns) if cards)
    king, gap = won.position.columns[column][0], won.position.columns.index(())
    shuttle = [Move(king, gap), Move(king, column)] * MAX_MOVES
    return won.play(*shuttle[: MAX_MOVES - won.cursor])


@pytest.mark.parametrize(
    ("winnable_until", "lost_from", "lost_at", "most_probes"),
    [(6_000, 6_001, 6_001, 16), (4_000, 7_000, None, 110), (9_000, None, None, 60)],
)
def test_a_long_game_is_bisected_around_what_cannot_be_decided(
    longest_game, monkeypatch, winnable_until, lost_from, lost_at, most_probes
):
    index_of = {id(position): index for index, position in enumerate(longest_game.positions)}
    probes = []

    def scripted(position, seconds, stop):
        probes.append(index := index_of[id(position)])
        lost = lost_from is not None and index >= lost_from
        verdict = "winnable" if index <= winnable_until else "lost" if lost else "unknown"
        return Solution(Verdict(verdict), (), 0.0)

    monkeypatch.setattr(hindsight, "solve", scripted)
    found = review(longest_game, 600)
    assert (found.winnable_until, found.lost_from) == (winnable_until, lost_from)
    assert found.lost_at == lost_at
    assert len(probes) <= most_probes
