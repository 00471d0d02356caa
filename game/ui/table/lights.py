"""The glows, beams and lettering that effects are made of, measured in pixels."""

import math
from itertools import product

import pygame
from pygame import Rect, Surface
from pygame.math import clamp, lerp

from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached, passing
from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.art.icons import icon
from game.ui.kit.art.points import Point
from game.ui.kit.art.text import passing_text
from game.ui.kit.canvas import Canvas

INK: Colour = (26, 18, 12)
WHITE: Colour = (255, 250, 238)
LIGHT_STEPS = 12
# When effects are thinned, an image of more pixels than this is not enlarged or turned.
_LARGE_STAMP = 100_000
# A chain burns hotter with each link.
_HEAT: tuple[Colour, ...] = (
    (255, 214, 102),
    (255, 184, 56),
    (255, 126, 64),
    (255, 104, 168),
    (112, 226, 255),
)


def heat(chain: int) -> Colour:
    return _HEAT[int(clamp(chain, 1, len(_HEAT))) - 1]


def opacity(share: float) -> int:
    return round(255 * clamp(share, 0, 1))


def stepped(share: float) -> int:
    """An opacity for a large light, which is then repainted only now and then as it fades."""
    return opacity(round(share * LIGHT_STEPS) / LIGHT_STEPS)


def border(canvas: Canvas, image: Surface, rect: Rect, edge: int, strength: int) -> None:
    """Stretch an image's outer `edge` around a rectangle of any size, and leave the middle out."""

    def spans(start: int, length: int, have: int) -> list[tuple[int, int, int]]:
        ends = min(edge, length // 2)
        step, last = have - 2 * edge, start + length - ends
        middle = [(at, edge, min(step, last - at)) for at in range(start + ends, last, step)]
        return [(start, 0, ends), *middle, (last, have - ends, ends)]

    across, down = spans(rect.x, rect.w, image.width), spans(rect.y, rect.h, image.height)
    for (x, left, width), (y, top, height) in product(across, down):
        if x in (across[0][0], across[-1][0]) or y in (down[0][0], down[-1][0]):
            canvas.blit_part(image, x - left, y - top, (left, top, width, height), strength)


def swell(progress: float, rise: float = 0.15) -> float:
    """Up quickly to 1, and slowly down again."""
    return progress / rise if progress < rise else ((1 - progress) / (1 - rise)) ** 2


def pop(progress: float) -> float:
    """From 0 to 1, by way of a little too far."""
    rest = clamp(progress, 0, 1) - 1
    return 1 + 3.6 * rest**3 + 2.6 * rest**2


def stamp(
    canvas: Canvas, image: Surface, at: Point, zoom: float, turn: float = 0, share: float = 1
) -> None:
    """Draw an image enlarged and turned."""
    if zoom > 0.05 and share > 0:
        too_slow = canvas.thin and image.width * image.height > _LARGE_STAMP
        if (turn or zoom != 1) and not too_slow:
            image = _posed(image, zoom, turn)
        canvas.image(image, at, opacity(share))


@passing
def _posed(image: Surface, zoom: float, turn: float) -> Surface:
    if turn:
        return pygame.transform.rotozoom(image, turn, zoom)
    # Four times as quick.
    return pygame.transform.smoothscale_by(image, zoom)


@cached
def halo(size: tuple[int, int], radius: int, blur: int, colour: Colour) -> Surface:
    """Light that spills `blur` pixels beyond a box."""
    image = paint.new_shadow(size, radius, blur, 1.0)
    image.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return image


@cached
def rim_light(edge: int, colour: Colour) -> Surface:
    """Light that fades inward over `edge` pixels, for `border` to stretch around a window."""
    side = edge * 8
    image = Surface((side, side), pygame.SRCALPHA)
    for depth in range(edge):
        ring = image.get_rect().inflate(-2 * depth, -2 * depth)
        pygame.draw.rect(image, (*colour, opacity((1 - depth / edge) ** 2)), ring, 1)
    return image


@cached
def beam(size: tuple[int, int], colour: Colour) -> Surface:
    """A shaft of light, brightest at the top and along its middle."""
    across, down = 16, 12
    small = Surface((across, down), pygame.SRCALPHA)
    for x in range(across):
        for y in range(down):
            strength = math.sin(math.pi * x / (across - 1)) ** 0.8 * (1 - y / (down - 1))
            small.set_at((x, y), (*mix(colour, WHITE, strength), opacity(strength * 1.3)))
    return pygame.transform.smoothscale(small, size)


def fire(size: tuple[int, int], colour: Colour, chain: int, sway: int) -> Surface:
    """Flames that stand in the foot of a plate, taller along a chain. `sway` is a frame."""
    return _flames(size, colour, min(chain, len(_HEAT)), sway)


@cached
def _flames(size: tuple[int, int], colour: Colour, chain: int, sway: int) -> Surface:
    image, (width, height) = Surface(size, pygame.SRCALPHA), size
    tall = min(width * 0.6, height * (0.3 + 0.2 * chain))
    count = max(3, round(width / tall * 1.7))
    for tongue in range(count):
        side = round(tall * (0.84 + 0.16 * math.sin(tongue * 2.4 + sway * 1.3)))
        x = lerp(tall * 0.42, width - tall * 0.42, tongue / (count - 1))
        flame = icon("flame", side, colour)
        image.blit(flame, flame.get_rect(midbottom=(x, height + side * 0.24)))
    image.fill((255, 255, 255, 84), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached
def lettering(text: str, pixels: int, colour: Colour) -> Surface:
    """Heavy type with a dark rim, which reads on cards and on felt alike."""
    face, rim = (
        passing_text(text, pixels, "Black", colour),
        passing_text(text, pixels, "Black", INK),
    )
    reach = max(2, pixels // 11)
    image = Surface((face.width + 2 * reach, face.height + 2 * reach), pygame.SRCALPHA)
    for step in range(12):
        x, y = math.cos(step * math.tau / 12), math.sin(step * math.tau / 12)
        image.blit(rim, (round(reach * (1 + x)), round(reach * (1 + y))))
    image.blit(face, (reach, reach))
    return image


@cached
def chip(text: str, pixels: int, ground: Colour, ink: Colour = INK) -> Surface:
    face = passing_text(text, pixels, "Black", ink)
    size = face.width + round(pixels * 0.6), round(pixels * 1.25)
    image = paint.box(size, pixels // 3, ground, INK, max(2, pixels // 12)).copy()
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image
