"""What the table says, and offers, once a game is won or lost."""

from functools import partial

from game.text import _
from game.ui.kit.keys import Action
from game.ui.table.bar import Message, Offer
from game.ui.table.state import TableState


def ending_message(table: TableState) -> Message | None:
    new_deal = Offer("new-deal", _("New deal"), table.commands[Action.NEW], Action.NEW)
    if table.position.won and table.at_rest:
        result = [Offer("result", _("Result"), table.show_win)] if table.sitting.win else []
        return Message(_("This game is won."), offers=[*result, new_deal])
    if not (loss := table.coach.advice.loss):
        return None
    offers = []
    if loss.rewind_to is not None and loss.rewind_to >= table.first_move:
        rewind = partial(table.rewind, loss.rewind_to)
        words = _("Rewind to before move {number}").format(number=loss.rewind_to + 1)
        offers.append(Offer("rewind", words, rewind, primary=True))
    if loss.can_reveal:
        offers.append(Offer("show-hidden", _("Show hidden"), table.coach.reveal))
    if table.can_undo:
        offers.append(Offer("undo", _("Undo"), table.commands[Action.UNDO], Action.UNDO))
        offers.append(Offer("restart", _("Restart"), table.commands[Action.RESTART]))
    stuck = _("No moves left.") if table.coach.dead_end else ""
    return Message(f"{stuck} {loss.headline}".strip(), loss.why, [*offers, new_deal])
