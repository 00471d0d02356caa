"""A simple player that sees only face-up cards. It makes the guesses and grades the deals."""

from enum import IntEnum
from random import Random

from game.rules import Position
from game.solver.table import (
    EDGE_BYTE,
    FACE_DOWN,
    KINGS,
    PileMove,
    dealt,
    home_moves,
    moved,
    pack,
    unplaced,
)


class Appeal(IntEnum):
    PARKS = 0
    DEALS = 1
    PARKS_TO_UNCOVER = 2
    PARKS_TO_TURN = 3
    BUILDS = 4
    TURNS = 5


# None deals the stock.
Choice = PileMove | None


def choices(columns: list[bytes], stock: bytes, wasp: bool) -> list[tuple[Appeal, Choice]]:
    """The moves that this player considers. None of them can be taken back by another."""
    table = EDGE_BYTE.join(columns)
    found: list[tuple[Appeal, Choice]] = [(Appeal.DEALS, None)] if stock else []
    for move in home_moves(table, columns):
        source, row, _ = move
        turns = row and columns[source][row - 1] & FACE_DOWN
        found.append((Appeal.TURNS if turns else Appeal.BUILDS, move))
    if b"" not in columns:
        return found
    gap = columns.index(b"")
    for source, cards in enumerate(columns):
        for row in range(1, len(cards)):
            card, under = cards[row], cards[row - 1]
            if card in KINGS:
                appeal = Appeal.TURNS if under & FACE_DOWN else Appeal.BUILDS
            elif not wasp or card & FACE_DOWN or card + 1 == under:
                continue
            elif under & FACE_DOWN:
                appeal = Appeal.PARKS_TO_TURN
            elif under - 1 in table and under - 1 not in cards[:row]:
                appeal = Appeal.PARKS_TO_UNCOVER
            else:
                appeal = Appeal.PARKS
            found.append((appeal, (source, row, gap)))
    return found


def wins(position: Position, games: int, rng: Random) -> int:
    """How many of these games the player wins, choosing at random among its favourite moves."""
    table, stock = pack(position)
    wasp = position.variant.any_card_fills_gap
    return sum(_plays_to_a_win(table.split(EDGE_BYTE), stock, wasp, rng) for _ in range(games))


def _plays_to_a_win(columns: list[bytes], stock: bytes, wasp: bool, rng: Random) -> bool:
    while found := choices(columns, stock, wasp):
        best = max(appeal for appeal, _ in found)
        favourites = [choice for appeal, choice in found if appeal == best]
        # Of Random's methods, only random() is promised to stay the same in every Python.
        if choice := favourites[int(rng.random() * len(favourites))]:
            columns = moved(columns, *choice)
        else:
            columns, stock = dealt(columns, stock), b""
    return not unplaced(EDGE_BYTE.join(columns))
