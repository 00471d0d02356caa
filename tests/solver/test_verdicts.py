"""The solver is never wrong."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from game.coach.choices import is_detour
from game.rules import SCORPION, THREE_BLIND_MICE, VARIANTS, WASP, Game, deal, parse_game
from game.solver import Verdict, solve
from game.solver.lines import line_along
from game.solver.reach import is_locked
from game.solver.search import Traps, search
from tests.solver.samples import late_position, random_game, replay, table
from tests.solver.unpruned import children, encode, unpruned_verdict
from tests.support.known import DEALS, POSITIONS, RELATIVES, WON

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def checked_verdict(position, max_tables=3_000):
    """A verdict that no machine's speed changes, its line replayed through the rules."""
    outcome = search(position, max_tables=max_tables)
    if outcome.verdict is Verdict.WINNABLE:
        assert replay(position, line_along(position, outcome.path))[-1].won
    return outcome.verdict


def test_known_positions():
    for case in POSITIONS:
        position = parse_game(case["game"]).position
        assert checked_verdict(position, 200_000) == case["verdict"], case["game"]


@pytest.mark.parametrize(("name", "count", "undecided"), [("scorpion", 1000, 0), ("wasp", 300, 2)])
def test_known_deals(name, count, undecided):
    cases = [case for case in DEALS if case["game"].startswith(name)][:count]
    verdicts = [checked_verdict(parse_game(case["game"]).position) for case in cases]
    for case, verdict in zip(cases, verdicts, strict=True):
        assert verdict == case["verdict"] or "unknown" in (verdict, case["verdict"]), case["game"]
    assert len(cases) == count
    assert verdicts.count(Verdict.UNKNOWN) <= undecided


def test_known_deals_and_positions_of_the_relatives():
    for case in RELATIVES:
        verdict = checked_verdict(parse_game(case["game"]).position)
        assert verdict is not Verdict.UNKNOWN
        assert case["verdict"] in (verdict, "unknown"), case["game"]


@pytest.mark.parametrize("text", ["wasp 100907 stock", "wasp 705698048 4D-2 stock", "scorpion 81"])
def test_a_loss_that_passes_the_lock_test_is_settled_without_trying_every_order(text):
    position = parse_game(text).position
    assert not is_locked(position)
    assert checked_verdict(position, 20_000) is Verdict.LOST


def test_no_position_of_a_won_game_is_called_lost():
    for text in WON:
        positions = parse_game(text).positions
        assert not any(map(is_locked, positions)), text
        assert Verdict.LOST not in map(checked_verdict, positions[::9]), text


def test_the_unpruned_search_makes_exactly_the_legal_moves():
    for case in POSITIONS[::4] + RELATIVES[::8]:
        position = parse_game(case["game"]).position
        legal = [encode(position.play(move)) for move in position.legal_moves()]
        assert sorted(children(*encode(position), position.variant.any_card_fills_gap)) == sorted(
            legal
        )


@every_variant
def test_late_positions_agree_with_an_unpruned_search(variant):
    compared = Counter()
    for seed in range(40):
        hiding = 0.9 if variant is WASP else 0.1
        heaped = late_position(variant, seed, 5 + seed % 6, seed % 2, hiding)
        for position in (heaped, random_game(variant, seed, 20 + seed % 25).position):
            truth = unpruned_verdict(position, 400)
            if truth != "unknown":
                assert checked_verdict(position) == truth, seed
                compared[truth] += 1
    assert min(compared["lost"], compared["winnable"]) >= 10


@pytest.mark.parametrize("variant", [SCORPION, WASP], ids=["scorpion", "wasp"])
def test_the_first_lost_position_of_a_random_game_is_really_lost(variant):
    """Just past a losing move, a pruning that is too keen would show."""
    proven = 0
    for number in range(40 if variant is WASP else 450):
        if is_locked(deal(variant, number)):
            continue
        positions = random_game(variant, number, 45).positions[::3]
        lost = next((p for p in positions if search(p, max_tables=70).verdict == "lost"), None)
        if lost:
            for move in lost.legal_moves():
                assert checked_verdict(lost.play(move)) is Verdict.LOST, number
            truth = unpruned_verdict(lost, 1_000)
            assert truth != "winnable", number
            proven += truth == "lost"
    assert proven >= 10


def test_a_column_is_shifted_when_the_stock_would_bury_a_home():
    columns = ("7D..AD", "", "KS..7S 5S..AS", "KD..9D", "KH..AH 4C..AC", "KC..6C")
    position = table(SCORPION, *columns, stock="8D 5C 6S")
    line = solve(position).line
    positions = replay(position, line)
    assert positions[-1].won
    assert sum(before.is_shift(move) for before, move in zip(positions, line, strict=False)) == 1


def test_a_run_on_its_own_face_down_king_loses_scorpion_but_not_wasp():
    position = table(SCORPION, "(KS) QS..AS", "KH..AH", "KD..AD", "KC..AC")
    assert solve(position).verdict is Verdict.LOST
    line = solve(replace(position, variant=WASP)).line
    assert [move.card.name for move in line] == ["QS", "QS"]


def test_a_reserve_card_takes_no_follower_until_it_is_played():
    columns = ("KS..9S 6S..AS 8S", "KH..AH", "KD..AD", "KC..AC")
    assert solve(table(THREE_BLIND_MICE, *columns, reserve="7S")).verdict is Verdict.LOST
    columns = ("KS..8S", "6S..AS", "KH..AH", "KD..AD", "QC..AC")
    line = solve(table(THREE_BLIND_MICE, *columns, reserve="7S KC")).line
    cards = [move.card.name for move in line]
    assert len(cards) == 4
    assert cards.index("7S") < cards.index("6S") and cards.index("KC") < cards.index("QC")


def test_a_position_that_no_game_could_reach_is_unknown():
    won = table(SCORPION, "KS..AS", "KH..AH", "KD..AD", "KC..AC")
    spades, *others = won.columns
    for broken in (
        replace(won, hidden=(13, 0, 0, 0, 0, 0, 0)),
        replace(won, hidden=(0, 0)),
        replace(won, columns=(spades[:-1], *others)),
        replace(won, stock=spades[-1:]),
        replace(won, columns=(spades[:5], *others), stock=spades[5:]),
    ):
        assert solve(broken).verdict is Verdict.UNKNOWN


def test_a_won_position_is_winnable_with_an_empty_line():
    solution = solve(parse_game(WON[0]).position)
    assert (solution.verdict, solution.line) == (Verdict.WINNABLE, ())


def test_running_out_of_time_or_room_is_unknown():
    hard = deal(WASP, 18231)
    assert solve(hard, seconds=0).verdict is Verdict.UNKNOWN
    assert solve(hard, stop=lambda: True).verdict is Verdict.UNKNOWN
    outcome = search(hard, max_tables=500)
    assert outcome.verdict is Verdict.UNKNOWN
    assert outcome.tables < 600


def test_running_out_of_memory_is_unknown(monkeypatch):
    def no_room(self, trap):
        raise MemoryError

    monkeypatch.setattr(Traps, "add", no_room)
    assert solve(deal(WASP, 2019)).verdict is Verdict.UNKNOWN


@every_variant
def test_lines_take_nothing_back(variant):
    lines = 0
    for number in range(2000, 2040 if variant is WASP else 2300):
        position = deal(variant, number)
        line = line_along(position, search(position, max_tables=2_000).path)
        lines += bool(line)
        for before, move in zip(replay(position, line), line, strict=False):
            assert not is_detour(before, move), number
    assert lines >= 25


def test_a_wasp_line_parks_no_card_that_could_have_waited():
    parked = 0
    for number in range(30):
        start = deal(WASP, number)
        line = line_along(start, search(start, max_tables=2_000).path)
        positions = replay(start, line)
        for index, (move, following) in enumerate(pairwise(line)):
            if move.card and move.card.home and not positions[index].columns[move.column]:
                parked += 1
                assert following.card != move.card or positions[index].why_not(following), number
    assert parked >= 20


@every_variant
def test_playing_only_the_first_move_of_each_fresh_line_wins(variant):
    numbers = [n for n in range(60) if checked_verdict(deal(variant, n), 600) == "winnable"]
    for number in Random(1).sample(numbers, 3):
        game = Game.start(variant, number)
        while not game.position.won:
            game = game.play(solve(game.position, 60).line[0])
            assert game.position not in game.positions[:-1]


def test_the_lock_test_gives_each_empty_column_to_one_king():
    assert is_locked(deal(SCORPION, 146))


def test_a_line_leaves_out_parking_that_the_win_does_not_need():
    position = deal(WASP, 10)
    path = search(position).path
    line = line_along(position, path)
    assert len(line) < len(path)
    assert replay(position, line)[-1].won
