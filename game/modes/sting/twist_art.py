"""Each twist's picture, as SVG that stays within 34 of the origin."""

from game.modes.sting.charm_art import (
    BARK,
    ICE,
    INK,
    IVORY,
    ORANGE,
    PINK,
    RED,
    SKY,
    WOOD,
    YELLOW,
    ball,
    rod,
    slab,
    solid,
)
from game.ui.kit.art.colours import GOLD
from game.ui.kit.art.suits import pip
from game.ui.kit.art.svg import around, disc, line, mirrored, placed, symmetric

_BACK = slab(0, 0, (26, 38), 4, IVORY) + slab(0, 0, (19, 31), 2, (60, 96, 190))
_GREY = 206, 206, 220

PICTURES = {
    "veil": solid(symmetric("M0 -18Q20 -18 32 0Q20 18 0 18"), IVORY)
    + ball(0, 0, 12, SKY)
    + disc(0, 0, 5.5, INK)
    + rod("M-22 23L22 -23", GOLD, 5),
    "stock": "".join(placed(_BACK, 14 * n, 2 * abs(n) - 6, 1, 16 * n) for n in (-1, 0, 1))
    + rod("M-8 22L0 29L8 22", GOLD, 3.5),
    "mice": mirrored(ball(18, -15, 13, _GREY) + disc(18, -15, 7.5, PINK))
    + solid(symmetric("M0 -14C22 -14 22 8 0 28"), _GREY)
    + mirrored(disc(8.5, 1, 7, INK) + line("M7 19L25 16M6 22L22 25", IVORY, 1.3))
    + line("M-18 -2H18", INK, 2.5)
    + ball(0, 25, 3.5, PINK),
    "wasp": mirrored(solid("M3 -6C14 -30 36 -20 30 -8C24 0 10 0 3 -6Z", ICE))
    + solid(symmetric("M0 0C17 2 12 22 0 33"), YELLOW)
    + line("M-9 10H9M-7 19H7", INK, 4)
    + ball(0, -5, 7, ORANGE)
    + mirrored(line("M3 -21Q4 -29 10 -31", YELLOW, 2))
    + ball(0, -17, 6.5, YELLOW),
    "procession": "".join(
        placed(
            slab(0, 0, (21, 30), 3, IVORY) + pip(suit, 0, 0, 15, RED if suit == "H" else INK),
            20 * step,
            -8 * step - 5,
        )
        for step, suit in zip((-1, 0, 1), "SHC", strict=True)
    )
    + rod("M-14 28L22 15M14 11L23 15L18 24", GOLD, 3),
    "nest": "".join(ball(x, y, 10, IVORY) for x, y in ((0, -14), (-13, -4), (13, -4)))
    + solid(symmetric("M0 2L30 -1Q28 27 0 27"), WOOD)
    + mirrored(line("M-27 4Q0 22 24 12M-31 0Q0 10 32 5M-18 20Q0 24 12 19", BARK, 2)),
    "drought": placed(around(line("M0 -17V-23", YELLOW, 3), 10) + ball(0, 0, 12, ORANGE), 0, -10)
    + solid("M-30 13H30Q22 33 0 33Q-22 33 -30 13Z", WOOD)
    + line("M-14 13L-10 20L-16 27M-10 20L2 23L0 32M2 23L10 13M7 17L17 25", INK, 2),
}
