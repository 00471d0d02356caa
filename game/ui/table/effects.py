"""Short-lived drawings over the table: timed effects, and sparks."""

import math
import random
from collections.abc import Callable
from dataclasses import dataclass

from pygame import Surface

from game.rules.cards import SUITS
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.art.suits import glyph
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP

Drawing = Callable[[Canvas, float], None]


@dataclass(slots=True)
class _TimedDrawing:
    """An effect under way. Its `age` is negative while it waits to begin."""

    draw: Drawing
    seconds: float
    age: float
    under_cards: bool


class Effects:
    def __init__(self) -> None:
        self._effects: list[_TimedDrawing] = []
        self._cues: list[tuple[float, Callable[[], object]]] = []

    def __bool__(self) -> bool:
        return bool(self._effects or self._cues)

    def add(
        self, draw: Drawing, seconds: float, wait: float = 0.0, under_cards: bool = False
    ) -> None:
        """`draw` is given a progress from 0 to 1."""
        self._effects.append(_TimedDrawing(draw, seconds, -wait, under_cards))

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
        # A light under the cards costs the most, since they are painted again over it.
        if under_cards and canvas.thin:
            return
        for effect in self._effects:
            if effect.age >= 0 and effect.under_cards is under_cards:
                effect.draw(canvas, effect.age / effect.seconds)


GRAVITY = 260.0
DRAG = 0.985
SIZES = 11, 15, 20


@dataclass(slots=True)
class _Spark:
    """One spark of a burst, measured in points and seconds."""

    x: float
    y: float
    speed_x: float
    speed_y: float
    wait: float
    life: float
    shape: str
    size: int
    colour: Colour
    # It shows even when effects are thinned.
    essential: bool
    image: Surface | None = None


def _spark_image(canvas: Canvas, shape: str, size: int, colour: Colour) -> Surface:
    return (glyph if shape in SUITS else icon)(shape, canvas.px(size), colour)


def spark_art(canvas: Canvas, shape: str, colour: Colour) -> list[Surface]:
    """The images of a burst."""
    return [_spark_image(canvas, look, size, colour) for look in (shape, "spark") for size in SIZES]


class Sparks:
    def __init__(self) -> None:
        self._sparks: list[_Spark] = []
        self._rng = random.Random(0)

    def __bool__(self) -> bool:
        return bool(self._sparks)

    def burst(
        self, at: Point, count: int, force: float, shape: str, colour: Colour, wait: float = 0.0
    ) -> None:
        """`shape` is a suit or an icon's name; every other spark is a plain one."""
        rng = self._rng
        for index in range(count):
            angle, speed = rng.uniform(0, math.tau), force * rng.uniform(0.35, 1)
            velocity = speed * math.cos(angle), speed * math.sin(angle) - force * 0.2
            life, size = rng.uniform(0.7, 1.3), rng.choice(SIZES)
            look = shape if index % 2 else "spark"
            essential = index % 3 == 0
            self._sparks.append(_Spark(*at, *velocity, wait, life, look, size, colour, essential))

    def hasten(self, seconds: float) -> None:
        for spark in self._sparks:
            spark.life -= seconds

    def clear(self) -> None:
        self._sparks.clear()

    def step(self, speed: float) -> None:
        passed = STEP * speed
        for spark in self._sparks:
            if spark.wait > 0:
                spark.wait -= passed
                continue
            spark.life -= passed
            spark.speed_x *= DRAG
            spark.speed_y = spark.speed_y * DRAG + GRAVITY * passed
            spark.x += spark.speed_x * passed
            spark.y += spark.speed_y * passed
        self._sparks = [spark for spark in self._sparks if spark.life > 0 and speed]

    def draw(self, canvas: Canvas) -> None:
        for spark in self._sparks:
            if spark.wait <= 0 and (spark.essential or not canvas.thin):
                image = spark.image or _spark_image(canvas, spark.shape, spark.size, spark.colour)
                spark.image, opacity = image, round(255 * min(spark.life * 2.5, 1))
                canvas.image(image, (spark.x, spark.y), max(0, opacity))
