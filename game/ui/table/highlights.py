"""Which cards the table singles out just now. A later mark replaces an earlier one."""

from typing import TYPE_CHECKING

from game.rules import Card, Position
from game.ui.table.hand import movable_cards, moves_of, obvious_move
from game.ui.table.marks import (
    LOCKED,
    LOCKED_HIDDEN,
    MOVABLE,
    PARKABLE,
    POINTED,
    SELECTED,
    Mark,
    Marks,
)

if TYPE_CHECKING:
    from game.ui.scenes.table import TableScene


def movable_marks(position: Position) -> dict[Card, Mark]:
    """In Wasp an empty column lets nearly every card move, so those with a home stand out."""
    return {c: MOVABLE if obvious_move(position, c) else PARKABLE for c in movable_cards(position)}


def highlights(table: "TableScene") -> Marks:
    position, app, loss = table.position, table.app, table.coach.advice.loss
    shown = Marks(dict(table.movable))
    chosen = table.pointer.held or table.hand.selected
    pointed = None
    if app.scene is table and app.using_keys and not table.focus:
        shown.cursor, pointed = table.keys.cursor, table.keys.card
    if app.scene is table and app.mouse.at and app.pointing and not table.pointer.held:
        pointed = table.board.card_at(app.mouse.at)
        if pointed:
            shown.cards[pointed] = POINTED
    if (card := chosen or pointed) and table.session.settings.mark_partners:
        shown.partners(position, card)
    for locked in loss.locked if loss else ():
        shown.cards[locked] = LOCKED if position.is_face_up(locked) else LOCKED_HIDDEN
    if chosen:
        if not table.pointer.held:
            shown.cards.update(dict.fromkeys(position.pile(chosen), SELECTED))
        for move in moves_of(position, chosen):
            shown.target(position, move.column)
    elif table.suggestion:
        shown.suggest(position, table.suggestion)
    return shown
