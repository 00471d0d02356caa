"""The last few moves of a win."""

from game.rules import Move, Position
from game.solver.lines import short_win

FINISH_MOVES = 8


def finish_line(position: Position) -> tuple[Move, ...] | None:
    """A short win, once nothing is hidden and the stock is dealt. None if already won."""
    if position.stock or any(position.hidden):
        return None
    return short_win(position, FINISH_MOVES) or None
