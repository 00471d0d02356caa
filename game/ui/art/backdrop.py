"""The felt behind every scene."""

import math
import random

import pygame
from pygame import Surface

from game.ui.art.cache import cached
from game.ui.art.theme import Theme, mix

_GRID = 20
_GRAIN_TILE = 128
_GRAIN_DEPTH = 4


@cached
def felt(size: tuple[int, int], theme: Theme) -> Surface:
    """A pool of light on cloth. The grain also hides the bands of so slow a gradient."""
    light = Surface((_GRID, _GRID), depth=32)
    for y in range(_GRID):
        for x in range(_GRID):
            away = min(1.0, math.hypot(x / _GRID - 0.52, y / _GRID - 0.38) / 0.78)
            light.set_at((x, y), mix(theme.felt, theme.felt_edge, away * away * (3 - 2 * away)))
    image = pygame.transform.smoothscale(light, size)
    if theme.felt != theme.felt_edge:
        noise = random.Random(0).randbytes(_GRAIN_TILE**2)
        grain = pygame.image.frombytes(noise, (_GRAIN_TILE, _GRAIN_TILE), "P")
        grain.set_palette([(level % _GRAIN_DEPTH,) * 3 for level in range(256)])
        tile = grain.convert(image)
        for y in range(0, size[1], _GRAIN_TILE):
            for x in range(0, size[0], _GRAIN_TILE):
                image.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return image
