"""The fixed step that drives all motion, and the curves that it follows."""

import math

from pygame.math import clamp

STEP = 1 / 120


def spring(place: float, velocity: float, target: float, stiffness: float) -> tuple[float, float]:
    """One step of a critically damped spring: it starts softly and never overshoots."""
    away = place - target
    push = (velocity + stiffness * away) * STEP
    decay = math.exp(-stiffness * STEP)
    return target + (away + push) * decay, (velocity - stiffness * push) * decay


def toward(value: float, target: float, most: float) -> float:
    """`value` moved toward `target` by at most `most`."""
    return value + clamp(target - value, -most, most)


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress, 0, 1)) ** 3
