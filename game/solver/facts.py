"""The solver's move generator. It holds a position as a set of facts, one bit of an integer each.

Every card has one fact, which says where it lies. A subset of a position's facts stands for
all the positions that share them, so one proof that it loses covers them all.
"""

from collections.abc import Iterator

from game.rules.variants import MOST_COLUMNS
from game.solver.table import (
    CARDS,
    DEAL,
    EDGE_BYTE,
    FACE_DOWN,
    HOME,
    KINGS,
    SINGLE,
    Packed,
    Play,
)

# Facts come in rows, with a place in each row for every card code.
_ROW = 64
_ROWS = [[1 << row * _ROW + code for code in range(_ROW)] for row in range(3 + 2 * MOST_COLUMNS)]
# A card is UNMOVED while it lies as the search found it, unless that is at home or at a head.
UNMOVED, AT_HOME, AT_HEAD = _ROWS[:3]
# For each column that the stock falls on: the card under the one that fell, and, while the stock
# waits, the card that heads the column (0 for none).
_FELL_ON, _HEADED_BY = _ROWS[3::2], _ROWS[4::2]
# No card has these codes.
STOCK_WAITS, _STOCK_ASIDE, _RESERVE = UNMOVED[0], UNMOVED[_ROW - 1], _ROW - 1

_ANY_HEAD = sum(AT_HEAD)
_ANY_FALL = [sum(row) for row in _FELL_ON]
_ANY_LAYOUT = sum(map(sum, _HEADED_BY))
_KING_LAYOUT = sum(row[code] for row in _HEADED_BY for code in (0, *KINGS))
# The facts that a won position is free of.
UNPLACED = (
    sum(UNMOVED) - _STOCK_ASIDE + _ANY_HEAD - sum(AT_HEAD[king] for king in KINGS) + sum(_ANY_FALL)
)
_PLACES = [UNMOVED[code] | AT_HOME[code] | AT_HEAD[code] for code in range(_ROW)]
_EVERY_CARD = bytes(CARDS)
# Hides a code that is no card of the pack, so that it never moves.
_EVERY_FACT = -1
_FALLS_ON = [
    [sum(row[code] for row in _FELL_ON[:size]) for code in range(_ROW)]
    for size in range(MOST_COLUMNS + 1)
]

# The facts; the card under each card; the feet in no order; and the head of each column.
# An empty column has 0 for its head and its foot.
SearchNode = tuple[int, bytearray, bytes, bytes]


class MoveGenerator:
    """Lists and makes the moves from one start, and says which facts block a move."""

    def __init__(self, packed: Packed) -> None:
        table, self.stock, self.reserve, self.any_card_fills_gap = packed
        # For each card, the facts that would place it, keep it face down, and cover it.
        self.places = _PLACES.copy()
        self.hidden_by = hidden_by = [_EVERY_FACT] * _ROW
        self.covered_by = covered_by = _FALLS_ON[len(self.stock)].copy()
        facts, under, feet, heads = 0, bytearray(_ROW), bytearray(), bytearray()
        for cards in table.split(EDGE_BYTE):
            below = was = 0
            for code in cards:
                card = code & ~FACE_DOWN
                under[card], hidden_by[card] = below, 0
                if not below:
                    facts |= AT_HEAD[card]
                elif was == card + 1:
                    facts |= AT_HOME[card]
                else:
                    facts |= (fact := UNMOVED[card])
                    covered_by[below] |= fact
                    if was & FACE_DOWN:
                        hidden_by[below] = fact
                below, was = card, code
            feet.append(below)
            heads.append(cards[0] & ~FACE_DOWN if cards else 0)
        for card in self.reserve:
            facts |= UNMOVED[card]
            covered_by[card] |= UNMOVED[card]
            under[card], hidden_by[card] = _RESERVE, 0
        for column, card in enumerate(self.stock):
            facts |= STOCK_WAITS | _HEADED_BY[column][heads[column]]
            self.places[card] |= STOCK_WAITS | _ANY_FALL[column]
            covered_by[card] |= STOCK_WAITS
            hidden_by[card] = STOCK_WAITS | _STOCK_ASIDE
        self.start: SearchNode = facts, under, bytes(feet), bytes(heads)
        self.gap_fillers = _EVERY_CARD if self.any_card_fills_gap else KINGS
        # Facts that a detour can undo, and so hold only while no column is empty.
        self.fragile = STOCK_WAITS if self.any_card_fills_gap else _KING_LAYOUT

    def after(self, node: SearchNode, card: int, column: int) -> SearchNode:
        if not card:
            return self._dealt(node)
        facts, under, feet, heads = node
        under = under.copy()
        below = under[card]
        facts &= ~self.places[card]
        if not below:
            facts, heads = self._headed(facts, heads, heads.index(card), 0)
        elif below == _RESERVE:
            below = card
        if column == HOME:
            onto = under[card] = card + 1
            facts |= AT_HOME[card]
        else:
            onto = under[card] = 0
            facts, heads = self._headed(facts | AT_HEAD[card], heads, column, card)
        return facts, under, feet.replace(SINGLE[onto], SINGLE[below], 1), heads

    def _headed(self, facts: int, heads: bytes, column: int, card: int) -> tuple[int, bytes]:
        if column < len(self.stock) and facts & STOCK_WAITS:
            facts ^= _HEADED_BY[column][heads[column]] | _HEADED_BY[column][card]
        return facts, heads[:column] + SINGLE[card] + heads[column + 1 :]

    def _dealt(self, node: SearchNode) -> SearchNode:
        facts, under, feet, heads = node
        facts &= ~(STOCK_WAITS | _ANY_LAYOUT)
        under = under.copy()
        for column, (card, foot) in enumerate(zip(self.stock, _feet_in_order(node), strict=False)):
            under[card] = foot
            feet = feet.replace(SINGLE[foot], SINGLE[card], 1)
            if not foot:
                facts, heads = self._headed(facts | AT_HEAD[card], heads, column, card)
            else:
                facts |= AT_HOME[card] if foot == card + 1 else _FELL_ON[column][foot]
        return facts, under, feet, heads

    def with_stock_aside(self, node: SearchNode) -> SearchNode:
        """An easier game: each stock card lies beside the table, takes its follower, and stays."""
        facts, under, feet, heads = node
        facts = facts & ~(STOCK_WAITS | _ANY_LAYOUT) | _STOCK_ASIDE
        return facts, under, feet + self.stock, heads

    def card_of(self, fact: int) -> int:
        """The card that the fact at this bit places, or 0 for the waiting stock."""
        row, code = divmod(fact, _ROW)
        return code if row < 3 else self.stock[(row - 3) // 2]

    def obstacle(self, node: SearchNode, card: int) -> int:
        """The facts that keep a face-up card from its home: none if it can go there."""
        facts, under, _, _ = node
        if cover := facts & self.covered_by[card + 1]:
            return cover
        below = card + 1
        while below and below != card:
            below = under[below]
        if not below:
            return 0
        between, below = 0, card + 1
        while below != card:
            between |= self.places[below]
            below = under[below]
        return facts & between

    def follow(self, node: SearchNode, path: list[Play]) -> list[Play] | None:
        """Replays another position's win from here, without its detours. None if that fails."""
        made = []
        for card, column in path:
            facts, _, _, heads = node
            if not card:
                if not facts & STOCK_WAITS:
                    continue
            elif facts & AT_HOME[card] or (column != HOME and facts & AT_HEAD[card]):
                continue
            elif facts & self.hidden_by[card]:
                return None
            elif column == HOME:
                if self.obstacle(node, card):
                    return None
            elif heads[column] and (column := heads.find(0)) < 0:
                return None
            made.append((card, column))
            node = self.after(node, card, column)
        return None if node[0] & UNPLACED else made

    def cause_of_falls(self, node: SearchNode, dealt: int) -> int:
        """The facts before the deal that bring about the stock cards' facts among those given."""
        facts, under, _, heads = node
        found = 0
        for column, (card, foot) in enumerate(zip(self.stock, _feet_in_order(node), strict=False)):
            if not dealt & self.places[card]:
                continue
            found |= STOCK_WAITS | _HEADED_BY[column][heads[column]]
            # A foot is uncovered because its first cover has left and its follower has not come.
            for other in (self.start[1].find(foot), foot - 1) if foot else ():
                if other in CARDS:
                    found |= self.places[other]
            while foot:
                found |= self.places[foot]
                foot = under[foot]
        return facts & found

    def gaps(self, node: SearchNode) -> list[int]:
        """The empty columns that differ in effect: any one other, and those that the stock hits."""
        facts, _, _, heads = node
        hit = len(self.stock) if facts & STOCK_WAITS else 0
        other = heads.find(0, hit)
        return [other] * (other >= 0) + [column for column in range(hit) if not heads[column]]

    def steps(self, node: SearchNode) -> Iterator[Play]:
        """Every move that is no detour. None of them can be taken back by another."""
        facts, under, feet, _ = node
        for foot in feet:
            if not facts & self.hidden_by[foot - 1] and not self.obstacle(node, foot - 1):
                yield foot - 1, HOME
        for gap in self.gaps(node):
            for card in self.gap_fillers:
                if under[card] and not facts & (AT_HOME[card] | self.hidden_by[card]):
                    yield card, gap
        if facts & STOCK_WAITS:
            yield DEAL

    def detours(self, node: SearchNode) -> Iterator[Play]:
        """Whole columns shifted and cards taken off their homes, which steer only the stock."""
        facts = node[0]
        for gap in self.gaps(node):
            for card in self.gap_fillers:
                if facts & (AT_HEAD[card] | AT_HOME[card]) and not facts & self.hidden_by[card]:
                    yield card, gap


def bits(facts: int) -> list[int]:
    found = []
    while facts:
        found.append(bit := facts.bit_length() - 1)
        facts ^= 1 << bit
    return found


def all_heads(facts: int) -> int:
    """The facts that say which cards head the columns."""
    return facts & _ANY_HEAD


def layout(facts: int) -> int:
    return facts & _ANY_LAYOUT


def _feet_in_order(node: SearchNode) -> list[int]:
    _, under, feet, heads = node
    ordered = [0] * len(heads)
    for foot in filter(None, feet):
        head = foot
        while under[head]:
            head = under[head]
        ordered[heads.index(head)] = foot
    return ordered
