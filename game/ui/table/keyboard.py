"""Playing the cards by keys: a cursor, Tab, and the column digits."""

from pygame.math import clamp

from game.i18n.keys import no_move_words, nothing_fits_words
from game.rules import Card, Move
from game.rules.cards import PACK
from game.ui.kit.keys import DIRECTIONS, Action, Key
from game.ui.table.board import Board
from game.ui.table.layout import Spot
from game.ui.table.selection import Selection, movable_cards

DIGITS = 10
_LEAPS = {Action.HOME: -1, Action.PAGE_UP: -1, Action.END: 1, Action.PAGE_DOWN: 1}


def column_digit(column: int) -> int:
    """The tenth column is 0, as on the keyboard."""
    return (column + 1) % DIGITS


class CardKeys:
    def __init__(self, board: Board, selection: Selection) -> None:
        self._board, self._selection = board, selection
        self._spot: Spot | None = None
        self.proposal: Move | None = None

    @property
    def cursor(self) -> Spot:
        """Always on a face-up card or an empty column, whatever has moved since."""
        position = self._selection.position
        column, row = self._spot or (0, len(position.columns[0]))
        if column >= len(position.columns) and position.reserve:
            return Spot(len(position.columns), int(clamp(row, 0, len(position.reserve) - 1)))
        column = min(column, len(position.columns) - 1)
        last = max(0, len(position.columns[column]) - 1)
        return Spot(column, int(clamp(row, position.hidden[column], last)))

    @property
    def card(self) -> Card | None:
        position, (column, row) = self._selection.position, self.cursor
        cards = (*position.columns, position.reserve)[column]
        return cards[row] if cards else None

    def go_to(self, card: Card) -> None:
        position = self._selection.position
        if card in position.reserve:
            self._spot = Spot(len(position.columns), position.reserve.index(card))
        elif place := position.locate(card):
            self._spot = Spot(*place)

    def go_to_spot(self, spot: Spot) -> None:
        self._spot, self.proposal = spot, None

    def takes(self, key: Key) -> bool:
        if key.action is Action.DIGIT:
            return (key.digit - 1) % DIGITS < len(self._selection.position.columns)
        return key.action in (*DIRECTIONS, *_LEAPS, Action.NEXT, Action.CONFIRM)

    def handle(self, key: Key, cursor_shown: bool) -> None:
        """For a key that it `takes`."""
        proposal, self.proposal = self.proposal, None
        if key.action in DIRECTIONS:
            self._step(*DIRECTIONS[key.action])
        elif key.action in _LEAPS:
            self._step(0, _LEAPS[key.action] * len(PACK))
        elif key.action is Action.NEXT:
            self._next_movable(backwards=key.shift)
        elif key.action is Action.DIGIT:
            self._to_column((key.digit - 1) % DIGITS, proposal)
        elif proposal and not key.shift:
            self._selection.play(proposal)
        elif cursor_shown:
            in_reserve = self.card in self._selection.position.reserve
            self._selection.click(self.card, None if in_reserve else self.cursor.column, key.shift)

    def _step(self, across: int, down: int) -> None:
        column, row = self.cursor
        position, slots = self._selection.position, self._board.layout.slots
        # The reserve's cards may lie side by side, so every arrow steps through them.
        if not across or (
            column == len(position.columns) and 0 <= row + across < len(position.reserve)
        ):
            self._spot = Spot(column, row + down + across)
            return
        here, column = (
            self.card,
            (column + across) % (len(position.columns) + bool(position.reserve)),
        )
        if column == len(position.columns):
            self._spot = Spot(column, 0 if across > 0 else len(position.reserve))
            return
        self._spot = Spot(column, len(position.columns[column]))
        # From a foot the cursor keeps to the feet, which is where cards are placed.
        if here and len(position.pile(here)) > 1 and (cards := position.face_up(column)):
            self.go_to(min(cards, key=lambda card: abs(slots[card].y - slots[here].y)))

    def _next_movable(self, backwards: bool) -> None:
        position, slots = self._selection.position, self._board.layout.slots
        cards = movable_cards(position)[:: -1 if backwards else 1]
        if not cards:
            self._selection.refuse(no_move_words(position))
            return
        here = self._spot and self.cursor
        beyond = [
            card
            for card in cards
            if here and (slots[card].spot < here if backwards else slots[card].spot > here)
        ]
        self.go_to((beyond or cards)[0])

    def _to_column(self, column: int, proposal: Move | None) -> None:
        selection, position = self._selection, self._selection.position
        if selection.selected:
            selection.place(selection.selected, column)
            return
        moves = [move for move in position.legal_moves() if move.card and move.column == column]
        moves.sort(key=position.is_shift)
        if len(moves) == 1:
            selection.play(moves[0])
        elif moves:
            index = moves.index(proposal) + 1 if proposal in moves else 0
            self.proposal = moves[index % len(moves)]
            if self.proposal.card:
                self.go_to(self.proposal.card)
        else:
            selection.refuse(nothing_fits_words(position, column))
