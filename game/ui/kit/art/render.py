"""Turning SVG into surfaces."""

from functools import partial
from io import BytesIO

import pygame

from game.ui.kit.art import disk


def render_svg(
    body: str, view: tuple[float, float], size: tuple[int, int], keep: bool = False
) -> pygame.Surface:
    """Draw `body`, whose coordinates run from 0 to `view`, stretched to exactly `size`.

    `keep` it on disk if it is slow to draw, and later launches will want the very same.
    """
    width, height = size
    if width <= 0 or height <= 0:
        return pygame.Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    # A viewBox would keep its own proportions, and can come out a pixel short.
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]:.6f} {height / view[1]:.6f})">{body}</g></svg>'
    ).encode()
    draw = partial(_pixels, document, size)
    return pygame.image.frombytes(disk.kept(document, draw) if keep else draw(), size, "BGRA")


def _pixels(document: bytes, size: tuple[int, int]) -> bytes:
    # The renderer's byte order is not the screen's, which would make every later blit slow.
    return pygame.image.tobytes(pygame.image.load_sized_svg(BytesIO(document), size), "BGRA")


def render_centred(body: str, size: int, keep: bool = False) -> pygame.Surface:
    """Draw `body`, which lies within 100 of the origin, on a square."""
    centred = f'<g transform="translate(100 100)">{body}</g>'
    return render_svg(centred, (200, 200), (size, size), keep)
