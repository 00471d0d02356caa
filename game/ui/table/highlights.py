"""Which cards the table singles out just now. A later mark replaces an earlier one."""

from game.play.answers import Answers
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
from game.ui.table.state import TableState


def movable_marks(position: Position) -> dict[Card, Mark]:
    """In Wasp an empty column lets nearly every card move, so those with a home stand out."""
    return {c: MOVABLE if obvious_move(position, c) else PARKABLE for c in movable_cards(position)}


def knot_cards(answers: Answers) -> tuple[Card, ...]:
    knot = answers.loss and answers.loss.knot
    return knot.marked(answers.revealed) if knot else ()


def highlights(table: TableState) -> Marks:
    position, host = table.position, table.host
    shown = Marks(dict(table.movable))
    chosen = table.pointer.held or table.hand.selected
    pointed = None
    if host.is_on_top(table) and host.using_keys and not table.focus:
        shown.cursor, pointed = table.keys.cursor, table.keys.card
    if host.is_on_top(table) and host.mouse.at and host.pointing and not table.pointer.held:
        pointed = table.board.card_at(host.mouse.at)
        if pointed:
            shown.cards[pointed] = POINTED
    if (card := chosen or pointed) and table.session.settings.mark_partners:
        shown.partners(position, card)
    for locked in knot_cards(table.controller.answers):
        shown.cards[locked] = LOCKED if position.is_face_up(locked) else LOCKED_HIDDEN
    if chosen:
        if not table.pointer.held:
            shown.cards.update(dict.fromkeys(position.pile(chosen), SELECTED))
        for move in moves_of(position, chosen):
            shown.target(position, move.column)
    elif table.suggestion:
        shown.suggest(position, table.suggestion)
    return shown
