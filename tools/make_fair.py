"""Find the Hard deals that a careful player usually wins and a random one does not.

python -m tools.make_fair fair --variant V    writes assets/deals/V-fair.bin as it grows
python -m tools.make_fair sting               writes Sting's list; refuses to replace it

Each deal's result is logged under build/, so a run that is cut short carries on where it was.
"""

import argparse
import sys
from functools import partial
from pathlib import Path
from random import Random

from game.coach.sting import LIST
from game.paths import asset
from game.rules import SCORPION, VARIANTS, Variant, deal
from game.rules.levels import EASY, HARD, MEDIUM
from game.solver.catalogue import encode, listed, path_of
from tools import players

LOGS = Path(__file__).parents[1] / "build" / "fair"
RANDOM_GAMES, MOST_RANDOM_WINS = 60, 4
# A hasty game throws most deals out cheaply. The rest must win nearly all their careful ones.
HASTY_TABLES = 6
CAREFUL_WINS, MOST_CAREFUL_LOSSES = 5, 1
STING_DEALS_A_LEVEL = 1_000


def is_fair(variant: Variant, number: int) -> bool:
    start, rng = deal(variant, number), Random(number)
    if not players.wins(partial(players.careful, tables=HASTY_TABLES), start, rng):
        return False
    if sum(players.wins_at_random(start, rng) for _ in range(RANDOM_GAMES)) > MOST_RANDOM_WINS:
        return False
    results: list[bool] = []
    while results.count(True) < CAREFUL_WINS:
        results.append(players.wins(players.careful, start, rng))
        if results.count(False) > MOST_CAREFUL_LOSSES:
            return False
    return True


def write_fair(variant: Variant, wanted: int) -> None:
    LOGS.mkdir(parents=True, exist_ok=True)
    with (LOGS / f"{variant.name}.txt").open("a+", encoding="ascii") as log:
        log.seek(0)
        results = {int(number): fair == "True" for number, fair in map(str.split, log)}
        fair: list[tuple[int, str]] = []
        for number, level in listed(variant, "new").items():
            if level != HARD or len(fair) == wanted:
                continue
            if number not in results:
                results[number] = is_fair(variant, number)
                print(number, results[number], file=log, flush=True)
            if results[number]:
                fair.append((number, HARD))
                path_of(variant, "fair").write_bytes(encode(fair))
    print(f"{variant.name}: {len(fair):,} fair deals; {len(results):,} tried")


def write_sting() -> None:
    if asset(LIST).exists():
        sys.exit(f"{asset(LIST)} is frozen: a run's deals never change")
    new = listed(SCORPION, "new").items()
    easy, medium = ([each for each in new if each[1] == level] for level in (EASY, MEDIUM))
    deals = [*easy[:STING_DEALS_A_LEVEL], *medium[:STING_DEALS_A_LEVEL]]
    asset(LIST).write_bytes(encode([*deals, *listed(SCORPION, "fair").items()]))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["fair", "sting"])
    parser.add_argument("--variant", choices=VARIANTS, default=SCORPION.name)
    parser.add_argument("--count", type=int, default=600, help="stop at this many fair deals")
    options = parser.parse_args(arguments)
    if options.job == "fair":
        write_fair(VARIANTS[options.variant], options.count)
    else:
        write_sting()


if __name__ == "__main__":
    main()
