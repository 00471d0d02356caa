"""The trophies' badges: enamel in a metal mount, whose shape tells the family."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import BLACK, WHITE, Colour, mix
from game.ui.kit.art.creatures import creature_svg
from game.ui.kit.art.icons import icon_svg
from game.ui.kit.art.render import render_centred
from game.ui.kit.art.strike import striker_svg
from game.ui.kit.art.suits import pip
from game.ui.kit.art.svg import (
    around,
    circle,
    disc,
    fanned,
    line,
    lit,
    mirrored,
    placed,
    polygon,
    repeated,
    shape,
    symmetric,
)

BadgeArt = Callable[[Colour], str]
"""SVG in one colour, within about 45 of the origin."""

_BRONZE: Colour = (226, 158, 104)
_SILVER: Colour = (214, 222, 232)
_GOLD: Colour = (250, 204, 92)
METALS = _BRONZE, _SILVER, _GOLD
_RED: Colour = (170, 36, 50)
_GREEN: Colour = (20, 122, 84)
_BLUE: Colour = (34, 88, 170)
_VIOLET: Colour = (108, 56, 160)
_TEAL: Colour = (12, 116, 132)
_RUST: Colour = (186, 76, 22)


def star_path(count: int, outer: float, inner: float) -> str:
    turns = [(math.pi * n / count, inner if n % 2 else outer) for n in range(2 * count)]
    return polygon(*((far * math.sin(turn), -far * math.cos(turn)) for turn, far in turns))


_ROUND = circle(0, 0, 74)
_SHIELD = symmetric("M0-78Q30-60 66-62L66 0C66 42 34 66 0 82")
_HEXAGON = star_path(3, 80, 80)
_OCTAGON = star_path(4, 79, 79)
_SUN = star_path(16, 80, 70)


def _icon(name: str, colour: Colour, size: float = 78, x: float = 0, y: float = 0) -> str:
    return placed(icon_svg(name, colour), x - size / 2, y - size / 2, size / 24)


def _creature(variant: str, colour: Colour) -> str:
    return placed(creature_svg(variant, colour), scale=0.54)


def _three_stars(colour: Colour) -> str:
    return _icon("star", colour, 54, 0, -20) + mirrored(_icon("star", colour, 42, 25, 20))


def _crown(colour: Colour) -> str:
    crown = symmetric("M0-32L16-2L38-20L31 22L0 22") + "M-31 27H31V35H-31Z"
    return shape(crown, colour) + disc(0, -37, 6, colour) + mirrored(disc(39, -25, 5, colour))


def _peak(colour: Colour) -> str:
    slopes = "M-44 30L-24 0L-16 9L6-24L44 30ZM6-15L-3-1L4-4L8 3L12-4L16-1Z"
    return shape(slopes, colour) + line("M6-22V-46", colour, 3) + shape("M6-47L27-40L6-33Z", colour)


def _suits(colour: Colour) -> str:
    places = {"S": (0, -28), "H": (28, 0), "C": (0, 28), "D": (-28, 0)}
    return "".join(pip(suit, x, y, 34, colour) for suit, (x, y) in places.items())


def _bolt(colour: Colour) -> str:
    return shape("M14-48L-28 8H-4L-14 48L28-10H4Z", colour)


def _gem(colour: Colour) -> str:
    top = "M-15-13L0-30L15-13ZM-20-14L-26-30H-5ZM20-14L26-30H5Z"
    top += "M-43-13L-29-28L-24-13ZM43-13L29-28L24-13Z"
    return shape(top + "M-18-9H18L0 40ZM-43-9H-22L-6 35ZM43-9H22L6 35Z", colour)


def _die(colour: Colour) -> str:
    spots = "".join(disc(x * 15, y * 15, 6, colour) for x in (-1, 1) for y in (-1, 1))
    return placed(line("M-31-31H31V31H-31Z", colour, 6) + spots + disc(0, 0, 6, colour), turn=14)


def _sunrise(colour: Colour) -> str:
    rays = fanned(shape("M0-52L5-30H-5Z", colour), 7, 72)
    sun = shape("M-24 0A24 24 0 0 1 24 0Z", colour) + line("M-42 8H42M-26 19H26", colour, 5)
    return placed(rays + sun, 0, 12)


def _moon(colour: Colour) -> str:
    moon = shape("M-2-40A40 40 0 1 0 38 13A33 33 0 0 1-2-40Z", colour)
    return moon + _icon("spark", colour, 34, 19, -15)


def _striker(colour: Colour) -> str:
    return placed(striker_svg(colour, 0), 3, -22, 0.66)


def _hundred_suns(colour: Colour) -> str:
    rays = around(shape("M0-48L6-27H-6Z", colour), 10) + around(disc(0, -38, 3, colour), 10, 18)
    return rays + disc(0, 0, 21, None, colour, 4) + disc(0, 0, 14, colour)


def _checklist(colour: Colour) -> str:
    row = line("M-32 0L-25 7L-13-8", colour, 6) + line("M0 1H32", colour, 7)
    return placed(repeated(row, 3, 0, 26), 0, -26)


def _medal(colour: Colour) -> str:
    ribbon = mirrored(shape("M0-17L12-44H30L16-12Z", colour))
    return ribbon + disc(0, 14, 26, None, colour, 6) + _icon("star", colour, 38, 0, 13)


def _wheel_of_months(colour: Colour) -> str:
    return around(disc(0, -38, 7.5, colour), 12) + _icon("calendar", colour, 44)


def _signpost(colour: Colour) -> str:
    arms = shape("M-24-36H26L38-25L26-14H-24ZM24-7H-26L-38 4L-26 15H24Z", colour)
    return arms + line("M0-43V40M-16 41H16", colour, 6)


def _castle(colour: Colour) -> str:
    walls = "M0-26L5-26L5-20L13-20L13 0L20 0L20-14L26-14L26-8L32-8L32-14L38-14"
    walls += "L38 34L9 34L9 20Q9 10 0 10"
    return shape(symmetric(walls), colour) + shape("M-1-26V-48L20-41L2-35V-26Z", colour)


def _target(colour: Colour) -> str:
    rings = (
        disc(0, 0, 36, None, colour, 5) + disc(0, 0, 21, None, colour, 5) + disc(0, 0, 8, colour)
    )
    return rings + line("M0 0L38-38M30-30V-44M30-30H44", colour, 4.5)


def _constellation(colour: Colour) -> str:
    """Scorpius."""
    stars = ((30, -30, 11), (8, -14, 16), (4, 14, 9), (-14, 34, 10), (-36, 20, 9), (-28, -2, 11))
    path = "M" + "L".join(f"{x} {y}" for x, y, _size in stars) + "M8-14L40-6M8-14L8-42"
    points = (placed(shape(star_path(4, r, r / 2.6), colour), x, y) for x, y, r in stars)
    return (
        line(path, colour, 2) + "".join(points) + disc(40, -6, 4, colour) + disc(8, -42, 4, colour)
    )


def _necklace(colour: Colour) -> str:
    beads = placed(fanned(disc(0, 36, 4.5, colour), 11, 100), 0, -28)
    return beads + placed(_gem(colour), 0, 26, 0.55)


def _crowned_scorpion(colour: Colour) -> str:
    return placed(_crown(colour), 0, -32, 0.45) + placed(_creature("scorpion", colour), 0, 17, 0.68)


class Badge(NamedTuple):
    mount: str
    metal: Colour
    enamel: Colour
    picture: BadgeArt


BADGES = {
    "win-scorpion": Badge(_ROUND, _BRONZE, _RED, partial(_creature, "scorpion")),
    "win-wasp": Badge(_ROUND, _BRONZE, _TEAL, partial(_creature, "wasp")),
    "win-scorpion-ii": Badge(_ROUND, _BRONZE, _VIOLET, partial(_creature, "scorpion-ii")),
    "win-three-blind-mice": Badge(_ROUND, _BRONZE, _BLUE, partial(_creature, "three-blind-mice")),
    "all-rounder": Badge(_ROUND, _GOLD, _GREEN, _suits),
    "unaided": Badge(_SHIELD, _BRONZE, _BLUE, partial(_icon, "star")),
    "flawless": Badge(_SHIELD, _SILVER, _BLUE, _three_stars),
    "flawless-hard": Badge(_SHIELD, _GOLD, _RED, _crown),
    "climber": Badge(_SHIELD, _SILVER, _TEAL, _peak),
    "wild": Badge(_SHIELD, _SILVER, _GREEN, _die),
    "comeback": Badge(_SHIELD, _BRONZE, _VIOLET, partial(_icon, "restart")),
    "chain": Badge(_HEXAGON, _BRONZE, _GREEN, partial(_icon, "chain")),
    "long-chain": Badge(_HEXAGON, _GOLD, _VIOLET, _bolt),
    "high-score": Badge(_HEXAGON, _GOLD, _TEAL, _gem),
    "swift": Badge(_HEXAGON, _SILVER, _BLUE, partial(_icon, "clock")),
    "streak": Badge(_HEXAGON, _SILVER, _RUST, partial(_icon, "flame")),
    "daily-week": Badge(_SUN, _SILVER, _RUST, _sunrise),
    "daily-month": Badge(_SUN, _GOLD, _BLUE, _moon),
    "daily-hundred": Badge(_SUN, _GOLD, _RUST, _hundred_suns),
    "full-days": Badge(_SUN, _SILVER, _TEAL, _checklist),
    "gold-month": Badge(_SUN, _SILVER, _VIOLET, _medal),
    "twelve-months": Badge(_SUN, _GOLD, _GREEN, _wheel_of_months),
    "sting-survivor": Badge(_SUN, _BRONZE, _RED, partial(_icon, "life")),
    "sting-master": Badge(_SUN, _GOLD, _RED, _striker),
    "sting-untouched": Badge(_SUN, _SILVER, _GREEN, partial(_icon, "guard")),
    "sting-won": Badge(_SUN, _SILVER, _RED, partial(_icon, "trophy")),
    "sting-perfect": Badge(_SUN, _GOLD, _TEAL, partial(_icon, "sting")),
    "sting-days": Badge(_SUN, _GOLD, _VIOLET, _necklace),
    "sting-champion": Badge(_SUN, _GOLD, _BLUE, _crowned_scorpion),
    "first-land": Badge(_OCTAGON, _BRONZE, _GREEN, _signpost),
    "last-land": Badge(_OCTAGON, _GOLD, _RED, _castle),
    "at-par": Badge(_OCTAGON, _SILVER, _RUST, _target),
    "journey-stars": Badge(_OCTAGON, _GOLD, _BLUE, _constellation),
    "scholar": Badge(_OCTAGON, _BRONZE, _TEAL, partial(_icon, "lesson")),
    "sharp-eye": Badge(_OCTAGON, _GOLD, _VIOLET, partial(_icon, "eye")),
    "wiser": Badge(_OCTAGON, _SILVER, _GREEN, partial(_icon, "knot")),
}


def laurel_svg(colour: Colour, radius: float) -> str:
    leaf = shape("M0 0Q9-10 24 0Q9 8 0 0Z", colour, mix(colour, BLACK, 0.45), 0.8)
    pair = placed(leaf, turn=28) + placed(leaf, turn=-22)
    turns = range(124, 10, -14)
    return mirrored("".join(placed(placed(pair, 0, radius), turn=-turn) for turn in turns))


def _ribbons_svg(metal: Colour, enamel: Colour) -> str:
    cloth, shade = mix(enamel, BLACK, 0.15), mix(enamel, BLACK, 0.6)
    tail = shape("M-16 0H16V96L0 84L-16 96Z", cloth, shade, 1.5)
    return mirrored(placed(tail + line("M-9 0V87M9 0V87", metal, 1.8), 8, 0, turn=-16))


@cached
def _laurel(size: int) -> Surface:
    return render_centred(laurel_svg(_GOLD, 81), size)


def _badge_svg(mount: str, metal: Colour, enamel: Colour, picture: BadgeArt) -> str:
    dark, shade = mix(metal, BLACK, 0.6), mix(enamel, BLACK, 0.6)
    rays = around(shape("M0 0L-3.5-54H3.5Z", WHITE), 24)
    return (
        shape(mount, dark, dark, 4)
        + lit(mount, mix(metal, WHITE, 0.3), (-40, -60), 150, 0.42)
        + placed(shape(mount, dark, dark, 4) + lit(mount, enamel, (0, -16), 100), scale=0.85)
        + f'<g opacity="0.07">{rays}</g>'
        + placed(shape(mount, None, metal, 1.2), scale=0.78)
        + placed(picture(shade), 1, 2.5, 0.94)
        + placed(picture(mix(metal, WHITE, 0.25)), scale=0.94)
    )


@cached
def badge(name: str, size: int, earned: bool) -> Surface:
    """One still to be earned is grey and faint, and wears a padlock."""
    _mount, metal, enamel, _picture = BADGES[name]
    image = render_centred(_ribbons_svg(metal, enamel), size)
    if metal == _GOLD:
        image.blit(_laurel(size))
    image.blit(render_centred(_badge_svg(*BADGES[name]), size))
    if not earned:
        image = pygame.transform.grayscale(image)
        image.fill((190, 196, 200, 150), special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(_padlock(size))
    return image


@cached
def _padlock(size: int) -> Surface:
    plate = disc(58, 58, 25, (34, 38, 44), _SILVER, 3)
    return render_centred(plate + _icon("lock", _SILVER, 32, 58, 57), size)
