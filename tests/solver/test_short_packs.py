"""Packs that stop at a rank above the Ace: rules, text, score, solver and coach."""

from dataclasses import replace
from random import Random

import pytest

from game.coach.knot import find_knot
from game.i18n.refusals import console_words
from game.rules import (
    SCORPION,
    VARIANTS,
    Card,
    Game,
    NotationError,
    Position,
    format_game,
    parse_game,
    parse_view,
)
from game.rules.cards import pack_down_to
from game.rules.score import AwardKind, scorings
from game.solver import Verdict, solve
from game.solver.player import wins
from game.solver.reach import is_locked
from tests.solver.samples import replay
from tests.solver.unpruned import unpruned_verdict

NEARLY_WON = "scorpion [KC QC JC TC 9C / KD QD JD TD 9D / KH QH JH TH 9H / KS QS JS TS / 9S / / /]"


def short_table(variant, lowest, seed, is_open=False):
    rng = Random(seed)
    cards = list(pack_down_to(lowest))
    rng.shuffle(cards)
    spare = () if is_open or seed % 2 else tuple(cards.pop() for _ in range(variant.left_over))
    used = rng.randint(3, 6)
    columns = tuple(tuple(cards[n::used]) if n < used else () for n in range(variant.columns))
    hidden = tuple(0 if is_open or not column else rng.choice([0, 0, 1, 2]) for column in columns)
    stock, reserve = ((), spare) if variant.has_reserve else (spare, ())
    return Position(variant, columns, hidden, stock, reserve)


def test_the_lowest_rank_ends_a_suit_and_wins():
    game = parse_game(NEARLY_WON + " 9S-4")
    assert not game.positions[0].won and game.position.won
    assert (game.position.lowest, game.position.suit_length, len(game.position.pack)) == (9, 5, 20)
    kinds = [award.kind for award in scorings(game)[0].awards]
    assert kinds == [AwardKind.HOME, AwardKind.COLUMN, AwardKind.SUIT]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NEARLY_WON + " 8C-1", "8C is not in this pack"),
        (NEARLY_WON.replace("9S", "9S 8S"), "lacks 8C, 8D, 8H"),
        (NEARLY_WON.replace(" 9C", ""), "lacks 9C"),
        (
            "scorpion [KC QC JC TC / KD QD JD TD / KH QH JH TH / KS QS JS TS / / / /]",
            "lacks 9C, 9D",
        ),
    ],
)
def test_an_uneven_or_too_short_pack_is_refused(text, cause):
    with pytest.raises(
        NotationError,
    ) as caught:
        parse_game(text)
    assert cause in console_words(caught.value)


def test_a_view_knows_its_pack_with_the_lowest_cards_unseen():
    view = parse_view(NEARLY_WON.replace("KC", "(??) (??) (??) (??) KC"))
    assert view.lowest == 8
    assert view.unseen == tuple(Card(8, suit) for suit in "CDHS")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_verdicts_agree_with_the_unpruned_search(variant):
    compared = []
    for seed in range(20):
        position = short_table(variant, 9, seed)
        assert parse_game(format_game(Game.set_out(position))).position == position
        solution = solve(position)
        if solution.verdict is Verdict.WINNABLE:
            assert replay(position, solution.line)[-1].won
            assert not is_locked(position) and not find_knot(position, position.pack)
        else:
            assert wins(position, 3, Random(seed)) == 0
        if (truth := unpruned_verdict(position, 400)) != "unknown":
            assert solution.verdict == truth, seed
            compared.append(truth)
    assert len(compared) >= 10


def test_the_verdict_is_that_of_a_full_pack_with_the_missing_cards_hung_on():
    def with_tail(card, lowest):
        below = range(lowest - 1, 0, -1) if card.rank == lowest else ()
        return [card, *(Card(rank, card.suit) for rank in below)]

    verdicts = []
    for seed in range(160):
        lowest = 2 + seed % 8
        short = short_table(SCORPION, lowest, seed, is_open=True)
        columns = tuple(
            tuple(each for card in cards for each in with_tail(card, lowest))
            for cards in short.columns
        )
        full = replace(short, columns=columns)
        verdicts.append(solve(short).verdict)
        assert (verdicts[-1], is_locked(short)) == (solve(full).verdict, is_locked(full)), seed
    assert set(verdicts) == {Verdict.WINNABLE, Verdict.LOST}
