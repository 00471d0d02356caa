"""Each move's share of the winnable possible tables that stay winnable after it."""

from collections.abc import Iterable, Sequence
from random import Random

from game.coach.choices import blindfold, choices, is_detour
from game.coach.tables import Searcher, Stop, possible_tables
from game.rules import Move, View
from game.solver.search import Search
from game.solver.table import as_play

_MOST_A_SEARCH = 600


class OddsSampler:
    """Tries moves on one growing row of tables, each move only as far as it needs to be.

    `choices` holds one move for each outcome, most appealing first, and no detours.
    """

    def __init__(self, view: View, effort: int, stop: Stop = None, salt: int = 0) -> None:
        position = blindfold(view)
        self._searcher = Searcher(_MOST_A_SEARCH, stop)
        self._effort = effort
        # Moves that turn no card keep the same tables, so that their odds compare well.
        rng = Random(f"{salt} {' '.join(map(str, view.unseen))} {view.hidden}")
        self._draws = possible_tables(view, self._searcher, rng)
        self._tables: list[Search] = []
        # Empty columns differ only while the stock can land on them.
        spare = [n for n, cards in enumerate(position.columns) if not cards and n >= view.stock]
        self._twins = {
            move: Move(move.card, spare[0]) if move.card and move.column in spare else move
            for move in position.legal_moves()
        }
        distinct = [move for move, twin in self._twins.items() if move == twin]
        self.detours = [move for move in distinct if is_detour(position, move)]
        self.choices = [move for move in choices(position) if self._twins[move] == move]
        self._plays = {move: as_play(position, move) for move in self.choices}
        self._tried = dict.fromkeys(self.choices, 0)
        self._failed = dict.fromkeys(self.choices, 0)

    @property
    def tables(self) -> int:
        return len(self._tables)

    @property
    def spent(self) -> int:
        return self._searcher.spent

    @property
    def stopped(self) -> bool:
        return self._searcher.stopped

    def choices_but(self, moves: Iterable[Move]) -> list[Move]:
        """The choices, less these moves and any that come to the same."""
        left_out = {self._twins.get(move) for move in moves}
        return [move for move in self.choices if move not in left_out]

    def allow(self, effort: int) -> None:
        self._effort += effort

    def grow(self, tables: int, rivals: Sequence[Move], always: Sequence[Move] = ()) -> bool:
        """Add tables, keeping the leader of `rivals` known. False once no more can be added."""
        while self.tables < tables:
            if not self._draw():
                return False
            self.leader(rivals)
            for move in always:
                self.catch_up(move)
        return True

    def leader(self, rivals: Sequence[Move]) -> Move | None:
        """The first of those that fail on fewest tables. One that is behind waits its turn."""
        while rivals:
            move = min(rivals, key=self._failed.__getitem__)
            if self._tried[move] == self.tables:
                return move
            self._try_next(move)
        return None

    def catch_up(self, move: Move) -> None:
        move = self._twins[move]
        while self._tried.get(move, self.tables) < self.tables:
            self._try_next(move)

    def level(self, tables: int) -> None:
        """Try every move on this many tables, as far as the effort goes, and on one at least."""
        for count in range(min(tables, self.tables)):
            if count and not self._has_effort():
                return
            for move in self.choices:
                if self._tried[move] == count:
                    self._try_next(move)

    def odds(self, move: Move) -> float:
        """A detour can be taken back, so it is always safe."""
        move = self._twins[move]
        return 1 - self._failed[move] / self._tried[move] if move in self._tried else 1.0

    def trails(self, move: Move, leader: Move, margin: int) -> bool:
        """Whether the move fails on at least this many more tables than the leader."""
        enough = self._failed[leader] + margin
        while self._failed[move] < enough and self._tried[move] < self.tables:
            self._try_next(move)
        return self._failed[move] >= enough

    def twin(self, move: Move) -> Move:
        return self._twins[move]

    def _has_effort(self) -> bool:
        return self.spent < self._effort and not self.stopped

    def _draw(self) -> bool:
        if self._has_effort():
            for table in self._draws:
                if table:
                    self._tables.append(table)
                    return True
                if not self._has_effort():
                    break
        return False

    def _try_next(self, move: Move) -> None:
        table = self._tables[self._tried[move]]
        self._failed[move] += self._searcher.win(table, self._plays[move]) is None
        self._tried[move] += 1
