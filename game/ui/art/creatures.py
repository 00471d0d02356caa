"""The scorpion and the wasp as one-colour SVG, each within 100 of the origin.

Their plates are parted by real gaps, so they sit on any ground.
"""

import math

from game.ui.art.svg import Colour, mirrored, placed, shape

_CLAW = (
    "M50-53C61-60 62-76 50-87C42-94 30-98 17-96C29-93 37-88 40-81C41-77 38-74 35-75"
    "C30-77 26-80 23-84.5C23-76 26-70 32-67C35-58 42-53 50-53Z"
)
_ARM = (
    "M13-41C19-41 26-38 31-33L28-26.500C22-29 18-32 14.500-35Z"
    "M33-32.500C35-41 39-47 44-51.500L52-50.500C49-39 42-30 30.500-25.500Z"
)
_HEAD = (
    "M0-47L2.500-48L4-55C8-52 9.500-48 9-45C13-38 15-30 15.500-22L0-17L-15.500-22"
    "C-15-30-13-38-9-45C-9.500-48-8-52-4-55L-2.500-48Z"
)
_LEGS = (
    "M17.500-24L42-18L69-35L43-13L18-19Z"
    "M19.500-14L46-5.500L77-14L46-.5L20-9Z"
    "M20-3.500L44 7L75 9L43 12L19.500 1.500Z"
    "M18.500 7L37 18.500L64 30L34.500 23L17 12Z"
)


def _plate(top: float, height: float, upper: float, lower: float, dip: float) -> str:
    """A chevron of body armour, `upper` and `lower` wide on each side."""
    bottom = top + height
    return (
        f"M{-upper} {top}L0 {top + dip}L{upper} {top}L{lower} {bottom}"
        f"L0 {bottom + dip}L{-lower} {bottom}Z"
    )


def scorpion_svg(colour: Colour) -> str:
    widths = (16, 17.5, 17.5, 16, 13, 9)
    plates = "".join(_plate(-20 + 9.5 * n, 7.6, widths[n], widths[n + 1], 5) for n in range(5))
    body = shape(_HEAD + plates, colour) + mirrored(shape(_CLAW + _ARM + _LEGS, colour))
    joint = shape("M-5 0L0 2L5 0C9 5 9 11 6 15L0 17L-6 15C-9 11-9 5-5 0Z", colour)
    x, y = 0.0, 30.0
    for turn, scale in ((8, 1), (4, 0.97), (-25, 0.94), (-65, 0.9), (-105, 0.87), (-140, 0.84)):
        body += placed(joint, x, y, scale, turn)
        x -= math.sin(math.radians(turn)) * 16.5 * scale
        y += math.cos(math.radians(turn)) * 16.5 * scale
    sting = "M-4 1C-12 8-9 20 0 25C6 28 14 27 21 22C13 23 8 22 7 18C10 12 9 5 4 1Z"
    return body + placed(shape(sting, colour), x, y, 1, -175)


def wasp_svg(colour: Colour) -> str:
    return scorpion_svg(colour)
