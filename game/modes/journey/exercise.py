"""An exercise is a table and a goal. Every step of the Journey is one."""

from dataclasses import dataclass
from typing import NamedTuple

from game.modes.journey import challenges, library
from game.modes.journey.lessons import LESSONS, Lesson
from game.modes.journey.puzzle import Task
from game.modes.journey.trail import Step
from game.rules import SCORPION, SCORPION_II, THREE_BLIND_MICE, WASP, Game, Move, deal, parse_game
from game.solver.goals import Goal
from game.store.losing_moves import Mistake
from game.store.progress import ProgressKind

# The shuffle that ends each land. New deal and the daily deals never serve these numbers.
DEALS = {
    "dunes": (SCORPION, 50_559),
    "oasis": (WASP, 50_001),
    "canyon": (SCORPION_II, 50_017),
    "night-trail": (THREE_BLIND_MICE, 50_001),
    "lair": (SCORPION, 50_076),
}
COACHED = Step(ProgressKind.DEAL, "dunes")


@dataclass(frozen=True, slots=True)
class WinGame:
    """The goal of a whole deal, and of most lessons."""


class Exercise(NamedTuple):
    """A table to start from, and a goal to reach on it.

    `line` is a shortest way to a challenge's goal, and `played` the player's own mistake. An
    `aside` is a lesson that was opened from a game, and leads back to it.
    """

    step: Step
    start: Game
    goal: Goal | Task | WinGame
    shows_hidden: bool = True
    line: tuple[Move, ...] = ()
    lesson: Lesson | None = None
    played: Move | None = None
    aside: bool = False


def exercise_of(step: Step) -> Exercise:
    """The step's exercise, or KeyError if it has none. For a mistake, use `exercise_from`."""
    match step.kind:
        case ProgressKind.LESSON:
            lesson = LESSONS[step.id]
            start = parse_game(f"{lesson.variant} [{lesson.table}]")
            return Exercise(step, start, lesson.goal or WinGame(), lesson.shows_hidden, (), lesson)
        case ProgressKind.PUZZLE:
            puzzle = library.puzzles()[step.id]
            return Exercise(step, puzzle.game, puzzle.task)
        case ProgressKind.CHALLENGE if challenge := challenges.find(step.id):
            return Exercise(step, challenge.game, challenge.goal, line=challenge.line)
        case ProgressKind.DEAL:
            return Exercise(step, Game.set_out(deal(*DEALS[step.id])), WinGame(), False)
    raise KeyError(str(step))


def exercise_from(mistake: Mistake) -> Exercise:
    """The position before the mistake, where any move that keeps the win is right."""
    game, step = mistake.game, Step(ProgressKind.MISTAKE, mistake.id)
    return Exercise(step, game.undo().play(), Task.SAVE, played=game.played[-1])
