"""Turning SVG into surfaces."""

from io import BytesIO

import pygame


def render_svg(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw `body`, whose coordinates run from 0 to `view`, stretched to exactly `size`."""
    width, height = size
    if width <= 0 or height <= 0:
        return pygame.Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    # A viewBox would keep its own proportions, and can come out a pixel short.
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]:.6f} {height / view[1]:.6f})">{body}</g></svg>'
    ).encode()
    # The renderer's byte order is not the screen's, which would make every later blit slow.
    pixels = pygame.image.tobytes(pygame.image.load_sized_svg(BytesIO(document), size), "BGRA")
    return pygame.image.frombytes(pixels, size, "BGRA")


def render_centred(body: str, size: int) -> pygame.Surface:
    """Draw `body`, which lies within 100 of the origin, on a square."""
    centred = f'<g transform="translate(100 100)">{body}</g>'
    return render_svg(centred, (200, 200), (size, size))
