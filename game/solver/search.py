"""Best-first search over packed tables."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from heapq import heappop, heappush

from game.rules import Position
from game.rules.cards import KING
from game.solver import scorpion, wasp
from game.solver.table import EDGE_BYTE, KINGS, canonical, pack

# Each table kept costs up to about 300 bytes.
MAX_TABLES = 750_000
_TABLES_BETWEEN_STOP_CHECKS = 16
_WON = canonical([b""] * 3 + [bytes(range(king, king - KING, -1)) for king in KINGS], b"")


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


def search(
    position: Position, stop: Callable[[], bool] | None = None, max_tables: int = MAX_TABLES
) -> Outcome:
    """Detours wait until all else has failed, so a win takes as few of them as it can."""
    tactics = wasp if position.variant.any_card_fills_gap else scorpion
    steps, detours = tactics.steps, tactics.detours
    table, stock = pack(position)
    start = canonical(table.split(EDGE_BYTE), stock)
    parents = {start: b""}
    frontier = [(0, 0, start)]
    tried: list[bytes] = []
    turns = 0
    while frontier or tried:
        sources, tried = ([], tried) if frontier else (tried, [])
        while sources or frontier:
            if sources:
                table, expand = sources.pop(), detours
            else:
                table, expand = heappop(frontier)[2], steps
                if table == _WON:
                    return Outcome(Verdict.WINNABLE, _path(parents, table), len(parents))
                tried.append(table)
            turns += 1
            if len(parents) > max_tables or (
                stop and not turns % _TABLES_BETWEEN_STOP_CHECKS and stop()
            ):
                return Outcome(Verdict.UNKNOWN, [], len(parents))
            for cost, after in expand(table, stock if len(table) < len(_WON) else b""):
                if after not in parents:
                    parents[after] = table
                    heappush(frontier, (cost, -len(parents), after))
    return Outcome(Verdict.LOST, [], len(parents))


def _path(parents: dict[bytes, bytes], table: bytes) -> list[bytes]:
    path = []
    while parent := parents[table]:
        path.append(table)
        table = parent
    return path[::-1]
