"""What the table says, and offers, once a game is won or lost."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.kit.keys import Action
from game.ui.table.bar import Message, Offer

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene


def ending_message(table: "TableScene") -> Message | None:
    new_deal = Offer("New deal", table.app.go.new_deal, Action.NEW)
    if table.position.won and table.at_rest:
        result = [Offer("Result", table.show_win)] if table.sitting.win else []
        return Message("This game is won.", offers=[*result, new_deal])
    if not (loss := table.coach.advice.loss):
        return None
    offers = []
    if loss.rewind_to is not None and loss.rewind_to >= table.first_move:
        rewind = partial(table.rewind, loss.rewind_to)
        offers.append(Offer(f"Rewind to before move {loss.rewind_to + 1}", rewind, primary=True))
    if loss.can_reveal:
        offers.append(Offer("Show hidden", table.coach.reveal))
    if table.can_undo:
        offers.append(Offer("Undo", table.commands[Action.UNDO], Action.UNDO))
        offers.append(Offer("Restart", table.restart))
    stuck = "No moves left. " if table.coach.dead_end else ""
    return Message((stuck + loss.headline).strip(), loss.why, [*offers, new_deal])
