"""The result's timing: the score counts up, the stars land one by one, and then the trophies."""

import math
from collections.abc import Callable

from game.scenes.win.prizes import FALL_SECONDS
from game.ui.kit.easing import clamp
from game.ui.kit.sounds import Speaker

COUNTING, STAR_GAP = 1.1, 0.42
_TROPHY_SECONDS = 0.8


class Reveal:
    def __init__(self, sounds: Speaker, on_landing: Callable[[int], None]) -> None:
        self._sounds, self._on_landing = sounds, on_landing
        self._now = 0.0
        self._star_times: list[float] = []
        self._trophy_time: float | None = None

    @property
    def stars(self) -> int:
        return len(self._star_times)

    @property
    def _end(self) -> float:
        ends = [start + FALL_SECONDS for start in self._star_times]
        return max(COUNTING, *ends, (self._trophy_time or 0) + _TROPHY_SECONDS)

    @property
    def active(self) -> bool:
        return self._now < self._end

    def award(self, stars: int, trophies: bool) -> None:
        """What comes late takes its turn."""
        while self.stars < stars:
            self._star_times.append(self._next_turn())
        if trophies and self._trophy_time is None:
            self._trophy_time = self._next_turn() + 0.3

    def _next_turn(self) -> float:
        return max(self._now + 0.1, max(self._star_times, default=-math.inf) + STAR_GAP)

    def finish(self) -> None:
        self._now = self._end + 1

    def step(self, passed: float) -> None:
        before, self._now = self._now, self._now + passed
        for index, start in enumerate(self._star_times):
            if before < start + FALL_SECONDS <= self._now:
                self._sounds.play("star", index)
                self._on_landing(index)
        if self._trophy_time is not None and before < self._trophy_time <= self._now:
            self._sounds.play("trophy")

    def counted(self) -> float:
        return clamp(self._now / COUNTING, 0, 1)

    def star_age(self, index: int) -> float:
        return self._now - self._star_times[index] if index < self.stars else 0.0

    def trophy_age(self) -> float:
        return 0.0 if self._trophy_time is None else self._now - self._trophy_time
