"""The tips of the coached deal. They go by the face-up cards alone, so they are not help."""

from typing import NamedTuple

from game.coach.choices import choices
from game.coach.knot import knot_tied_by, visible_knot
from game.coach.patterns import pattern_of
from game.i18n.coaching import sentences
from game.i18n.knots import pattern_words
from game.i18n.language import _
from game.rules import STOCK, Game

# After these numbers of moves, if nothing is more pressing, it says what a hint costs.
_TELLS_OF_HINTS = range(3, 7)


class Tip(NamedTuple):
    headline: str
    detail: str
    icon: str = "lesson"
    offers_undo: bool = False


def tip_for(game: Game) -> Tip:
    position = game.position
    view, moves = position.view(), choices(position)
    if knot := visible_knot(view):
        detail = sentences(pattern_words(pattern_of(knot)), _("Going back is free."))
        return Tip(_("There is a knot on the table"), detail, "knot", offers_undo=True)
    if not game.cursor:
        detail = _("Dig toward the face-down cards first. You can leave and come back at any time.")
        return Tip(_("Your first whole deal"), detail)
    if knot := next(filter(None, (knot_tied_by(view, move) for move in moves)), None):
        detail = _("Before you move a pile, see whether another card needs its last card.")
        if knot.king:
            detail = _("Another King still needs a column. See where that will come from.")
        return Tip(_("Careful: a move here ties a knot"), detail, "knot")
    if moves == [STOCK]:
        return Tip(_("Time for the stock"), _("No card can move, so deal it now."), "cards")
    if game.cursor in _TELLS_OF_HINTS:
        detail = _("But with a hint this win earns one star, not three. Undo costs nothing.")
        return Tip(_("Stuck? A hint shows a move that keeps the win"), detail, "hint")
    if any(move.card and not position.columns[move.column] for move in moves):
        detail = _("Give it to a King that uncovers something useful.")
        return Tip(_("You have an empty column"), detail, "gap")
    if any(position.play(move).hidden != position.hidden for move in moves):
        return Tip(_("You can turn up a card"), _("The more you see, the safer your moves."), "eye")
    if any(position.hidden):
        return Tip(_("Turn up the face-down cards"), _("Prefer a move that gets nearer to one."))
    return Tip(_("Every column is face up"), _("Now build each suit from King to Ace."))
