"""The built-in puzzles. `python -m tools.make_puzzles` writes their file."""

from functools import cache
from pathlib import Path

from game.modes.journey.puzzle import Puzzle
from game.paths import asset


def path() -> Path:
    return asset("puzzles.txt")


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, easiest first."""
    rows = path().read_text(encoding="ascii").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_row, rows)}
