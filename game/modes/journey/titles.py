"""What a step is called, on the map and on the panel."""

from game.i18n.cards import level_title, variant_title
from game.i18n.formats import day_words
from game.i18n.knots import pattern_title
from game.i18n.language import _
from game.modes.journey import challenges, library, trail
from game.modes.journey.exercise import DEALS, Exercise
from game.modes.journey.lesson_words import lesson_title
from game.modes.journey.puzzle_words import task_title
from game.modes.journey.trail import Step
from game.modes.journey.words import goal_icon, goal_words, land_title, step_title
from game.rules import SCORPION
from game.rules.levels import LEVELS
from game.store.progress import ProgressKind


def summary(step: Step) -> tuple[str, str]:
    """A few words and an icon for what a step on the map asks."""
    match step.kind:
        case ProgressKind.CHALLENGE:
            goal = challenges.of_the_journey()[step.id].goal
            return goal_words(goal), goal_icon(goal)
        case ProgressKind.PUZZLE:
            return task_title(library.puzzles()[step.id].task), "puzzle"
        case ProgressKind.LESSON:
            return lesson_title(step.id), "lesson"
    return _("A deal of {variant}").format(variant=variant_title(DEALS[step.id][0])), "trophy"


def heading(exercise: Exercise) -> tuple[str, list[str]]:
    """The panel's title, and the notes under it."""
    step, game = exercise.step, exercise.start
    variant = [variant_title(game.variant)] * (game.variant != SCORPION)
    if step.kind is ProgressKind.LESSON:
        return _("Lesson"), [lesson_title(step.id)]
    if step.kind is ProgressKind.MISTAKE:
        # A board of Sting is a set table, and has no number.
        deal = _("Sting") if game.number is None else _("Deal #{number}").format(number=game.number)
        return _("Mistake"), [*variant, deal]
    if day := challenges.day_of(step.id):
        level = LEVELS[challenges.daily_ids(day).index(step.id)]
        return _("Challenge"), [day_words(day), level_title(level), *variant]
    if place := trail.places().get(step):
        whole = [_("A whole deal")] * (step.kind is ProgressKind.DEAL)
        return step_title(place.number), [land_title(place.land), *whole, *variant]
    return _("Puzzle"), [pattern_title(library.puzzles()[step.id].pattern), step.id]
