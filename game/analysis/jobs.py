"""Jobs for the worker process, which can import only the standard library and this game."""

from collections.abc import Callable, Collection, Mapping
from time import perf_counter

from game import coach
from game.coach import Audit, Explanation, Hint
from game.rules import Game, Move, Position
from game.rules.position import Line
from game.solver import Solution, Verdict, solve

ShouldStop = Callable[[], bool]

# A move that takes longer than this is looked at only if it is played.
_SECONDS_A_MOVE = 0.15
_SECONDS_AHEAD = 1.0


def look_ahead(position: Position, *, stop: ShouldStop) -> dict[Move, Solution]:
    """The verdicts that come quickly, of moves onto a card first."""
    ends, found = perf_counter() + _SECONDS_AHEAD, {}
    for move in sorted(position.legal_moves(), key=lambda move: _is_parking(position, move)):
        if stop() or perf_counter() > ends:
            break
        solution = solve(position.play(move), _SECONDS_A_MOVE, stop)
        if solution.verdict is not Verdict.UNKNOWN:
            found[move] = solution
    return found


def _is_parking(position: Position, move: Move) -> bool:
    return move.card is not None and not position.columns[move.column]


def explain(
    position: Position, move: Move, barred: frozenset[Move], *, stop: ShouldStop, line: Line
) -> Explanation:
    return coach.explain(position, move, stop, line, barred)


def hint(
    position: Position, line: Line, avoid: Collection[Position], *, stop: ShouldStop
) -> Hint | None:
    return coach.choose_hint(position, stop, line, avoid)


def audit(
    game: Game,
    undone: tuple[Line, ...],
    brief: bool,
    *,
    stop: ShouldStop,
    known: Mapping[Position, Verdict],
) -> Audit:
    return coach.audit(game, undone, stop, known, brief=brief)
