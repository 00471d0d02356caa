"""The scorpion from the side as it strikes: it rears, whips its tail over, and draws back."""

import math
from functools import cache
from itertools import pairwise

from pygame import FRect, Surface
from pygame.math import clamp, smoothstep

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import INK, Colour, hex_colour, mix
from game.ui.kit.art.points import Point
from game.ui.kit.art.render import render_centred, render_svg
from game.ui.kit.art.scorpion import sting_svg
from game.ui.kit.art.svg import disc, flipped, hinged, line, placed, shape

FRAMES = 24
_THUMBNAIL = 50
STRIKE_LANDS = 0.5
STRIKE_TIP = (0.89, 0.62)
"""Where the barb lands, as shares of the picture's width and height."""

# Progress, and how far the tail has gone: -1 is drawn back and 1 has landed.
_KEYS = ((0, 0), (0.3, -1), (0.375, -1), (STRIKE_LANDS, 1), (0.7, 1), (1, 0))
# The heading of each plate of the tail and of the sting, clockwise from the right.
_DRAWN_BACK = (210, 238, 264, 290, 318, 345, 345)
_POISED = (218, 250, 278, 306, 334, 358, 362)
_LANDED = (280, 305, 328, 346, 360, 368, 345)
_PLATE = "M0-5.5Q11-11.5 20.5-6L23 0L20.5 6Q11 10.5 0 5.5L3 0Z"
_CLAW = "M0 0C2-12 18-17 30-11C38-7 43-1 44 6C38 0 31-3 24-2L20 8C10 10 2 7 0 0Z"
_THUMB = "M23 1C28 7 34 10 41 10C34 15 24 14 18 8Z"
_BACK = ((-40, 9), (-30, 13), (-19, 15.5), (-8, 16.5), (3, 16), (13, 14.5))


def _thrust(progress: float) -> float:
    (start, was), (end, will_be) = next(keys for keys in pairwise(_KEYS) if progress <= keys[1][0])
    share = (progress - start) / (end - start)
    return smoothstep(was, will_be, share)


def _tail(colour: Colour, thrust: float) -> str:
    goal = _LANDED if thrust > 0 else _DRAWN_BACK
    *plates, barb = (a + (b - a) * abs(thrust) for a, b in zip(_POISED, goal, strict=True))
    x, y, tail = -38.0, -3.0, ""
    for index, heading in enumerate(plates):
        size = 1.12 - index * 0.045
        tail += placed(shape(_PLATE, colour, INK, 1.4), x, y, size, heading)
        x += 21 * size * math.cos(math.radians(heading))
        y += 21 * size * math.sin(math.radians(heading))
    outlined = f'<g stroke="{hex_colour(INK)}" stroke-width="1.2">{sting_svg(colour)}</g>'
    return tail + placed(flipped(outlined), x, y, 1.15, barb - 90)


def _limbs(colour: Colour, thrust: float) -> str:
    legs = ""
    for hip, knee, foot in ((-26, -44, -56), (-14, -27, -37), (-1, -11, -18), (13, 6, 1)):
        toe, thigh = foot - 8 * thrust, f"M{hip} 6L{knee} 13"
        shin = f"M{knee - 3} 11Q{toe - 5:.1f} 18 {toe:.1f} 33Q{toe + 1:.1f} 21 {knee + 3} 15Z"
        legs += line(thigh, INK, 7.6) + line(thigh, colour, 5) + shape(shin, colour, INK, 1.3)
    claw = hinged(shape(_THUMB, colour, INK, 1.4), (20, 4), -14 * min(thrust, 0.3))
    claw += shape(_CLAW, colour, INK, 1.4)
    arm = line("M26 5L36 17L48 12", INK, 9) + line("M26 5L36 17L48 12", colour, 6.2)
    return legs + hinged(arm + placed(claw, 46, 11, 0.85, -8), (26, 5), 10 * thrust - 4)


def striker_svg(colour: Colour, thrust: float) -> str:
    trunk = shape("M12-14.5C24-13 34-8 38 1C34 8 24 11 12 11Z", colour, INK, 1.4)
    for (x, height), (end, higher) in reversed(list(pairwise(_BACK))):
        plate = f"M{x} {-height}L{end} {-higher - 1}Q{end + 4} 0 {end} 11L{x} {height * 0.7}Z"
        trunk += shape(plate, colour, INK, 1.4)
    far_side = placed(_limbs(mix(colour, INK, 0.4), -thrust / 2), 5, -7, 0.95, -6)
    body = _tail(colour, thrust) + trunk + disc(28, -4, 2.2, INK)
    whole = far_side + hinged(body, (20, 5), 7 * thrust) + _limbs(colour, thrust)
    return placed(whole, -10 + 4 * thrust, 48, 0.88)


@cached
def _pose(size: int, colour: Colour, thrust: float) -> Surface:
    return render_centred(striker_svg(colour, thrust), size)


def _thrust_at(progress: float) -> float:
    return _thrust(round(clamp(progress, 0, 1) * FRAMES) / FRAMES)


def strike(size: int, colour: Colour, progress: float) -> Surface:
    """It faces right. `progress` runs from 0 to 1."""
    return _pose(size, colour, _thrust_at(progress))


def cropped_strike(size: int, colour: Colour, progress: float) -> tuple[Surface, Point]:
    """`strike` without its empty margins, and its middle as shares of the whole picture."""
    thrust = _thrust_at(progress)
    return _cropped_pose(size, colour, thrust), _extent(thrust).center


@cache
def _extent(thrust: float) -> FRect:
    drawn = render_centred(striker_svg(INK, thrust), _THUMBNAIL).get_bounding_rect()
    return FRect([side / _THUMBNAIL for side in drawn.inflate(2, 2)])


@cached
def _cropped_pose(size: int, colour: Colour, thrust: float) -> Surface:
    x, y, width, height = _extent(thrust)
    body = placed(striker_svg(colour, thrust), 100 - 200 * x, 100 - 200 * y)
    pixels = round(size * width), round(size * height)
    return render_svg(body, (200 * width, 200 * height), pixels)
