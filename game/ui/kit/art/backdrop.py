"""The felt behind every scene."""

import random

import pygame
from pygame import Surface
from pygame.math import smoothstep

from game.ui.kit.art.cache import passing
from game.ui.kit.art.colours import mix
from game.ui.kit.art.theme import Theme

_LIGHT_SIZE, _RINGS = 320, 96
_GRAIN_TILE = 128
_GRAIN_DEPTH = 4


@passing
def felt(size: tuple[int, int], theme: Theme) -> Surface:
    """A pool of light on cloth. The grain also hides the bands of so slow a gradient.

    It would take a third of the cache, so whoever shows it must hold it.
    """
    light = Surface((_LIGHT_SIZE, _LIGHT_SIZE), depth=32)
    light.fill(theme.felt_edge)
    centre = _LIGHT_SIZE * 0.52, _LIGHT_SIZE * 0.38
    for ring in range(_RINGS, 0, -1):
        away = ring / _RINGS
        colour = mix(theme.felt, theme.felt_edge, smoothstep(0, 1, away))
        pygame.draw.circle(light, colour, centre, _LIGHT_SIZE * 0.78 * away)
    image = pygame.transform.smoothscale(light, size)
    if not theme.plain:
        noise = random.Random(0).randbytes(_GRAIN_TILE**2)
        grain = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
        grain.set_palette([(level % _GRAIN_DEPTH,) * 3 for level in range(256)])
        tile = grain.convert(image)
        for y in range(0, size[1], _GRAIN_TILE):
            for x in range(0, size[0], _GRAIN_TILE):
                image.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return image
