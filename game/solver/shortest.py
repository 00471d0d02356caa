"""The exact search for a shortest way to a goal: A* over the rules' own positions."""

import heapq
from collections.abc import Callable, Hashable, Iterator
from itertools import count
from typing import NamedTuple

from game.rules import Game, Move, Position
from game.rules.score import MULTIPLIERS, Tally, tallies
from game.solver.goals import Goal, ReachScore

# Bounds the memory and the wait. Tables are chosen to need far fewer.
MOST_POSITIONS = 150_000


class Way(NamedTuple):
    """A shortest way to the goal. With no `moves`, `proved` says whether there is none."""

    moves: tuple[Move, ...] | None
    proved: bool = True

    @property
    def impossible(self) -> bool:
        return self.moves is None and self.proved


class ScoredPosition(NamedTuple):
    """A position, and its score so far where the goal is a score."""

    position: Position
    tally: Tally | None = None

    @property
    def score(self) -> int:
        return self.tally.score if self.tally else 0

    @property
    def key(self) -> Hashable:
        """Equal for two nodes from which the same things can be done and earned."""
        position, tally = self
        if tally:
            chain = min(tally.last.chain, len(MULTIPLIERS))
            return position, tally.previous, tally.paid, tally.emptied, chain
        if position.stock:
            return position
        return frozenset(zip(position.columns, position.hidden, strict=True))

    def children(self) -> Iterator[tuple[Move, "ScoredPosition"]]:
        """Once the stock is dealt, all empty columns are alike and a shift changes nothing."""
        position, tally = self
        columns = position.columns
        for move in position.legal_moves():
            to_a_gap = not (position.stock or columns[move.column])
            if to_a_gap and (move.column != columns.index(()) or position.is_shift(move)):
                continue
            after = position.play(move)
            yield move, ScoredPosition(after, tally.after(move, after) if tally else None)


def shortest_way(game: Game, goal: Goal, stop: Callable[[], bool] = lambda: False) -> Way:
    """The fewest moves that reach the goal from where the game stands."""
    start = ScoredPosition(
        game.position, tallies(game)[-1] if isinstance(goal, ReachScore) else None
    )
    order = count()
    # Among equal estimates the node nearest the goal goes first.
    needed = goal.moves_needed(start.position, start.score)
    queue: list[tuple[int, int, int, ScoredPosition, tuple[Move, ...]]]
    queue = [(needed, needed, next(order), start, ())]
    best = {start.key: (0, start.score)}
    while queue:
        _, needed, _, node, moves = heapq.heappop(queue)
        if not needed:
            return Way(moves)
        if len(best) > MOST_POSITIONS or stop():
            return Way(None, proved=False)
        length = len(moves) + 1
        for move, child in node.children():
            key, score = child.key, child.score
            if (seen := best.get(key)) and seen[0] <= length and seen[1] >= score:
                continue
            best[key] = length, score
            needed = goal.moves_needed(child.position, score)
            heapq.heappush(queue, (length + needed, needed, next(order), child, (*moves, move)))
    return Way(None)
