"""The figures that the won cards dance. Each comes to rest around the edge of the window.

A card keeps one tilt all through, since turning 52 pictures on every frame would be too slow.
"""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp, lerp

from game.rules.cards import KING, PACK
from game.ui.kit.art.points import Point
from game.ui.kit.easing import ease_out

SECONDS = 4.8
GATHERING = 0.55

_CHANCE = random.Random(0)
_HEAP = [(_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in PACK]


class CardPlace(NamedTuple):
    x: float
    y: float
    degrees: float


DanceFigure = Callable[[FRect, int, int, float], CardPlace]
"""From the window, which suit it is, how far down from its King, and the seconds gone."""


def _closing(seconds: float, start: float) -> float:
    """From 0 at `start` to 1 at the end, smoothly."""
    share = clamp((seconds - start) / (SECONDS - start), 0, 1)
    return share * share * (3 - 2 * share)


def _on_ellipse(area: FRect, angle: float, reach: float = 1) -> Point:
    """Clockwise from the top."""
    across, up = min(area.w / 2 - 44, 520), min(area.h / 2 - 44, 440)
    return area.centerx + reach * across * math.sin(angle), area.centery - reach * up * math.cos(
        angle
    )


def wreath(area: FRect, suit: int, down: int, seconds: float) -> CardPlace:
    """A ring, with a ripple running round it."""
    angle = math.pi + math.tau * (suit * KING + down) / len(PACK)
    ripple = 0.07 * math.sin(6 * angle - 7 * seconds) * (1 - _closing(seconds, 3.6))
    return CardPlace(*_on_ellipse(area, angle, 1 + ripple), -math.degrees(angle))


def fans(area: FRect, suit: int, down: int, seconds: float) -> CardPlace:
    """Four fans make one rose, which then parts for the corners."""
    angle = math.radians(90 * suit + 90 * (down + 0.5) / KING)
    parted = _closing(seconds, 3.6)
    x, y = (area.bottomleft, area.topleft, area.topright, area.bottomright)[suit]
    reach = lerp(min(area.size) * 0.38 + 22 * math.sin(5 * seconds - 5 * angle), 170, parted)
    x, y = lerp(area.centerx, x, parted), lerp(area.centery, y, parted)
    return CardPlace(x + reach * math.sin(angle), y - reach * math.cos(angle), -math.degrees(angle))


def bunting(area: FRect, suit: int, down: int, seconds: float) -> CardPlace:
    """Each suit is a ribbon in the wind, and is then hung up."""
    along = (down + 0.5) / KING
    hung = _closing(seconds, 3.5)
    wave = math.sin(math.tau * along - 4.5 * seconds + suit * 1.2) * area.h * 0.055
    flying = lerp(area.w * 0.04, area.w * 0.96, along), area.h * (0.12, 0.3, 0.7, 0.88)[suit] + wave
    sag = 8 + 44 * math.sin(math.pi * along)
    resting = area.w * (suit % 2 + along) / 2, sag + 22 if suit < 2 else area.h - 74 + sag
    x, y = (lerp(a, b, hung) for a, b in zip(flying, resting, strict=True))
    return CardPlace(x, y, -14 * math.cos(math.pi * along))


def whirl(area: FRect, suit: int, down: int, seconds: float) -> CardPlace:
    """Four tails chase each other, and fling themselves wide."""
    flung = _closing(seconds, 3.3)
    resting = math.tau * suit / 4 + down * 0.108
    angle = resting - 1.5 * math.tau * (1 - math.sin(math.pi / 2 * seconds / SECONDS))
    reach = lerp(0.3 + 0.7 * down / KING, 0.94 + 0.2 * down / KING, flung)
    return CardPlace(*_on_ellipse(area, angle, reach), 24 - 4 * down)


def cascade(area: FRect, suit: int, down: int, seconds: float) -> CardPlace:
    """Down they bounce, into a heap."""
    across, depth, tilt = _HEAP[suit * KING + down]
    end, floor = area.w * lerp(0.03, 0.97, across), area.h - lerp(24, 84, depth)
    gone = clamp((seconds - launch_time(suit, down)) / 2.7, 0, 1)
    height = (floor - 90) * (1 - gone) ** 1.2 * abs(math.cos(4.5 * math.pi * gone**1.3))
    x = lerp(area.w * (suit + 0.5) / 4, end, ease_out(gone))
    return CardPlace(x, floor - height, lerp(-40, 40, tilt))


def launch_time(suit: int, down: int) -> float:
    """Kings first, from the bottom of each pile."""
    return GATHERING + (down * 4 + suit) * 0.03


FIGURES: tuple[DanceFigure, ...] = (wreath, fans, cascade, whirl, bunting)
