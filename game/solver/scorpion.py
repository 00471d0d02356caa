"""What the search tries from a Scorpion table."""

from game.rules.cards import ACE, KING
from game.solver.reach import scorpion_is_locked
from game.solver.table import (
    EDGE,
    EDGE_BYTE,
    KINGS,
    RANK_BITS,
    Step,
    canonical,
    dealt,
    distinct_gaps,
    face_down_count,
    home_moves,
    moved,
    unplaced,
)

_SUIT_RUNS = EDGE_BYTE.join(bytes(range(king, king - KING, -1)) for king in KINGS)


def steps(table: bytes, stock: bytes) -> list[Step]:
    """Every step worth trying, with its cost. A locked table has none."""
    columns = table.split(EDGE_BYTE)
    onto_cards = home_moves(table, columns)
    kings = _buried_kings(table) if b"" in columns else []
    if not stock and (safe := _safe_move(table, columns, onto_cards, kings)):
        return [_step(moved(columns, *safe), stock)]
    if scorpion_is_locked(table, stock):
        return []
    found = [_step(moved(columns, *move), stock) for move in onto_cards]
    gaps = distinct_gaps(columns, stock)
    found += [_step(moved(columns, *king, gap), stock) for king in kings for gap in gaps]
    if stock:
        cost, after = _step(dealt(columns, stock), b"")
        found.append((cost + 3, after))
    return found


def detours(table: bytes, stock: bytes) -> list[Step]:
    """Whole columns shifted, which matters only to where the stock lands."""
    columns = table.split(EDGE_BYTE)
    return [
        _step(moved(columns, source, 0, gap), stock)
        for gap in (distinct_gaps(columns, stock) if stock else ())
        for source, cards in enumerate(columns)
        if cards and cards[0] in KINGS and min(source, gap) < len(stock)
    ]


def _step(columns: list[bytes], stock: bytes) -> Step:
    table = canonical(columns, stock)
    return 2 * unplaced(table) + face_down_count(table), table


def _buried_kings(table: bytes) -> list[tuple[int, int]]:
    """Column and row of each face-up King that does not head its column."""
    return [
        (table.count(EDGE, 0, at), at - table.rfind(EDGE, 0, at) - 1)
        for at in map(table.find, KINGS)
        if at > 0 and table[at - 1] != EDGE
    ]


def _safe_move(
    table: bytes,
    columns: list[bytes],
    onto_cards: list[tuple[int, int, int]],
    kings: list[tuple[int, int]],
) -> tuple[int, int, int] | None:
    """A move that cannot spoil a win once the stock is dealt, so that no other need be tried."""
    for move in onto_cards:
        source, row, target = move
        landing, pile = columns[target], columns[source][row:]
        if landing[0] in KINGS and landing in _SUIT_RUNS:
            return move
        if pile[-1] & RANK_BITS == ACE and pile in _SUIT_RUNS:
            return move
    if kings:
        heads = sum(cards[0] & RANK_BITS == KING for cards in columns if cards)
        if columns.count(b"") + heads >= len(KINGS):
            return *kings[0], columns.index(b"")
    return None
