"""Playing the cards by keys: a cursor, Tab, and the column digits."""

from game.rules import Card, Move
from game.rules.position import COLUMNS
from game.ui.kit.easing import clamp
from game.ui.kit.keys import DIRECTIONS, Action, Key
from game.ui.table.board import Board
from game.ui.table.hand import Hand, movable_cards
from game.ui.table.layout import Spot


class CardKeys:
    def __init__(self, board: Board, hand: Hand) -> None:
        self._board, self._hand = board, hand
        self._spot: Spot | None = None
        self.proposal: Move | None = None

    @property
    def cursor(self) -> Spot:
        """Always on a face-up card or an empty column, whatever has moved since."""
        position = self._hand.position
        column, row = self._spot or (0, len(position.columns[0]))
        last = max(0, len(position.columns[column]) - 1)
        return Spot(column, int(clamp(row, position.hidden[column], last)))

    @property
    def card(self) -> Card | None:
        column, row = self.cursor
        cards = self._hand.position.columns[column]
        return cards[row] if cards else None

    def go_to(self, card: Card) -> None:
        if place := self._hand.position.locate(card):
            self._spot = Spot(*place)

    def handle(self, key: Key, cursor_shown: bool) -> bool:
        """Returns whether the key was one of these."""
        proposal, self.proposal = self.proposal, None
        if key.action in DIRECTIONS:
            self._step(*DIRECTIONS[key.action])
        elif key.action in (Action.HOME, Action.PAGE_UP, Action.END, Action.PAGE_DOWN):
            self._step(0, -52 if key.action in (Action.HOME, Action.PAGE_UP) else 52)
        elif key.action is Action.NEXT:
            self._next_movable(backwards=key.shift)
        elif key.action is Action.DIGIT and 1 <= key.digit <= COLUMNS:
            self._to_column(key.digit - 1, proposal)
        elif key.action is Action.CONFIRM and proposal and not key.shift:
            self._hand.play(proposal)
        elif key.action is Action.CONFIRM:
            if cursor_shown:
                self._hand.click(self.card, self.cursor.column, only_select=key.shift)
        else:
            self.proposal = proposal
            return False
        return True

    def _step(self, across: int, down: int) -> None:
        column, row = self.cursor
        if not across:
            self._spot = Spot(column, row + down)
            return
        position, slots = self._hand.position, self._board.layout.slots
        here, column = self.card, (column + across) % COLUMNS
        self._spot = Spot(column, len(position.columns[column]))
        # From a foot the cursor keeps to the feet, which is where cards are placed.
        if here and len(position.pile(here)) > 1 and (cards := position.face_up(column)):
            self.go_to(min(cards, key=lambda card: abs(slots[card].y - slots[here].y)))

    def _next_movable(self, backwards: bool) -> None:
        position, slots = self._hand.position, self._board.layout.slots
        cards = movable_cards(position)[:: -1 if backwards else 1]
        if not cards:
            stock = ", but the stock can be dealt" if position.stock else ""
            self._hand.refuse(f"No card can move{stock}")
            return
        here = self._spot and self.cursor
        beyond = [
            card
            for card in cards
            if here and (slots[card].spot < here if backwards else slots[card].spot > here)
        ]
        self.go_to((beyond or cards)[0])

    def _to_column(self, column: int, proposal: Move | None) -> None:
        hand, position = self._hand, self._hand.position
        if hand.selected:
            hand.place(hand.selected, column)
            return
        moves = [move for move in position.legal_moves() if move.card and move.column == column]
        moves.sort(key=position.is_shift)
        if len(moves) == 1:
            hand.play(moves[0])
        elif moves:
            index = moves.index(proposal) + 1 if proposal in moves else 0
            self.proposal = moves[index % len(moves)]
            if self.proposal.card:
                self.go_to(self.proposal.card)
        else:
            hand.refuse(self._why_nothing_fits(column))

    def _why_nothing_fits(self, column: int) -> str:
        cards = self._hand.position.columns[column]
        if not cards:
            return f"No King is free for column {column + 1}"
        wanted = cards[-1].follower
        if wanted is None:
            return "Nothing goes on an Ace"
        where = "in the same column" if wanted in self._hand.position.face_up(column) else "hidden"
        return f"{cards[-1].label} takes the {wanted.label}, which is {where}"
