"""The twelve monthly badges: a small landscape each, in a mount of bronze, silver or gold."""

import math
from collections.abc import Callable

import pygame
from pygame import Surface

from game.ui.kit.art.badges import METALS, laurel_svg, star_path
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import BLACK, CREAM, INK, PAPER, WHITE, Colour, mix
from game.ui.kit.art.render import render_centred
from game.ui.kit.art.suits import pip
from game.ui.kit.art.svg import (
    around,
    circle,
    disc,
    line,
    lit,
    mirrored,
    placed,
    rounded_box,
    shape,
    symmetric,
)

# The radius of a picture. The renderer cannot clip, so each keeps within it.
_VIEW = 64
_RED: Colour = (216, 56, 62)
_ORANGE: Colour = (246, 142, 48)
_YELLOW: Colour = (255, 216, 92)
_LEAF: Colour = (66, 160, 88)
_PINE: Colour = (26, 104, 72)
_SEA: Colour = (28, 108, 184)
_BARK: Colour = (124, 80, 48)


def _land(level: float, swell: float, colour: Colour) -> str:
    """All of the picture below `level`, under a rolling line."""
    x = math.sqrt(_VIEW**2 - level**2)
    top = f"M{-x:.1f} {level}Q{-x / 2:.1f} {level - swell} 0 {level}T{x:.1f} {level}"
    return shape(f"{top}A{_VIEW} {_VIEW} 0 0 1 {-x:.1f} {level}Z", colour)


def _cloud(x: float, y: float, scale: float = 1) -> str:
    puffs = disc(-9, 0, 6, WHITE) + disc(0, -4, 9, WHITE) + disc(10, 1, 5, WHITE)
    return placed(puffs + shape("M-9 0H10V6H-9Z", WHITE), x, y, scale)


def _stars(*places: tuple[int, int, int]) -> str:
    return "".join(placed(shape(star_path(4, r, r / 3), CREAM), x, y) for x, y, r in places)


def _snowflake() -> str:
    arm = line("M0 0V-40M-10-35L0-26L10-35M-7-21L0-15L7-21", WHITE, 3.6)
    flake = around(arm, 6) + shape(star_path(3, 8, 8), (120, 190, 240), WHITE, 2.5)
    drifts = _land(36, 14, (176, 210, 238)) + _land(47, -8, WHITE)
    return drifts + placed(flake, 0, -10) + _stars((-48, -10, 4), (48, -8, 4))


def _hearts() -> str:
    card = placed(shape(rounded_box((46, 66), 0, 5), PAPER, (120, 30, 60), 1.5), -23, -33)
    pair = mirrored(placed(card + pip("H", 0, 0, 28, _RED), -19, 8, turn=-15))
    small = pip("H", 0, -44, 20, WHITE) + mirrored(pip("H", 28, -42, 10, (255, 200, 214)))
    return pair + small


def _kite() -> str:
    sail = shape("M0-30L22-6H0ZM0 34L-22-6H0Z", _RED) + shape(
        "M0-30L-22-6H0ZM0 34L22-6H0Z", _YELLOW
    )
    bow = shape("M-5-4L5 4V-4L-5 4Z", _RED)
    tail = line("M-5 15C-14 32-24 14-44 30", WHITE, 1.8) + placed(bow, -15, 23, turn=60)
    tail += placed(bow, -32, 24, turn=80)
    kite = placed(sail + line("M0-30V34M-22-6H22", WHITE, 1.5), 12, -15, turn=30)
    return _land(40, 12, _LEAF) + _cloud(-36, -20) + _cloud(38, 20, 0.7) + tail + kite


def _umbrella() -> str:
    drops = ((-46, 6), (-30, 20), (44, 8), (28, 22), (-34, -38), (40, -34), (-14, -50), (20, -50))
    rain = line("".join(f"M{x} {y}l-2 8" for x, y in drops), (200, 236, 255), 2.5)
    canopy = shape("M-42 0A42 38 0 0 1 42 0Q29-10 15 0Q0-10-15 0Q-29-10-42 0Z", _YELLOW)
    canopy += shape("M0-38Q-17-24-15 0Q0-10 15 0Q17-24 0-38Z", _RED)
    handle = line("M0-43V32A7 7 0 0 1-14 32", CREAM, 4)
    return _land(46, 3, (16, 70, 104)) + rain + placed(handle + canopy, turn=10)


def _flower() -> str:
    petals = around(shape("M0-8C-11-20-7-34 0-36C7-34 11-20 0-8Z", WHITE, (214, 200, 226), 0.8), 12)
    stem = line("M0 10V52", _PINE, 4) + mirrored(shape("M0 48Q6 26 30 27Q26 48 0 48Z", _PINE))
    head = petals + disc(0, 0, 12, _YELLOW, _ORANGE, 2.5)
    return _land(38, -10, (128, 196, 96)) + stem + placed(head, 0, -16)


def _butterfly() -> str:
    wing = shape("M2 2C14-2 40 6 34 26C28 42 6 30 2 2Z", _YELLOW, INK, 2.5)
    wing += shape("M2 0C8-30 36-44 48-30C54-14 34 6 2 0Z", _ORANGE, INK, 2.5)
    wing += disc(34, -22, 6, WHITE, INK, 1.5) + disc(21, -11, 3, INK) + disc(22, 20, 4.5, _RED)
    wing += line("M1-16Q4-32 12-38", INK, 1.8)
    return placed(mirrored(wing) + line("M0-14V22", INK, 7), 0, 2, 0.98, turn=-12)


def _sailboat() -> str:
    sails = shape("M2-46Q30-18 32 14H2Z", WHITE) + shape("M-3-36L-30 14H-3Z", _YELLOW)
    boat = sails + line("M0-50V20", _BARK, 2.5) + shape("M-36 19H38L26 35H-26Z", _RED)
    sea = _land(22, 5, mix(_SEA, WHITE, 0.2))
    return disc(-38, -26, 11, CREAM) + sea + placed(boat, turn=-5) + _land(35, -9, _SEA)


def _cactus() -> str:
    arms = line("M0 16H-13Q-21 16-21 8V-8M0 4H13Q21 4 21-4V-20", _PINE, 10)
    trunk = line("M0 42V-34", _PINE, 15) + line("M-2 36V-33M20-6V-20M-22 6V-8", _LEAF, 2)
    dunes = _land(24, -14, (214, 122, 62))
    return disc(0, -4, 40, _YELLOW) + dunes + arms + trunk + _land(42, 9, (150, 74, 50))


def _balloon() -> str:
    def gore(half: int, colour: Colour) -> str:
        return shape(symmetric(f"M0-52C{half} -52 {half * 1.2} -14 {half / 4} 16L0 16"), colour)

    basket = line("M-9 16L-6 28M9 16L6 28", INK, 1.5) + shape("M-8 27H8L6 39H-6Z", _BARK)
    bag = gore(42, _RED) + gore(27, CREAM) + gore(11, _RED)
    return _land(42, -12, _PINE) + _cloud(-40, 14, 0.85) + _cloud(42, 4, 0.7) + bag + basket


def _owl() -> str:
    body = shape(symmetric("M0-24L13-26L25-37C31-10 34 30 0 38"), _BARK)
    body += shape(symmetric("M0 0C22 2 20 32 0 36"), (226, 186, 132))
    half = disc(12, -11, 11.5, CREAM) + disc(12, -11, 7.5, _ORANGE) + disc(12, -11, 4.5, INK)
    half += line("M3 14L6 18L9 14M3 23L6 27L9 23", _BARK, 1.5) + line("M8 36V42", _ORANGE, 4)
    beak = shape("M-4-4H4L0 6Z", _YELLOW)
    branch = line("M-44 42H44", (70, 44, 36), 5)
    return disc(0, -8, 44, (250, 226, 160)) + branch + body + mirrored(half) + beak


def _lantern() -> str:
    glow = f'<g opacity="0.14">{disc(0, 0, 52, _YELLOW) + disc(0, 0, 42, _YELLOW)}</g>'
    paper = lit(symmetric("M0-28L14-28C42-20 42 20 14 28L0 28"), (255, 150, 64), (0, 0), 40, 0.3)
    ribs = mirrored(line("M4-28Q14 0 4 28M10-28Q36 0 10 28", _RED, 1.5))
    caps = line("M0-62V-30M0 30V40M-4 41V54M0 41V56M4 41V54", _YELLOW, 2)
    caps += line("M-13-30H13M-13 30H13", _YELLOW, 6)
    return glow + paper + ribs + caps + _stars((-48, -20, 4), (46, 26, 4))


def _comet() -> str:
    tail = shape("M16-32Q-24-30-54 4Q-18-16 20-12Z", (120, 170, 240))
    tail += shape("M16-27Q-14-26-40-8Q-12-19 18-17Z", WHITE)
    head = placed(shape(star_path(5, 21, 9), _YELLOW, CREAM, 1.5), 24, -22, turn=14)
    fir = shape(symmetric("M0-22L8-9L4-9L12 3L6 3L14 14L0 14"), _PINE)
    wood = placed(fir, -26, 26) + placed(fir, 0, 30, 0.75) + placed(fir, 30, 24, 1.1)
    sky = _stars((-20, -46, 5), (50, 2, 4), (4, -2, 3))
    return sky + tail + head + _land(34, 8, (222, 234, 250)) + wood


# Each month's sky and picture, January first.
MONTHS: tuple[tuple[Colour, Callable[[], str]], ...] = (
    ((58, 128, 206), _snowflake),
    ((232, 96, 136), _hearts),
    ((96, 186, 236), _kite),
    ((52, 134, 164), _umbrella),
    ((168, 124, 220), _flower),
    ((84, 196, 156), _butterfly),
    ((112, 208, 240), _sailboat),
    ((246, 116, 70), _cactus),
    ((255, 198, 120), _balloon),
    ((96, 62, 150), _owl),
    ((122, 34, 66), _lantern),
    ((36, 62, 120), _comet),
)
_MOUNTS = circle(0, 0, 75), star_path(12, 83, 74), star_path(24, 81, 74)


@cached
def month_badge(month: int, tier: int, size: int) -> Surface:
    """`tier` is 1 to 3 for bronze to gold, and shows as that many stars. At 0 it is faded."""
    (sky, picture), rank = MONTHS[month - 1], max(0, tier - 1)
    metal, mount = METALS[rank] if tier else (150, 158, 164), _MOUNTS[rank]
    dark = mix(metal, BLACK, 0.62)
    body = laurel_svg(metal, 82) if metal == METALS[-1] else ""
    body += shape(mount, dark, dark, 4) + lit(mount, mix(metal, WHITE, 0.3), (-40, -60), 150, 0.42)
    body += lit(circle(0, 0, _VIEW), sky, (0, -10), 90, 0.3) + picture()
    body += disc(0, 0, _VIEW + 1, None, dark, 3)
    star = shape(star_path(5, 15, 7), mix(metal, WHITE, 0.25), dark, 2.5)
    for index in range(tier):
        body += placed(placed(star, 0, 73), turn=24 * (index - rank / 2))
    image = render_centred(body, size)
    if not tier:
        grey = pygame.transform.grayscale(image)
        grey.set_alpha(190)
        image.blit(grey)
        image.fill((200, 200, 200, 170), special_flags=pygame.BLEND_RGBA_MULT)
    return image
