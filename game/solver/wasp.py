"""What the search tries from a Wasp table."""

from game.solver.reach import wasp_reach
from game.solver.table import (
    EDGE_BYTE,
    FACE_DOWN,
    Step,
    canonical,
    dealt,
    distinct_gaps,
    face_down_count,
    home_moves,
    moved,
    unplaced,
)

W = [2, 2, 1, 6, 3, 2, 4]


def steps(table: bytes, stock: bytes) -> list[Step]:
    """Every step worth trying, with its cost."""
    columns = table.split(EDGE_BYTE)
    found = [moved(columns, *move) for move in home_moves(table, columns)]
    found += [
        moved(columns, source, row, gap)
        for gap in distinct_gaps(columns, stock)
        for source, cards in enumerate(columns)
        for row in range(1, len(cards))
        if cards[row] < FACE_DOWN and cards[row] + 1 != cards[row - 1]
    ]
    rated = [_step(after, stock) for after in found]
    if stock:
        rated.append(_step(dealt(columns, stock), b""))
    return [step for step in rated if step]


def detours(table: bytes, stock: bytes) -> list[Step]:
    """Cards taken off their homes, and whole columns shifted before the stock."""
    columns = table.split(EDGE_BYTE)
    rated = [
        _step(moved(columns, source, row, gap), stock)
        for gap in distinct_gaps(columns, stock)
        for source, cards in enumerate(columns)
        for row, card in enumerate(cards)
        if card < FACE_DOWN
        and (card + 1 == cards[row - 1] if row else min(source, gap) < len(stock))
    ]
    return [step for step in rated if step]


def _step(columns: list[bytes], stock: bytes) -> Step | None:
    table = canonical(columns, stock)
    moves, gaps = wasp_reach(table, stock)
    if not gaps:
        return None
    todo = unplaced(table)
    empty = columns.count(b"")
    return W[0] * todo + W[1] * face_down_count(table) + W[2] * (todo - moves) + (
        0 if empty else W[3]
    ) - W[4] * min(empty, 3) - W[5] * min(gaps, 3) + (W[6] if stock else 0), table
