"""Trying a move with every card shown."""

from typing import NamedTuple

from game.coach.explanation import Explanation, describe
from game.coach.tables import Stop
from game.rules import Move, Position
from game.solver import Verdict, solve


class Trial(NamedTuple):
    """What `move` comes to. `win` starts from the position `after` it."""

    before: Position
    move: Move
    verdict: Verdict
    win: tuple[Move, ...] = ()
    explanation: Explanation | None = None

    @property
    def after(self) -> Position:
        return self.before.play(self.move)


def try_move(position: Position, move: Move, stop: Stop = None) -> Trial:
    after = position.play(move)
    solution = solve(after, stop=stop)
    why = describe(position, move, stop) if solution.verdict is Verdict.LOST else None
    return Trial(position, move, solution.verdict, solution.line, why)
