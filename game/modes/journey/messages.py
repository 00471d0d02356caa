"""What the bar says while an exercise is played, and once its goal is reached."""

from collections.abc import Mapping

from game.i18n import _
from game.i18n.coaching import sentences
from game.modes.journey import puzzle_words, words
from game.modes.journey.exercise import COACHED, WinGame
from game.modes.journey.lesson_words import moral_words, step_words
from game.modes.journey.mode import JourneyMode, Reached
from game.modes.journey.puzzle import Task
from game.modes.journey.tips import tip_for
from game.ui.kit.art.theme import Theme
from game.ui.table.bar import ActionButton, Message

Actions = Mapping[str, ActionButton]


def worded(action: ActionButton, primary: bool = False) -> ActionButton:
    return action._replace(icon="", primary=primary)


def goal_message(mode: JourneyMode, actions: Actions, theme: Theme) -> Message | None:
    exercise, goal = mode.exercise, mode.goal
    if mode.out_of_reach:
        buttons = [worded(actions["undo"], primary=True)]
        headline = _("The goal can no longer be reached")
        return Message(headline, _("Going back is free."), buttons, "cross", theme.bad)
    if exercise.lesson:
        return Message(*step_words(mode.step.id, mode.stage), icon="lesson")
    if isinstance(goal, WinGame):
        return _tip_message(mode, actions) if mode.step == COACHED else None
    if not isinstance(goal, Task):
        detail = words.goal_detail(goal, exercise.start.position)
        if mode.is_first_challenge:
            rules = _("Par is the fewest moves that do it. Undo is free; a hint leaves one star.")
            detail = sentences(detail, rules)
        return Message(words.goal_words(goal), detail, icon=words.goal_icon(goal))
    if mode.tasks.busy:
        return Message(_("Thinking…"), icon="more")
    played = exercise.played
    asked = puzzle_words.mistake_words(played) if played else puzzle_words.question_words(goal)
    return Message(*asked, icon="knot" if goal is Task.TRAP else "guard")


def _tip_message(mode: JourneyMode, actions: Actions) -> Message:
    if actions["finish"].enabled:
        return Message(_("The rest can play itself"), _("Press Finish."), icon="lesson")
    tip = tip_for(mode.game)
    buttons = [worded(actions["undo"], primary=True)] * tip.offers_undo
    return Message(tip.headline, tip.detail, buttons, tip.icon)


def praise_words(mode: JourneyMode, result: Reached) -> tuple[str, str]:
    if result.trial:
        detail = puzzle_words.saved_words(result.trial)
        if mode.goal is Task.TRAP:
            detail = puzzle_words.losing_words(result.trial.move)
        return puzzle_words.solved_title(bool(result.stars)), detail
    if mode.exercise.lesson:
        return _("Well done!"), moral_words(mode.step.id)
    if not mode.is_whole_deal:
        return words.reached_words(mode.game.cursor, len(mode.exercise.line), mode.standing.helped)
    remarks = {
        1: _("With help, a win earns one star."),
        2: _("The third star is for a win with no blunder and no lost risk."),
        3: _("No help, no blunder and no lost risk."),
    }
    return sentences(_("You won!"), _("That is the end of this land.")), remarks[result.stars]
