"""The felt behind every scene."""

import random
from typing import Any

import pygame
from pygame import Surface
from pygame.math import smoothstep

from game.ui.kit.art.cache import passing
from game.ui.kit.art.colours import mix
from game.ui.kit.art.theme import Theme

_LIGHT_SIZE, _RINGS = 320, 96
_GRAIN_TILE = 128
# A pixel is one byte: its shade times the depth of the grain, plus its grain.
_SHADES, _GRAIN_DEPTH = 64, 4


@passing
def felt(size: tuple[int, int], theme: Theme) -> Surface:
    """A pool of light on cloth. The grain also hides the bands of so slow a gradient.

    It has a palette, which makes it a quarter of the size. Whoever shows it must hold it.
    """
    image = pygame.transform.scale(_light(), size)
    # Adding works only on colours, so the same bytes are taken four at a time as one.
    pixels: Any = image.get_buffer()
    fours = pygame.image.frombuffer(pixels, (image.get_pitch() // 4, size[1]), "RGBA")
    grains = bytes(byte % _GRAIN_DEPTH for byte in range(256))
    noise = random.Random(0).randbytes(4 * _GRAIN_TILE**2).translate(grains)
    tile = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "RGBA")
    for y in range(0, fours.height, _GRAIN_TILE):
        for x in range(0, fours.width, _GRAIN_TILE):
            fours.blit(tile, (x, y), special_flags=pygame.BLEND_RGBA_ADD)
    shades = (mix(theme.felt, theme.felt_edge, n / (_SHADES - 1)) for n in range(_SHADES))
    lifts = [0] * _GRAIN_DEPTH if theme.plain else range(_GRAIN_DEPTH)
    image.set_palette(
        [[min(255, part + lift) for part in shade] for shade in shades for lift in lifts]
    )
    return image


def _light() -> Surface:
    light = Surface((_LIGHT_SIZE, _LIGHT_SIZE), depth=8)
    light.fill((_SHADES - 1) * _GRAIN_DEPTH)
    centre = _LIGHT_SIZE * 0.52, _LIGHT_SIZE * 0.38
    for ring in range(_RINGS, 0, -1):
        away = ring / _RINGS
        shade = round(smoothstep(0, 1, away) * (_SHADES - 1))
        pygame.draw.circle(light, shade * _GRAIN_DEPTH, centre, _LIGHT_SIZE * 0.78 * away)
    return light
