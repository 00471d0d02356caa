"""Where a game was lost."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.rules import Game, Move, Position
from game.solver.search import Verdict
from game.solver.solution import solve

# Every position first gets a short look, so that one hard position cannot use up all the time.
_FIRST_SHARE = 1 / 64
_SHARE_GROWTH = 4


@dataclass(frozen=True, slots=True)
class Review:
    """Which of a game's positions could be won.

    Those up to `winnable_until` are winnable, and those from `lost_from` on are lost.
    Any between are not decided. `winnable_until` is -1 if none is proven winnable; otherwise
    `line` wins from that position, unless it was known to be winnable and time ran out.
    """

    winnable_until: int
    lost_from: int | None
    line: tuple[Move, ...]

    @property
    def lost_at(self) -> int | None:
        """The move after which no win was left, or 0 if the deal never had one, where known."""
        return self.lost_from if self.lost_from == self.winnable_until + 1 else None


def review(
    game: Game,
    seconds: float = 10.0,
    stop: Callable[[], bool] | None = None,
    known: Mapping[Position, Verdict] | None = None,
) -> Review:
    """Finds the losing move by bisection, since whatever follows a lost position is lost.

    No position that is `known` to be lost is searched again. The last one that is known to be
    winnable may be, for its line.
    """
    deadline = time.perf_counter() + seconds
    end = game.cursor + 1
    verdicts = [known.get(position) for position in game.positions[:end]] if known else []
    lost = verdicts.index(Verdict.LOST) if Verdict.LOST in verdicts else end
    winnable = max((n for n, v in enumerate(verdicts[:lost]) if v == Verdict.WINNABLE), default=-1)
    line: tuple[Move, ...] | None = None
    share = _FIRST_SHARE
    undecided: list[int] = []
    while lost - winnable > 1:
        index = _next_probe(winnable, lost, end, undecided)
        if index is None:
            if share >= 1:
                break
            share, undecided = share * _SHARE_GROWTH, []
            continue
        allowed = min(seconds * share, deadline - time.perf_counter())
        solution = solve(game.positions[index], allowed, stop)
        if solution.verdict is Verdict.WINNABLE:
            winnable, line = index, solution.line
        elif solution.verdict is Verdict.LOST:
            lost = index
        elif time.perf_counter() >= deadline or (stop is not None and stop()):
            break
        else:
            undecided.append(index)
    if line is None and winnable >= 0:
        line = solve(game.positions[winnable], deadline - time.perf_counter(), stop).line
    return Review(winnable, lost if lost < end else None, line or ())


def _next_probe(winnable: int, lost: int, end: int, undecided: list[int]) -> int | None:
    """The last position first, then the middle of an untried stretch beside a proven one."""
    open_ones = [index for index in undecided if winnable < index < lost]
    if lost == end and end - 1 not in open_ones:
        return end - 1
    for low, high in (
        (winnable, min(open_ones, default=lost)),
        (max(open_ones, default=winnable), lost),
    ):
        if high - low > 1:
            return (low + high) // 2
    return None
