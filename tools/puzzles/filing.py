"""Making a puzzle of a position: its id, and the pattern that it is filed under."""

from game.coach.choices import choices
from game.coach.knot import find_knot
from game.coach.patterns import Pattern, pattern_of
from game.modes.journey.puzzle import Puzzle, Task, id_of
from game.rules import Game, Move, Position, format_game

_RAREST_FIRST = (
    Pattern.NO_COLUMN,
    Pattern.CROSSED_HOMES,
    Pattern.BURIED_HOME,
    Pattern.RING,
    Pattern.CARRIED_HOME,
)


def puzzle_of(position: Position, grade: int, task: Task, answers: tuple[Move, ...]) -> Puzzle:
    text = format_game(Game.set_out(position))
    return Puzzle(id_of(text), grade, _pattern_in(position, task, answers), task, answers, text)


def _pattern_in(position: Position, task: Task, answers: tuple[Move, ...]) -> Pattern:
    """The rarest among the knots that its losing moves tie, at once if any does."""
    losing = [move for move in position.legal_moves() if (move in answers) == (task is Task.TRAP)]
    lost = list(map(position.play, losing))
    while lost:
        knots = (find_knot(each, frozenset(each.pack)) for each in lost)
        if patterns := [pattern_of(knot) for knot in knots if knot]:
            return min(patterns, key=_RAREST_FIRST.index)
        lost = [each.play(move) for each in lost for move in choices(each)]
    raise ValueError("no losing move leads to a small knot")
