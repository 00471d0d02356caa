"""Fair Hard deals."""

from game.rules import SCORPION
from game.rules.levels import HARD
from game.solver.catalogue import listed, pick_deals
from tests.coach.samples import every_variant

FAIR = listed(SCORPION, "fair")


@every_variant
def test_hard_serves_its_fair_deals_first(variant):
    fair, new = listed(variant, "fair"), listed(variant, "new")
    assert all(new[number] == HARD for number in fair)
    picked = pick_deals(variant, HARD, len(fair) + 5)
    assert set(picked[: len(fair)]) == fair.keys()
    assert len(set(picked)) == len(picked)


def test_a_fair_deal_that_was_played_is_not_served_again():
    *played, last = FAIR
    first, second = pick_deals(SCORPION, HARD, 2, set(played))
    assert first == last and second not in FAIR
