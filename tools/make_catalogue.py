"""Write or check the lists of winnable deals under assets/deals.

python -m tools.make_catalogue new       the lists that New deal draws on, if missing
python -m tools.make_catalogue daily     the daily deals; refuses to replace a list
python -m tools.make_catalogue verify    win every listed deal, through the rules
"""

import argparse
import sys
import time
from datetime import timedelta
from itertools import count
from random import Random

from game.rules import VARIANTS, Game, Variant, deal
from game.rules.levels import EASY, HARD, LEVELS, MEDIUM
from game.solver import Verdict
from game.solver.catalogue import FIRST_DAILY, Listing, encode, listed, path_of
from game.solver.lines import line_along
from game.solver.player import plays_to_a_win
from game.solver.search import Search, search
from game.solver.table import Packed, pack

DEALS_A_LEVEL = 4_000
# Whole weeks, just over 30 years.
DAILY_DEALS = 7 * 1_566
# Monday first.
WEEK = (EASY, EASY, MEDIUM, MEDIUM, MEDIUM, HARD, EASY)
# Far apart, so that the two lists share no deal.
FIRST_NUMBER: dict[Listing, int] = {"new": 100_000, "daily": 10_000_000}

GAMES = 32
# The gaps between the levels keep them clearly apart.
WINS = {EASY: range(26, GAMES + 1), MEDIUM: range(8, 20), HARD: range(1)}
# Effort is counted in tables, which no machine's speed changes. A second is about 40,000.
TABLES_TO_ENTER = 2_500
TABLES_TO_STAY = 10_000


def grade(variant: Variant, number: int) -> str | None:
    """The level of a winnable deal, by how often the simple player wins it."""
    return _grade(pack(deal(variant, number)), number, LEVELS)


def _grade(packed: Packed, number: int, wanted: tuple[str, ...]) -> str | None:
    rng, won = Random(number), 0
    for to_play in reversed(range(GAMES)):
        won += plays_to_a_win(packed, rng)
        wanted = tuple(
            level for level in wanted if won < WINS[level].stop and won + to_play >= WINS[level][0]
        )
        if not wanted:
            return None
    return wanted[0]


def collect(variant: Variant, first: int, quotas: dict[str, int]) -> dict[str, list[int]]:
    """The first deals from this number on that fill each level's quota."""
    found: dict[str, list[int]] = {level: [] for level in quotas}
    numbers = count(first)
    while wanted := tuple(level for level in quotas if len(found[level]) < quotas[level]):
        number = next(numbers)
        packed = pack(deal(variant, number))
        winnable = Search(packed).decide(TABLES_TO_ENTER).verdict is Verdict.WINNABLE
        if winnable and (level := _grade(packed, number, wanted)):
            found[level].append(number)
    return found


def new_deals(variant: Variant, a_level: int = DEALS_A_LEVEL) -> list[tuple[int, str]]:
    found = collect(variant, FIRST_NUMBER["new"], dict.fromkeys(LEVELS, a_level))
    return sorted((number, level) for level in LEVELS for number in found[level])


def daily_deals(variant: Variant, days: int = DAILY_DEALS) -> list[tuple[int, str]]:
    levels = [WEEK[(FIRST_DAILY + timedelta(day)).weekday()] for day in range(days)]
    found = collect(variant, FIRST_NUMBER["daily"], {each: levels.count(each) for each in LEVELS})
    # Shuffled by a fixed rule, so that one day's number does not suggest the next.
    for numbers in found.values():
        numbers.sort(key=lambda number: Random(number).random())
    return [(found[level].pop(), level) for level in levels]


def write(variant: Variant, listing: Listing) -> None:
    path = path_of(variant, listing)
    if listing == "daily" and path.exists():
        sys.exit(f"{path} is frozen: a date's deal never changes")
    if path.exists():
        print(f"{path} is kept; delete it to make it again", flush=True)
        return
    deals = new_deals(variant) if listing == "new" else daily_deals(variant)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(deals))
    print(f"{path}: {len(deals):,} deals", flush=True)


def verify(variant: Variant, listing: Listing) -> bool:
    failed, most_tables, most_seconds = [], 0, 0.0
    for number in listed(variant, listing):
        game, started = Game.start(variant, number), time.process_time()
        outcome = search(game.position, max_tables=TABLES_TO_STAY)
        line = line_along(game.position, outcome.path) if outcome.path else ()
        most_seconds = max(most_seconds, time.process_time() - started)
        most_tables = max(most_tables, outcome.tables)
        if not game.play(*line).position.won:
            failed.append(number)
    print(
        f"{variant.name} {listing}: {len(listed(variant, listing)):,} deals, "
        f"at most {most_tables:,} tables and {most_seconds * 1000:.0f} ms of CPU; "
        f"not won: {failed or 'none'}",
        flush=True,
    )
    return not failed


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["new", "daily", "verify"])
    parser.add_argument("--variant", choices=VARIANTS, help="default: all")
    options = parser.parse_args(arguments)
    variants = [VARIANTS[options.variant]] if options.variant else list(VARIANTS.values())
    if options.job == "verify":
        checks = [verify(variant, listing) for variant in variants for listing in FIRST_NUMBER]
        return 0 if all(checks) else 1
    for variant in variants:
        write(variant, options.job)
    return 0


if __name__ == "__main__":
    sys.exit(main())
