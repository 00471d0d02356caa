"""Set tables to look for puzzles in: a won table, cut into runs and dealt out again.

They are held in the solver's packed form, since millions are tried.
"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.rules import SCORPION, Card, Position
from game.rules.cards import ACE, KING, SUITS
from game.solver.reach import packed_is_locked
from game.solver.table import CARDS, CODES, EDGE_BYTE, FACE_DOWN, KINGS, SINGLE, Packed, pack

_STOCK = SCORPION.left_over


class Table(NamedTuple):
    columns: list[bytes]
    stock: bytes

    @classmethod
    def of(cls, position: Position) -> "Table":
        packed = pack(position)
        return cls(packed.table.split(EDGE_BYTE), packed.stock)

    @property
    def knotted(self) -> bool:
        return packed_is_locked(Packed(EDGE_BYTE.join(self.columns), self.stock, b"", False))

    def moves_to_a_knot(self, most: int) -> int | None:
        """Within how many moves every way on is knotted. None if some way holds out longer."""
        if self.knotted:
            return 0
        if self.stock and not all(self.columns):
            # A shift would change where the stock lands, which is too much to see ahead.
            return None
        longest = None
        for table in self.onward() if most else ():
            if (more := table.moves_to_a_knot(most - 1)) is None:
                return None
            longest = max(longest or 0, more + 1)
        return longest

    def onward(self) -> Iterator["Table"]:
        """After each move but a shift, with every empty column counting as one."""
        columns, stock = self
        for target, cards in enumerate(columns):
            if cards or columns.index(b"") == target:
                for card in SINGLE[cards[-1] - 1] if cards else KINGS:
                    for source, pile in enumerate(columns):
                        row = pile.find(card)
                        if row >= (not cards) and source != target:
                            yield self._moved(source, row, target)
        if stock:
            dealt = [cards + stock[column : column + 1] for column, cards in enumerate(columns)]
            yield Table(dealt, b"")

    def _moved(self, source: int, row: int, target: int) -> "Table":
        columns, pile = self.columns.copy(), self.columns[source]
        columns[target] += pile[row:]
        columns[source] = pile[: row - 1] + SINGLE[pile[row - 1] & ~FACE_DOWN] if row else b""
        return Table(columns, self.stock)

    def position(self) -> Position:
        *columns, stock = (
            tuple(CARDS[code & ~FACE_DOWN] for code in codes)
            for codes in (*self.columns, self.stock)
        )
        hidden = tuple(sum(code >= FACE_DOWN for code in codes) for codes in self.columns)
        return Position(SCORPION, tuple(columns), hidden, stock)


class Scatter(NamedTuple):
    """`columns` hold runs. The `finished` suits stand to their right, where no stock lands."""

    columns: list[list[bytes]]
    stock: list[bytes]
    finished: list[bytes]
    most_face_down: list[int]

    @classmethod
    def draw(cls, rng: Random, in_play: int, runs_a_suit: int, hides: bool) -> "Scatter":
        """With few runs it is the end of a game, and with many it is close to a fresh deal."""
        suits = [_suit(suit) for suit in rng.sample(SUITS, len(SUITS))]
        runs = [run for suit in suits[:in_play] for run in _cut(suit, runs_a_suit, rng)]
        rng.shuffle(runs)
        stock = [run for run in runs if len(run) == 1][:_STOCK]
        if len(stock) < _STOCK or rng.random() < 0.5:
            stock = []
        runs = [run for run in runs if run not in stock]
        count = SCORPION.columns - len(suits[in_play:])
        face_down = [rng.randint(0, most * hides) for most in SCORPION.hidden]
        return cls([runs[each::count] for each in range(count)], stock, suits[in_play:], face_down)

    def table(self) -> Table:
        columns = [*map(b"".join, self.columns), *self.finished]
        return Table(list(map(_covered, columns, self.most_face_down)), b"".join(self.stock))

    def changed(self, rng: Random) -> "Scatter":
        """With one run somewhere else, or two exchanged."""
        *columns, stock = piles = [runs.copy() for runs in (*self.columns, self.stock)]
        here, there = rng.choice(piles), rng.choice(columns)
        if not here:
            return self.changed(rng)
        row, other = rng.randrange(len(here)), rng.randint(0, len(there))
        if there and (here is stock or rng.random() < 0.6):
            if here is stock and len(there[other - 1]) > 1:
                return self.changed(rng)
            here[row], there[other - 1] = there[other - 1], here[row]
        elif here is not stock:
            there.insert(other, here.pop(row))
        return Scatter(columns, stock, self.finished, self.most_face_down)


def _suit(suit: str) -> bytes:
    return bytes(CODES[Card(rank, suit)] for rank in range(KING, ACE - 1, -1))


def _cut(suit: bytes, pieces: int, rng: Random) -> list[bytes]:
    cuts = [0, *sorted(rng.sample(range(1, len(suit)), pieces - 1)), len(suit)]
    return [suit[start:end] for start, end in pairwise(cuts)]


def _covered(cards: bytes, most: int) -> bytes:
    """No face-down card lies under its follower, since that looks like a run and is not."""
    count = 0
    while count < min(most, len(cards) - 1) and cards[count + 1] + 1 != cards[count]:
        count += 1
    return bytes(code | FACE_DOWN for code in cards[:count]) + cards[count:] if count else cards
