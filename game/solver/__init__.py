"""An exact solver for Scorpion and its relatives. It sees the face-down cards."""

from game.solver.hindsight import Review, review
from game.solver.search import Verdict
from game.solver.solution import Solution, solve

__all__ = ["Review", "Solution", "Verdict", "review", "solve"]
