"""Where the cards lie, the moves that this allows, and how much of it the player sees."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from game.rules.cards import KING, PACK, SUITS, Card, lowest_rank, pack_down_to
from game.rules.refusals import IllegalMoveError, Need, NeedKind, Obstacle, Refusal
from game.rules.variants import Variant

_HOMES = {card: card.home for card in PACK}


class Move(NamedTuple):
    """A card and the column (counted from 0) it goes to. With no card, the stock is dealt."""

    card: Card | None
    column: int

    def __str__(self) -> str:
        return "stock" if self.card is None else f"{self.card}-{self.column + 1}"


STOCK = Move(None, 0)
# Moves in the order in which they are played.
Line = tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """Where every card lies.

    Columns run from head to foot. The first `hidden[n]` cards of column n are face down.
    """

    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    hidden: tuple[int, ...]
    stock: tuple[Card, ...]
    reserve: tuple[Card, ...] = ()

    @property
    def lowest(self) -> int:
        """The rank that ends a run: the Ace, or a higher one in a short pack."""
        return lowest_rank(sum(map(len, self.columns)) + len(self.stock) + len(self.reserve))

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card in the game."""
        return pack_down_to(self.lowest)

    @property
    def suit_length(self) -> int:
        """How many cards a finished suit has."""
        return KING + 1 - self.lowest

    def locate(self, card: Card) -> tuple[int, int] | None:
        """The card's column and row, or None while it is in the stock or the reserve."""
        for column, cards in enumerate(self.columns):
            if card in cards:
                return column, cards.index(card)
        return None

    def face_up(self, column: int) -> tuple[Card, ...]:
        return self.columns[column][self.hidden[column] :]

    def is_face_up(self, card: Card) -> bool:
        place = self.locate(card)
        return place[1] >= self.hidden[place[0]] if place else card in self.reserve

    def pile(self, card: Card) -> tuple[Card, ...]:
        """The card and everything resting on it."""
        if place := self.locate(card):
            return self.columns[place[0]][place[1] :]
        return (card,) if card in self.reserve else ()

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

    def why_not(self, move: Move) -> Refusal | None:
        """Why the move is illegal, or None if it is legal."""
        card, target = move
        if card is None:
            if self.stock:
                return None
            return Refusal(Obstacle.NO_STOCK if self.variant.has_reserve else Obstacle.STOCK_DEALT)
        if not 0 <= target < len(self.columns):
            return Refusal(Obstacle.NO_SUCH_COLUMN, card, target)
        if not self.is_face_up(card):
            obstacle = Obstacle.NOT_IN_PACK if card.rank < self.lowest else Obstacle.FACE_DOWN
            return Refusal(obstacle, card, target)
        cards = self.columns[target]
        if card in cards:
            return Refusal(Obstacle.SAME_COLUMN, card, target)
        if not cards:
            return None if self._fills_gap(card) else Refusal(Obstacle.KINGS_ONLY, card, target)
        if card.goes_on(cards[-1]):
            return None
        return Refusal(Obstacle.WRONG_FOOT, card, target, cards[-1])

    def waits_for(self, card: Card) -> Need:
        """What a card that cannot move is waiting for."""
        home = card.home
        if home is None:
            return Need(NeedKind.EMPTY_COLUMN, card)
        if home in self.reserve:
            return Need(NeedKind.HOME_IN_RESERVE, card)
        here, there = self.locate(card), self.locate(home)
        if there is None or card in self.stock or not self.is_face_up(home):
            return Need(NeedKind.HOME, card)
        if here and self.is_joined(*here):
            return Need(NeedKind.ALREADY_HOME, card)
        if here and here[0] == there[0]:
            return Need(NeedKind.HOME_IN_SAME_COLUMN, card)
        return Need(NeedKind.HOME if len(self.pile(home)) == 1 else NeedKind.HOME_COVERED, card)

    def _fills_gap(self, card: Card) -> bool:
        return card.rank == KING or self.variant.any_card_fills_gap

    def legal_moves(self) -> list[Move]:
        """Every legal move: column by column from the head down, then reserve, then stock."""
        feet: dict[Card | None, int] = {
            cards[-1]: column for column, cards in enumerate(self.columns) if cards
        }
        gaps = [column for column, cards in enumerate(self.columns) if not cards]
        moves: list[Move] = []
        sources = [*map(self.face_up, range(len(self.columns))), self.reserve]
        for source, cards in enumerate(sources):
            for card in cards:
                target = feet.get(_HOMES[card], source)
                if gaps and self._fills_gap(card):
                    targets = gaps if target == source else sorted([*gaps, target])
                    moves += (Move(card, each) for each in targets)
                elif target != source:
                    moves.append(Move(card, target))
        return [*moves, STOCK] if self.stock else moves

    def is_shift(self, move: Move) -> bool:
        """Whether the move only carries a whole column to an empty one."""
        return not self.columns[move.column] and any(
            cards and cards[0] == move.card for cards in self.columns
        )

    def play(self, move: Move) -> "Position":
        if refusal := self.why_not(move):
            raise IllegalMoveError(refusal)
        columns, hidden = list(self.columns), list(self.hidden)
        stock, reserve = self.stock, self.reserve
        if move.card is None:
            for column, card in enumerate(stock):
                columns[column] += (card,)
            stock = ()
        elif place := self.locate(move.card):
            source, row = place
            columns[move.column] += columns[source][row:]
            columns[source] = columns[source][:row]
            if row and hidden[source] == row:
                hidden[source] -= 1
        else:
            columns[move.column] += (move.card,)
            reserve = tuple(card for card in reserve if card != move.card)
        return Position(self.variant, tuple(columns), tuple(hidden), stock, reserve)

    def is_finished_column(self, column: int) -> bool:
        """Whether the column is one whole suit, face up and in order, and nothing else."""
        cards = self.columns[column]
        if not cards or cards[0].rank != KING:
            return False
        return len(cards) == self.suit_length and all(
            self.is_joined(column, row) for row in range(1, len(cards))
        )

    @property
    def won(self) -> bool:
        return sum(map(self.is_finished_column, range(len(self.columns)))) == len(SUITS)

    @property
    def dead_end(self) -> bool:
        return not self.stock and not self.won and all(map(self.is_shift, self.legal_moves()))

    def view(self) -> "View":
        face_up = tuple(map(self.face_up, range(len(self.columns))))
        return View(self.variant, face_up, self.hidden, len(self.stock), self.reserve)


@dataclass(frozen=True, slots=True)
class View:
    """A position as the player sees it, for whatever must not peek.

    `columns` holds the face-up cards only; `hidden` and `stock` count the face-down ones.
    """

    variant: Variant
    columns: tuple[tuple[Card, ...], ...]
    hidden: tuple[int, ...]
    stock: int
    reserve: tuple[Card, ...] = ()

    @property
    def lowest(self) -> int:
        """The rank that ends a run: the Ace, or a higher one in a short pack."""
        face_up = sum(map(len, self.columns)) + len(self.reserve)
        return lowest_rank(face_up + sum(self.hidden) + self.stock)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card in the game."""
        return pack_down_to(self.lowest)

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are face down somewhere, sorted."""
        return tuple(sorted(set(self.pack).difference(self.reserve, *self.columns)))

    def filled(self, cards: Iterable[Card]) -> Position:
        """The position with these cards face down: each column from its head, then the stock."""
        given, places = tuple(cards), sum(self.hidden) + self.stock
        if len(given) != places:
            raise ValueError(f"there are {places} face-down places, not {len(given)}")
        rest = iter(given)
        columns = tuple(
            (*islice(rest, hidden), *face_up)
            for hidden, face_up in zip(self.hidden, self.columns, strict=True)
        )
        return Position(self.variant, columns, self.hidden, tuple(rest), self.reserve)

    def legal_moves(self) -> list[Move]:
        return self.filled(self.unseen).legal_moves()
