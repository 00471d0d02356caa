"""Random input through the real loop, checked as it goes: python -m tools.monkey --events N.

To teach it, add a function to `deeds.py` (what it does), `watches.py` (what holds after every
frame) or `checks.py` (what holds once all is at rest).
"""

import random
from collections import Counter

import pygame

from tests.support.driver import Driver, controller_of
from tests.support.monkey import controls  # noqa: F401  Importing it adds its deeds.
from tests.support.monkey.checks import CHECKS
from tests.support.monkey.deeds import DEEDS
from tests.support.monkey.hands import Hands
from tests.support.monkey.watches import Watcher

CHECK_EVERY = 500


class Monkey:
    """The seed fixes the input. Only the moments at which the solver answers can vary."""

    def __init__(self, player: Driver, seed: int) -> None:
        self.player = player
        self.scenes: Counter[str] = Counter()
        self.variants: Counter[str] = Counter()
        self.modes: Counter[str] = Counter()
        self.clipped: set[tuple[str, str]] = set()
        watcher = Watcher(player, random.Random(seed))
        self._hands = Hands(player, random.Random(seed), watcher.frame)

    @property
    def events(self) -> int:
        return self._hands.events

    def run(self, events: int) -> None:
        hands, app = self._hands, self.player.app
        next_check, end = self.events + CHECK_EVERY, self.events + events
        while self.events < end:
            hands.rng.choices(list(DEEDS), list(DEEDS.values()))[0](hands)
            hands.maybe_frame()
            self.scenes[self.player.scene] += 1
            self.clipped.update((self.player.scene, text) for text in app.canvas.clipped)
            if controller := controller_of(app.scene):
                self.variants[app.variant.name] += 1
                self.modes[type(controller.mode).__name__] += 1
            if self.events >= next_check:
                next_check += CHECK_EVERY
                self.check()
        self.check()

    def check(self) -> None:
        player = self.player
        player.frame()
        player.post(pygame.WINDOWFOCUSLOST)
        player.frame()
        player.until(lambda: not player.app.window.changing, 0.3)
        player.settle()
        for check in CHECKS:
            check(player)
