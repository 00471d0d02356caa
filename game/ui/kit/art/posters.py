"""The large pictures of the title screen and of a win."""

import math

import pygame
from pygame import Surface

from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import (
    BLACK,
    CREAM,
    GOLD,
    INK,
    OLD_GOLD,
    PAPER,
    WHITE,
    Colour,
    hex_colour,
    mix,
)
from game.ui.kit.art.render import render_centred, render_svg
from game.ui.kit.art.suits import RED
from game.ui.kit.art.svg import (
    around,
    disc,
    fanned,
    line,
    lit,
    mirrored,
    placed,
    polygon,
    rounded_box,
    shape,
)

# The lit ground is drawn this many times smaller than it is shown, since it has no edges.
_COARSENESS = 2
# Gradients are slow to draw, and these rays are too faint to need more pixels across.
_FINEST_GLORY = 560


@cached
def ground(
    size: tuple[int, int], corner: int, colour: Colour, light: tuple[float, float]
) -> Surface:
    """Rays from `light`, given as shares of the size, and a dark foot for words to stand on."""
    width, height = size
    x, y = light[0] * width, light[1] * height
    reach = max(width, height)
    rays = around(shape(f"M0 0L{-reach * 0.1:.0f} {-reach}H{reach * 0.1:.0f}Z", WHITE), 16)
    dark = hex_colour(mix(colour, BLACK, 0.72))
    everywhere = f"M0 0H{width}V{height}H0Z"
    body = (
        lit(everywhere, colour, (x, y), reach * 0.8, 0.55)
        + f'<g opacity="0.05">{placed(rays, x, y)}</g>'
        + f'<defs><linearGradient id="foot" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="0" '
        f'y2="{height}"><stop offset="0.35" stop-color="{dark}" stop-opacity="0"/>'
        f'<stop offset="0.8" stop-color="{dark}" stop-opacity="0.85"/></linearGradient></defs>'
        f'<path d="{everywhere}" fill="url(#foot)"/>'
    )
    small = render_svg(body, size, (width // _COARSENESS + 1, height // _COARSENESS + 1))
    image = pygame.transform.smoothscale(small, size)
    image.blit(paint.box(size, corner, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached
def glory(size: tuple[int, int], colour: Colour) -> Surface:
    """Faint rays from the middle of the top edge, which die away before any other."""
    ink = f'stop-color="{hex_colour(colour)}"'
    turns = [math.pi * (n + 0.5) / 26 for n in range(26)]
    ends = [(100 + 100 * math.cos(turn), 100 * math.sin(turn)) for turn in turns]
    rays = "".join(polygon((100, 0), *ends[n : n + 2]) for n in range(0, len(ends), 2))
    body = (
        '<defs><radialGradient id="glory" gradientUnits="userSpaceOnUse" cx="100" cy="0" r="98">'
        f'<stop offset="0" {ink} stop-opacity="0.2"/><stop offset="1" {ink} stop-opacity="0"/>'
        f'</radialGradient></defs><path d="{rays}" fill="url(#glory)"/>'
    )
    drawn = min(size[0], _FINEST_GLORY), min(size[1], _FINEST_GLORY // 2)
    return pygame.transform.smoothscale(render_svg(body, (200, 100), drawn), size)


def _plate(width: float, height: float, corner: float, fill: Colour) -> str:
    """A card or a leaf about the origin, with its shadow."""
    outline = rounded_box((width, height), 0, corner)
    shadow = f'<g opacity="0.3">{placed(shape(outline, BLACK, BLACK, 4), 0, 3)}</g>'
    return placed(shadow + shape(outline, fill, OLD_GOLD, 0.8), -width / 2, -height / 2)


@cached
def calendar_leaf(size: int) -> Surface:
    """Before a sun. The day's number goes `LEAF_MIDDLE` of the size below the middle."""
    rays = fanned(shape("M0-99L7-66H-7Z", GOLD), 11, 100)
    sun = placed(rays + disc(0, 0, 68, mix(GOLD, CREAM, 0.3), OLD_GOLD, 2), 0, 2)
    head = shape("M-58-22V-38Q-58-50-46-50H46Q58-50 58-38V-22Z", RED)
    rings = mirrored(disc(28, -37, 5.5, mix(RED, BLACK, 0.6)) + line("M28-38V-57", INK, 7))
    leaf = placed(_plate(116, 124, 12, PAPER), 0, 30) + placed(head + rings, 0, 18)
    return render_centred(sun + leaf, size)


LEAF_MIDDLE = 0.22


@cached
def big_star(size: int, earned: bool, hollow: Colour) -> Surface:
    """Gold, in facets, or else the `hollow` that waits for one."""
    if not earned:
        point = shape("M0-88L27-37L0 0L-27-37Z", hollow, hollow, 8)
        return render_centred(placed(around(point, 5), 0, 8), size)
    rim = around(shape("M0-88L27-37L0 0L-27-37Z", None, mix(OLD_GOLD, BLACK, 0.5), 12), 5)
    point = shape("M0-88L27-37L0 0Z", (240, 176, 48), (240, 176, 48), 1)
    point += shape("M0-88L-27-37L0 0Z", (255, 226, 120))
    return render_centred(placed(rim + around(point, 5), 0, 8), size)
