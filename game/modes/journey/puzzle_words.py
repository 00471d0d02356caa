"""What the puzzles ask, and what they say of an answer."""

from game.coach import effect_of
from game.coach.trials import Trial
from game.i18n.cards import card_label
from game.i18n.coaching import effect_words
from game.i18n.formats import number_words
from game.i18n.language import _, ngettext
from game.modes.journey.puzzle import Task
from game.rules import Move


def task_title(task: Task) -> str:
    return _("Spot the trap") if task is Task.TRAP else _("Keep the win")


def question_words(task: Task) -> tuple[str, str]:
    if task is Task.TRAP:
        return _("Which move ties a knot?"), _(
            "In a knot, cards wait on each other for ever. Play the marked move that ties one."
        )
    return _("Which move keeps the win?"), _("Only one of the marked moves does. Play it.")


def mistake_words(played: Move) -> tuple[str, str]:
    if played.card is None:
        told = _("Here you dealt the stock, and it lost.")
    else:
        told = _("Here you played {card} to column {column}, and it lost.").format(
            card=card_label(played.card), column=played.column + 1
        )
    return _("Which move keeps the win?"), told


def losing_words(move: Move) -> str:
    words = _("{card} loses the game.") if move.card else _("Dealing now loses the game.")
    return words.format(card=move.card and card_label(move.card))


def safe_words(move: Move) -> tuple[str, str]:
    """Of a move that was taken for the trap."""
    words = (
        _("Not that one: {card} is safe.") if move.card else _("Not that one: the stock is safe.")
    )
    return words.format(card=move.card and card_label(move.card)), _(
        "The game can still be won, like so."
    )


def solved_title(first_try: bool) -> str:
    return _("Solved at the first try!") if first_try else _("Solved!")


def saved_words(trial: Trial) -> str:
    if trial.move.card is None:
        return _("The stock had to come first.")
    return effect_words(trial.move, effect_of(trial.before.view(), trial.move))


def rival_words(move: Move) -> str:
    card = move.card
    words = _("Instead, {card} would have lost.") if card else _("Dealing instead would have lost.")
    return words.format(card=card and card_label(card))


def why_not_words(move: Move) -> str:
    if move.card is None:
        return _("Why not the stock?")
    return _("Why not {card}?").format(card=card_label(move.card))


def waiting_words(mistakes: int) -> str:
    if not mistakes:
        return _("None to put right")
    words = ngettext("{count} to put right", "{count} to put right", mistakes)
    return words.format(count=number_words(mistakes))
