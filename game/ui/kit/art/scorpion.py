"""The scorpion as one-colour SVG within 100 of the origin, in parts that can be posed.

Its plates are parted by real gaps, so it sits on any ground.
"""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from game.ui.kit.art.colours import Colour
from game.ui.kit.art.points import Point
from game.ui.kit.art.svg import flipped, hinged, placed, shape, symmetric


class Pose(NamedTuple):
    """Each is 0 at rest, and looks natural from -1 to 1."""

    curl: float = 0
    sway: float = 0
    reach: float = 0
    gape: float = 0
    stride: float = 0


AT_REST = Pose()

_CLAW = (
    "M53-51C63-62 59-79 43-88C33-94 20-97 7-94C20-92 31-87 36.5-79Q38.5-73 33-73Q31-62 39-53.4"
    "Q46-51 53-51Z"
    # Wound the other way, so it is a hole.
    "M50-57C51-66 48-74 42-81C52-76 56-66 50-57Z"
)
_THUMB = "M36-73C27-72.5 19-77 13-84C14.5-70 25-57.5 39-53.4Q45-63 36-73Z"
_UPPER_ARM = "M13.5-44C20-44 27-40 32-35L29.5-27.5C24-30 19-33 16-36Z"
_FOREARM = "M34.3-35C37-41 41-46 45-48.7L54-48.8C52-38 44-29 32-26.5Z"
_HIPS = ((19, -22), (20, -13), (20, -4), (18.5, 4.5))
_HEAD = "M0-51L2.5-53L3-61C8-58 10-53 9.5-48C13-41 15.5-33 16.5-25L0-19"
_HEAD_JEWEL = "M0-43L-3.4-35L0-26L3.4-35Z"
_LEGS = (
    "M18.7-25L44-20.5L43.5-14.5L19.5-19.5ZM46-20.7Q64-27 75-45Q69-22 45.5-14.7Z",
    "M20-16L48-8.5L46.5-2.7L20.5-10.5ZM50-8.3Q69-10 84-23Q73-4 48.5-2.4Z",
    "M20.5-7L47 4L44 9.3L20-1.5ZM48.8 4.7Q66 8 83 2Q68 14 45.8 10Z",
    "M19.3 2L40 15.5L36 20L17.8 7.3ZM41.6 16.7Q56 25 74 25Q55 31 37.6 21.2Z",
)
_TAIL_SPINE = (
    ((0, 26), (0, 40), (-14, 46), (-14, 63)),
    ((-14, 63), (-14, 80), (-1, 89), (14, 89)),
    ((14, 89), (28, 89), (39, 81), (41, 67)),
)
_TAIL_JOINTS = (0, 0.55, 1.04, 1.5, 2.02, 2.52, 3)
_STING = "M-4 0C-11 5-11 17-4 24C3 30 16 31 28 22C19 25 11 24.5 6 20C10 14 10 4 4 0L0 2.6Z"


def chevrons(top: float, step: float, gap: float, dip: float, widths: tuple[float, ...]) -> str:
    """Plates down the middle, `widths` giving the half-width at each seam."""
    path = ""
    for index, (upper, lower) in enumerate(pairwise(widths)):
        y, end = top + step * index, top + step * (index + 1) - gap
        bulge = f"{(upper + lower) / 2 + 0.8} {(y + end) / 2}"
        path += symmetric(f"M0 {y + dip}L{upper} {y}Q{bulge} {lower} {end}L0 {end + dip}")
    return path


def _on_tail(along: float, aside: float, ahead: float = 0) -> Point:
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
    return x + dy * aside + dx * ahead, y - dx * aside + dy * ahead


@cache
def _tail_plate(start: float, end: float) -> str:
    def at(along: float, aside: float, ahead: float = 0) -> str:
        return "{:.2f} {:.2f}".format(*_on_tail(along, aside, ahead))

    width = 8.6 - start * 0.85
    middle = start + (end - start) * 0.55
    neck, hip = width * 0.72, width * 0.85
    return (
        f"M{at(start, -neck, 1)}L{at(start, 0, 4)}L{at(start, neck, 1)}"
        f"Q{at(middle, width * 1.2)} {at(end, hip, -1.5)}L{at(end, 0, 2)}"
        f"L{at(end, -hip, -1.5)}Q{at(middle, -width * 1.45)} {at(start, -neck, 1)}Z"
    )


@cache
def _trunk() -> str:
    plates = chevrons(-23, 9.5, 2, 6, (17, 18, 17.8, 16, 12.8, 8.5))
    return symmetric(_HEAD) + _HEAD_JEWEL + plates


def sting_svg(colour: Colour) -> str:
    """The bulb and barb alone, hanging from the origin."""
    return shape(_STING, colour)


def _tail(colour: Colour, pose: Pose) -> str:
    """From the sting inwards, each joint turning all that lies beyond it."""
    tail = placed(sting_svg(colour), 41.2, 65.5, 1, -176 - 22 * pose.curl)
    for start, end in reversed(list(pairwise(_TAIL_JOINTS))):
        turn = 7 * pose.sway if start < 1 else -7 * pose.curl
        tail = hinged(shape(_tail_plate(start, end), colour) + tail, _on_tail(start, 0), turn)
    return tail


def _side(colour: Colour, pose: Pose, stride: float) -> str:
    claw = shape(_CLAW, colour) + hinged(shape(_THUMB, colour), (38, -62), -20 * pose.gape)
    forearm = shape(_FOREARM, colour) + hinged(claw, (49, -50), 9 * pose.reach)
    arm = shape(_UPPER_ARM, colour) + hinged(forearm, (32, -31), 5 * pose.reach)
    legs = (
        hinged(shape(leg, colour), hip, 4.5 * stride * (-1) ** index)
        for index, (leg, hip) in enumerate(zip(_LEGS, _HIPS, strict=True))
    )
    return hinged(arm, (15, -40), -3 * pose.reach) + "".join(legs)


def scorpion_svg(colour: Colour, pose: Pose = AT_REST) -> str:
    sides = _side(colour, pose, pose.stride) + flipped(_side(colour, pose, -pose.stride))
    return shape(_trunk(), colour) + _tail(colour, pose) + sides
