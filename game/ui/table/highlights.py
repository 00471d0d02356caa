"""Marks the cards that can move, and where the selected one can go."""

from game.rules import Card, Move, Position
from game.ui.table.marks import MOVABLE, PARKABLE, SELECTED, Mark, Marks
from game.ui.table.selection import movable_cards, moves_of, obvious_move


def movable_marks(position: Position) -> dict[Card, Mark]:
    """A mark for each card that can move. One that can only go to an empty column gets less."""
    return {c: MOVABLE if obvious_move(position, c) else PARKABLE for c in movable_cards(position)}


def mark_choice(
    marks: Marks, position: Position, held: Card | None, selected: Card | None, move: Move | None
) -> None:
    """Marks where the dragged or selected card can go, or else the suggested move."""
    if chosen := held or selected:
        if not held:
            marks.cards.update(dict.fromkeys(position.pile(chosen), SELECTED))
        for each in moves_of(position, chosen):
            marks.target(position, each.column)
    elif move:
        marks.suggest(position, move)
