from random import Random

from game.modes.journey import challenges
from game.rules import parse_game
from game.rules.cards import BY_NAME
from game.solver.goals import FreeCard
from tests.support import par
from tools.challenges.greedy import has_an_idea
from tools.challenges.mining import GOALS, Aim, mine


def test_the_miner_finds_each_goal_with_a_par_that_is_proved():
    for goal in GOALS:
        tries = (mine(Random(seed), Aim(1, goal, "scorpion")) for seed in range(500))
        found = next(filter(None, tries))
        assert found.goal.name == goal and not list(par.faults(found))


def test_greedy_play_misses_par_in_the_first_land_but_not_where_the_way_is_plain():
    for each in list(challenges.of_the_journey().values())[:17]:
        assert has_an_idea(each.game.position, each.goal, each.par)
    plain = parse_game(
        "scorpion [KH QH JH TH / KS QS JS 9H / TS 9S / KD QD JD TD 9D / KC QC JC TC 9C / / /]"
    )
    assert not has_an_idea(plain.position, FreeCard(BY_NAME["TS"]), 2)
