"""The lock test: which cards could ever move, if no move got in another's way."""

from game.rules import Position
from game.solver.table import EDGE, EDGE_BYTE, FACE_DOWN, KINGS, SINGLE, Packed, pack, unplaced

# The place of a card that cannot move yet, and of its home, which can be uncovered.
Waiting = list[tuple[int, int]]


def is_locked(position: Position) -> bool:
    """Whether some card that must move never can. If so, the position is lost."""
    return packed_is_locked(pack(position))


def packed_is_locked(packed: Packed) -> bool:
    table, stock, reserve, any_card_fills_gap = packed
    cards, feet, gaps = _lay_out(table, stock + reserve)
    must_move = unplaced(table) + len(stock) + len(reserve)
    if not any_card_fills_gap:
        return not _all_move(cards, len(table), bytearray(cards), feet, [], gaps, must_move)
    # Where any card fills a gap, the test holds only until a column can be emptied.
    if gaps:
        return False
    moves, emptied, _ = _spread(cards, len(table), bytearray(cards), feet, [])
    return not emptied and moves < must_move


def _lay_out(table: bytes, spare: bytes) -> tuple[bytes, list[int], int]:
    """The table with each spare card as a column of its own, its feet, and its empty columns."""
    cards = EDGE_BYTE + table + EDGE_BYTE
    for card in spare:
        cards += SINGLE[card] + EDGE_BYTE
    feet = []
    gaps = end = 0
    for column in cards[1:-1].split(EDGE_BYTE):
        end += len(column) + 1
        if column:
            feet.append(end - 1)
        else:
            gaps += 1
    return cards, feet, gaps


def _spread(
    cards: bytes, table_end: int, left: bytearray, uncovered: list[int], waiting: Waiting
) -> tuple[int, int, Waiting]:
    """Follow every move onto a home. Gives the moves, the columns emptied and what still waits.

    In `left`, cards are turned up as they are uncovered, and one that has moved becomes an EDGE,
    since it parts the cards under it from those on it.
    """
    moves = emptied = 0
    find = left.find
    while uncovered:
        for home in uncovered:
            while (card := cards[home]) != EDGE:
                if card & FACE_DOWN:
                    card ^= FACE_DOWN
                    left[home] = card
                at = find(card - 1)
                if at < 0:
                    if (at := find(card - 1 + FACE_DOWN)) >= 0:
                        waiting.append((at, home))
                    break
                if at < home and find(EDGE, at, home + 1) < 0:
                    waiting.append((at, home))
                    break
                left[at] = EDGE
                moves += 1
                home = at - 1
            else:
                emptied += home < table_end
        uncovered, still = [], []
        for pair in waiting:
            at, home = pair
            if left[at] & FACE_DOWN or (at < home and find(EDGE, at, home + 1) < 0):
                still.append(pair)
            else:
                left[at] = EDGE
                moves += 1
                uncovered.append(at - 1)
        waiting = still
    return moves, emptied, waiting


def _all_move(
    cards: bytes,
    table_end: int,
    left: bytearray,
    uncovered: list[int],
    waiting: Waiting,
    gaps: int,
    must_move: int,
) -> bool:
    """Whether every card can move. A King keeps its gap, so Kings are tried in every order."""
    moves, emptied, waiting = _spread(cards, table_end, left, uncovered, waiting)
    must_move -= moves
    gaps += emptied
    if not must_move or not gaps:
        return not must_move
    for king in KINGS:
        at = left.find(king)
        if at > table_end or (at > 0 and cards[at - 1] != EDGE):
            after = left.copy()
            after[at] = EDGE
            if _all_move(cards, table_end, after, [at - 1], waiting[:], gaps - 1, must_move - 1):
                return True
            if gaps >= len(KINGS):
                break
    return False
