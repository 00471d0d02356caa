"""Find the Hard deals that a careful player usually wins and a random one does not.

python -m tools.make_fair --variant V    writes assets/deals/V-fair.bin

Each deal's result is logged under build/, so a run that is cut short carries on where it was,
and a smaller --count writes at once what has been found.
"""

import argparse
from collections.abc import Collection, Iterator
from pathlib import Path
from random import Random

from game.rules import SCORPION, VARIANTS, Variant, deal
from game.rules.levels import HARD
from game.solver.catalogue import encode, listed, path_of
from tools import make_catalogue, players

LOGS = Path(__file__).parents[1] / "build" / "fair"
# A rehearsal costs a tenth of a careful game. A deal must win every one.
REHEARSALS = 4
RANDOM_GAMES, MOST_RANDOM_WINS = 60, 4


def is_fair(variant: Variant, number: int) -> bool:
    start, rng = deal(variant, number), Random(number)
    return (
        all(players.wins_a_rehearsal(start, rng) for _ in range(REHEARSALS))
        and sum(players.wins_at_random(start, rng) for _ in range(RANDOM_GAMES)) <= MOST_RANDOM_WINS
    )


def candidates(variant: Variant, tried: Collection[int]) -> Iterator[int]:
    """The catalogue's Hard deals, and then those that it would have gone on to."""
    new = listed(variant, "new")
    yield from (number for number in new if new[number] == HARD and number not in tried)
    number = max([*new, *tried])
    while True:
        (number,) = make_catalogue.collect(variant, number + 1, {HARD: 1})[HARD]
        yield number


def find_fair(variant: Variant, wanted: int) -> list[int]:
    LOGS.mkdir(parents=True, exist_ok=True)
    with (LOGS / f"{variant.name}.txt").open("a+", encoding="ascii") as log:
        log.seek(0)
        results = {int(number): fair == "True" for number, fair in map(str.split, log)}
        numbers = candidates(variant, set(results))
        while sum(results.values()) < wanted:
            number = next(numbers)
            results[number] = is_fair(variant, number)
            print(number, results[number], file=log, flush=True)
    return [number for number, fair in results.items() if fair][:wanted]


def write_fair(variant: Variant, wanted: int) -> None:
    """A fair deal from beyond the catalogue takes the place of its last Hard one that is not."""
    fair = dict.fromkeys(find_fair(variant, wanted), HARD)
    new = listed(variant, "new")
    others = [number for number in new if new[number] == HARD and number not in fair]
    for number in fair.keys() - new.keys():
        del new[others.pop()]
        new[number] = HARD
    path_of(variant, "new").write_bytes(encode(sorted(new.items())))
    path_of(variant, "fair").write_bytes(encode(sorted(fair.items())))
    print(f"{path_of(variant, 'fair')}: {len(fair):,} deals")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--variant", choices=VARIANTS, default=SCORPION.name)
    parser.add_argument("--count", type=int, default=540, help="stop at this many fair deals")
    options = parser.parse_args(arguments)
    write_fair(VARIANTS[options.variant], options.count)


if __name__ == "__main__":
    main()
