"""The score and chain as displayed. The score counts up when flying points land on it."""

from copy import copy
from typing import Self

from game.rules.score import chain_multiplier
from game.ui.kit.art.points import Point
from game.ui.kit.easing import STEP, toward

KICKS_A_SECOND = 3.0
# The share of what is left to count that goes in a second, and the slowest count.
COUNT_RATE, LEAST_RATE = 9.0, 90.0


class Meter:
    """The score and chain as shown.

    Points fly to `place`, which is None while the score is hidden.
    """

    def __init__(self) -> None:
        self.place: Point | None = None
        self.record: int | None = None
        self.score = self.chain = 0
        self.kick = self.chain_kick = 0.0
        self._counted = 0.0
        self._flying = 0

    @property
    def shown(self) -> int:
        return round(self._counted)

    @property
    def multiplier(self) -> int:
        return chain_multiplier(self.chain)

    @property
    def active(self) -> bool:
        return bool(self.kick or self.chain_kick) or self._counted != self._landed

    @property
    def _landed(self) -> int:
        return max(0, self.score - self._flying)

    def at_next_link(self) -> Self:
        """A copy, as it would be just after a move that added to the chain."""
        meter = copy(self)
        meter.chain, meter.chain_kick = self.chain + 1, 1.0
        return meter

    def read(self, score: int, chain: int) -> None:
        self.score, self.chain = score, chain

    def launch(self, points: int) -> None:
        self._flying += points

    def land(self, points: int, force: float) -> bool:
        """Returns whether these were the points that beat the record."""
        before, self._flying = self._landed, max(0, self._flying - points)
        self.kick = max(self.kick, force)
        return self.record is not None and before <= self.record < self._landed

    def settle(self) -> None:
        self._flying, self._counted = 0, self.score
        self.kick = self.chain_kick = 0.0

    def step(self, speed: float) -> None:
        passed = STEP * speed
        rate = max(LEAST_RATE, abs(self._landed - self._counted) * COUNT_RATE)
        self._counted = toward(self._counted, self._landed, rate * passed)
        if abs(self._counted - self._landed) < 0.5:
            self._counted = self._landed
        self.kick = toward(self.kick, 0, KICKS_A_SECOND * passed)
        self.chain_kick = toward(self.chain_kick, 0, KICKS_A_SECOND * passed)
