from collections import Counter

from hypothesis import given

from game.rules import SCORPION, WASP, Game, parse_game
from game.rules.cards import BY_NAME
from game.rules.notation import parse_move
from game.rules.score import AwardKind, score, scorings, tallies
from tests.rules.test_rules import games, run, table
from tests.support.known import WON


def played(position, moves):
    return Game.set_out(position, map(parse_move, moves.split()))


def points(position, moves):
    return [scoring.points for scoring in scorings(played(position, moves))]


def test_each_award_says_where_it_was_earned():
    position = table(SCORPION, "9D 7C", "8C", "6C", hidden=[1])
    first, second = scorings(played(position, "7C-2 6C-2"))
    assert first.awards == (("home", BY_NAME["7C"], 1, 20), ("turn", BY_NAME["9D"], 0, 50))
    assert second.awards == (("home", BY_NAME["6C"], 1, 20), ("column", None, 2, 100))


def test_a_finished_suit_is_paid_once():
    position = table(WASP, "2D " + run("C"))
    assert points(position, "KC-2 KC-3 AC-4 AC-3") == [250, 0, 0, 0]


def test_a_chain_doubles_up_to_sixteen_times():
    position = table(SCORPION, "KC", "2D 6C 7C 8C 9C TC JC QC")
    moves = scorings(played(position, "QC-1 JC-1 TC-1 9C-1 8C-1 7C-1"))
    assert [move.chain for move in moves] == [1, 2, 3, 4, 5, 6]
    assert [move.points for move in moves] == [20, 40, 80, 160, 320, 320]


def test_a_move_that_was_already_possible_does_not_chain():
    # The 8C moves to another column, but the 7C could have gone on it before.
    position = table(SCORPION, "2D 9H 8C", "TH", "3S 7C")
    assert points(position, "9H-2 7C-2") == [20, 20]


def test_a_move_opened_by_the_stock_chains():
    position = table(SCORPION, "2D", "5H", "9S", "3S 7C", stock="8C 4H KD")
    assert points(position, "stock 7C-1") == [20, 40]


def test_shuttling_earns_nothing():
    position = table(WASP, "8C 7C", "2D 6C")
    assert points(position, "7C-3 7C-1 6C-1 6C-3 6C-1") == [0, 0, 20, 0, 0]


def test_a_shifted_column_is_emptied_once_wherever_it_stands():
    position = table(WASP, "7C", "8C")
    assert points(position, "7C-3 7C-4 7C-2 7C-1 7C-2 7C-4 7C-2") == [0, 0, 120, 0, 0, 0, 0]


def test_undo_neither_costs_nor_earns():
    game = parse_game(WON[0])
    assert score(game.at(10)) == score(Game.start(SCORPION, 5, game.moves[:10])) < score(game)
    assert score(game.at(0)) == 0


def test_the_values_stay():
    assert [score(parse_game(text)) for text in (WON[0], WON[-1])] == [8390, 15580]


def test_a_win_pays_for_everything_that_the_deal_left_to_do():
    for game in map(parse_game, WON):
        start = game.positions[0]
        kinds = Counter(award.kind for move in scorings(game) for award in move.awards)
        assert kinds[AwardKind.HOME] == 48 - sum(start.joins().values())
        assert (kinds[AwardKind.TURN], kinds[AwardKind.SUIT]) == (sum(start.hidden), 4)
        assert 3 <= kinds[AwardKind.COLUMN] <= 7


@given(games())
def test_nothing_is_earned_twice(game):
    awards = Counter((a.kind, a.card) for move in scorings(game) for a in move.awards)
    assert awards.pop((AwardKind.COLUMN, None), 0) <= 7
    assert set(awards.values()) <= {1}
    assert tallies(game)[-1].score == sum(move.points for move in scorings(game))


def test_a_suit_that_is_finished_at_the_start_is_never_paid():
    assert points(table(WASP, run("C")), "AC-2 AC-1") == [0, 0]


def test_the_longest_chain_outlasts_its_end():
    last = tallies(played(table(WASP, "KC", "2D JC QC 5H"), "5H-3 QC-1 JC-1 JC-4"))[-1]
    assert (last.last.chain, last.longest_chain) == (0, 2)
