"""Passing effects on a timeline. Each is a function of how far along it is, so all come to rest."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP

Drawing = Callable[[Canvas, float], None]


@dataclass(slots=True)
class _Effect:
    draw: Drawing
    seconds: float
    age: float
    under_cards: bool


class Effects:
    def __init__(self) -> None:
        self._effects: list[_Effect] = []
        self._cues: list[tuple[float, Callable[[], object]]] = []

    def __bool__(self) -> bool:
        return bool(self._effects or self._cues)

    def add(
        self, draw: Drawing, seconds: float, wait: float = 0.0, under_cards: bool = False
    ) -> None:
        """`draw` is given a progress from 0 to 1."""
        self._effects.append(_Effect(draw, seconds, -wait, under_cards))

    def later(self, wait: float, action: Callable[[], object]) -> None:
        self._cues.append((wait, action))

    def clear(self) -> None:
        self._effects, self._cues = [], []

    def step(self, speed: float) -> None:
        self.advance(STEP * speed)

    def advance(self, passed: float) -> None:
        for effect in self._effects:
            effect.age += passed
        self._effects = [effect for effect in self._effects if effect.age < effect.seconds]
        cues = [(wait - passed, action) for wait, action in self._cues]
        self._cues = [cue for cue in cues if cue[0] > 0]
        for wait, action in cues:
            if wait <= 0:
                action()

    def draw(self, canvas: Canvas, under_cards: bool) -> None:
        for effect in self._effects:
            if effect.age >= 0 and effect.under_cards is under_cards:
                effect.draw(canvas, effect.age / effect.seconds)
