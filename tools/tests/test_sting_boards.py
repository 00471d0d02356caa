"""The search that makes Sting's boards."""

from random import Random

from game.rules import SCORPION
from tests.modes.sting.test_boards import knots_and_others
from tools.sting.traps import Recipe, trapped_table


def test_the_search_makes_a_table_that_holds_knots():
    table = trapped_table(28, SCORPION, Recipe(1.8, {3: 1.0, 4: 1.0}, 0.0), Random(0))
    assert sum(knots_and_others(table, Random(seed))[0] for seed in range(6)) >= 6
