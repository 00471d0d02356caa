"""The four Kings: crowned, bearded and square-shouldered."""

from game.ui.kit.art import regalia
from game.ui.kit.art.colours import CREAM, GOLD, INK, OLD_GOLD, PAPER
from game.ui.kit.art.figure import (
    AUBURN,
    CHESTNUT,
    RAVEN,
    SILVER,
    Palette,
    badge,
    bead,
    braid,
    gem,
    holding,
    king_face,
    king_mouth,
    piece,
    strands,
    whole,
)
from game.ui.kit.art.suits import pip
from game.ui.kit.art.svg import flipped, line, lozenge, mirrored, placed, repeated, shape, symmetric

_MANTLE = "M0 100L30 104C52 110 72 116 75 138L81 208L0 208"
_ERMINE_TAIL = shape("M0-4Q3.2 2 0 4.5Q-3.2 2 0-4Z", INK)


def _ermine(*spots: tuple[float, float]) -> str:
    return "".join(placed(_ERMINE_TAIL, x, y) for x, y in spots)


def _mantle(p: Palette) -> str:
    """Edged in gold, to stand out from rays of the same colour."""
    return braid(symmetric(_MANTLE), GOLD, 5) + whole(_MANTLE, p.main)


def _circlet(p: Palette) -> str:
    jewels = gem(0, 51, 4, p.main) + mirrored(bead(10, 51, 2, PAPER) + gem(19, 51.5, 3, p.main))
    return whole("M0 45Q14 45 27 47L26 57Q14 56 0 56", GOLD) + jewels


def king_of_spades(p: Palette) -> str:
    """An old warrior with a spiked crown and a sword."""
    chevrons = repeated(line("M-24 142L0 160L24 142", p.deep, 4), 6, 0, 10)
    pleats = line("M38 140L36 208M47 140L47 208M56 138L58 208M65 136L69 208", GOLD, 1.2)
    pauldron = (
        piece("M40 130L76 132L80 150Q60 144 42 148Z", p.light)
        + piece("M36 120L72 120L79 139Q58 133 38 138Z", GOLD)
        + piece("M22 102L62 110Q74 114 77 127Q50 123 22 130Z", p.light)
        + line("M32 110L60 115Q67 117 70 121", GOLD, 1.2)
    )
    crown = "M0 6L8 32L17 13L21 35L35 19L27 48L0 48"
    return (
        _mantle(p)
        + whole("M0 110L25 110L25 208L0 208", GOLD)
        + chevrons
        + mirrored(pleats + piece("M22 110H31L29 208H22Z", PAPER) + pauldron)
        + whole("M0 46L26 46C31 64 30 88 36 108L0 112", SILVER)
        + mirrored(strands("M25 60Q26 86 31 105", SILVER))
        + king_face(p, SILVER)
        + whole("M0 88C8 85 18 88 22 74L24 74C28 104 14 130 0 152", SILVER)
        + mirrored(strands("M0 104V142M6 103Q7 120 3 136M12 102Q13 112 9 126M19 99L17 112", SILVER))
        + king_mouth()
        + mirrored(piece("M0 86.5C8 83 17 89 18 108C13 97 7 94 0 91.5Z", PAPER))
        + whole(crown, GOLD)
        + shape("M0 8L7.5 33L7 46H0ZM17 15L20.5 36L18 46H13ZM-17 15L-8.5 33L-7 46H-13Z", OLD_GOLD)
        + badge("S", 0, 35, 14, p.deep)
        + _circlet(p)
        + holding(p, regalia.sword(p), -58, 172, -3)
    )


def king_of_hearts(p: Palette) -> str:
    """A genial monarch in ermine, with an arched crown and an orb."""
    curl = bead(0, 0, 7, AUBURN) + strands("M-3.5 1A3.6 3.6 0 1 1 1 3.4", AUBURN)
    locks = "".join(placed(curl, x, y) for x, y in ((26, 62), (28, 73), (29, 85), (28, 97)))
    ringlets = "".join(placed(curl, x, y) for x, y in ((20, 101), (15, 110), (6, 116)))
    hearts = "".join(pip("H", x, y, 10, GOLD) for x in (33, 50, 67) for y in (171, 191))
    cape = "M0 100L30 103C54 108 74 116 77 142Q44 164 0 152"
    arch = "M0 22C10 10 38 14 34 32L26 47"
    return (
        _mantle(p)
        + mirrored(hearts)
        + whole("M0 140L20 140L22 208L0 208", GOLD)
        + whole("M0 140L13 140L15 208L0 208", p.deep)
        + whole(cape, PAPER)
        + mirrored(_ermine((42, 118), (58, 124), (48, 136), (66, 138), (33, 146)))
        + mirrored("".join(bead(x, y, 4, GOLD) for x, y in ((32, 112), (30, 121), (26, 130))))
        + mirrored("".join(bead(x, y, 4, GOLD) for x, y in ((21, 138), (15, 145), (8, 151))))
        + bead(0, 166, 15, GOLD)
        + badge("H", 0, 167, 18, p.main)
        + mirrored(locks)
        + king_face(p, AUBURN)
        + mirrored(ringlets)
        + whole("M0 88C8 85 18 88 22 76L24 76C25 98 14 112 0 113", AUBURN)
        + mirrored(strands("M3 102V109M9 101L8 107M15 98L13 103", AUBURN))
        + king_mouth()
        + mirrored(piece("M0 86.5C8 82 13 92 22 85C21 96 7 96 0 91Z", CHESTNUT))
        + whole(arch + "L0 47", p.main)
        + mirrored(braid(arch, GOLD, 3.6) + braid("M2 22Q20 20 14 46", GOLD, 2.4))
        + braid("M0 20V46", GOLD, 5)
        + badge("H", 0, 13, 14, GOLD)
        + _circlet(p)
        + flipped(holding(p, regalia.orb(p), -56, 174, -4))
    )


def king_of_diamonds(p: Palette) -> str:
    """An eastern ruler with a fluted crown, a square beard and an axe."""
    lattice = repeated(repeated(shape(lozenge(7, 150, 7, 11), p.light), 5, 14, 0), 3, 0, 22)
    waves = repeated(strands("M-15 106q2.5-3 5 0t5 0t5 0t5 0t5 0t5 0", RAVEN), 5, 0, 6)
    flutes = line("M4 42L5 22M12 43L15 23M20 44L25 25", p.main, 3.6)
    return (
        _mantle(p)
        + mirrored(lattice)
        + whole("M0 100L30 104L66 118C62 152 32 170 0 170", GOLD)
        + whole("M0 100L30 104L58 115C54 145 28 162 0 162", p.deep)
        + placed(_collar_beads(), 0, 106)
        + whole("M0 100L30 104L44 109C42 134 22 148 0 148", GOLD)
        + badge("D", 0, 177, 40, GOLD)
        + badge("D", 0, 177, 24, p.deep)
        + whole("M0 46L26 46L31 84C42 88 42 106 30 108L0 108", RAVEN)
        + mirrored(strands("M25 60L28 88Q37 92 34 101Q29 104 28 98", RAVEN))
        + king_face(p, RAVEN)
        + mirrored(bead(26, 86, 4, GOLD))
        + whole("M0 88C8 85 18 88 22 76L23 76L22 100L18 139L0 139", RAVEN)
        + waves
        + braid("M-17 137H17", GOLD, 2.4)
        + king_mouth()
        + mirrored(shape("M0 86.5Q11 83 17 94Q8 94 0 91Z", RAVEN, OLD_GOLD, 0.7))
        + whole("M0 8L6 15L12 10L18 17L24 13L28 20L35 17L26 48L0 48", GOLD)
        + mirrored(flutes)
        + _circlet(p)
        + holding(p, regalia.axe(p), -55, 174, 0)
    )


def _collar_beads() -> str:
    bar = line("M0 42V52", CREAM, 3)
    return "".join(placed(bar, turn=turn) for turn in range(-72, 73, 9))


def king_of_clubs(p: Palette) -> str:
    """A forest king with a trefoil crown, a forked beard and a mace."""
    scale = shape("M-7 0A7 8 0 0 0 7 0", None, GOLD, 1.3)
    scales = "".join(
        placed(repeated(scale, 5, 14, 0), -28 - 7 * (row % 2), 140 + 8 * row) for row in range(9)
    )
    side = piece("M28 104C52 110 72 116 75 138L81 208H30Z", p.main)
    side += "".join(
        pip("C", x, y, 12, GOLD) for x, y in ((62, 140), (54, 160), (66, 178), (54, 194))
    )
    stole = piece("M20 102L50 108C54 130 42 160 42 208H22C22 170 28 140 20 102Z", PAPER)
    stole += _ermine((42, 120), (36, 138), (36, 158), (31, 176), (33, 195))
    return (
        _mantle(p)
        + whole("M0 100L40 110L40 208L0 208", p.deep)
        + scales
        + mirrored(side + stole)
        + whole("M0 46L26 46C34 60 28 72 34 84C40 98 34 108 24 110L0 110", CHESTNUT)
        + mirrored(strands("M26 60C28 70 26 78 30 87Q34 98 28 105", CHESTNUT))
        + king_face(p, CHESTNUT)
        + whole("M0 88C8 85 18 88 22 74L24 74C29 100 22 124 13 140Q3 132 0 118", CHESTNUT)
        + mirrored(strands("M4 103Q5 120 12 131M10 102L14 124M17 101L18 114", CHESTNUT))
        + king_mouth()
        + mirrored(piece("M0 86.5C9 82 14 94 25 93C18 101 6 97 0 91Z", AUBURN))
        + whole("M0 26Q22 26 25 47L0 47", p.main)
        + whole("M0 22L3 22Q5 40 14 40Q23 40 26 26L31 27L27 48L0 48", GOLD)
        + badge("C", 0, 18, 21, GOLD)
        + mirrored(placed(badge("C", 0, 0, 17, GOLD), 30, 23, 1, 14))
        + _circlet(p)
        + flipped(holding(p, regalia.mace(p), -58, 174, -1))
    )
