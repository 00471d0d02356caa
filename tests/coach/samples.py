"""Positions for the coach's tests."""

from itertools import count

import pytest

from game.rules import VARIANTS, deal, parse_game
from game.solver import Verdict
from game.solver.search import search
from tests.known import LOSSES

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
