"""The four Queens: slender, bare-necked and jewelled."""

from game.ui.kit.art import regalia
from game.ui.kit.art.colours import CREAM, GOLD, OLD_GOLD, PAPER
from game.ui.kit.art.figure import (
    AUBURN,
    FLAXEN,
    RAVEN,
    Palette,
    badge,
    bead,
    braid,
    gem,
    holding,
    piece,
    queen_face,
    queen_shoulders,
    strands,
    whole,
)
from game.ui.kit.art.svg import fanned, flipped, line, mirrored, placed, repeated

_SMALL_HAND = 0.82


def _gown(p: Palette, neckline: str) -> str:
    """`neckline` runs from the middle of the chest to the shoulder at 36, 120."""
    return whole(neckline + "C48 122 54 130 55 146C56 170 62 190 70 208L0 208", p.main)


def _pearls(y: float, radius: float, count: int, spread: float) -> str:
    return placed(fanned(bead(0, radius, 2.1, PAPER), count, spread), 0, y)


def _tilted(head: str, turn: float) -> str:
    return placed(placed(head, 0, -100), 0, 100, 1, turn)


def queen_of_spades(p: Palette) -> str:
    """A queen of the night with a black bob, a rayed diadem and a standing collar."""
    collar = piece("M16 134L28 84L40 88L46 76L54 90L64 86L50 128Z", PAPER)
    collar += line("M26 124L39 92M32 124L46 84M38 124L53 94M44 124L60 92", OLD_GOLD, 0.9)
    chevrons = repeated(line("M-42 142L0 182L42 142", GOLD, 1.5), 3, 0, 10)
    rays = fanned(whole("M0-48L4.5-34L2-18L0-18", PAPER), 4, 39)
    rays += fanned(whole("M0-58L6-38L2.5-18L0-18", GOLD), 3, 26)
    rays += fanned(whole("M0-48L5-35L2.5-18L0-18", GOLD), 2, 54)
    return (
        mirrored(collar)
        + queen_shoulders(p)
        + _gown(p, "M0 160L36 120")
        + whole("M0 160L36 120L44 122L0 171", GOLD)
        + chevrons
        + mirrored(line("M45 134Q45 176 52 208M50 146Q52 184 61 208", p.light, 1.3))
        + braid("M-8 111Q0 116 8 111", p.deep, 3)
        + line("M-11 117L0 131L11 117", OLD_GOLD, 1)
        + badge("S", 0, 137, 14, p.deep)
        + placed(rays, 0, 64)
        + whole("M0 36C24 36 31 52 31 72L32 92Q24 99 10 96L0 96", RAVEN)
        + queen_face(p, 1.2)
        + whole("M0 40L24 46L26 88L14 89Q21 80 20 60L0 59", RAVEN)
        + mirrored(strands("M26 60Q28 76 27 90", RAVEN))
        + whole("M0 43Q16 41 27 48L29 55Q14 47 0 53", GOLD)
        + badge("S", 0, 42, 15, PAPER)
        + flipped(holding(p, regalia.moon_sceptre(p), -50, 180, -5, _SMALL_HAND))
    )


def queen_of_hearts(p: Palette) -> str:
    """A dreamer with long golden hair and a rose."""
    hair = "M0 36C26 36 32 54 32 70C32 84 42 90 40 104C38 116 48 122 44 134L0 134"
    waves = "M27 62C26 84 37 92 35 104C33 114 38 118 39 122M23 84C26 94 31 98 29 116M17 100L20 116"
    head = (
        queen_face(p, None)
        + mirrored(piece("M0 38C20 38 29 52 26 82C22 66 8 64 0 50Z", FLAXEN))
        + mirrored(strands("M4 48C10 58 20 60 23 68M10 47Q19 52 23 60", FLAXEN))
        + whole("M0 22Q5 36 11 35Q16 34 19 24Q22 36 32 33L25 50Q12 43 0 44", GOLD)
        + mirrored(bead(19, 22, 3, PAPER) + bead(33, 31, 3, PAPER) + bead(15, 40, 1.8, p.main))
        + badge("H", 0, 19, 17, p.main)
        + gem(0, 37, 4, PAPER)
    )
    neckline = "M0 148C8 134 28 140 36 120"
    puff = piece("M36 120C60 114 74 132 68 152Q54 160 40 152Z", p.main)
    puff += line("M42 124Q50 136 47 152M49 123Q60 136 56 153M57 126Q67 136 64 150", GOLD, 1.4)
    return (
        _tilted(whole(hair, FLAXEN) + mirrored(strands(waves, FLAXEN)), -2)
        + queen_shoulders(p)
        + _gown(p, neckline)
        + whole("M0 148C8 136 20 139 28 132L14 208L0 208", p.deep)
        + repeated(line("M-13 158L13 168M13 158L-13 168", GOLD, 1.2), 5, 0, 10)
        + mirrored(braid("M28 134L14 208", GOLD, 2.6) + puff + braid(neckline, GOLD, 3.4))
        + _pearls(106, 17, 9, 56)
        + badge("H", 0, 131, 10, p.main)
        + _tilted(head, -5)
        + holding(p, regalia.rose(p), -46, 178, -14, _SMALL_HAND)
    )


def queen_of_diamonds(p: Palette) -> str:
    """A society beauty with a jewelled halo, a veil and a fan."""
    veil = whole("M0 40L30 50C38 80 50 104 58 132L0 132", PAPER)
    veil += mirrored(line("M30 70L42 124M33 70L50 124", p.light, 1))
    halo = whole("M0 9C10 20 42 22 37 62L0 62", GOLD) + whole(
        "M0 17C10 26 35 28 32 60L0 60", p.main
    )
    halo += placed(fanned(gem(0, -29, 4, PAPER), 6, 68), 0, 60) + badge("D", 0, 28, 15, GOLD)
    hair = piece("M-8 38C14 34 30 48 27 84C20 82 24 72 18 68C12 64 16 58 6 57Q-4 56-8 48Z", RAVEN)
    hair += piece("M-6 38C-22 40-30 54-27 84C-20 82-24 72-19 68C-14 62-16 56-6 48Z", RAVEN)
    hair += strands("M-2 46C4 54 14 48 18 58Q24 64 24 74M-12 47Q-20 54-22 64", RAVEN)
    sunray = placed(fanned(line("M0-14V-62", GOLD, 1.3), 9, 44), 0, 212)
    return (
        veil
        + queen_shoulders(p)
        + _gown(p, "M0 146L28 146L36 120")
        + sunray
        + whole("M0 143L26 143L33 119L41 121L32 151L0 151", GOLD)
        + mirrored(repeated(gem(46, 138, 5, p.light), 5, 2.2, 15))
        + _pearls(104, 13, 6, 46)
        + _pearls(110, 18, 10, 66)
        + badge("D", 0, 146, 18, PAPER)
        + halo
        + queen_face(p, -1.2)
        + hair
        + mirrored(bead(23, 87, 2, GOLD) + gem(23, 96, 7, GOLD))
        + flipped(holding(p, regalia.fan(p), -38, 190, -10, _SMALL_HAND))
    )


def queen_of_clubs(p: Palette) -> str:
    """A woodland queen with plaits, a crown of leaves and a lily."""
    twist = piece("M0-6C9-4 8 6 0 9C-8 6-9-4 0-6Z", AUBURN) + strands("M-4-2L3 5", AUBURN)
    plait = whole("M0 0L4 0Q8 12 0 22", AUBURN) + braid("M-4 2H4", GOLD, 3)
    plait = placed(plait + placed(repeated(twist, 9, 0, -9.5), 0, -7), 28, 164, 1, -2)
    leaf = whole("M0-51Q11-36 0-18", GOLD) + line("M0-40V-24", OLD_GOLD, 1)
    sprig = line("M0 0V16M0 6L-5 1M0 6L5 1M0 12L-6 6M0 12L6 6", GOLD, 1.3)
    head = (
        placed(fanned(leaf, 2, 34) + fanned(leaf, 2, 54), 0, 64)
        + whole("M0 36C24 36 32 54 29 84L0 90", AUBURN)
        + queen_face(p, 0)
        + mirrored(piece("M0 38C20 38 30 52 26 86C20 76 22 58 0 52Z", AUBURN))
        + mirrored(strands("M8 51Q24 58 24 74", AUBURN))
        + whole("M0 39Q16 39 27 47L28 53Q14 45 0 47", GOLD)
        + badge("C", 0, 25, 26, p.main)
        + bead(0, 25, 2.2, GOLD)
    )
    return (
        queen_shoulders(p)
        + _gown(p, "M0 142C18 142 30 134 36 120")
        + whole("M0 146L16 144L22 208L0 208", CREAM)
        + repeated(badge("C", 0, 163, 14, p.main), 3, 0, 18)
        + mirrored(braid("M16 146L22 208", GOLD, 2.4))
        + mirrored(placed(sprig, 45, 138) + placed(sprig, 49, 162) + placed(sprig, 42, 182))
        + whole("M0 140C18 140 29 133 34 119L43 122C37 141 20 149 0 149", GOLD)
        + braid("M-9 113Q0 123 9 113", GOLD, 1.6)
        + gem(0, 124, 5, p.main)
        + mirrored(plait)
        + _tilted(head, 3)
        + holding(p, regalia.lily(p), -48, 180, -6, _SMALL_HAND)
    )
