"""Turning SVG into surfaces."""

from io import BytesIO

import pygame


def render_svg(body: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw `body`, whose coordinates run from 0 to `view`, stretched to exactly `size`."""
    width, height = size
    image = pygame.Surface((max(width, 0), max(height, 0)), pygame.SRCALPHA)
    if width <= 0 or height <= 0:
        return image
    # A viewBox would keep its own proportions, and can come out a pixel short.
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="scale({width / view[0]:.6f} {height / view[1]:.6f})">{body}</g></svg>'
    ).encode()
    drawn = pygame.image.load_sized_svg(BytesIO(document), size)
    # The renderer's byte order is not the screen's, which would make every later blit slow.
    # Without blending, a blit copies the pixels with their transparency.
    drawn.set_alpha(None)
    image.blit(drawn)
    return image


def render_centred(body: str, size: int) -> pygame.Surface:
    """Draw `body`, which lies within 100 of the origin, on a square."""
    centred = f'<g transform="translate(100 100)">{body}</g>'
    return render_svg(centred, (200, 200), (size, size))
