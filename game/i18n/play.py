"""What the controller's refusals and answers say."""

from game.coach import Hint
from game.i18n.cards import move_words
from game.i18n.coaching import guess_words, hint_words
from game.i18n.language import N_, _
from game.i18n.refusals import refusal_words
from game.play.answers import Guess
from game.play.events import Denial
from game.rules import Game
from game.rules.refusals import Refusal
from game.solver import Review

_DENIALS = {
    Denial.VERDICTS_ARE_OFF: N_("“Can I still win?” is turned off in the settings"),
    Denial.NOT_THE_MARKED_MOVE: N_("For now, try the marked move"),
    Denial.NO_UNDO: N_("There is no undo here"),
    Denial.NO_HELP: N_("There is no help here"),
    Denial.ALREADY_TRIED: N_("That move loses: try another"),
    Denial.PLAYING_ITSELF: N_("This board is safe: it plays itself"),
    Denial.OVER: N_("This game is over"),
}


def refused_words(cause: Refusal | Denial) -> str:
    return _(_DENIALS[cause]) if isinstance(cause, Denial) else refusal_words(cause)


def suggestion_words(hint: Hint | Guess) -> str:
    if isinstance(hint, Guess):
        return guess_words(hint.move, hint.reason)
    return hint_words(hint)


def when_lost(game: Game, review: Review) -> str:
    if review.lost_from is None:
        return _("There is no way to win from here.")
    if review.lost_from == 0:
        return _("This deal never had a win.")
    sentence = _("There was no way to win after move {number}, {move}.")
    if review.lost_at is None:
        sentence = _("There was no way to win after move {number}, {move}, and perhaps sooner.")
    move = move_words(game.moves[review.lost_from - 1])
    return sentence.format(number=review.lost_from, move=move)
