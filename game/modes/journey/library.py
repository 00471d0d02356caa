"""The built-in puzzles. `python -m tools.make_puzzles` writes their file."""

from datetime import date
from functools import cache
from pathlib import Path

from game.modes.journey.puzzle import Puzzle
from game.paths import asset


def path() -> Path:
    return asset("puzzles.txt")


@cache
def puzzles() -> dict[str, Puzzle]:
    """By id, in the order of the map: by grade, and easiest first."""
    rows = path().read_text(encoding="ascii").splitlines()
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_row, rows)}


def of_grade(grade: int) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles().values() if puzzle.grade == grade]


def number_of(puzzle: Puzzle) -> int:
    """Its place among those of its grade, from 1."""
    return of_grade(puzzle.grade).index(puzzle) + 1


def of_the_day(day: date) -> Puzzle:
    """Never one of the easiest. The ids are as good as a shuffle."""
    ids = sorted(puzzle.id for puzzle in puzzles().values() if puzzle.grade > 1)
    return puzzles()[ids[day.toordinal() % len(ids)]]
