"""The scorpion and the wasp as one-colour SVG, each within 100 of the origin.

Their plates are parted by real gaps, so they sit on any ground.
"""

import math
from itertools import pairwise

from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.svg import mirrored, placed, shape, symmetric

_CLAW = (
    "M53-51C63-62 59-79 43-88C33-94 20-97 7-94C20-92 31-87 36.5-79Q38.5-73 33-73"
    "C26-73 19-77 13-84C15-66 30-50 53-51Z"
    # Wound the other way, so it is a hole.
    "M50-57C51-66 48-74 42-81C52-76 56-66 50-57Z"
)
_ARM = (
    "M13.5-44C20-44 27-40 32-35L29.5-27.5C24-30 19-33 16-36Z"
    "M34.3-35C37-41 41-46 45-48.7L54-48.8C52-38 44-29 32-26.5Z"
)
_HEAD = "M0-51L2.5-53L3-61C8-58 10-53 9.5-48C13-41 15.5-33 16.5-25L0-19"
_HEAD_JEWEL = "M0-43L-3.4-35L0-26L3.4-35Z"
_LEGS = (
    "M18.7-25L44-20.5L43.5-14.5L19.5-19.5ZM46-20.7Q64-27 75-45Q69-22 45.5-14.7Z"
    "M20-16L48-8.5L46.5-2.7L20.5-10.5ZM50-8.3Q69-10 84-23Q73-4 48.5-2.4Z"
    "M20.5-7L47 4L44 9.3L20-1.5ZM48.8 4.7Q66 8 83 2Q68 14 45.8 10Z"
    "M19.3 2L40 15.5L36 20L17.8 7.3ZM41.6 16.7Q56 25 74 25Q55 31 37.6 21.2Z"
)
_TAIL_SPINE = (
    ((0, 26), (0, 40), (-14, 46), (-14, 63)),
    ((-14, 63), (-14, 80), (-1, 89), (14, 89)),
    ((14, 89), (28, 89), (39, 81), (41, 67)),
)
_TAIL_JOINTS = (0, 0.55, 1.04, 1.5, 2.02, 2.52, 3)
_STING = "M-4 0C-11 5-11 17-4 24C3 30 16 31 28 22C19 25 11 24.5 6 20C10 14 10 4 4 0L0 2.6Z"


def _chevrons(top: float, step: float, gap: float, dip: float, widths: tuple[float, ...]) -> str:
    """Plates down the middle, `widths` giving the half-width at each seam."""
    path = ""
    for index, (upper, lower) in enumerate(pairwise(widths)):
        y, end = top + step * index, top + step * (index + 1) - gap
        bulge = f"{(upper + lower) / 2 + 0.8} {(y + end) / 2}"
        path += symmetric(f"M0 {y + dip}L{upper} {y}Q{bulge} {lower} {end}L0 {end + dip}")
    return path


def _on_tail(along: float, aside: float, ahead: float = 0) -> str:
    """A point beside the tail's spine, which `along` follows from 0 to 3."""
    index = min(int(along), len(_TAIL_SPINE) - 1)
    t = along - index
    points: list[Point] = list(_TAIL_SPINE[index])
    while len(points) > 2:
        points = [(x + (u - x) * t, y + (v - y) * t) for (x, y), (u, v) in pairwise(points)]
    (x, y), (u, v) = points
    length = math.hypot(u - x, v - y)
    dx, dy = (u - x) / length, (v - y) / length
    x, y = x + (u - x) * t, y + (v - y) * t
    return f"{x + dy * aside + dx * ahead:.2f} {y - dx * aside + dy * ahead:.2f}"


def _tail() -> str:
    path = ""
    for start, end in pairwise(_TAIL_JOINTS):
        width = 8.6 - start * 0.85
        middle = start + (end - start) * 0.55
        neck, hip = width * 0.72, width * 0.85
        path += (
            f"M{_on_tail(start, -neck, 1)}L{_on_tail(start, 0, 4)}L{_on_tail(start, neck, 1)}"
            f"Q{_on_tail(middle, width * 1.2)} {_on_tail(end, hip, -1.5)}L{_on_tail(end, 0, 2)}"
            f"L{_on_tail(end, -hip, -1.5)}Q{_on_tail(middle, -width * 1.45)} "
            f"{_on_tail(start, -neck, 1)}Z"
        )
    return path


def scorpion_svg(colour: Colour) -> str:
    plates = _chevrons(-23, 9.5, 2, 6, (17, 18, 17.8, 16, 12.8, 8.5))
    return (
        shape(symmetric(_HEAD) + _HEAD_JEWEL + plates + _tail(), colour)
        + mirrored(shape(_CLAW + _ARM + _LEGS, colour))
        + placed(shape(_STING, colour), 41.2, 65.5, 1, -176)
    )


_WASP_HEAD = "M0-70L5-69C3-62 5-56 9-53L0-49"
_WASP_EYE = "M7.5-69C16-69 18-58 11.5-54.5C7-57 5.5-63 7.5-69Z"
_WASP_FEELER = "M2-71.5C5-88 20-99 40-91C22-94 10-86 5.5-71Z"
_WASP_THORAX = "M0-46.5L10-50.5C18-44 18-30 12-21L3-9L0-8"
_WASP_JEWEL = "M0-40L-4-30L0-18L4-30Z"
_WASP_WINGS = (
    "M18-42C40-58 72-70 98-66C76-61 46-52 18.3-39.5Z"
    "M18.5-37.3C46-49.5 76-58.5 98-63.5C98-58 95-53 90-49C66-46 42-41 18.3-35Z"
    "M18-33C42-38.7 66-43.5 87-46.3C70-31 42-28 17.5-30.5Z"
    "M16.8-28C36-26 56-26.5 72-30C72-25 70-21 66-18C48-19 32-22 16-26Z"
    "M15-24C32-19.5 48-16.5 63-15.6C48-6 28-12 14-22Z"
)
_WASP_LEGS = (
    "M14-50L27-60L29-77L31.5-58L16.5-46Z"
    "M12-19L39 1L60 27L36 4.5L9.5-15.5Z"
    "M8-13.5L33 16L43 62L29 18L5.5-10.5Z"
)


def wasp_svg(colour: Colour) -> str:
    waist = symmetric("M0-6L2.5-6.5C4 0 11 3 15 11L0 17")
    stripes = _chevrons(15, 13.5, 4, 6.5, (16.8, 20, 19, 14.5, 8))
    sting = symmetric("M0 74L6.5 68.5Q1.5 80 0 98")
    middle = symmetric(_WASP_HEAD) + symmetric(_WASP_THORAX) + _WASP_JEWEL + waist + stripes + sting
    side = _WASP_EYE + _WASP_FEELER + _WASP_WINGS + _WASP_LEGS
    return shape(middle, colour) + mirrored(shape(side, colour))
