"""A depth-first search that learns why it failed. docs/solver.md proves it right."""

from collections import defaultdict, deque
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from random import Random
from typing import NamedTuple

from game.rules import Position
from game.solver.facts import (
    STOCK_WAITS,
    UNPLACED,
    MoveGenerator,
    SearchNode,
    all_heads,
    bits,
    layout,
)
from game.solver.reach import packed_is_locked
from game.solver.table import DEAL, HOME, KINGS, Packed, Play, is_well_formed, pack
from game.solver.tactics import first_choice, stuck_fact

MAX_TABLES = 5_000_000
# Each position that is kept whole costs up to about a kilobyte.
MOST_KEPT_WHOLE = 40_000
# Older traps are forgotten, which bounds the memory and the time that a look-up takes.
_MOST_TRAPS_A_FACT = 400
_TABLES_A_STOP_CHECK = 64
_FIRST_DIVE = 400
_DIVE_GROWTH = 1.1
# A later dive deals the stock after a random number of moves, up to this.
_LATEST_DEAL = 30
_WON = 0


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


class Outcome(NamedTuple):
    """What a search found.

    `path` is the plays of a win, and `tables` counts the positions tried.
    """

    verdict: Verdict
    path: list[Play]
    tables: int


def search(
    position: Position, stop: Callable[[], bool] | None = None, max_tables: int = MAX_TABLES
) -> Outcome:
    """The verdict, and a win if there is one. Detours are tried last, so a win has few."""
    if not is_well_formed(position):
        return Outcome(Verdict.UNKNOWN, [], 0)
    return Search(pack(position), stop).decide(max_tables)


class Search:
    """Answers for one position and for those a move away. Each answer makes the next quicker."""

    def __init__(self, packed: Packed, stop: Callable[[], bool] | None = None) -> None:
        self._explorer = (
            None if packed_is_locked(packed) else _Explorer(MoveGenerator(packed), stop)
        )
        self._win: list[Play] = []

    def decide(self, max_tables: int = MAX_TABLES, first: Play | None = None) -> Outcome:
        """The verdict of the position, or of playing `first` in it, which must be legal."""
        explorer = self._explorer
        if explorer is None:
            return Outcome(Verdict.LOST, [], 1)
        generator, opening = explorer.generator, [first] if first else []
        node = generator.after(generator.start, *first) if first else generator.start
        if self._win and (rest := generator.follow(node, self._win)) is not None:
            return Outcome(Verdict.WINNABLE, opening + rest, 0)
        verdict = explorer.verdict(node, opening, max_tables)
        if verdict is not Verdict.WINNABLE:
            return Outcome(verdict, [], explorer.tables)
        self._win = self._win or explorer.path
        return Outcome(verdict, explorer.path.copy(), explorer.tables)


class Traps:
    """What a search has learned. A trap is a set of facts that no winnable position has all of.

    Each is filed under those of its facts that a move has brought about.
    """

    def __init__(self, given: int) -> None:
        self._given = given
        self._by_fact: defaultdict[int, deque[int]] = defaultdict(
            partial(deque, maxlen=_MOST_TRAPS_A_FACT)
        )
        # Traps that hold every fact of one position, and so match no other.
        self.whole: set[int] = set()

    def add(self, trap: int) -> None:
        for fact in bits(trap & ~self._given):
            self._by_fact[fact].appendleft(trap)

    def among(self, facts: int, new: int) -> int:
        """A trap that the new facts have completed, or 0."""
        if self._by_fact:
            absent = ~facts
            for fact in bits(new):
                for trap in self._by_fact.get(fact, ()):
                    if not trap & absent:
                        return trap
        return facts if self.whole and facts in self.whole else 0

    def clear(self) -> None:
        self._by_fact.clear()
        self.whole.clear()


class _DiveOverError(Exception):
    pass


class _GivenUpError(Exception):
    pass


class _Explorer:
    """The search itself. Entering a position returns a trap, or _WON with the win in `path`."""

    def __init__(self, generator: MoveGenerator, stop: Callable[[], bool] | None) -> None:
        self.generator = generator
        self.path: list[Play] = []
        self.tables = 0
        self._stop = stop
        self._traps = Traps(generator.start[0])
        self._for_detours: deque[tuple[SearchNode, tuple[Play, ...]]] = deque()
        self._max_tables = self._dive_end = self._check_at = 0
        # Both are lengths of the path.
        self._deal_at = self._won_aside_at = -1

    def verdict(self, node: SearchNode, path: list[Play], max_tables: int) -> Verdict:
        self.tables, self._max_tables = 0, max_tables
        try:
            won = self._dives(node, path) or self._wins_by_a_detour()
        except (_GivenUpError, MemoryError):
            self._forget()
            return Verdict.UNKNOWN
        if self._for_detours:
            self._forget()
        return Verdict.WINNABLE if won else Verdict.LOST

    def _forget(self) -> None:
        """A trap that was learned while detours were put off holds only if none of them wins."""
        self._traps.clear()
        self._for_detours.clear()

    def _wins_by_a_detour(self) -> bool:
        while self._for_detours:
            node, path = self._for_detours[0]
            for play in self.generator.detours(node):
                if self._dives(self.generator.after(node, *play), [*path, play]):
                    return True
            self._for_detours.popleft()
        return False

    def _dives(self, start: SearchNode, path: list[Play]) -> bool:
        """Whether there is a win. The search restarts now and then, and keeps its traps."""
        facts, under, feet, heads = start
        length, self._deal_at = float(_FIRST_DIVE), -1
        while True:
            self.path, self._won_aside_at = path.copy(), -1
            self._dive_end, self._check_at = self.tables + int(length), self.tables
            try:
                return not self._enter(
                    (facts, under, feet, heads), facts & ~self.generator.start[0]
                )
            except _DiveOverError:
                rng = Random(self.tables)
                feet = bytes(sorted(feet, key=lambda _: rng.random()))
                self._deal_at = len(path) + int(rng.random() * _LATEST_DEAL)
                length *= _DIVE_GROWTH

    def _check(self) -> None:
        full = self.tables >= self._max_tables or len(self._traps.whole) > MOST_KEPT_WHOLE
        if full or (self._stop is not None and self._stop()):
            raise _GivenUpError
        if self.tables >= self._dive_end:
            raise _DiveOverError
        self._check_at = min(self.tables + _TABLES_A_STOP_CHECK, self._max_tables)

    def _try(self, node: SearchNode, play: Play) -> int:
        """After the deal, the trap also has the facts that decided where the stock fell."""
        after = self.generator.after(node, *play)
        self.path.append(play)
        if not (trap := self._enter(after, after[0] & ~node[0])):
            return _WON
        self.path.pop()
        self._won_aside_at = min(self._won_aside_at, len(self.path))
        return trap | self.generator.cause_of_falls(node, trap) if play == DEAL else trap

    def _enter(self, node: SearchNode, new: int) -> int:
        facts = node[0]
        if not facts & UNPLACED:
            return _WON
        if self.tables >= self._check_at:
            self._check()
        self.tables += 1
        if trap := self._traps.among(facts, new):
            return trap
        deals = len(self.path) == self._deal_at and facts & STOCK_WAITS
        play = DEAL if deals else first_choice(self.generator, node)
        if play is None:
            return self._close(node, stuck_fact(self.generator, node), None)
        trap = self._try(node, play)
        # A trap that was there before the move owes nothing to it, so no other move is tried.
        return self._close(node, trap, play) if trap & ~facts else trap

    def _close(self, node: SearchNode, found: int, tried: Play | None) -> int:
        """Gather facts until every move that would undo one of them is blocked or loses."""
        generator, facts = self.generator, node[0]
        gaps = generator.gaps(node)
        trap = done = 0
        plays: list[Play] = []
        while True:
            trap |= found & facts
            if found & generator.fragile:
                if gaps:
                    return self._trap_with_stock_aside(node) or self._close_whole(node, tried)
                trap |= all_heads(facts) | layout(facts)
            if todo := trap & UNPLACED & ~done:
                done |= todo
                found = self._obstacles(node, todo, gaps, plays)
            elif not plays:
                self._traps.add(trap)
                return trap
            elif (play := plays.pop()) != tried:
                found = self._try(node, play)
                if not found & ~facts:
                    return found

    def _obstacles(self, node: SearchNode, todo: int, gaps: list[int], plays: list[Play]) -> int:
        """What blocks the moves that would undo these facts. The other moves join `plays`."""
        generator, (facts, under, _, _), found = self.generator, node, 0
        for fact in bits(todo):
            card = generator.card_of(fact)
            if not card:
                plays.insert(0, DEAL)
                continue
            if cover := facts & generator.hidden_by[card]:
                found |= cover
                continue
            if card not in KINGS:
                if obstacle := generator.obstacle(node, card):
                    found |= obstacle
                else:
                    plays.append((card, HOME))
            if under[card] and card in generator.gap_fillers:
                if gaps:
                    plays.insert(0, (card, gaps[0]))
                else:
                    found |= all_heads(facts)
        return found

    def _trap_with_stock_aside(self, node: SearchNode) -> int:
        """A trap that holds wherever the stock falls, or _WON if there is none."""
        depth = len(self.path)
        if depth <= self._won_aside_at:
            return _WON
        if not (trap := self._enter(self.generator.with_stock_aside(node), 0)):
            del self.path[depth:]
            self._won_aside_at = depth
        return trap

    def _close_whole(self, node: SearchNode, tried: Play | None) -> int:
        """A detour could steer the stock here, so every move is tried, and the detours last."""
        facts = node[0]
        for play in self.generator.steps(node):
            if play != tried and not (trap := self._try(node, play)) & ~facts:
                return trap
        self._for_detours.append((node, tuple(self.path)))
        self._traps.whole.add(facts)
        return facts
