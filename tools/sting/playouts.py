"""Quick random playouts of packed open tables: the inner loop of the search for boards."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from game.rules import Position, Variant
from game.solver.reach import packed_is_locked
from game.solver.table import CARDS, EDGE, EDGE_BYTE, KINGS, Packed, unplaced
from tests.support.playouts import Loss

# A playout that meets more dead ends than this is in a loss that the lock test cannot see.
MOST_DEAD_ENDS = 8


class PackedLoss(NamedTuple):
    """A losing move on a packed table."""

    table: bytes
    card: int
    chains: bool

    def unpacked(self, variant: Variant) -> Loss:
        before = unpack(self.table, variant)
        card = CARDS[self.card]
        return Loss(before, next(m for m in before.legal_moves() if m.card == card), self.chains)


def unpack(table: bytes, variant: Variant) -> Position:
    columns = tuple(tuple(map(CARDS.__getitem__, each)) for each in table.split(EDGE_BYTE))
    return Position(variant, columns, (0,) * len(columns), ())


def is_locked(table: bytes) -> bool:
    return packed_is_locked(Packed(table, b"", b"", False))


def open_losses(table: bytes, suspects: Container[int], rng: Random) -> list[PackedLoss] | None:
    """The losses of one quick playout of an open table, or None if it found no win.

    Only the moves of the `suspects` are judged as they are made. At a dead end, the lock test
    finds the move to blame.
    """
    tables, cards, untried = [table], [0], [_movable(table)]
    losses: list[tuple[int, PackedLoss]] = []
    for _ in range(MOST_DEAD_ENDS):
        while choices := untried[-1]:
            card = choices.pop(int(rng.random() * len(choices)))
            table = _moved(tables[-1], card)
            if card in suspects and is_locked(table):
                losses.append((len(tables) - 1, _loss(tables, card)))
                continue
            tables.append(table)
            cards.append(card)
            untried.append(_movable(table))
        if not unplaced(tables[-1]):
            return [loss for _depth, loss in losses]
        free, lost = 0, len(tables) - 1
        while lost - free > 1:
            middle = (free + lost) // 2
            free, lost = (free, middle) if is_locked(tables[middle]) else (middle, lost)
        if not lost:
            break
        card = cards[lost]
        del tables[lost:], cards[lost:], untried[lost:]
        losses = [each for each in losses if each[0] < lost]
        losses.append((free, _loss(tables, card)))
    return None


def _loss(tables: list[bytes], card: int) -> PackedLoss:
    return PackedLoss(tables[-1], card, len(tables) > 1 and card not in _movable(tables[-2]))


def _movable(table: bytes) -> list[int]:
    """The cards that can go home, and the Kings that can go to an empty column."""
    found, has_gap = [], False
    for column in table.split(EDGE_BYTE):
        if not column:
            has_gap = True
        elif (follower := column[-1] - 1) not in column and follower in table:
            found.append(follower)
    if has_gap:
        found += (king for king in KINGS if (at := table.find(king)) and table[at - 1] != EDGE)
    return found


def _moved(table: bytes, card: int) -> bytes:
    start = table.find(card)
    end = table.find(EDGE, start)
    pile, rest = (table[start:], b"") if end < 0 else (table[start:end], table[end:])
    rest = table[:start] + rest
    if card in KINGS:
        gap = (EDGE_BYTE + table + EDGE_BYTE).find(EDGE_BYTE * 2)
        place = gap if gap < start else gap - len(pile)
    else:
        place = rest.find(card + 1) + 1
    return rest[:place] + pile + rest[place:]
