"""A depth-first search that learns why it failed. docs/solver.md proves it right."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from game.rules import Position
from game.solver.facts import STOCK_WAITS, UNPLACED, Board, Node, all_heads, layout
from game.solver.reach import packed_is_locked
from game.solver.table import DEAL, HOME, KINGS, Packed, Play, pack
from game.solver.tactics import first_choice

MAX_TABLES = 2_000_000
_TABLES_A_STOP_CHECK = 64
_FIRST_DIVE = 400
_WON = 0


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`path` holds the plays of a win; `tables` measures the effort."""

    verdict: Verdict
    path: list[Play]
    tables: int


class _InterruptedError(Exception):
    """A dive has used up its effort, or the caller wants no more."""


def search(
    position: Position, stop: Callable[[], bool] | None = None, max_tables: int = MAX_TABLES
) -> Outcome:
    """Detours wait until all else has failed, so a win takes as few of them as it can."""
    return Search(pack(position), stop).decide(max_tables)


class Search:
    """Answers for one position and for those a move away. Each answer makes the next quicker.

    A trap is a set of facts that no winnable position has all of.
    """

    def __init__(self, packed: Packed, stop: Callable[[], bool] | None = None) -> None:
        self._locked = packed_is_locked(packed)
        if self._locked:
            return
        self._board = Board(packed)
        self._stop = stop
        self._traps: defaultdict[int, list[int]] = defaultdict(list)
        self._whole_traps: set[int] = set()
        self._for_detours: deque[tuple[Node, tuple[Play, ...]]] = deque()
        self._wins: list[list[Play]] = []
        self._path: list[Play] = []
        self._tables = self._check_at = self._dive_end = self._max_tables = 0
        self._deal_at = -1
        self._aside_wins_to = -1

    def decide(self, max_tables: int = MAX_TABLES, first: Play | None = None) -> Outcome:
        """The verdict of the position, or of playing `first` in it, which must be legal."""
        if self._locked:
            return Outcome(Verdict.LOST, [], 1)
        self._tables, self._max_tables = 0, max_tables
        node = self._board.after(self._board.start, *first) if first else self._board.start
        try:
            won = self._follows_a_win(node, first) or self._wins_from(node, first)
            verdict = Verdict.WINNABLE if won else Verdict.LOST
        except _InterruptedError:
            verdict = Verdict.UNKNOWN
        except MemoryError:
            self._forget()
            verdict = Verdict.UNKNOWN
        if self._for_detours:
            self._forget()
        return Outcome(verdict, self._path if verdict is Verdict.WINNABLE else [], self._tables)

    def _forget(self) -> None:
        """A trap learned while detours were put off holds only if none of them wins."""
        self._traps.clear()
        self._whole_traps.clear()
        self._for_detours.clear()

    def _follows_a_win(self, start: Node, first: Play | None) -> bool:
        board = self._board
        for win in self._wins[-1:]:
            node, self._path = start, [first] if first else []
            for play in win:
                if board.allows(node, *play):
                    node = board.after(node, *play)
                    self._path.append(play)
                elif play != first:
                    break
            if not node[0] & UNPLACED:
                return True
        return False

    def _wins_from(self, start: Node, first: Play | None) -> bool:
        board = self._board
        if self._dives(start, (first,) if first else ()):
            self._wins.append(self._path)
            return True
        while self._for_detours:
            node, path = self._for_detours[0]
            for play in board.detours(node):
                if self._dives(board.after(node, *play), (*path, play)):
                    return True
            self._for_detours.popleft()
        return False

    def _dives(self, start: Node, path: tuple[Play, ...]) -> bool:
        """Start afresh now and then, with all that was learned, so that no bad plan lasts."""
        facts, under, feet, heads = start
        length = float(_FIRST_DIVE)
        self._deal_at = -1
        while True:
            self._path = list(path)
            self._aside_wins_to = -1
            self._dive_end = self._tables + int(length)
            self._check_at = self._tables
            try:
                return (
                    self._enter((facts, under, feet, heads), facts & ~self._board.start[0]) == _WON
                )
            except _InterruptedError:
                if self._tables < self._dive_end:
                    raise
            rng = Random(self._tables)
            feet = bytes(sorted(feet, key=lambda _: rng.random()))
            self._deal_at = len(path) + int(rng.random() * 30)
            length *= 1.1

    def _check(self) -> None:
        if self._tables >= min(self._dive_end, self._max_tables) or (self._stop and self._stop()):
            raise _InterruptedError
        self._check_at = min(self._tables + _TABLES_A_STOP_CHECK, self._max_tables)

    def _try(self, node: Node, play: Play) -> int:
        after = self._board.after(node, *play)
        self._path.append(play)
        trap = self._enter(after, after[0] & ~node[0])
        if trap:
            self._path.pop()
            self._aside_wins_to = min(self._aside_wins_to, len(self._path))
            if play == DEAL:
                fallen = trap
                for column, card in enumerate(self._board.stock):
                    if fallen & self._board.places[card]:
                        trap |= STOCK_WAITS | self._board.landing(node, column)
        return trap

    def _enter(self, node: Node, new: int) -> int:
        """A trap among the node's facts, or _WON with the win in the path."""
        facts = node[0]
        if not facts & UNPLACED:
            return _WON
        if self._tables >= self._check_at:
            self._check()
        self._tables += 1
        if self._traps or self._whole_traps:
            absent = ~facts
            while new:
                fact = new.bit_length() - 1
                new ^= 1 << fact
                for trap in reversed(self._traps.get(fact, ())):
                    if not trap & absent:
                        return trap
            if facts in self._whole_traps:
                return facts
        if len(self._path) == self._deal_at and facts & STOCK_WAITS:
            play: Play | None = DEAL
        else:
            play = first_choice(self._board, node)
        if play is None:
            return self._close(node, self._knot(node), None)
        trap = self._try(node, play)
        # A trap that was there before the move owes nothing to it.
        return self._close(node, trap, play) if trap & ~facts else trap

    def _knot(self, node: Node) -> int:
        """At a dead end, the fact of a card that is part of its own obstacle."""
        board, facts = self._board, node[0]
        seen, fact = 0, facts & UNPLACED
        while True:
            index = (fact & ~seen or fact).bit_length() - 1
            if seen >> index & 1:
                return 1 << index
            seen |= 1 << index
            card = board.card_of(index)
            fact = UNPLACED & (
                facts & board.hidden_by[card]
                or (all_heads(facts) if card in KINGS else board.obstacle(node, card))
            )
            if not fact:
                return 1 << index

    def _close(self, node: Node, trap: int, tried: Play | None) -> int:
        """Add to the facts until every move that would undo one is blocked or known to lose."""
        board = self._board
        facts, under, feet, _ = node
        hidden_by, any_card = board.hidden_by, board.any_card_fills_gap
        gaps = board.gaps(node) if 0 in feet else []
        done, whole = 0, False
        to_homes: list[Play] = []
        to_gaps: list[Play] = []
        others: list[Play] = []
        found, trap = trap, 0
        while True:
            trap |= found & facts
            if (found | trap) & board.fragile and not whole:
                if not gaps:
                    trap |= all_heads(facts) | layout(facts)
                elif aside := self._trap_with_stock_aside(node):
                    return aside
                else:
                    trap, done, whole = facts, 0, True
                    to_homes, to_gaps, others = [], [], []
            found = 0
            if todo := trap & UNPLACED & ~done:
                done |= todo
                while todo:
                    fact = todo.bit_length() - 1
                    todo ^= 1 << fact
                    card = board.card_of(fact)
                    if not card:
                        others.append(DEAL)
                    elif cover := facts & hidden_by[card]:
                        found |= cover
                    else:
                        king = card in KINGS
                        if not king:
                            if obstacle := board.obstacle(node, card):
                                found |= obstacle
                            else:
                                to_homes.append((card, HOME))
                        if (king or any_card) and under[card]:
                            if not gaps:
                                found |= all_heads(facts)
                            to_gaps += [(card, gap) for gap in (gaps if whole else gaps[:1])]
            elif plays := to_homes or to_gaps or others:
                play = plays.pop()
                if play != tried:
                    found = self._try(node, play)
                    if not found & ~facts:
                        return found
            else:
                break
        if whole:
            self._for_detours.append((node, tuple(self._path)))
        if trap & board.fragile and trap == facts:
            self._whole_traps.add(trap)
        else:
            later = trap & ~board.start[0]
            while later:
                fact = later.bit_length() - 1
                later ^= 1 << fact
                self._traps[fact].append(trap)
        return trap

    def _trap_with_stock_aside(self, node: Node) -> int:
        depth = len(self._path)
        if depth <= self._aside_wins_to:
            return _WON
        aside = self._board.with_stock_aside(node)
        trap = self._enter(aside, 0)
        if not trap:
            del self._path[depth:]
            self._aside_wins_to = depth
        return trap
