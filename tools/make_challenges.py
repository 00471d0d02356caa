"""Write or check the challenges and the Journey's steps, in assets/.

python -m tools.make_challenges mine --seconds 900   look for more, from where the last run stopped
python -m tools.make_challenges pick                 lay them out; it replaces no shipped file
python -m tools.make_challenges verify               prove every par again
"""

import sys
import time
from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from itertools import product
from pathlib import Path
from random import Random

from game.modes.journey import challenges, trail
from game.modes.journey.challenges import DAYS_IN_A_ROUND, FIRST_DAY, Challenge
from game.paths import asset
from game.rules import VARIANTS
from tests.support.par import faults
from tools import miner_command
from tools.challenges.greedy import has_an_idea
from tools.challenges.mining import GOALS, GRADES, Aim, mine
from tools.challenges.picking import plan_days, plan_journey

FINDS = Path("build/challenge-finds.txt")
# How many to find of each goal in each variant, by grade.
_WANTED = {1: 18, 2: 20, 3: 32, 4: 32, 5: 24}


def read_finds(finds: Path) -> list[tuple[int, int, Challenge]]:
    """Each line is a seed, a grade and the challenge that they gave."""
    lines = finds.read_text().splitlines() if finds.exists() else []
    rows = (line.split(" ", 2) for line in lines)
    return [(int(seed), int(grade), Challenge.from_row(row)) for seed, grade, row in rows]


def mine_for(seconds: float, finds: Path) -> None:
    found = read_finds(finds)
    have = Counter(Aim(grade, each.goal.name, each.variant_name) for _, grade, each in found)
    seed = max((seed for seed, _, _ in found), default=0)
    aims = [aim for aim in map(Aim._make, product(GRADES, GOALS, VARIANTS)) if aim.is_possible]
    finds.parent.mkdir(parents=True, exist_ok=True)
    with finds.open("a", buffering=1) as file:
        while time.process_time() < seconds:
            # Scorpion itself gets a double share.
            aims = [a for a in aims if have[a] < _WANTED[a.grade] * (1 + (a.variant == "scorpion"))]
            if not aims:
                break
            rng = Random(seed := seed + 1)
            if challenge := mine(rng, aim := rng.choice(aims)):
                have[aim] += 1
                print(seed, aim.grade, challenge.as_row(), file=file)
    print(f"mined as far as seed {seed:,}: {have.total():,} finds")


def pick(finds: Path) -> None:
    """Ids and dates never change once shipped, so only a missing file is written."""
    pool = [challenge for _, _, challenge in read_finds(finds)]
    if asset(trail.FILE).exists():
        pool = [each for each in pool if each.id not in challenges.of_the_journey()]
    else:
        lands, chosen = plan_journey(pool)
        _write(trail.FILE, (" ".join(map(str, steps)) for steps in lands))
        _write(challenges.JOURNEY_FILE, (each.as_row() for each in chosen))
    if not asset(challenges.DAILY_FILE).exists():
        _write(challenges.DAILY_FILE, (each.as_row() for each in plan_days(pool)))


def _write(name: str, lines: Iterable[str]) -> None:
    asset(name).write_bytes("".join(f"{line}\n" for line in lines).encode("ascii"))
    print(f"wrote {name}")


def verify() -> int:
    """A later round of days has the same tables in other suits, so one round proves them all."""
    days = (FIRST_DAY + timedelta(day) for day in range(DAYS_IN_A_ROUND))
    every = [*challenges.of_the_journey().values()]
    every += (challenge for day in days for challenge in challenges.of_the_day(day))
    found = [f"{each.id}: {fault}" for each in every for fault in faults(each)]
    found += (
        f"{each.id}: greedy play makes par"
        for each in every
        if not has_an_idea(each.game.position, each.goal, each.par)
    )
    print(*found, f"{len(every):,} challenges, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(miner_command.run(__doc__, FINDS, mine_for, pick, verify))
