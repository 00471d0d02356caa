"""Measure Sting with simulated players. docs/content.md has the results of `runs`.

python -m tools.sting.simulate boards    what a random player meets on each board
python -m tools.sting.simulate runs      how far each kind of player gets
python -m tools.sting.simulate charms    how often each charm is the best pick of its offer
python -m tools.sting.simulate verdicts  how long it takes to judge a move
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from itertools import product
from random import Random
from statistics import fmean, geometric_mean, median, quantiles
from typing import NamedTuple

from game.modes.sting import ledger, referee
from game.modes.sting.boards import SIZES, board_at, offer_at, twist_at
from game.modes.sting.charms import CHARMS
from game.modes.sting.run import Act
from game.modes.sting.standing import BOARDS_AN_ACT, BOARDS_TO_WIN, Deed, OnBoard, Standing
from game.play.controller import PACE_SECONDS
from tests.support.playouts import Loss, random_win
from tools.sting.traces import Trace, traces_at

# The seconds for which the clock stands still: a move that plays itself, and the scenes between
# boards, with the choice of a charm.
SELF_MOVE_SECONDS, BETWEEN_BOARDS_SECONDS = PACE_SECONDS, 9.0
# A pick is judged by the geometric mean of the scores of this many runs.
RUNS_A_PICK = 4


class Player(NamedTuple):
    """`sees` is the share of knots avoided, and `chaining` how often a chain is followed."""

    seconds: float
    sees: float
    chaining: float = 0.8


PLAYERS = {
    "hasty": Player(1.0, 0.0, chaining=0.0),
    "casual": Player(3.5, 0.6),
    "sharp": Player(2.5, 0.8),
    "slow and sure": Player(4.0, 0.95),
    "flawless": Player(1.0, 1.0),
}


class Result(NamedTuple):
    standing: Standing
    minutes_to_win: float | None


def play(number: int, player: Player, picks: Sequence[int], seed: int) -> Result:
    """A whole run. `picks` says which charm of each offer to take, and repeats."""
    run, seconds, won_after = Standing(), 0.0, None
    while True:
        rng = Random(f"{number}:{seed}:{run.stage}")
        board = rng.choice(traces_at(number, run.stage, player.chaining))
        run = run._replace(board=OnBoard(twist_at(number, run.stage), board.suit_order))
        run, spent = _play_board(run, board, player, rng)
        if run.lives and run.seconds:
            run = ledger.cleared(run).standing
        if not (run.lives and run.seconds):
            return Result(run, won_after)
        seconds += spent
        if run.stage == BOARDS_TO_WIN:
            won_after = seconds / 60
        seconds += BETWEEN_BOARDS_SECONDS
        pick = picks[(run.stage - 1) % len(picks)]
        run = ledger.took(run, offer_at(number, run.stage)[pick]).standing


def _play_board(run: Standing, board: Trace, player: Player, rng: Random) -> tuple[Standing, float]:
    # Knowing that a knot is there halves the chance of missing it.
    warned = any(CHARMS[held.id].shows_knots for held in run.charms)
    misses, spent = (1 - player.sees) / (2 if warned and player.sees else 1), 0.0
    for step in board.steps:
        if step is Act.KNOT and rng.random() < misses:
            run = ledger.blundered(run).standing
        elif isinstance(step, Deed) and step.thought is None:
            run, spent = ledger.moved(run, step).standing, spent + SELF_MOVE_SECONDS
        elif isinstance(step, Deed):
            thought = player.seconds * rng.gammavariate(3, 1 / 3)
            run, spent = ledger.waited(run, thought), spent + thought
            if not run.seconds:
                run = ledger.timed_out(run).standing
            if run.seconds:
                run = ledger.moved(run, step._replace(thought=thought)).standing
        if not (run.lives and run.seconds):
            break
    return run, spent


def _any_picks(number: int) -> list[int]:
    return Random(number).choices(range(3), k=BOARDS_TO_WIN - 1)


def report_boards(runs: int) -> None:
    print("| Board | Cards | Knots | Other losses | Cards in a knot | Tied by a chain's link |")
    for stage, size in enumerate(SIZES):
        knots: list[tuple[int, bool]] = []
        others = 0
        for number in range(runs):
            steps = random_win(board_at(number, stage).game.position, Random(f"fresh {number}"))
            losses = [(each, each.knot()) for each in steps if isinstance(each, Loss)]
            tying = {
                loss.move.card: (len(knot), loss.chains) for loss, knot in losses[::-1] if knot
            }
            knots += tying.values()
            others += len({loss.move.card for loss, knot in losses if not knot})
        sizes, chains = zip(*knots, strict=True)
        print(
            f"| {stage + 1} | {size} | {len(knots) / runs:.2f} | {others / runs:.2f} "
            f"| {fmean(sizes):.1f} | {fmean(chains):.0%} |"
        )


def report_runs(runs: int) -> None:
    print("| Player | Wins | Ends in act 1 | By the clock | Score | Minutes to win | Most boards |")
    for name, player in PLAYERS.items():
        results = [play(number, player, _any_picks(number), 0) for number in range(runs)]
        ends = [result.standing for result in results]
        minutes = sorted(filter(None, (result.minutes_to_win for result in results)))
        deciles = quantiles(minutes, n=10) if len(minutes) > 1 else None
        span = f"{deciles[4]:.1f} ({deciles[0]:.1f}-{deciles[-1]:.1f})" if deciles else ""
        print(
            f"| {name} | {fmean(end.won for end in ends):.1%} "
            f"| {fmean(end.stage < BOARDS_AN_ACT for end in ends):.0%} "
            f"| {fmean(not end.seconds for end in ends):.0%} "
            f"| {median(end.score for end in ends):,.0f} | {span} "
            f"| {max(end.stage for end in ends)} |"
        )


def report_charms(runs: int) -> None:
    """Each offer that is reached is tried three ways, with the run's other picks the same."""
    player = PLAYERS["sharp"]
    offered, best = Counter[str](), Counter[str]()

    def worth(number: int, picks: list[int]) -> float:
        scores = (play(number, player, picks, seed).standing.score for seed in range(RUNS_A_PICK))
        return geometric_mean(max(score, 1) for score in scores)

    for number in range(runs):
        picks = _any_picks(number)
        as_picked = worth(number, picks)
        for place, picked in enumerate(picks):
            worths = [
                as_picked
                if pick == picked
                else worth(number, [*picks[:place], pick, *picks[place + 1 :]])
                for pick in range(3)
            ]
            if max(worths) > min(worths):
                offer = offer_at(number, place + 1)
                offered.update(offer)
                best[offer[worths.index(max(worths))]] += 1
    for charm in sorted(CHARMS, key=lambda each: -best[each] / offered[each]):
        print(f"| {charm} | {offered[charm]} | {best[charm] / offered[charm]:.0%} |")


def report_verdicts(runs: int) -> None:
    """The processor time of a verdict on every legal move along a random win of each board."""
    times = []
    for number, stage in product(range(runs), range(BOARDS_TO_WIN)):
        steps = random_win(board_at(number, stage).game.position, Random(number))
        for position in (step for step in steps if not isinstance(step, Loss)):
            for move in position.legal_moves():
                started = time.process_time()
                referee.judge(position, move)
                times.append((time.process_time() - started) * 1000)
    middle, p99, worst = median(times), quantiles(times, n=100)[-1], max(times)
    print(f"{len(times):,} moves: median {middle:.1f} ms, p99 {p99:.1f}, worst {worst:.0f}")


REPORTS = {
    "verdicts": report_verdicts,
    "boards": report_boards,
    "runs": report_runs,
    "charms": report_charms,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("report", choices=REPORTS)
    parser.add_argument("--runs", type=int, default=100)
    options = parser.parse_args()
    REPORTS[options.report](options.runs)


if __name__ == "__main__":
    main()
