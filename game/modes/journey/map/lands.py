"""The five lands of the map, from a bright noon to the scorpion's lair."""

import math
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import BLACK, WHITE, Colour, hex_colour, mix
from game.ui.kit.art.points import Point
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.scorpion import scorpion_svg
from game.ui.kit.art.svg import disc, fanned, line, placed, polygon, shape

# The sky's share of a map's height.
HORIZON = 0.2


def _cactus(colour: Colour) -> str:
    return line("M0 0V-34M0-12H-7Q-11-12-11-17V-24M0-18H7Q11-18 11-23V-29", colour, 6.5)


def _palm(colour: Colour) -> str:
    leaves = fanned(shape("M0 0Q-9-12 0-22Q5-11 0 0Z", colour), 6, 115)
    return line("M0 0Q5-16 2-32", colour, 4) + placed(leaves, 2, -32)


def _butte(colour: Colour) -> str:
    return shape("M-24 0L-15-10L-13-30H-3L-1-20H5L7-36H13L15-10L26 0Z", colour, colour, 2)


def _pyramid(colour: Colour) -> str:
    lit_side = shape(polygon((0, -32), (9, 0), (27, 0)), mix(colour, WHITE, 0.16))
    return shape(polygon((-27, 0), (0, -32), (27, 0)), colour) + lit_side


def _spires(colour: Colour) -> str:
    return shape("M-18 0L-11-24L-6-9L0-42L7-11L12-21L19 0Z", colour, colour, 1.5)


class Land(NamedTuple):
    sky: Colour
    glow: Colour
    ground: Colour
    light: Colour
    landmark: Callable[[Colour], str]
    starry: bool = False
    water: Colour | None = None


LANDS = {
    1: Land((72, 150, 206), (252, 226, 168), (214, 156, 78), (255, 246, 208), _cactus),
    2: Land(
        (40, 140, 170),
        (200, 240, 212),
        (62, 146, 106),
        (255, 250, 220),
        _palm,
        water=(72, 190, 214),
    ),
    3: Land((120, 62, 120), (255, 170, 92), (176, 80, 48), (255, 224, 150), _butte),
    4: Land((14, 18, 56), (84, 96, 176), (58, 62, 128), (236, 238, 255), _pyramid, True),
    5: Land((20, 6, 18), (176, 40, 40), (84, 28, 46), (255, 128, 72), _spires, True),
}


@cached
def landscape(
    size: tuple[int, int], corner: int, number: int, horizon: float, trail: tuple[Point, ...] = ()
) -> Surface:
    """`horizon` is a share of the height, and `trail` the stones' places in pixels."""
    land, rng, (width, height) = LANDS[number], Random(number), size
    skyline = height * horizon
    body = _sky(land, rng, width, skyline)
    if number == max(LANDS):
        body += placed(scorpion_svg(land.sky), width * 0.78, skyline * 0.48, skyline / 310)
    far = mix(land.ground, land.glow, 0.42)
    body += _ridge(rng, size, skyline * 0.88, skyline * 0.1, far)
    for share in (0.07, 0.17, 0.36, 0.55, 0.92):
        landmark = land.landmark(mix(land.ground, BLACK, 0.38))
        body += placed(landmark, width * share, skyline * 1.04, skyline / rng.uniform(52, 84))
    for band in range(4):
        top = skyline + (height - skyline) * band / 4
        colour = mix(land.ground, BLACK, 0.08 * band)
        body += _ridge(rng, size, top, skyline * (0.2 if band else 0.05), colour)
    if land.water:
        body += _pool(
            land, land.water, (width * 0.74, skyline * 1.12), skyline * 1.9, skyline * 0.17
        )
    if trail:
        body += _scrub(land, rng, size, skyline, trail) + _trail(land, trail)
    image = render_svg(body, size, size)
    image.blit(paint.box(size, corner, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return image


def _sky(land: Land, rng: Random, width: int, skyline: float) -> str:
    body = (
        f'<defs><linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" '
        f'y2="{skyline:.0f}"><stop offset="0" stop-color="{hex_colour(land.sky)}"/>'
        f'<stop offset="1" stop-color="{hex_colour(land.glow)}"/></linearGradient></defs>'
        f'<path d="M0 0H{width}V{skyline * 1.3:.0f}H0Z" fill="url(#sky)"/>'
    )
    for _ in range(round(5 * width / skyline) if land.starry else 0):
        radius = skyline * rng.uniform(0.005, 0.014)
        body += disc(rng.uniform(0, width), rng.uniform(0, skyline * 0.7), radius, land.light)
    x, y = width * 0.78, skyline * 0.48
    halo = "".join(disc(x, y, skyline * reach, land.light) for reach in (0.5, 0.64))
    return f'{body}<g opacity="0.14">{halo}</g>{disc(x, y, skyline * 0.38, land.light)}'


def _ridge(rng: Random, size: tuple[int, int], top: float, swing: float, colour: Colour) -> str:
    width, height = size
    waves, phase = rng.uniform(7, 12), rng.uniform(0, math.tau)
    edge = [(width * n / 48, top + swing * math.sin(phase + waves * n / 48)) for n in range(49)]
    return shape(polygon(*edge, (width, height), (0, height)), colour)


def _pool(land: Land, water: Colour, at: Point, wide: float, high: float) -> str:
    """Water with a sandy shore, and the light glinting on it."""

    def oval(grow: float) -> str:
        turns = (math.tau * n / 40 for n in range(40))
        edge = ((math.cos(t), math.sin(t) * (1 + 0.14 * math.sin(3 * t))) for t in turns)
        return polygon(*((x * (wide + grow), y * (high + grow * 0.5)) for x, y in edge))

    glints = "".join(
        f"M{wide * x:.1f} {high * y:.1f}h{wide * length:.1f}"
        for x, y, length in ((-0.1, -0.4, 0.42), (0.0, 0.05, 0.24), (-0.6, 0.3, 0.2))
    )
    shore = shape(oval(high * 0.5), mix(land.ground, land.light, 0.7))
    body = shore + shape(oval(0), water) + line(glints, mix(water, WHITE, 0.7), high * 0.12)
    return placed(body, *at)


def _scrub(
    land: Land, rng: Random, size: tuple[int, int], skyline: float, trail: tuple[Point, ...]
) -> str:
    """Small landmarks, wherever they are clear of the trail and of each other."""
    pace, body = math.dist(*trail[:2]), ""
    taken: list[Point] = []
    path = [*trail, *(((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(trail))]
    for _ in range(400):
        at = rng.uniform(0, size[0]), rng.uniform(skyline * 1.5, size[1])
        is_clear = all(math.dist(at, other) > pace * 0.42 for other in path)
        if is_clear and all(math.dist(at, other) > pace * 1.15 for other in taken):
            taken.append(at)
            if land.water and len(taken) % 3 == 0:
                body += _pool(land, land.water, at, pace * 0.34, pace * 0.085)
                continue
            landmark = land.landmark(mix(land.ground, BLACK, rng.uniform(0.3, 0.45)))
            body += placed(landmark, at[0], at[1] + pace * 0.16, pace / rng.uniform(90, 135))
    return body


def _trail(land: Land, stones: tuple[Point, ...]) -> str:
    """A smooth curve through the stones."""
    pace, ends = math.dist(*stones[:2]), (stones[0], *stones, stones[-1])
    path = "M{:.1f} {:.1f}".format(*stones[0])
    for before, start, end, after in zip(ends, ends[1:], ends[2:], ends[3:], strict=False):
        first = (a + (b - c) / 5 for a, b, c in zip(start, end, before, strict=True))
        second = (a - (b - c) / 5 for a, b, c in zip(end, after, start, strict=True))
        path += "C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}".format(*first, *second, *end)
    edge = line(path, mix(land.ground, BLACK, 0.42), pace * 0.27)
    return edge + line(path, mix(land.ground, land.light, 0.5), pace * 0.2)
