"""Whether a position can still be won, and how."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from game.rules import Move, Position
from game.solver.lines import line_along
from game.solver.search import Verdict, search


@dataclass(frozen=True, slots=True)
class Solution:
    """The solver's answer. `line` wins if the verdict is winnable, and is otherwise empty."""

    verdict: Verdict
    line: tuple[Move, ...]
    seconds: float


def solve(
    position: Position, seconds: float = 10.0, stop: Callable[[], bool] | None = None
) -> Solution:
    """The verdict and a win. Unknown if time or memory runs out, or once `stop` returns true."""
    started = time.perf_counter()

    def must_stop() -> bool:
        return time.perf_counter() - started >= seconds or (stop is not None and stop())

    outcome = search(position, must_stop)
    line = line_along(position, outcome.path) if outcome.path else ()
    return Solution(outcome.verdict, line, time.perf_counter() - started)
