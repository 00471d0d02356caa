"""Measure the coach. Times are CPU time.

python -m tools.bench_coach known       advice and blame on tests/cases/losses.jsonl
python -m tools.bench_coach fresh       the same on new losses, against odds from 300 tables
python -m tools.bench_coach claims      check every claim made of careless losses, and count reasons
python -m tools.bench_coach speed       advice, hints and judgements along advised games
python -m tools.bench_coach follow      how many winnable shuffles the advice wins
python -m tools.bench_coach levels      a careful and a random player on each level
"""

import argparse
import json
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, dropwhile, islice
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple, TypeVar

from game.coach import Blame, Explanation, advise, choose_hint, explain, judge
from game.coach.choices import choices
from game.coach.odds import OddsSampler
from game.rules import STOCK, VARIANTS, Game, Position, Variant, deal, format_game, parse_game
from game.rules.levels import HARD, LEVELS
from game.solver import Verdict
from game.solver.catalogue import listed
from game.solver.search import search
from tests.coach.claims import careless_loss, check
from tools import players

LOSSES = Path(__file__).parents[1] / "tests" / "cases" / "losses.jsonl"
REFERENCE_TABLES = 300
# A blame is clear when the move is this far below the best, or this near it.
CLEAR_MISTAKE, CLEAR_LUCK = 0.4, 0.1
_MOST_A_VERDICT = 50_000

T = TypeVar("T")


class Loss(NamedTuple):
    game: Game
    odds: dict[str, float]
    blame: str


def known_losses() -> Iterator[Loss]:
    for row in map(json.loads, LOSSES.read_text("utf-8").splitlines()):
        yield Loss(parse_game(row["game"]), row["odds"], row["blame"])


def fresh_losses(variant: Variant, first: int) -> Iterator[Loss]:
    """A random player's losing moves, with odds from other tables than the coach draws."""
    for number in winnable(variant, first):
        game, rng = Game.start(variant, number), Random(number)
        while _verdict(game.position) is Verdict.WINNABLE and (moves := choices(game.position)):
            game = game.play(rng.choice([move for move in moves if move != STOCK] or moves))
        if _verdict(game.position) is not Verdict.LOST:
            continue
        view = game.undo().position.view()
        sampler = OddsSampler(view, effort=10**8, salt=number)
        sampler.grow(REFERENCE_TABLES, sampler.choices, always=sampler.choices)
        odds = {str(move): sampler.odds(move) for move in view.legal_moves()}
        gap = max(odds.values()) - odds[str(game.moves[-1])]
        blame = "mistake" if gap >= CLEAR_MISTAKE else "luck" if gap <= CLEAR_LUCK else "either"
        yield Loss(game, odds, blame)


def winnable(variant: Variant, first: int) -> Iterator[int]:
    return (n for n in count(first) if _verdict(deal(variant, n)) is Verdict.WINNABLE)


def _verdict(position: Position) -> Verdict:
    return search(position, max_tables=_MOST_A_VERDICT).verdict


class Stopwatch:
    def __init__(self) -> None:
        self._times: dict[str, list[float]] = {}

    def time(self, name: str, work: Callable[[], T]) -> T:
        began = time.process_time()
        result = work()
        self._times.setdefault(name, []).append(1000 * (time.process_time() - began))
        return result

    def show(self) -> None:
        for name, times in self._times.items():
            p99 = sorted(times)[int(0.99 * len(times))]
            print(
                f"  {name}: median {median(times):.0f} ms, p99 {p99:.0f} ms, "
                f"worst {max(times):.0f} ms (n={len(times)})"
            )


def measure_losses(losses: Iterator[Loss]) -> None:
    watch = Stopwatch()
    regrets, errors, agreed = [], [], []
    for game, odds, blame in losses:
        view = game.undo().position.view()
        advice = watch.time("advise", partial(advise, view))
        regrets.append(max(odds.values()) - odds[str(advice.move)])
        errors += [abs(share - odds[str(move)]) for move, share in advice.odds.items()]
        judged = watch.time("judge", partial(judge, view, game.moves[-1]))
        agreed += [(judged is Blame.LUCK) == (blame == "luck")] if blame != "either" else []
    print(f"{len(regrets)} losses")
    print(f"  the advised move is {mean(regrets):.3f} below the best, on average")
    print(f"  odds are off by {mean(errors):.3f} on average, and {max(errors):.2f} at most")
    print(f"  clear blames that agree: {sum(agreed)} of {len(agreed)}")
    watch.show()


def measure_claims(variant: Variant, numbers: Iterator[int], losses: int, log: Path | None) -> None:
    """Exits with status 1 if any claim is false."""
    lines = log.read_text("utf-8").splitlines() if log and log.exists() else []
    rows = list(map(json.loads, lines))
    if rows:
        numbers = islice(dropwhile(lambda number: number != rows[-1]["deal"], numbers), 1, None)
    games = filter(None, (careless_loss(variant, number) for number in numbers))
    for game in islice(games, max(0, losses - len(rows))):
        rows.append(_checked(game))
        if log:
            with log.open("a", encoding="utf-8") as file:
                print(json.dumps(rows[-1]), file=file)
    false = [row for row in rows if row["false"]]
    print(f"{variant.name}: {len(rows)} losses, {len(false)} with a false claim")
    for row in false:
        print(f"  {row['game']}: {row['false']}")
    for blame in Blame:
        own = [row for row in rows if row["blame"] == blame]
        for key in ("reason", "pattern"):
            counts = Counter(row[key] for row in own).most_common()
            print(f"  {blame}, {len(own)}: " + ", ".join(f"{each} {n}" for each, n in counts))
    if rows:
        times = sorted(row["ms"] for row in rows)
        print(f"  explain: median {median(times):.0f} ms, p99 {times[int(0.99 * len(times))]} ms")
    if false:
        raise SystemExit(1)


def _checked(game: Game) -> dict[str, object]:
    began = time.process_time()
    found = explain(game.undo().position, game.played[-1])
    spent, false = round(1000 * (time.process_time() - began)), ""
    try:
        check(found)
    except AssertionError as error:
        false = f"{traceback.extract_tb(error.__traceback__)[-1].line}"
    row = {"deal": game.number, "game": format_game(game), "blame": found.blame, "false": false}
    return row | {"reason": _kind_of_reason(found), "pattern": found.pattern, "ms": spent}


def _kind_of_reason(found: Explanation) -> str:
    if found.knot and found.sequel:
        return "forced"
    if found.knot:
        return "king" if found.knot.king else "ring"
    if found.damage:
        return "stock" if found.sequel else found.damage.harm.name.lower()
    return "deep"


def measure_speed(variant: Variant, first: int, games: int) -> None:
    watch = Stopwatch()
    for number in islice(winnable(variant, first), games):
        position, rng = deal(variant, number), Random(number)
        while (position.stock or any(position.hidden)) and _verdict(position) is Verdict.WINNABLE:
            view = position.view()
            advice = watch.time("advise", partial(advise, view))
            watch.time("hint", partial(choose_hint, position))
            watch.time("judge", partial(judge, view, rng.choice(view.legal_moves())))
            assert advice.move, "a winnable position has a move"
            position = position.play(advice.move)
    print(f"{variant.name}, {games} games, while any card is unseen")
    watch.show()


def measure_following(variant: Variant, first: int, games: int) -> None:
    numbers = islice(winnable(variant, first), games)
    won = sum(players.wins(players.advised, deal(variant, n), Random(n)) for n in numbers)
    print(f"{variant.name}: advice wins {won} of {games} winnable shuffles ({won / games:.0%})")


def measure_levels(variant: Variant, seed: int, games: int) -> None:
    new = listed(variant, "new")
    groups = {level: [number for number in new if new[number] == level] for level in LEVELS}
    groups[f"fair {HARD}"] = list(listed(variant, "fair"))
    for name, numbers in groups.items():
        rng = Random(f"bench {seed}")
        starts = [deal(variant, number) for number in rng.sample(numbers, min(games, len(numbers)))]
        if starts:
            careful = mean(players.wins(players.careful, start, rng) for start in starts)
            random = mean(players.wins_at_random(start, rng) for start in starts * 10)
            print(
                f"{variant.name} {name} ({len(numbers):,} deals): careful {careful:.0%} "
                f"(n={len(starts)}), random {random:.0%} (n={10 * len(starts)})",
                flush=True,
            )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["known", "fresh", "claims", "speed", "follow", "levels"])
    parser.add_argument("--variant", choices=VARIANTS, default="scorpion")
    parser.add_argument("--first", type=int, default=500_000, help="the first deal, or the seed")
    parser.add_argument("--count", type=int, default=120, help="losses, games, or deals a level")
    parser.add_argument("--fair", action="store_true", help="claims: on the fair Hard deals")
    parser.add_argument("--log", type=Path, help="claims: a file of results, to resume from")
    options = parser.parse_args(arguments)
    variant = VARIANTS[options.variant]
    if options.job in ("known", "fresh"):
        losses = known_losses() if options.job == "known" else fresh_losses(variant, options.first)
        measure_losses(islice(losses, options.count))
    elif options.job == "claims":
        numbers = iter(listed(variant, "fair")) if options.fair else count(options.first)
        measure_claims(variant, numbers, options.count, options.log)
    else:
        jobs = {"speed": measure_speed, "follow": measure_following, "levels": measure_levels}
        jobs[options.job](variant, options.first, options.count)


if __name__ == "__main__":
    main()
