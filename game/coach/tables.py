"""Winnable positions, and which moves keep them so. Effort is counted in positions searched."""

from collections.abc import Callable, Iterator, Sequence
from itertools import permutations
from random import Random

from game.coach.choices import blindfold
from game.rules import Move, Position, View
from game.solver import Verdict
from game.solver.lines import line_along
from game.solver.search import Search
from game.solver.table import CODES, FACE_DOWN, Play, as_play, pack

Stop = Callable[[], bool] | None

# With no more unseen cards than this, every order is tried once instead of some at random.
_COUNTABLE = 6
# The work around a search, as the number of positions that take as long.
_COST_OF_ASKING = 6


class Searcher:
    """Runs small searches and adds up their effort. One that runs out counts as no win."""

    def __init__(self, most_a_search: int, stop: Stop = None) -> None:
        self.spent = 0
        self.stop = stop
        self._most = most_a_search

    @property
    def stopped(self) -> bool:
        return self.stop is not None and self.stop()

    def win(self, search: Search, first: Play | None = None) -> list[Play] | None:
        outcome = search.decide(self._most, first)
        self.spent += _COST_OF_ASKING + outcome.tables + len(outcome.path) // 4
        return outcome.path if outcome.verdict is Verdict.WINNABLE else None

    def wins_from(self, position: Position) -> bool:
        return self.win(Search(pack(position), self.stop)) is not None


class RealTable:
    """A position with every card known. `line`, if given, wins from it."""

    def __init__(self, searcher: Searcher, position: Position, line: Sequence[Move] = ()) -> None:
        self._searcher = searcher
        self._position = position
        self._line = tuple(line)
        self._search = Search(pack(position), searcher.stop)

    def survives(self, move: Move) -> bool:
        return self._line[:1] == (move,) or self._path(move) is not None

    def line_from(self, move: Move) -> tuple[Move, ...] | None:
        """A win that starts with this move, if one is found."""
        if self._line[:1] == (move,):
            return self._line
        if (path := self._path(move)) is None:
            return None
        # The first move is kept apart, or it might be left out as needless.
        return (move, *line_along(self._position.play(move), path[1:]))

    def _path(self, move: Move) -> list[Play] | None:
        return self._searcher.win(self._search, as_play(self._position, move))


def possible_tables(view: View, searcher: Searcher, rng: Random) -> Iterator[Search | None]:
    """One item for each possible table that is drawn: None unless it is winnable."""
    packed = pack(blindfold(view))
    unseen = bytes(CODES[card] for card in view.unseen)
    down = bytes(code | FACE_DOWN for code in unseen)
    for order in _orders(len(unseen), rng):
        cards = bytes(map(unseen.__getitem__, order)) + bytes(map(down.__getitem__, order))
        swap = bytes.maketrans(unseen + down, cards)
        table, stock = packed.table.translate(swap), packed.stock.translate(swap)
        search = Search(packed._replace(table=table, stock=stock), searcher.stop)
        yield None if searcher.win(search) is None else search


def _orders(count: int, rng: Random) -> Iterator[Sequence[int]]:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    if count <= _COUNTABLE:
        yield from sorted(permutations(range(count)), key=lambda _: rng.random())
        return
    while True:
        yield sorted(range(count), key=lambda _: rng.random())
