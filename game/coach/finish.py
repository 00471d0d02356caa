"""The last few moves of a win."""

from game.solver.advice import FINISH_MOVES, finish_line

__all__ = ["FINISH_MOVES", "finish_line"]
