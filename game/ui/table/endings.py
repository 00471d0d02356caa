"""What the table says, and offers, once a game is won or lost."""

from functools import partial

from game.play.commands import Reveal, Rewind
from game.text import _
from game.text.coaching import knot_words
from game.text.play import when_lost
from game.ui.kit.keys import Action
from game.ui.table.bar import Message, Offer
from game.ui.table.state import TableState


def ending_message(table: TableState) -> Message | None:
    new_deal = Offer("new-deal", _("New deal"), table.commands[Action.NEW], Action.NEW)
    if table.position.won and table.at_rest:
        result = [Offer("result", _("Result"), table.show_win)] if table.controller.mode.win else []
        return Message(_("This game is won."), offers=[*result, new_deal])
    answers = table.controller.answers
    if not (loss := answers.loss):
        return None
    offers = []
    if loss.rewind_to is not None:
        rewind = partial(table.do, Rewind())
        words = _("Rewind to before move {number}").format(number=loss.rewind_to + 1)
        offers.append(Offer("rewind", words, rewind, primary=True))
    if answers.can_reveal:
        offers.append(Offer("show-hidden", _("Show hidden"), partial(table.do, Reveal())))
    if table.can_undo:
        offers.append(Offer("undo", _("Undo"), table.commands[Action.UNDO], Action.UNDO))
        offers.append(Offer("restart", _("Restart"), table.commands[Action.RESTART]))
    stuck = _("No moves left.") if table.controller.dead_end else ""
    when = when_lost(table.controller.game, loss.review) if loss.review else ""
    why = knot_words(loss.knot, answers.revealed) if loss.knot else ""
    return Message(f"{stuck} {when}".strip(), why, [*offers, new_deal])
