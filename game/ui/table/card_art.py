"""The cards' art that is drawn between frames, a piece at a time."""

from collections.abc import Collection, Iterator

from game.rules.cards import ACE, JACK, KING
from game.ui.table.layout import ColumnLayout, Layout
from game.ui.table.painter import lift_shadow


def play_art(layout: Layout) -> Iterator[object]:
    """Draws the cards as they lie, and as they will after each move that can be made."""
    position, deck = layout.position, layout.grid.deck
    yield from _column_art(layout)
    yield deck.blank(), lift_shadow(deck)
    yield deck.back()
    for move in position.legal_moves():
        if not move.card or position.columns[move.column] or move.card.rank == KING:
            after = Layout(position.play(move), layout.grid, earlier=layout)
            yield from _column_art(after, layout.columns)


def picture_art(layout: Layout) -> Iterator[object]:
    """Draws the courts and Aces. They are slow, and any card may show while a column moves."""
    cards = (card for card in layout.position.pack if not ACE < card.rank < JACK)
    return map(layout.grid.deck.face, cards)


def _column_art(layout: Layout, already: Collection[ColumnLayout] = ()) -> Iterator[object]:
    """Draws the pictures and indexes that the columns show, a piece at a time."""
    deck = layout.grid.deck
    for column in layout.columns:
        if column.slots and column not in already:
            yield deck.face(column.contents.cards[-1])
            yield [
                deck.index_parts(card, slot.strip)
                for card, slot in column.slots.items()
                if slot.face_up
            ]
