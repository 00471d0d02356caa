"""Checking a shipped puzzle against the solver, with none of the miner's short cuts."""

from collections.abc import Iterator

from game.modes.journey.puzzle import Puzzle, Task, options
from game.rules import Game
from game.solver import Verdict, solve
from tools.puzzles.filing import puzzle_of
from tools.puzzles.finding import FEWEST_CHOICES


def faults(puzzle: Puzzle) -> Iterator[str]:
    position = puzzle.game.position
    by_card = options(position)
    if len(by_card) < FEWEST_CHOICES:
        yield "it has too few choices"
    if list(puzzle.answers) not in by_card.values():
        yield "its answers are not the moves of one card"
    for move in position.legal_moves():
        keeps_the_win = (move in puzzle.answers) == (puzzle.task is Task.SAVE)
        solution = solve(position.play(move), seconds=600)
        if solution.verdict != (Verdict.WINNABLE if keeps_the_win else Verdict.LOST):
            yield f"after {move} the verdict is {solution.verdict}"
        elif keeps_the_win and not Game.set_out(position, (move, *solution.line)).position.won:
            yield f"the line after {move} does not win"
    if puzzle_of(position, puzzle.grade, puzzle.task, puzzle.answers) != puzzle:
        yield "its id or pattern is not that of its table"
