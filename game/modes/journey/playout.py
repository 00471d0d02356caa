"""Plays a win out on the board, quickly, to show that there is one."""

from collections.abc import Sequence
from itertools import accumulate

from pygame.math import clamp

from game.rules import Move, Position
from game.ui.table.showing import Showing

# Seconds: before the first move, for each at most, for all at most, and to see the end.
BEFORE, MOVE, LONGEST_LINE, AFTER = 0.8, 0.3, 3.5, 0.9


class Playout(Showing):
    def __init__(self, start: Position, win: Sequence[Move]) -> None:
        self._positions = list(accumulate(win, Position.play, initial=start))
        self._pace = min(MOVE, LONGEST_LINE / max(1, len(win)))
        super().__init__(start, BEFORE + len(win) * self._pace + AFTER)

    @property
    def position(self) -> Position:
        played = clamp((self.age - BEFORE) / self._pace, 0, len(self._positions) - 1)
        return self._positions[int(played)]
