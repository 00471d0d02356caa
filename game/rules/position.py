"""A table of cards, and the moves that it allows."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules.cards import ACE, KING, SUITS, Card, Naming
from game.rules.variants import Variant

COLUMNS = 7
JOINS_IN_A_SUIT = 12


class Move(NamedTuple):
    """A card and the column (0 to 6) it goes to. With no card, the stock is dealt."""

    card: Card | None
    column: int

    def __str__(self) -> str:
        return "stock" if self.card is None else f"{self.card}-{self.column + 1}"


STOCK = Move(None, 0)


class IllegalMoveError(ValueError):
    """The rules do not allow this move; the message says why."""


@dataclass(frozen=True, slots=True)
class Position:
    """Columns run from head to foot; the first `hidden[n]` cards of column n are face down."""

    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    hidden: tuple[int, ...]
    stock: tuple[Card, ...]

    def locate(self, card: Card) -> tuple[int, int] | None:
        """The card's column and row, or None while it is in the stock."""
        for column, cards in enumerate(self.columns):
            if card in cards:
                return column, cards.index(card)
        return None

    def face_up(self, column: int) -> tuple[Card, ...]:
        return self.columns[column][self.hidden[column] :]

    def is_face_up(self, card: Card) -> bool:
        place = self.locate(card)
        return place is not None and place[1] >= self.hidden[place[0]]

    def pile(self, card: Card) -> tuple[Card, ...]:
        """The card and everything resting on it."""
        place = self.locate(card)
        return self.columns[place[0]][place[1] :] if place else ()

    def is_joined(self, column: int, row: int) -> bool:
        """Whether this card lies on its home, both face up."""
        cards = self.columns[column]
        return self.hidden[column] < row < len(cards) and cards[row].goes_on(cards[row - 1])

    def joins(self) -> dict[str, int]:
        """For each suit, how many of its cards lie on their home."""
        counts = dict.fromkeys(SUITS, 0)
        for column, cards in enumerate(self.columns):
            for row, card in enumerate(cards):
                counts[card.suit] += self.is_joined(column, row)
        return counts

    def refusal(self, move: Move, name: Naming = str) -> str | None:
        """Why the move is illegal, or None if it is legal."""
        card, target = move
        if card is None:
            return None if self.stock else "the stock has already been dealt"
        if not 0 <= target < COLUMNS:
            return f"{name(card)} cannot go on column {target + 1}: the columns are 1 to {COLUMNS}"
        place = self.locate(card)
        if place is None or place[1] < self.hidden[place[0]]:
            return f"{name(card)} is not face up"
        if place[0] == target:
            return f"{name(card)} is already in column {target + 1}"
        if self._takes(target, card):
            return None
        if not self.columns[target]:
            return f"{name(card)} cannot go on column {target + 1}: only a King fills an empty one"
        foot = self.columns[target][-1]
        return f"{name(card)} cannot go on column {target + 1}, which ends in {name(foot)}"

    def need(self, card: Card) -> str:
        """What a card that cannot move is waiting for, in a few words for the screen."""
        if card.home is None:
            return f"{card.label} needs an empty column"
        needs = f"{card.label} needs the {card.home.label}"
        here, there = self.locate(card), self.locate(card.home)
        if here is None or there is None or not self.is_face_up(card.home):
            return needs
        if self.is_joined(*here):
            return f"{card.label} is already on the {card.home.label}"
        if here[0] == there[0]:
            return f"{needs}, which is in the same column"
        return needs if len(self.pile(card.home)) == 1 else f"{needs}, which is covered"

    def _takes(self, column: int, card: Card) -> bool:
        if cards := self.columns[column]:
            return card.goes_on(cards[-1])
        return card.rank == KING or self.variant.any_card_fills_gap

    def legal_moves(self) -> list[Move]:
        moves = [
            Move(card, target)
            for source in range(COLUMNS)
            for card in self.face_up(source)
            for target in range(COLUMNS)
            if target != source and self._takes(target, card)
        ]
        return [*moves, STOCK] if self.stock else moves

    def is_shift(self, move: Move) -> bool:
        """Whether the move only carries a whole column to an empty one."""
        return not self.columns[move.column] and any(
            cards and cards[0] == move.card for cards in self.columns
        )

    def play(self, move: Move) -> "Position":
        if reason := self.refusal(move):
            raise IllegalMoveError(reason)
        columns, hidden = list(self.columns), list(self.hidden)
        place = move.card and self.locate(move.card)
        if not place:
            for column, card in enumerate(self.stock):
                columns[column] += (card,)
            return Position(self.variant, tuple(columns), self.hidden, ())
        source, row = place
        columns[move.column] += columns[source][row:]
        columns[source] = columns[source][:row]
        if row and hidden[source] == row:
            hidden[source] -= 1
        return Position(self.variant, tuple(columns), tuple(hidden), self.stock)

    def is_finished_column(self, column: int) -> bool:
        """Whether the column is one face-up King-to-Ace run and nothing else."""
        cards = self.columns[column]
        return len(cards) == KING - ACE + 1 and all(
            self.is_joined(column, row) for row in range(1, len(cards))
        )

    @property
    def won(self) -> bool:
        return sum(map(self.is_finished_column, range(COLUMNS))) == len(SUITS)

    @property
    def dead_end(self) -> bool:
        return not self.stock and not self.won and all(map(self.is_shift, self.legal_moves()))
