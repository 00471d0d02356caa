"""The blurred picture that stands in for a table while its clock is stopped."""

import pygame
from pygame import Color, Surface

from game.ui.kit.art.colours import BLACK, WHITE, Colour, mix
from game.ui.kit.art.theme import Theme

# It keeps this many blots from side to side: fewer than one to a card's index.
BLOTS = 28
# It is smooth down to squares of this many pixels.
_FINEST = 4
# How near to white the cards come.
_PALEST = 0.7


def frosted(picture: Surface, theme: Theme, shade: float) -> Surface:
    """The picture's lights and darks in the felt's colour, darkened by the share `shade`.

    It has a palette, which makes it a quarter of the size.
    """
    width, height = picture.size
    rows = BLOTS * height // width
    sample = pygame.transform.scale(picture, (8 * BLOTS, 8 * rows))
    blots = pygame.transform.grayscale(pygame.transform.smoothscale(sample, (BLOTS, rows)))
    soft = pygame.transform.box_blur(pygame.transform.smoothscale(blots, sample.size), 5)
    fine = pygame.transform.smoothscale(soft, (width // _FINEST, height // _FINEST))
    greys = pygame.image.frombytes(pygame.image.tobytes(fine, "RGBX")[::4], fine.size, "P")
    image = pygame.transform.scale(greys, picture.size)
    image.set_palette([mix(_tinted(grey, theme.felt), BLACK, shade) for grey in range(256)])
    return image


def _tinted(grey: int, tint: Colour) -> Colour:
    middle = Color(tint).grayscale().r
    if grey < middle:
        return mix(BLACK, tint, grey / middle)
    return mix(tint, WHITE, _PALEST * (grey - middle) / (255 - middle))
