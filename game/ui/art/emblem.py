"""The game's emblems: its two creatures, the logo and the icon."""

import pygame

from game.ui.art.creatures import scorpion_svg, wasp_svg
from game.ui.art.svg import Colour, disc, placed, render_svg


def _render_centred(body: str, size: int) -> pygame.Surface:
    return render_svg(placed(body, 100, 100), (200, 200), (size, size))


def scorpion(size: int, colour: Colour) -> pygame.Surface:
    return _render_centred(scorpion_svg(colour), size)


def wasp(size: int, colour: Colour) -> pygame.Surface:
    return _render_centred(wasp_svg(colour), size)


def medallion(
    size: int, colour: Colour, ground: Colour, variant: str = "scorpion"
) -> pygame.Surface:
    creature = wasp_svg(colour) if variant == "wasp" else scorpion_svg(colour)
    return _render_centred(disc(0, 0, 96, ground, colour, 3) + placed(creature, scale=0.8), size)


def app_icon(size: int) -> pygame.Surface:
    return medallion(size, (232, 186, 96), (122, 32, 40))
