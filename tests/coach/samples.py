"""Positions for the coach's tests."""

from itertools import count

import pytest

from game.rules import SCORPION, VARIANTS, deal, parse_game
from game.solver import Verdict
from game.solver.search import search
from tests.solver.samples import table
from tests.support.known import LOSSES

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
LOST_GAMES = [parse_game(row["game"]) for row in LOSSES]


def with_other_hidden_cards(position, rng):
    view = position.view()
    return view.filled(rng.sample(view.unseen, len(view.unseen)))


def verdict(position):
    return search(position, max_tables=50_000).verdict


def winnable_deals(variant):
    deals = (deal(variant, number) for number in count())
    return (position for position in deals if verdict(position) is Verdict.WINNABLE)


# Each is won only by shifting a column, so that the stock lands elsewhere.
NEED_A_SHIFT = [
    table(
        SCORPION,
        "6S..AS",
        "KC..9C",
        "KH..2H",
        "KS..TS 7C..AC",
        "KD..AD",
        "",
        "9S 8S",
        stock="7S AH 8C",
    ),
    table(SCORPION, "KS..AS", "KH..2H", "KD..2D", "", "", "", "QC..AC", stock="KC AD AH"),
    table(
        SCORPION, "6S..AS", "KD..8D", "KS..8S", "KC..AC", "KH..AH", "", "6D..2D", stock="AD 7S 7D"
    ),
]
