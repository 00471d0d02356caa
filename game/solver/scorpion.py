"""What the search tries from a Scorpion table."""

from game.rules.cards import KING
from game.solver.reach import scorpion_is_locked
from game.solver.table import (
    EDGE,
    EDGE_BYTE,
    KINGS,
    RANK_BITS,
    PileMove,
    canonical,
    dealt,
    distinct_gaps,
    face_down_count,
    home_moves,
    moved,
    safe_move,
    unplaced,
)

# The lock test soon ends a bad plan, so breaking off a dive only loses time.
DIVE_TURNS = float("inf")

_UNPLACED_COST = 2
_FACE_DOWN_COST = 1
_DEALT_STOCK_COST = 3


def steps(table: bytes, stock: bytes) -> list[bytes]:
    """The table after every step worth trying. A locked table has none."""
    columns = table.split(EDGE_BYTE)
    moves = home_moves(table, columns)
    kings = _buried_kings(table) if b"" in columns else []
    if not stock and (safe := safe_move(columns, moves) or _safe_king_move(columns, kings)):
        return [canonical(moved(columns, *safe), stock)]
    if scorpion_is_locked(table, stock):
        return []
    if kings:
        moves += [(*king, gap) for gap in distinct_gaps(columns, stock) for king in kings]
    found = [canonical(moved(columns, *move), stock) for move in moves]
    return [canonical(dealt(columns, stock), b""), *found] if stock else found


def detours(table: bytes, stock: bytes) -> list[bytes]:
    """Whole columns shifted, which matters only to where the stock lands."""
    if not stock:
        return []
    columns = table.split(EDGE_BYTE)
    shifted = [
        canonical(moved(columns, source, 0, gap), stock)
        for gap in distinct_gaps(columns, stock)
        for source, cards in enumerate(columns)
        if cards and cards[0] in KINGS and min(source, gap) < len(stock)
    ]
    return shifted if shifted and not scorpion_is_locked(table, stock) else []


def cost(table: bytes, stock: bytes) -> int:
    """The search tries the cheapest table first."""
    return (
        _UNPLACED_COST * unplaced(table)
        + _FACE_DOWN_COST * face_down_count(table)
        + (0 if stock else _DEALT_STOCK_COST)
    )


def _buried_kings(table: bytes) -> list[tuple[int, int]]:
    """Column and row of each face-up King that does not head its column."""
    return [
        (table.count(EDGE, 0, at), at - table.rfind(EDGE, 0, at) - 1)
        for at in map(table.find, KINGS)
        if at > 0 and table[at - 1] != EDGE
    ]


def _safe_king_move(columns: list[bytes], kings: list[tuple[int, int]]) -> PileMove | None:
    """With an empty column for every King that needs one, no King has a reason to wait."""
    if kings and sum(not cards or cards[0] & RANK_BITS == KING for cards in columns) >= len(KINGS):
        return *kings[0], columns.index(b"")
    return None
