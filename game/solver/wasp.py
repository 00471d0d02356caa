"""What the search tries from a Wasp table."""

from game.solver.reach import wasp_reach
from game.solver.table import (
    EDGE_BYTE,
    FACE_DOWN,
    canonical,
    dealt,
    distinct_gaps,
    face_down_count,
    home_moves,
    moved,
    safe_move,
    unplaced,
)

DIVE_TURNS = 100

_UNPLACED_COST = 2
_FACE_DOWN_COST = 1
_OUT_OF_REACH_COST = 2
_NO_GAP_COST = 2
_GAP_WORTH = 1
_GAP_IN_REACH_WORTH = 2
_DEALT_STOCK_COST = 4
_USEFUL_GAPS = 3


def steps(table: bytes, stock: bytes) -> list[bytes]:
    """The table after every step worth trying."""
    columns = table.split(EDGE_BYTE)
    moves = home_moves(table, columns)
    if not stock and (safe := safe_move(columns, moves)):
        return [canonical(moved(columns, *safe), stock)]
    moves += [
        (source, row, gap)
        for gap in distinct_gaps(columns, stock)
        for source, cards in enumerate(columns)
        for row in range(1, len(cards))
        if cards[row] < FACE_DOWN and cards[row] + 1 != cards[row - 1]
    ]
    found = [canonical(moved(columns, *move), stock) for move in moves]
    return [*found, canonical(dealt(columns, stock), b"")] if stock else found


def detours(table: bytes, stock: bytes) -> list[bytes]:
    """Cards taken off their homes, and whole columns shifted before the stock."""
    columns = table.split(EDGE_BYTE)
    if b"" not in columns or (not stock and safe_move(columns, home_moves(table, columns))):
        return []
    return [
        canonical(moved(columns, source, row, gap), stock)
        for gap in distinct_gaps(columns, stock)
        for source, cards in enumerate(columns)
        for row, card in enumerate(cards)
        if card < FACE_DOWN
        and (card + 1 == cards[row - 1] if row else min(source, gap) < len(stock))
    ]


def cost(table: bytes, stock: bytes) -> int | None:
    """The search tries the cheapest table first. None if no column can ever be emptied."""
    in_reach, gaps_in_reach = wasp_reach(table, stock)
    if not gaps_in_reach:
        return None
    must_move = unplaced(table)
    gaps = table.split(EDGE_BYTE).count(b"")
    return (
        _UNPLACED_COST * must_move
        + _FACE_DOWN_COST * face_down_count(table)
        + _OUT_OF_REACH_COST * (must_move - in_reach)
        + (-_GAP_WORTH * min(gaps, _USEFUL_GAPS) if gaps else _NO_GAP_COST)
        - _GAP_IN_REACH_WORTH * min(gaps_in_reach, _USEFUL_GAPS)
        + (0 if stock else _DEALT_STOCK_COST)
    )
