"""What a search has learned. A trap is a set of facts that no winnable position has all of."""

from collections import defaultdict, deque
from functools import partial

from game.solver.facts import bits

# Older traps are forgotten, which bounds the memory and the time that a look-up takes.
_MOST_A_FACT = 400


class Traps:
    """Each is filed under those of its facts that a move has brought about."""

    def __init__(self, given: int) -> None:
        self._given = given
        self._by_fact: defaultdict[int, deque[int]] = defaultdict(
            partial(deque, maxlen=_MOST_A_FACT)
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
