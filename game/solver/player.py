"""A simple player that sees only face-up cards. It grades the deals."""

from enum import IntEnum
from random import Random

from game.rules import Position
from game.solver.table import (
    EDGE,
    EDGE_BYTE,
    FACE_DOWN,
    KINGS,
    SINGLE,
    Packed,
    pack,
    unplaced,
)


class MovePriority(IntEnum):
    PARKS = 0
    DEALS = 1
    PARKS_TO_UNCOVER = 2
    PARKS_TO_TURN = 3
    BUILDS = 4
    TURNS = 5


# Source column, row and target column; the reserve is the source after the last column.
# None deals the stock.
ColumnMove = tuple[int, int, int] | None


def wins(position: Position, games: int, rng: Random) -> int:
    """How many of these games the player wins, choosing at random among its favourite moves."""
    packed = pack(position)
    return sum(plays_to_a_win(packed, rng) for _ in range(games))


def plays_to_a_win(packed: Packed, rng: Random) -> bool:
    table, stock, reserve, any_card = packed
    columns = table.split(EDGE_BYTE)
    while found := _choices(columns, stock, reserve, any_card):
        best = max([priority for priority, _ in found])
        favourites = [choice for priority, choice in found if priority is best]
        # Of Random's methods, only random() is promised to stay the same in every Python.
        choice = favourites[int(rng.random() * len(favourites))]
        if choice is None:
            for column, card in enumerate(stock):
                columns[column] += SINGLE[card]
            stock = b""
            continue
        source, row, target = choice
        if source == len(columns):
            columns[target] += SINGLE[reserve[row]]
            reserve = reserve[:row] + reserve[row + 1 :]
            continue
        cards = columns[source]
        columns[target] += cards[row:]
        columns[source] = cards[: row - 1] + SINGLE[cards[row - 1] & ~FACE_DOWN] if row else b""
    return not reserve and not unplaced(EDGE_BYTE.join(columns))


def _choices(
    columns: list[bytes], stock: bytes, reserve: bytes, any_card: bool
) -> list[tuple[MovePriority, ColumnMove]]:
    """The moves on offer, each with its priority. None can be taken back by another."""
    table = EDGE_BYTE.join(columns)
    builds, turns = MovePriority.BUILDS, MovePriority.TURNS
    found: list[tuple[MovePriority, ColumnMove]] = [(MovePriority.DEALS, None)] if stock else []
    for target, cards in enumerate(columns):
        if not cards:
            continue
        if (at := table.find(cards[-1] - 1)) >= 0:
            if (source := table.count(EDGE, 0, at)) != target:
                row = at - table.rfind(EDGE, 0, at) - 1
                priority = turns if row and table[at - 1] & FACE_DOWN else builds
                found.append((priority, (source, row, target)))
        elif reserve and (row := reserve.find(cards[-1] - 1)) >= 0:
            found.append((builds, (len(columns), row, target)))
    if b"" not in columns:
        return found
    gap = columns.index(b"")
    if any_card:
        found += _parkings(columns, table, gap)
    else:
        for at in sorted(map(table.find, KINGS)):
            if at > 0 and (under := table[at - 1]) != EDGE:
                choice = table.count(EDGE, 0, at), at - table.rfind(EDGE, 0, at) - 1, gap
                found.append((turns if under & FACE_DOWN else builds, choice))
    for row, card in enumerate(reserve):
        if any_card or card in KINGS:
            found.append(
                (builds if card in KINGS else MovePriority.PARKS, (len(columns), row, gap))
            )
    return found


def _parkings(
    columns: list[bytes], table: bytes, gap: int
) -> list[tuple[MovePriority, ColumnMove]]:
    found: list[tuple[MovePriority, ColumnMove]] = []
    for source, cards in enumerate(columns):
        for row in range(1, len(cards)):
            card, under = cards[row], cards[row - 1]
            if card in KINGS:
                priority = MovePriority.TURNS if under & FACE_DOWN else MovePriority.BUILDS
            elif card & FACE_DOWN or card + 1 == under:
                continue
            elif under & FACE_DOWN:
                priority = MovePriority.PARKS_TO_TURN
            elif under - 1 in table and under - 1 not in cards[:row]:
                priority = MovePriority.PARKS_TO_UNCOVER
            else:
                priority = MovePriority.PARKS
            found.append((priority, (source, row, gap)))
    return found
