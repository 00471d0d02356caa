"""What the court figures hold, each upright and gripped at the origin."""

from game.ui.kit.art.colours import CREAM, GOLD, INK, OLD_GOLD, PAPER, mix
from game.ui.kit.art.figure import CHESTNUT, SILVER, Palette, badge, bead, braid, gem, piece, whole
from game.ui.kit.art.svg import around, disc, fanned, line, mirrored, placed, repeated, shape

_STEEL_SHADE = mix(SILVER, INK, 0.25)


def _staff(top: float, bottom: float = 22) -> str:
    return braid(f"M0 {top}V{bottom}", GOLD, 3.6)


def sword(p: Palette) -> str:
    return (
        whole("M0-152L6.5-138L5.5-20L0-20", PAPER)
        + shape("M0-150.5L6-138L5-20H0Z", _STEEL_SHADE)
        + _staff(-16, 14)
        + whole("M0-26L6-22L15-22L19-27L19-15L0-15", GOLD)
        + gem(0, -20, 4, p.main)
        + bead(0, 17, 4.5, GOLD)
    )


def orb(p: Palette) -> str:
    return (
        _staff(-70)
        + whole("M0-66L8-66L3-56L3-46L6-42L0-42", GOLD)
        + bead(0, -78, 15, GOLD)
        + shape("M0-92.5A14.5 14.5 0 0 1 0-63.5Q13-78 0-92.5Z", OLD_GOLD)
        + piece("M-15-81Q0-76 15-81L14.6-75Q0-70-14.6-75Z", PAPER)
        + whole("M0-99L2-99L5-92L0-92", GOLD)
        + badge("H", 0, -107, 20, GOLD)
        + badge("H", 0, -107.5, 10, p.main)
    )


def axe(p: Palette) -> str:
    blade = "M0-116C-8-116-11-121-13-128C-26-116-26-94-13-82C-11-90-8-96 0-96Z"
    return (
        piece(blade, PAPER)
        + shape("M0-115C-7-115-11-118-13-122C-20-112-20-98-13-88C-11-93-7-97 0-97Z", _STEEL_SHADE)
        + piece("M0-112L14-106L0-100Z", SILVER)
        + _staff(-126)
        + gem(0, -134, 9, GOLD)
        + gem(0, -106, 8, p.main)
    )


def mace(p: Palette) -> str:
    return (
        _staff(-104)
        + whole("M0-104L12-108L9-98L3-88L3-80L0-80", GOLD)
        + repeated(bead(0, -78, 4.4, GOLD), 3, 0, 22)
        + badge("C", 0, -120, 30, GOLD)
        + bead(0, -120, 3.2, p.main)
    )


def moon_sceptre(p: Palette) -> str:
    return (
        braid("M0-92V24", GOLD, 2.4)
        + piece("M-7-120A15 15 0 1 0 7-120A11.5 11.5 0 1 1-7-120Z", GOLD)
        + badge("S", 0, -114, 15, p.deep)
        + gem(0, -84, 6, PAPER)
    )


def rose(p: Palette) -> str:
    leaf = piece("M0 0Q3-14 17-16Q15-2 0 0Z", GOLD) + line("M0 0L11-10", INK, 0.7)
    bloom = around(bead(0, -8.5, 8, p.main), 5) + around(bead(0, -4.5, 5.5, p.light), 5, 36)
    bloom += bead(0, 0, 5.5, p.main) + line("M-3 1Q-2-4 2-2Q3 2-.5 1.5", CREAM, 0.9)
    return (
        braid("M0 22V-60", OLD_GOLD, 1.8)
        + placed(leaf, 0, -24)
        + placed(leaf, 0, -34, 1, -90)
        + placed(bloom, 0, -68)
    )


def fan(p: Palette) -> str:
    leaf = whole("M0-52Q8-52 8-44L0 0", PAPER) + shape("M0-47L3.5-39L0-24L-3.5-39Z", p.main)
    return placed(fanned(leaf, 6, 42) + fanned(whole("M0-21L3.5-18L0 0", GOLD), 6, 42), 0, -6)


def lily(p: Palette) -> str:
    bloom = mirrored(piece("M0 0C2-18 12-26 20-16C12-16 9-6 0 0Z", PAPER))
    bloom += whole("M0-36C10-24 8-12 0 0", PAPER) + line("M0-4V-22", GOLD, 1.6)
    return (
        piece("M0-16Q-18-34-15-60Q-3-42 0-16Z", p.light)
        + braid("M0 22V-72", p.light, 2)
        + placed(bloom + whole("M0-4L6-6L3 4L0 5", GOLD), 0, -72)
    )


def spear(p: Palette) -> str:
    return (
        braid("M0-116V28", CHESTNUT, 3.2)
        + whole("M0-112L3-112L9-90L0-93", p.main)
        + whole("M0-158L9-128L2-116L0-116", PAPER)
        + shape("M0-156L8.3-128L1.5-116H0Z", _STEEL_SHADE)
        + braid("M-8-114H8", GOLD, 3)
    )


def lute(p: Palette) -> str:
    """Gripped by the neck, with its belly below."""
    return (
        whole("M0 14L5 14C10 30 25 38 25 56C25 70 12 77 0 77", GOLD)
        + repeated(braid("M-8-46H8", PAPER, 1.6), 3, 0, 6)
        + whole("M0-54L5.5-52L4-28L4.5 24L0 28", CHESTNUT)
        + disc(0, 44, 10, None, p.main, 1.4)
        + disc(0, 44, 7, INK)
        + braid("M-8 64H8", CHESTNUT, 2)
        + line("M-2.2-30V64M0-30V64M2.2-30V64", CREAM, 0.6)
    )


def banner(p: Palette) -> str:
    return (
        piece("M0-136H27V-70L13.5-82L0-70Z", p.main)
        + line("M2-131H26M2-78L13.5-88L26-77", GOLD, 1.6)
        + badge("D", 14.5, -110, 22, GOLD)
        + _staff(-140, 28)
        + gem(0, -146, 8, GOLD)
    )


def arrow(p: Palette) -> str:
    flight = piece("M1-108L9-118V-144L1-134Z", p.main) + line("M2-118L8-126M2-126L8-134", GOLD, 1)
    return mirrored(flight) + braid("M0-140V20", GOLD, 2.4) + whole("M0 20L6 16L0 36", SILVER)
