"""The game's emblems: its creatures, the logo and the icon."""

import pygame
from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour, hex_colour, mix
from game.ui.kit.art.creatures import creature_svg
from game.ui.kit.art.render import render_centred, render_svg
from game.ui.kit.art.scorpion import Pose, scorpion_svg
from game.ui.kit.art.suits import pip
from game.ui.kit.art.svg import around, disc, fanned, line, lit, placed, rounded_box, shape
from game.ui.kit.art.theme import Theme

CREATURE_SHARE = 0.68
POSED_SHARE = 0.86

_ICON_GROUND: Colour = (138, 32, 44)
_ICON_TRIM: Colour = (244, 200, 108)
_SUIT_PLACES = {"S": (0, -83), "H": (83, 0), "C": (0, 83), "D": (-83, 0)}


def medallion(
    size: int, colour: Colour, ground: Colour, variant: str = "scorpion"
) -> pygame.Surface:
    """The logo: the variant's creature in a roundel set with the four suits."""
    creature = placed(creature_svg(variant, colour), scale=CREATURE_SHARE)
    return render_centred(roundel_svg(colour, ground) + creature, size)


def creature(size: int, colour: Colour, variant: str, pose: Pose) -> pygame.Surface:
    """With room around it for any pose: at rest it fills `POSED_SHARE` of the square."""
    body = placed(creature_svg(variant, colour, pose), scale=POSED_SHARE)
    return render_centred(body, size)


def roundel_svg(colour: Colour, ground: Colour) -> str:
    muted = mix(ground, colour, 0.6)
    points = around(shape("M0-99.5L7-88H-7Z", colour), 4, 45)
    points += around(fanned(shape("M0-96L3.4-89H-3.4Z", muted), 6, 26), 4, 45)
    flutes = fanned(line("M0-77.5V-85.5", muted, 1.1), 21, 31)
    clasp = disc(0, -81.5, 6, ground) + disc(0, -81.5, 3.6, None, colour, 0.9)
    clasp += disc(0, -81.5, 1.7, colour)
    settings = "".join(
        disc(x, y, 14.5, ground)
        + disc(x, y, 12.6, ground, colour, 1.5)
        + pip(suit, x, y + (0.6 if suit == "H" else -0.3), 14.5, colour)
        for suit, (x, y) in _SUIT_PLACES.items()
    )
    return (
        points
        + disc(0, 0, 89.5, ground, colour, 2.2)
        + around(shape("M0 0L-2.4-70H2.4Z", mix(ground, colour, 0.09)), 48)
        + disc(0, 0, 73.8, None, colour, 1.5)
        + disc(0, 0, 70.8, None, muted, 0.5)
        + around(flutes + clasp, 4, 45)
        + settings
    )


def app_icon(size: int) -> pygame.Surface:
    view = (200, 200)
    small = size < 48
    tile = lit(rounded_box(view, 0 if small else 6, 40), _ICON_GROUND, (100, 80), 140)
    creature = scorpion_svg(_ICON_TRIM)
    if small:
        # The border goes and the limbs thicken, or they would be fainter than a pixel.
        thickening = min(2.5, 50 / max(size, 1))
        tile += f'<g stroke="{hex_colour(_ICON_TRIM)}" stroke-width="{thickening:.1f}">'
        tile += placed(creature, 100, 100, 0.92) + "</g>"
    else:
        tile += shape(rounded_box(view, 14, 32), None, _ICON_TRIM, 2.2)
        tile += placed(creature, 100, 100, 0.78)
    return render_svg(tile, view, (size, size))


@cached
def logo(size: int, theme: Theme, variant: str) -> Surface:
    return medallion(size, theme.accent, theme.panel, variant)


@cached
def roundel(size: int, theme: Theme) -> Surface:
    """The logo without its creature."""
    return render_centred(roundel_svg(theme.accent, theme.panel), size)
