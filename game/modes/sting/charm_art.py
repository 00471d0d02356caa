"""Each charm's picture, as SVG that stays within 34 of the origin."""

from game.ui.kit.art.colours import GOLD, WHITE, Colour
from game.ui.kit.art.svg import (
    around,
    disc,
    fanned,
    line,
    lozenge,
    mirrored,
    placed,
    polygon,
    repeated,
    rounded_box,
    shape,
    symmetric,
)

INK: Colour = (34, 20, 34)
IVORY: Colour = (255, 244, 220)
RED: Colour = (240, 56, 76)
PINK: Colour = (255, 170, 190)
ORANGE: Colour = (255, 140, 48)
YELLOW: Colour = (255, 226, 110)
LEAF: Colour = (120, 206, 96)
SKY: Colour = (130, 214, 255)
ICE: Colour = (216, 244, 255)
WOOD: Colour = (176, 112, 56)
BARK: Colour = (112, 66, 36)


def solid(path: str, colour: Colour) -> str:
    """A filled shape with the dark outline that keeps it clear on any ground."""
    return shape(path, colour, INK, 2)


def ball(x: float, y: float, radius: float, colour: Colour) -> str:
    return disc(x, y, radius, colour, INK, 2)


def rod(path: str, colour: Colour, width: float) -> str:
    return line(path, INK, width + 3.5) + line(path, colour, width)


def slab(x: float, y: float, size: tuple[float, float], corner: float, colour: Colour) -> str:
    """A rounded rectangle centred on x, y."""
    return placed(solid(rounded_box(size, 0, corner), colour), x - size[0] / 2, y - size[1] / 2)


def _glint(x: float, y: float, size: float) -> str:
    return placed(shape("M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9Z", WHITE), x, y, size / 9)


_DROP = symmetric("M0 -28C6 -14 19 -3 19 9C19 21 10 27 0 27")
_FLAME = solid(_DROP, ORANGE) + placed(shape(_DROP, YELLOW), 0, 9, 0.55)
_PETAL = symmetric("M0 -38C11 -28 12 -10 0 0")
_BUG_LEGS = mirrored(rod("M10 -5L22 -11L24 -19M12 4L27 5M11 13L21 19L22 27", GOLD, 2))
_CHERRY = ball(0, 0, 13, RED) + line("M-7 -2Q-6 -7 -1 -8", WHITE, 2.5)

PICTURES = {
    "ruby": solid(symmetric("M0 -14L9 -24L22 -23L30 -11L27 3L0 29"), RED)
    + shape(symmetric("M0 -4L11 -14L19 -9L17 0L0 16"), PINK)
    + mirrored(line("M11 -14L9 -24M19 -9L30 -11M17 0L27 3M0 16V29", INK, 1.2))
    + _glint(-15, -15, 8),
    "crown": solid(symmetric("M0 -22L11 -1L26 -14L21 15L0 15"), GOLD)
    + slab(0, 19, (46, 9), 3, YELLOW)
    + mirrored(ball(26, -16, 4, IVORY))
    + ball(0, -24, 4.5, IVORY)
    + solid(lozenge(0, 4, 5, 7), RED),
    "beetle": placed(_BUG_LEGS + ball(0, -13, 8, INK), 0, 3)
    + mirrored(line("M3 -16Q5 -27 12 -29", GOLD, 2.5))
    + ball(0, 8, 19, RED)
    + line("M0 -10V27", INK, 2)
    + mirrored(disc(8, 1, 3.5, INK) + disc(10, 14, 3.5, INK) + disc(3.5, -15, 1.6, WHITE)),
    "twins": rod("M-14 6Q-10 -14 2 -26Q10 -10 14 8", LEAF, 2.5)
    + solid("M2 -26Q16 -32 24 -18Q10 -14 2 -26Z", LEAF)
    + placed(_CHERRY, -14, 12)
    + placed(_CHERRY, 14, 14),
    "broom": placed(
        rod("M0 -33V2", WOOD, 4)
        + solid(symmetric("M0 0L7 0Q15 14 17 31L0 32"), YELLOW)
        + line("M0 14V31M-6 14L-9 30M6 14L9 30", BARK, 1.5)
        + slab(0, 4, (19, 6), 2, RED),
        turn=35,
    )
    + _glint(19, 15, 7),
    "pearl": placed(fanned(solid(symmetric("M0 -44C9 -44 11 -32 0 0"), PINK), 7, 48), 0, 17)
    + solid(symmetric("M0 10L28 10Q22 28 0 28"), PINK)
    + ball(0, 5, 12, WHITE)
    + line("M7 6Q6 12 0 13", SKY, 2),
    "dice": placed(
        slab(0, 0, (48, 48), 9, IVORY) + mirrored(repeated(disc(11, -14, 4.6, INK), 3, 0, 14)),
        turn=14,
    ),
    "chest": solid("M-27 0V-6Q-27 -23 -10 -23H10Q27 -23 27 -6V0Z", WOOD)
    + solid("M-27 0H27V22H-27Z", BARK)
    + mirrored(solid("M14 -22L20 -20V22H14Z", GOLD))
    + slab(0, 0, (56, 5), 2, GOLD)
    + slab(0, 4, (12, 15), 3, YELLOW)
    + line("M0 2V7", INK, 3),
    "silk": slab(-6, 0, (26, 38), 2, IVORY)
    + repeated(line("M-18 -10L6 -14", PINK, 2), 5, 0, 6.5)
    + slab(-6, -21, (36, 7), 3, WOOD)
    + slab(-6, 21, (36, 7), 3, WOOD)
    + rod("M8 8C22 12 14 -8 24 -8C34 -6 24 10 27 16", IVORY, 1.8),
    "comet": solid("M-22 2L10 -31L4 -14L27 -24L14 -3L31 -8L-2 22Z", ORANGE)
    + shape("M-18 2L3 -15L0 -7L14 -13L6 0L13 -1L-2 17Z", YELLOW)
    + ball(-12, 12, 14, IVORY)
    + _glint(-22, -17, 6),
    "hermit": rod("M24 -27V28", WOOD, 3)
    + solid("M-5 -31Q14 -20 11 -2Q19 12 18 27H-26Q-26 10 -19 -2Q-22 -20 -5 -31Z", (190, 196, 214))
    + shape("M-5 -20Q7 -13 5 -3Q-4 5 -14 -3Q-16 -13 -5 -20Z", INK)
    + solid("M-12 -3Q-4 1 3 -3Q2 12 -5 19Q-12 10 -12 -3Z", WHITE)
    + repeated(disc(-8, -9, 1.8, YELLOW), 2, 7.5, 0),
    "candle": slab(0, 9, (18, 34), 2, IVORY)
    + line("M-4 -6V5M3 -6V0", (226, 196, 150), 3)
    + slab(0, 26, (38, 7), 3, GOLD)
    + placed(_FLAME, 0, -21, 0.46),
    "glass": rod("M0 4V24M-12 26H12", ICE, 3)
    + solid(symmetric("M0 -27L17 -27Q21 4 0 6"), ICE)
    + shape(symmetric("M0 -12L16 -12Q14 3 0 4"), SKY)
    + line("M5 -27L-1 -19L5 -14L0 -7", INK, 1.8)
    + _glint(24, 4, 7),
    "fang": solid("M-19 -24Q0 -33 16 -22Q20 8 -8 27Q-2 0 -19 -24Z", IVORY)
    + line("M8 -16Q10 0 2 13", (214, 190, 160), 2.5)
    + solid("M-21 -25Q0 -35 18 -23L17 -15Q0 -24 -16 -17Z", GOLD)
    + placed(solid(_DROP, LEAF), -20, 14, 0.36),
    "ember": solid(
        "M2 -32C18 -20 10 -12 18 -15C32 8 16 22 0 22C-20 22 -28 4 -15 -13"
        "C-12 -4 -8 -8 -7 -13C-6 -20 3 -22 2 -32Z",
        ORANGE,
    )
    + placed(shape(_DROP, YELLOW), 0, 5, 0.55)
    + mirrored(solid(polygon((3, 21), (12, 14), (22, 19), (18, 27), (6, 28)), BARK))
    + solid(polygon((-8, 22), (0, 16), (8, 22), (5, 31), (-5, 31)), INK),
    "scales": rod("M0 -25V24M-22 -17H22M-11 26H11", GOLD, 3.5)
    + mirrored(
        line("M12 6L21 -16L30 6", IVORY, 1.5) + solid("M10 6H32Q30 16 21 16Q12 16 10 6Z", GOLD)
    )
    + ball(0, -25, 4.5, YELLOW),
    "hare": mirrored(
        placed(solid(_PETAL, IVORY) + placed(shape(_PETAL, PINK), 0, -6, 0.6), 5, 4, 0.98, 16)
    )
    + solid(symmetric("M0 -2C14 -2 20 10 19 18C17 28 6 30 0 30"), IVORY)
    + mirrored(disc(8, 12, 2.6, INK) + line("M9 21L25 19M9 24L23 26", INK, 1))
    + shape(polygon((-3.5, 18), (3.5, 18), (0, 23)), RED),
    "scarab": mirrored(placed(fanned(solid(_PETAL, GOLD), 3, 24), 4, 2, 0.8, 76))
    + ball(0, -23, 8, RED)
    + ball(0, -8, 7, SKY)
    + solid(symmetric("M0 -5C17 -5 15 27 0 29"), (70, 130, 240))
    + line("M-11 5H11M0 5V28", INK, 1.8),
    "lotus": placed(mirrored(placed(solid(_PETAL, LEAF), 0, 0, 0.8, 88)), 0, 19)
    + placed(fanned(solid(_PETAL, PINK), 2, 58) + fanned(solid(_PETAL, IVORY), 2, 29), 0, 17)
    + placed(solid(_PETAL, PINK), 0, 17, 1.15),
    "owl": solid(symmetric("M0 -20Q12 -21 22 -28C28 -8 27 29 0 29"), WOOD)
    + shape(symmetric("M0 6C16 6 14 27 0 27"), IVORY)
    + mirrored(ball(11, -6, 10.5, YELLOW) + disc(10, -6, 5, INK) + disc(11.5, -8, 1.6, WHITE))
    + solid(lozenge(0, 5, 4, 7), ORANGE)
    + mirrored(line("M2 18L5 21L8 18", BARK, 1.5)),
    "lantern": around(line("M0 -26V-32", YELLOW, 2.5), 6, 30)
    + disc(0, -25, 6, None, GOLD, 3)
    + solid(symmetric("M0 -13L15 -13L12 20L0 20"), (255, 240, 170))
    + placed(_FLAME, 0, 5, 0.42)
    + solid(symmetric("M0 -22L7 -22L18 -12L0 -12"), BARK)
    + slab(0, 23, (30, 7), 2, BARK),
    "thorn": "".join(
        placed(solid(polygon((-5, 0), (2, -17), (5, 0)), IVORY), x, y, 1, turn)
        for x, y, turn in ((-14, 14, -62), (-7, 8, 128), (0, -1, -56), (8, -8, 130), (14, -15, -40))
    )
    + rod("M-21 24Q-10 4 0 0T22 -22", LEAF, 6),
    "hourglass": solid(symmetric("M0 -23L17 -23Q17 -7 3 0Q17 7 17 23L0 23"), ICE)
    + shape(symmetric("M0 -13L13 -13Q10 -6 1 -1L1 11Q12 15 14 22L0 22"), ORANGE)
    + repeated(slab(0, -25, (42, 7), 3, WOOD), 2, 0, 50),
    "dew": solid("M-30 12Q-4 36 30 10Q0 8 -30 12Z", LEAF)
    + placed(solid(_DROP, SKY) + line("M-11 7Q-11 17 -3 20", WHITE, 3.5), 0, -6, 0.9)
    + _glint(21, -15, 6),
    "tortoise": repeated(slab(-17, 15, (10, 14), 4, LEAF), 2, 24, 0)
    + rod("M14 7L24 1", LEAF, 7)
    + ball(26, -2, 7, LEAF)
    + disc(28, -4, 1.6, INK)
    + solid("M-29 11C-28 -28 18 -28 19 11Z", GOLD)
    + line(
        "M-13 -9H3L8 0L2 10M-13 -9L-18 0L-12 10M-13 -9L-15 -14M3 -9L6 -14M8 0H17M-18 0H-27", BARK, 2
    ),
    "phoenix": placed(fanned(solid(_PETAL, RED), 3, 24), 0, 4, 0.75, 180)
    + mirrored(placed(fanned(solid(_PETAL, ORANGE), 4, 30), 2, 4, 0.88, 62))
    + solid(symmetric("M0 -16C10 -10 9 8 0 17"), YELLOW)
    + solid("M-4 -22Q-6 -30 -10 -32Q2 -32 4 -23ZM4 -22L13 -18L4 -15Z", RED)
    + ball(0, -18, 6, YELLOW)
    + disc(1.5, -19, 1.4, INK),
    "prism": "".join(
        line(f"M6 -2L32 {-10 + 7 * band}", colour, 5)
        for band, colour in enumerate((RED, YELLOW, LEAF, SKY))
    )
    + line("M-33 6L-10 -2", WHITE, 4)
    + solid(polygon((-3, -28), (21, 20), (-27, 20)), ICE)
    + shape(polygon((-3, -25), (19, 19), (2, 11)), SKY)
    + shape(polygon((-24, 19), (19, 19), (2, 11)), (90, 160, 220)),
}
