"""Smooth boxes, shadows, lines and arrows, as cached images measured in pixels."""

import math

import pygame
from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour, hex_colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import line

Size = tuple[int, int]

# Blurring is slow, so a shadow is drawn at a size where its blur is about this many pixels.
_FINEST_BLUR = 8


def _stretch(tile: Surface, size: Size) -> Surface:
    """Grow a tile to a size by repeating its middle row and column."""
    if tile.size == size:
        return tile

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half, extra = have // 2, want - have
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, extra + 1), (half + 1, rest, want - rest, rest)]

    image = Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in spans(tile.width, size[0]):
        for y, height, to_y, to_height in spans(tile.height, size[1]):
            if width and height:
                part = tile.subsurface(x, y, width, height)
                target = image.subsurface(to_x, to_y, to_width, to_height)
                pygame.transform.scale(part, target.size, target)
    return image


@cached
def box(
    size: Size,
    radius: int,
    fill: Colour | None,
    border: Colour | None = None,
    thickness: int = 1,
    opacity: float = 1.0,
) -> Surface:
    """A rounded rectangle. The border lies inside it, and `opacity` applies to the fill."""
    side = 2 * max(radius, thickness) + 3
    smallest = min(size[0], side), min(size[1], side)
    return _stretch(_box_tile(smallest, radius, fill, border, thickness, opacity), size)


@cached
def _box_tile(
    size: Size,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    thickness: int,
    opacity: float,
) -> Surface:
    width, height = size
    inset = thickness / 2 if border else 0
    corner = max(0, min(radius, width / 2, height / 2) - inset)
    shape = f'<rect x="{inset}" y="{inset}" rx="{corner}" '
    shape += f'width="{width - 2 * inset}" height="{height - 2 * inset}" '
    shape += f'fill="{hex_colour(fill)}" fill-opacity="{opacity}"' if fill else 'fill="none"'
    if border:
        shape += f' stroke="{hex_colour(border)}" stroke-width="{thickness}"'
    return render_svg(shape + "/>", size, size)


def new_shadow(size: Size, radius: int, blur: int, opacity: float) -> Surface:
    """The soft shadow of a box, `blur` pixels larger than it on every side. Not cached."""
    side = 2 * (radius + blur) + 3
    core = min(size[0], side), min(size[1], side)
    whole, shrink = (core[0] + 2 * blur, core[1] + 2 * blur), max(1, blur / _FINEST_BLUR)
    tile = Surface([round(length / shrink) for length in whole], pygame.SRCALPHA)
    blurred, corner = min(blur, _FINEST_BLUR), round(radius / shrink)
    area = tile.get_rect().inflate(-2 * blurred, -2 * blurred)
    pygame.draw.rect(tile, (0, 0, 0, round(255 * opacity)), area, border_radius=corner)
    for _ in range(2):
        tile = pygame.transform.box_blur(tile, max(1, blurred // 2))
    tile = pygame.transform.smoothscale(tile, whole)
    return _stretch(tile, (size[0] + 2 * blur, size[1] + 2 * blur))


shadow = cached(new_shadow)


@cached
def graph(size: Size, points: tuple[Point, ...], colour: Colour, width: float) -> Surface:
    """A line through the points, with a tint beneath it."""
    path = "M" + " L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    beneath = f"{path} V{size[1]} H{points[0][0]:.1f} Z"
    tint = f'<path d="{beneath}" fill="{hex_colour(colour)}" fill-opacity="0.16"/>'
    return render_svg(tint + line(path, colour, width), size, size)


def arrow(
    start: Point, end: Point, colour: Colour, width: int, dashed: bool = False
) -> tuple[Surface, Size]:
    """A bowed arrow and where its top left corner goes."""
    (x0, y0), (x1, y1) = start, end
    bend = (x0 + x1) / 2, min(y0, y1) - min(abs(x1 - x0) * 0.16, width * 9)
    if abs(y1 - y0) > abs(x1 - x0):
        bend = x1, y0
    margin = width * 5
    left, top = int(min(x0, x1)) - margin, int(min(bend[1], y1)) - margin
    size = int(max(x0, x1)) + margin - left, int(max(y0, y1)) + margin - top
    points = tuple((round(x - left), round(y - top)) for x, y in (start, bend, end))
    return _arrow(size, points, colour, width, dashed), (left, top)


@cached
def _arrow(
    size: Size, points: tuple[Size, ...], colour: Colour, width: int, dashed: bool
) -> Surface:
    (x0, y0), (bend_x, bend_y), (x1, y1) = points
    heading = math.atan2(y1 - bend_y, x1 - bend_x)
    left, right = (
        f"{x1 - width * 3.4 * math.cos(heading + turn):.1f} "
        f"{y1 - width * 3.4 * math.sin(heading + turn):.1f}"
        for turn in (-0.55, 0.55)
    )
    shaft, head = f"M{x0} {y0} Q{bend_x} {bend_y} {x1} {y1}", f"M{left} L{x1} {y1} L{right}"
    dashes = (width * 1.6, width * 2.6) if dashed else None
    body = "".join(
        line(shaft, ink, thickness, dashes) + line(head, ink, thickness)
        for ink, thickness in (((24, 20, 14), width * 1.6), (colour, width))
    )
    return render_svg(body, size, size)
