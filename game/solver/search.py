"""Best-first search over packed tables."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush
from itertools import count

from game.rules import Position
from game.solver import scorpion, wasp
from game.solver.table import EDGE_BYTE, WON, canonical, pack

# Each table kept costs up to about 300 bytes.
MAX_TABLES = 750_000
_TURNS_A_STOP_CHECK = 16


class Verdict(StrEnum):
    WINNABLE = "winnable"
    LOST = "lost"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Outcome:
    """`path` holds the canonical table after each move of a win; `tables` measures the effort."""

    verdict: Verdict
    path: list[bytes]
    tables: int


class _Frontier:
    """The tables still to try, cheapest first, in dives of limited length.

    A cheap table can lead to a vast region with no win in it. So each dive's leftovers are set
    aside, and the next dive starts from the one that is fewest moves into the game.
    """

    def __init__(self, dive_turns: float) -> None:
        self._dive_turns = dive_turns
        self._dive: list[tuple[int, int, int, bytes]] = []
        self._aside: list[tuple[int, int, bytes]] = []
        self._added = self._turns = 0

    def __bool__(self) -> bool:
        return bool(self._dive or self._aside)

    def add(self, cost: int, depth: int, table: bytes) -> None:
        # Of equal costs, the newest goes first.
        self._added += 1
        heappush(self._dive, (cost, -self._added, depth, table))

    def take(self) -> tuple[int, bytes]:
        """The depth and the table to try next."""
        if self._dive and self._turns < self._dive_turns:
            self._turns += 1
            return heappop(self._dive)[2:]
        for cost, _, depth, table in self._dive:
            heappush(self._aside, (depth, cost, table))
        self._dive, self._turns = [], 0
        depth, _, table = heappop(self._aside)
        return depth, table


def search(
    position: Position, stop: Callable[[], bool] | None = None, max_tables: int = MAX_TABLES
) -> Outcome:
    """Detours wait until all else has failed, so a win takes as few of them as it can."""
    tactics = wasp if position.variant.any_card_fills_gap else scorpion
    table, stock = pack(position)
    start = canonical(table.split(EDGE_BYTE), stock)
    parents = {start: b""}
    frontier = _Frontier(tactics.DIVE_TURNS)
    frontier.add(0, 0, start)
    tried: list[bytes] = []
    for_detours: list[bytes] = []
    for turn in count(1):
        if WON in parents:
            return Outcome(Verdict.WINNABLE, _path(parents, WON), len(parents))
        if not frontier and not for_detours:
            for_detours, tried = tried, []
        if for_detours:
            depth, table, expand = 0, for_detours.pop(), tactics.detours
        elif frontier:
            (depth, table), expand = frontier.take(), tactics.steps
            tried.append(table)
        else:
            return Outcome(Verdict.LOST, [], len(parents))
        if len(parents) > max_tables or (stop and not turn % _TURNS_A_STOP_CHECK and stop()):
            break
        # A table is short of its full length just as long as the stock waits.
        for after in expand(table, stock if len(table) < len(WON) else b""):
            if after not in parents:
                parents[after] = table
                cost = tactics.cost(after, stock if len(after) < len(WON) else b"")
                if cost is not None:
                    frontier.add(cost, depth + 1, after)
    return Outcome(Verdict.UNKNOWN, [], len(parents))


def _path(parents: dict[bytes, bytes], table: bytes) -> list[bytes]:
    path = []
    while parent := parents[table]:
        path.append(table)
        table = parent
    return path[::-1]
