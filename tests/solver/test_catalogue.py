"""The shipped lists of deals."""

from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from random import Random

import pytest

from game.rules import SCORPION, SCORPION_II, THREE_BLIND_MICE, VARIANTS, WASP, deal
from game.solver.catalogue import (
    FIRST_DAILY,
    LEVELS,
    daily_date,
    daily_deal,
    daily_deals,
    level_of,
    listed,
    pick_deals,
)
from game.solver.player import wins

every_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
THIRTY_YEARS = (FIRST_DAILY.replace(year=2056) - FIRST_DAILY).days

# Players have played these. They never change.
PINNED_DAYS = (date(2026, 1, 1), date(2026, 12, 25), date(2028, 2, 29), date(2055, 12, 31))
PINNED_DEALS = {
    SCORPION: [10019603, 10075922, 10041910, 10147089],
    WASP: [10024899, 10006920, 10009696, 10006415],
    SCORPION_II: [10034522, 10019006, 10007430, 10090433],
    THREE_BLIND_MICE: [10008308, 10178276, 10013393, 10131385],
}
PINNED_CHECKSUMS = {
    SCORPION: "56fc5a08b56eb982",
    WASP: "3e50a364cd6692e5",
    SCORPION_II: "708b4976a22b3ea2",
    THREE_BLIND_MICE: "d8f887cf668dcc68",
}


@every_variant
def test_daily_deals_are_frozen_and_do_not_repeat_for_thirty_years(variant):
    assert [daily_deal(variant, day) for day in PINNED_DAYS] == PINNED_DEALS[variant]
    numbers = [daily_deal(variant, FIRST_DAILY + timedelta(n)) for n in range(THIRTY_YEARS)]
    assert daily_deals(variant, FIRST_DAILY + timedelta(THIRTY_YEARS - 1)) == numbers
    assert daily_deals(variant, FIRST_DAILY - timedelta(2)) == []
    assert sha256(str(numbers).encode()).hexdigest()[:16] == PINNED_CHECKSUMS[variant]
    assert len(set(numbers)) == THIRTY_YEARS


@every_variant
def test_every_date_from_the_first_has_a_deal(variant):
    with pytest.raises(ValueError, match="2026-01-01"):
        daily_deal(variant, FIRST_DAILY - timedelta(1))
    wrapped = FIRST_DAILY + timedelta(len(listed(variant, "daily")))
    assert daily_date(variant, daily_deal(variant, wrapped)) == FIRST_DAILY
    assert level_of(variant, daily_deal(variant, date.max)) in LEVELS
    for day in PINNED_DAYS:
        assert daily_date(variant, daily_deal(variant, day)) == day


@every_variant
def test_each_level_is_large_and_apart_from_the_dailies(variant):
    new = listed(variant, "new")
    assert len(new) >= 12_000
    assert all(Counter(new.values())[level] >= 3_000 for level in LEVELS)
    assert not new.keys() & listed(variant, "daily").keys()
    assert daily_date(variant, next(iter(new))) is None
    assert [level_of(variant, number) for number in (0, 1, 2**32 - 1)] == [None] * 3


@every_variant
@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.85, 1), ("medium", 0.25, 0.55), ("hard", 0, 0.05)]
)
def test_the_levels_stay_apart_with_fresh_luck(variant, level, least, most):
    rng = Random(level)
    numbers = pick_deals(variant, level, 40, rng=rng)
    assert least <= sum(wins(deal(variant, number), 2, rng) for number in numbers) / 80 <= most


def test_played_deals_come_only_when_the_level_is_used_up():
    easy = [number for number, level in listed(WASP, "new").items() if level == "easy"]
    assert sorted(pick_deals(WASP, "easy", 3, easy[3:])) == easy[:3]
    picked = pick_deals(WASP, "easy", 10, easy[3:])
    assert sorted(picked[:3]) == easy[:3]
    assert len(set(picked) & set(easy)) == 10


def test_picking_any_level_and_asking_for_too_much():
    everything = pick_deals(SCORPION, None, len(listed(SCORPION, "new")))
    assert sorted(everything) == list(listed(SCORPION, "new"))
    with pytest.raises(ValueError, match="holds 4,000 hard Scorpion deals, not 4,001"):
        pick_deals(SCORPION, "hard", 4_001)
    with pytest.raises(ValueError, match="easy, medium, hard"):
        pick_deals(SCORPION, "fiendish", 1)
