"""Odds, advice and blame, from the view alone."""

import pickle
from itertools import islice, pairwise, permutations
from statistics import mean

from game.coach import Blame, advice, advise, judge
from game.i18n.coaching import advice_words
from game.rules import SCORPION, WASP, parse_game
from game.solver import Verdict
from tests.coach.samples import LOST_GAMES, NEED_A_SHIFT, every_variant, verdict, winnable_deals
from tests.solver.samples import late_position, table
from tests.support.known import LOSSES, WON


def test_advice_is_near_the_best_known_odds():
    regrets, errors = [], []
    for row, game in list(zip(LOSSES, LOST_GAMES, strict=True))[::10]:
        found = advise(game.undo().position.view())
        assert set(map(str, found.odds)) == set(row["odds"])
        regrets.append(max(row["odds"].values()) - row["odds"][str(found.move)])
        errors += [abs(odds - row["odds"][str(move)]) for move, odds in found.odds.items()]
    assert mean(regrets) <= 0.03
    assert mean(errors) <= 0.06


def test_clear_blames_agree_with_the_known_ones():
    clear = [pair for pair in zip(LOSSES, LOST_GAMES, strict=True) if pair[0]["blame"] != "either"]
    for row, game in clear[::4]:
        judged = judge(game.undo().position.view(), game.moves[-1])
        assert judged and (judged is Blame.LUCK) == (row["blame"] == "luck"), row


def test_with_few_unseen_cards_the_odds_are_exact():
    doubtful = 0
    for seed in range(150):
        view = late_position(SCORPION, seed, 9, hiding=0.1).view()
        if len(view.unseen) > 4:
            continue
        tables = map(view.filled, permutations(view.unseen))
        winnable = [each for each in tables if verdict(each) is Verdict.WINNABLE]
        exact = {
            move: mean(verdict(each.play(move)) is Verdict.WINNABLE for each in winnable)
            for move in (view.legal_moves() if winnable else ())
        }
        odds = advise(view).odds
        assert odds.keys() == exact.keys()
        assert all(abs(odds[move] - exact[move]) < 1e-9 for move in exact), seed
        doubtful += any(0 < share < 1 for share in exact.values())
    assert doubtful >= 3


def test_answers_repeat_and_can_be_sent_between_processes():
    game = LOST_GAMES[1]
    view = game.undo().position.view()
    assert pickle.loads(pickle.dumps(advise(view))) == advise(view)


def follow(position):
    positions = [position]
    while move := advice.best_move(positions[-1].view()):
        positions.append(positions[-1].play(move))
        assert positions[-1] not in positions[:-1]
    assert positions[-1].won or positions[-1].dead_end
    return positions


@every_variant
def test_following_advice_never_loops(variant, monkeypatch):
    monkeypatch.setattr(advice, "EFFORT", 300)
    for position in islice(winnable_deals(variant), 2):
        follow(position)


def test_advice_shifts_a_column_to_aim_the_stock_and_still_ends():
    for position in NEED_A_SHIFT:
        steps = pairwise(follow(position))
        assert any(sorted(before.columns) == sorted(after.columns) for before, after in steps)


def test_advice_ends_among_many_empty_columns_in_wasp():
    for seed in range(10):
        follow(late_position(WASP, seed, 7, gaps=2))


def test_no_move_at_a_win_and_no_odds_where_nothing_can_win():
    assert advise(parse_game(WON[0]).position.view()).move is None
    hopeless = advise(parse_game("9").position.view())
    assert hopeless.move and not hopeless.odds
    assert "No way to win was found" in advice_words(hopeless)
    shifts_only = table(SCORPION, "KS..8S 7H..AH", "KH..8H 7S..AS", "KD..AD", "KC..AC")
    assert advise(shifts_only.view()).move is None


def test_a_stopped_judgement_blames_nobody():
    game = LOST_GAMES[2]
    assert judge(game.undo().position.view(), game.moves[-1], lambda: True) is None
