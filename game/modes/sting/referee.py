"""The verdict on a move, and on whether a board can finish itself."""

from functools import lru_cache

from game.coach.finish import finish_line
from game.coach.knot import knot_tied_by
from game.modes.sting.run import Act
from game.rules import Move, Position
from game.solver.reach import is_locked
from game.solver.search import Verdict, search

# A board with more cards than this still to place is too far from the end to be proved safe.
_NEARLY_CLEAR = 24


@lru_cache(maxsize=1)
def judge(position: Position, move: Move) -> Act:
    """Whether a legal move in a winnable position keeps the win, ties a knot or loses otherwise.

    This is quick enough to ask as the move is made, so a move and its penalty are one entry.
    """
    if search(position.play(move)).verdict is not Verdict.LOST:
        return Act.PLAY
    return Act.KNOT if knot_tied_by(position.view(), move) else Act.LOSE


def knots_on_offer(position: Position) -> int:
    """How many cards have a move that would tie a visible knot."""
    view = position.view()
    # The lock test is ten times quicker, and every knot fails it.
    locking = (move for move in position.legal_moves() if is_locked(position.play(move)))
    return len({move.card for move in locking if knot_tied_by(view, move)})


def is_nearly_clear(position: Position) -> bool:
    return len(position.pack) - sum(position.joins().values()) <= _NEARLY_CLEAR


def short_finish(position: Position) -> tuple[Move, ...] | None:
    """The moves that finish a board of Wasp, once they are few. None for any other board.

    Where any card takes an empty column, there are too many ways to play to prove them all safe.
    """
    return finish_line(position) or () if position.variant.any_card_fills_gap else None
