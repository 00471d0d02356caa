"""Measure the solver on a range of deals, beside a search with no pruning.

All times and limits are CPU time. Only what game.rules and game.solver offer to other programs
is used, so that --beside can measure an older release by the same code.
"""

import argparse
import math
import os
import platform
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass

from game.rules import STOCK, VARIANTS, Game, Position, Variant
from game.solver import Verdict, solve

BASELINE_POSITIONS = 20_000
_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Run:
    number: int
    verdict: Verdict
    moves: int
    cpu: float


def unpruned(position: Position, most_positions: int) -> Verdict:
    """Depth-first search of every legal move through the rules, with only a seen-set."""
    seen, stack = {position}, [position]
    while stack:
        position = stack.pop()
        if position.won:
            return Verdict.WINNABLE
        if len(seen) > most_positions:
            return Verdict.UNKNOWN
        # Moves onto cards go on the stack last, to be tried first.
        moves = position.legal_moves()
        moves.sort(key=lambda move: bool(move.card and position.columns[move.column]))
        for after in map(position.play, moves):
            if after not in seen:
                seen.add(after)
                stack.append(after)
    return Verdict.LOST


def start_of(variant: Variant, number: int, after_stock: bool) -> Game:
    game = Game.start(variant, number)
    return game.play(STOCK) if after_stock and game.position.stock else game


def run_solver(number: int, game: Game, seconds: float) -> Run:
    started = time.process_time()
    solution = solve(game.position, math.inf, lambda: time.process_time() - started > seconds)
    cpu = time.process_time() - started
    if (solution.verdict is Verdict.WINNABLE) != game.play(*solution.line).position.won:
        sys.exit(f"deal {number}: the line does not match the verdict")
    return Run(number, solution.verdict, len(solution.line), cpu)


def run_baseline(number: int, game: Game) -> Run:
    started = time.process_time()
    verdict = unpruned(game.position, BASELINE_POSITIONS)
    return Run(number, verdict, 0, time.process_time() - started)


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share."""
    middle = hits + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(hits * (total - hits) / total + _Z_95**2 / 4)
    return (middle - spread) / (total + _Z_95**2), (middle + spread) / (total + _Z_95**2)


def report(title: str, runs: list[Run]) -> None:
    counts = Counter(run.verdict for run in runs)
    decided = 1 - counts[Verdict.UNKNOWN] / len(runs)
    verdicts = ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict)
    print(f"{title}: {verdicts} ({decided:.2%} decided)")
    times = sorted(run.cpu for run in runs)
    median, p99 = (times[math.ceil(len(times) * share) - 1] * 1000 for share in (0.5, 0.99))
    print(
        f"  CPU {sum(times):.2f} s in all, median {median:.2f} ms, "
        f"p99 {p99:.1f} ms, worst {times[-1]:.2f} s"
    )


def report_wins(runs: list[Run]) -> None:
    """The interval is wide enough to hold every undecided deal, won or lost."""
    lengths = [run.moves for run in runs if run.verdict is Verdict.WINNABLE]
    undecided = sum(run.verdict is Verdict.UNKNOWN for run in runs)
    low, high = wilson(len(lengths), len(runs))[0], wilson(len(lengths) + undecided, len(runs))[1]
    print(f"  winnable {len(lengths) / len(runs):.2%}, 95% interval {low:.2%} to {high:.2%}")
    if lengths:
        print(f"  lines average {sum(lengths) / len(lengths):.1f} moves, longest {max(lengths)}")
    print(f"  slowest deal: {max(runs, key=lambda run: run.cpu).number}")


def report_memory() -> None:
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory {peak * (1 if sys.platform == 'darwin' else 1024) / 1e6:.0f} MB")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, help="default: all")
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=2.0, help="the limit for each deal")
    parser.add_argument("--baseline", type=int, default=20, help="deals to search unpruned too")
    parser.add_argument("--after-stock", action="store_true", help="deal the stock first")
    parser.add_argument("--beside", metavar="FOLDER", help="a checkout to measure as well")
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error("--count is at least 1")
    numbers = range(options.first, options.first + options.count)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
        runs = [
            run_solver(number, start_of(variant, number, options.after_stock), options.seconds)
            for number in numbers
        ]
        report(f"{variant.name} {numbers[0]}-{numbers[-1]}", runs)
        report_wins(runs)
        if sample := runs[: options.baseline]:
            baseline = [
                run_baseline(run.number, start_of(variant, run.number, options.after_stock))
                for run in sample
            ]
            report(f"{variant.name}, first {len(sample)}", sample)
            report(f"the same unpruned, up to {BASELINE_POSITIONS:,} positions each", baseline)
            for ours, plain in zip(sample, baseline, strict=True):
                if {ours.verdict, plain.verdict} == {Verdict.WINNABLE, Verdict.LOST}:
                    sys.exit(f"{variant.name} {ours.number}: the two searches disagree")
    report_memory()
    if options.beside:
        print(f"The same in {options.beside}:", flush=True)
        given = sys.argv[1:] if arguments is None else arguments
        command = [sys.executable, __file__, *given, "--beside=", "--baseline=0"]
        subprocess.run(command, env={**os.environ, "PYTHONPATH": options.beside}, check=True)


if __name__ == "__main__":
    main()
