"""Which cards the table singles out for the player's hand. A later mark replaces an earlier one."""

from game.rules import Card, Move, Position
from game.ui.table.marks import MOVABLE, PARKABLE, SELECTED, Mark, Marks
from game.ui.table.selection import movable_cards, moves_of, obvious_move


def movable_marks(position: Position) -> dict[Card, Mark]:
    """In Wasp an empty column lets nearly every card move, so those with a home stand out."""
    return {c: MOVABLE if obvious_move(position, c) else PARKABLE for c in movable_cards(position)}


def mark_choice(
    marks: Marks, position: Position, held: Card | None, selected: Card | None, move: Move | None
) -> None:
    """Where the card in hand can go, or with none in hand the suggested move."""
    if chosen := held or selected:
        if not held:
            marks.cards.update(dict.fromkeys(position.pile(chosen), SELECTED))
        for each in moves_of(position, chosen):
            marks.target(position, each.column)
    elif move:
        marks.suggest(position, move)
