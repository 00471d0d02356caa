"""Each argument that lets the search leave moves out, held against a search that leaves none."""

from collections import Counter
from random import Random

import pytest

from game.coach.choices import is_detour
from game.solver import Verdict
from game.solver.facts import MoveGenerator
from game.solver.lines import line_along
from game.solver.reach import is_locked
from game.solver.search import Search, Traps, search
from game.solver.table import as_play, pack
from tests.solver.samples import (
    cramped_position,
    late_position,
    made_up_variant,
    random_game,
    replay,
)
from tests.solver.unpruned import unpruned_verdict

# Seeds of cramped positions that pass the lock test and are lost, by what the proof rests on.
LOST = {
    "kings only, no stock": (199, 301, 410, 436, 524, 551, 639, 750, 966, 972),
    "kings only, before the stock": (635, 673, 719, 733, 1790, 2030, 2168, 2569, 2627, 2744),
    "kings only, wherever columns are shifted": (5519, 5769, 6068, 6809, 15174),
    "any card, no stock": (29, 355, 607, 707, 1271, 1415, 2347, 2579, 2720, 2721),
    "any card, before the stock": (270, 452, 586, 1259, 1378, 1931, 2244, 2390, 2747, 2921),
    "any card, whatever detours are made": (27562,),
}
# Seeds of those that are won only by detours, and how many.
DETOURS = {59: 1, 418: 1, 1406: 1, 8371: 1, 20393: 1, 22612: 1, 2186: 2, 21990: 2, 22496: 2}


def agreed_verdict(position, most_positions):
    """A win is replayed through the rules. A loss counts if the unpruned search finishes."""
    outcome = search(position, max_tables=1_000)
    if outcome.verdict is Verdict.WINNABLE:
        assert replay(position, line_along(position, outcome.path))[-1].won
    elif outcome.verdict is Verdict.LOST:
        truth = unpruned_verdict(position, most_positions)
        assert truth != "winnable"
        return truth
    return outcome.verdict


def test_any_variant_gets_right_verdicts():
    seen = Counter()
    for seed in range(300):
        variant = made_up_variant(seed)
        dealt = random_game(variant, seed, seed % 20).position
        heaped = late_position(variant, seed, 8 + seed % 9, hiding=seed % 2 / 2, depth=3)
        for position in (dealt, heaped):
            verdict = agreed_verdict(position, 60)
            seen[variant.any_card_fills_gap, variant.has_reserve, verdict] += 1
    kinds = [(any_card, reserve) for any_card in (False, True) for reserve in (False, True)]
    assert all(seen[*kind, "winnable"] >= 10 and seen[*kind, "lost"] for kind in kinds), seen


def test_any_layout_gets_right_verdicts():
    positions = map(cramped_position, range(30_000, 30_600))
    seen = Counter(agreed_verdict(each, 300) for each in positions if not is_locked(each))
    assert seen["winnable"] >= 250 and seen["lost"] >= 5


@pytest.mark.parametrize("kind", LOST)
def test_losses_that_only_the_search_can_prove(kind):
    for position in map(cramped_position, LOST[kind]):
        assert not is_locked(position)
        assert agreed_verdict(position, 3_000) == "lost"


@pytest.mark.parametrize(("seed", "fewest"), DETOURS.items())
def test_a_win_takes_the_detours_that_it_needs_and_fresh_lines_never_undo_one(seed, fewest):
    position, detours = cramped_position(seed), 0
    while not position.won:
        move = line_along(position, search(position).path)[0]
        detours += is_detour(position, move)
        assert detours <= fewest
        position = position.play(move)
    assert detours == fewest


def test_steps_and_detours_are_the_legal_moves():
    """Along random play, so that what the board keeps is checked after its own moves too."""

    def effect(position):
        hit = len(position.stock)
        columns = list(zip(position.columns, position.hidden, strict=True))
        return *columns[:hit], *sorted(columns[hit:]), position.stock, position.reserve

    detours = 0
    for seed in range(60):
        position, rng = cramped_position(seed), Random(seed)
        board = MoveGenerator(pack(position))
        node = board.start
        for _ in range(6):
            legal = {as_play(position, move): move for move in position.legal_moves()}
            steps, others = list(board.steps(node)), list(board.detours(node))
            assert not any(is_detour(position, legal[play]) for play in steps)
            assert all(is_detour(position, legal[play]) for play in others)
            assert {effect(position.play(legal[play])) for play in steps + others} == {
                effect(position.play(move)) for move in legal.values()
            }
            detours += len(others)
            if legal:
                play = rng.choice(steps if steps and rng.random() < 0.8 else list(legal))
                position, node = position.play(legal[play]), board.after(node, *play)
    assert detours >= 100


def test_a_trap_loses_in_positions_that_it_was_not_learned_in(monkeypatch):
    learned, matched = [], 0
    add = Traps.add
    monkeypatch.setattr(Traps, "add", lambda self, trap: (learned.append(trap), add(self, trap)))
    for seed in range(750):
        start = cramped_position(seed)
        learned.clear()
        outcome, board, rng = (
            search(start, max_tables=300),
            MoveGenerator(pack(start)),
            Random(seed),
        )
        # Until the detours have been tried, what was learned before them is not yet proved.
        sure = outcome.verdict is Verdict.WINNABLE and board.follow(board.start, outcome.path)
        traps = [trap for trap in learned if sure and not trap & board.fragile]
        for _ in range(3 if traps else 0):
            position, node = start, board.start
            while all(trap & ~node[0] for trap in traps) and (steps := list(board.steps(node))):
                play = rng.choice(steps)
                move = next(m for m in position.legal_moves() if as_play(position, m) == play)
                position, node = position.play(move), board.after(node, *play)
            if not all(trap & ~node[0] for trap in traps):
                truth = unpruned_verdict(position, 200)
                assert truth != "winnable", seed
                matched += truth == "lost"
    assert matched >= 15


def test_one_search_answers_for_every_move_as_fresh_ones_do():
    seen = Counter()
    for seed in (*range(40), 59, 418, 1406, 2186, 21990):
        position = cramped_position(seed)
        shared = Search(pack(position))
        shared.decide()
        for move in position.legal_moves()[::-3]:
            outcome, after = shared.decide(first=as_play(position, move)), position.play(move)
            assert outcome.verdict is search(after).verdict, (seed, move)
            if outcome.verdict is Verdict.WINNABLE:
                assert replay(after, line_along(after, outcome.path[1:]))[-1].won
            seen[outcome.verdict] += 1
    assert min(seen["winnable"], seen["lost"]) >= 20
