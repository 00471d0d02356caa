"""Winnable positions, and which moves keep them so. Effort is counted in positions searched."""

from collections.abc import Callable, Iterator
from itertools import permutations
from random import Random

from game.rules import Move, Position, View
from game.solver import Verdict
from game.solver.lines import line_along
from game.solver.reach import is_locked
from game.solver.search import search

Stop = Callable[[], bool] | None

# With no more unseen cards than this, every order is tried once instead of some at random.
_COUNTABLE = 6


class Searcher:
    def __init__(self, most_a_search: int, stop: Stop = None) -> None:
        self.spent = 0
        self._most = most_a_search
        self._stop = stop

    @property
    def stopped(self) -> bool:
        return self._stop is not None and self._stop()

    def line(self, position: Position) -> tuple[Move, ...] | None:
        """A win, if one is found."""
        self.spent += 1
        if is_locked(position):
            return None
        outcome = search(position, self._stop, self._most)
        self.spent += outcome.tables
        if outcome.verdict is not Verdict.WINNABLE:
            return None
        return line_along(position, outcome.path) if outcome.path else ()


class Winnable:
    """A position with a known win."""

    def __init__(self, searcher: Searcher, position: Position, line: tuple[Move, ...]) -> None:
        self._searcher = searcher
        self._position = position
        self._line = line

    def line_after(self, move: Move) -> tuple[Move, ...] | None:
        if self._line[:1] == (move,):
            return self._line[1:]
        return self._searcher.line(self._position.play(move))

    def survives(self, move: Move) -> bool:
        return self.line_after(move) is not None


def possible_tables(view: View, searcher: Searcher, rng: Random) -> Iterator[Winnable | None]:
    """One item for each possible table that is drawn: None unless it is winnable."""
    for cards in _orders(list(view.unseen), rng):
        position = view.filled(cards)
        line = searcher.line(position)
        yield None if line is None else Winnable(searcher, position, line)


def _orders(cards: list, rng: Random) -> Iterator[list]:
    if len(cards) <= _COUNTABLE:
        yield from map(list, sorted(permutations(cards), key=lambda _: rng.random()))
        return
    while True:
        yield sorted(cards, key=lambda _: rng.random())
