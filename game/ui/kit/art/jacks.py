"""The four Jacks: young, crownless and seen in session. Each is drawn looking right."""

from game.ui.kit.art import regalia
from game.ui.kit.art.colours import CREAM, GOLD, OLD_GOLD, PAPER
from game.ui.kit.art.figure import (
    AUBURN,
    CHESTNUT,
    FLAXEN,
    RAVEN,
    SILVER,
    Palette,
    badge,
    bead,
    braid,
    gem,
    holding,
    jack_face,
    piece,
    strands,
    whole,
)
from game.ui.kit.art.svg import fanned, flipped, line, lozenge, mirrored, placed, repeated, shape

_DOUBLET = "M0 116L16 116C34 124 62 122 66 146L72 208L0 208"


def _body(clothes: str) -> str:
    """The neck of a session lies behind the middle of the face."""
    return placed(clothes, -4, 0)


def _shoulder_roll(p: Palette) -> str:
    slashes = line("M46 128L48 146M54 130L57 148M62 135L65 149", p.deep, 3)
    return piece("M38 122C60 118 74 132 72 154Q54 154 40 150Z", GOLD) + slashes


def jack_of_spades(p: Palette) -> str:
    """A sentry with a crested helmet and a spear."""
    crest = piece("M16 40L28 18C0-4-50 10-54 62Q-52 84-42 96L-26 62Z", p.main)
    crest += placed(placed(fanned(line("M0-32V-45", GOLD, 1.3), 13, 66), turn=-38), -5, 58)
    helmet = piece("M24 59C22 24-32 22-30 66L-34 98L-16 94L-8 66Z", GOLD)
    helmet += shape("M-8 33C-24 36-30 50-29.5 66L-33 97L-24 95C-22 70-24 46-8 33Z", OLD_GOLD)
    helmet += piece("M-10 60L22 49L31 61L-8 68Z", SILVER)
    helmet += piece("M-14 66H0L2 86Q0 96-6 99Q-16 86-14 66Z", GOLD) + bead(-8, 65, 5.5, p.main)
    lames = "".join(
        piece(f"M38 {y}Q62 {y - 6} {70 + step * 2} {y + 22}L42 {y + 20}Z", fill)
        for step, y, fill in ((2, 144, p.light), (1, 133, GOLD), (0, 122, p.light))
    )
    armour = (
        whole(_DOUBLET, p.deep)
        + whole("M0 120L38 124L42 160L34 208L0 208", p.main)
        + repeated(line("M-36 176L0 188L36 176", GOLD, 1.5), 3, 0, 9)
        + mirrored(lames)
        + whole("M0 114L14 111L17 118L28 123Q18 138 0 139", GOLD)
        + line("M-17 120Q0 132 17 120", OLD_GOLD, 1.4)
        + badge("S", 0, 160, 28, GOLD)
    )
    spear = flipped(holding(p, regalia.spear(p), -58, 174, -2))
    return jack_face(p) + _body(armour) + crest + helmet + spear


def jack_of_hearts(p: Palette) -> str:
    """A minstrel with a plumed beret and a lute."""
    hair = piece("M18 52L16 59L2 60C0 74 0 84-4 94C-2 106-30 110-35 96C-28 84-32 64-24 48Z", FLAXEN)
    hair += strands("M-5 60C-6 78-8 90-12 100M-13 60Q-13 84-20 101M-21 60Q-21 82-28 98", FLAXEN)
    plume = piece("M8 42C2 8-40 2-60 30Q-68 44-62 62C-54 38-26 28 8 42Z", PAPER)
    plume += line("M6 40C-14 14-50 20-60 50M-8 28L-14 17M-20 24L-28 15M-32 25L-42 19", OLD_GOLD, 1)
    beret = piece("M20 52C44 40 28 24 0 27C-30 29-52 50-26 60Z", p.main)
    beret += piece("M21 47Q-4 46-27 56L-26 63Q-4 53 21 55Z", GOLD)
    stripes = repeated(line("M6 128V208", p.deep, 4), 4, 10, 0)
    clothes = (
        whole(_DOUBLET, p.main)
        + mirrored(stripes + _shoulder_roll(p))
        + mirrored(piece("M0 122L14 112L30 122L16 140Z", PAPER))
        + badge("H", 0, 146, 16, GOLD)
    )
    lute = flipped(holding(p, regalia.lute(p), -44, 148, -32))
    head = hair + beret + plume + badge("H", 8, 43, 13, GOLD)
    return flipped(jack_face(p) + _body(clothes) + head + lute)


def jack_of_diamonds(p: Palette) -> str:
    """A herald in a ruff and harlequin tabard, with a banner."""
    curl = bead(0, 0, 6.5, RAVEN) + strands("M-3 1A3.2 3.2 0 1 1 1 3", RAVEN)
    places = ((-18, 90), (-25, 82), (-14, 79), (-26, 70), (-15, 68), (-4, 70), (-4, 61), (8, 56))
    hair = "".join(placed(curl, x, y) for x, y in places)
    hat = piece("M20 50L20 20Q-8 14-34 30L-25 60Z", p.main)
    hat += line("M11 22L12 48M0 21L3 50M-11 23L-7 52M-23 28L-17 54", p.light, 1.3)
    hat += piece("M31 52Q-4 40-36 62Q-32 68-24 65Q0 53 27 57Z", GOLD)
    feathers = placed(fanned(whole("M0-36Q9-24 0 0", PAPER), 3, 24), -16, 50, 1, -34)
    checks = repeated(repeated(shape(lozenge(-27, 148, 9, 14), GOLD), 4, 18, 0), 3, 0, 26)
    ruff = fanned(piece("M-3 22L-4.5 38Q0 44 4.5 38L3 22Z", PAPER), 7, 39)
    clothes = (
        whole(_DOUBLET, p.deep)
        + mirrored(repeated(line("M42 136L62 140", p.light, 2.4), 7, 1, 10))
        + whole("M0 118L38 122L38 208L0 208", p.main)
        + checks
        + mirrored(braid("M39 124V208", PAPER, 3))
        + placed(ruff, 0, 91)
    )
    head = hair + hat + feathers + gem(-15, 51, 8, p.main) + bead(-5, 84, 3, GOLD)
    banner = flipped(holding(p, flipped(regalia.banner(p)), -50, 172, 0))
    return jack_face(p) + _body(clothes) + head + banner


def jack_of_clubs(p: Palette) -> str:
    """A forester with a feathered cap, a scalloped hood and an arrow."""
    hair = piece("M14 54L2 62L0 80L-6 74L-12 92Q-24 102-36 94Q-26 86-28 60Z", CHESTNUT)
    hair += strands("M-8 62Q-12 82-20 93M-18 62Q-18 82-27 92", CHESTNUT)
    cap = piece("M34 54C14 40 4 24-16 20C-28 30-32 48-30 62Z", p.main)
    feather = piece("M-6 50C-14 26-36 10-62 10C-54 32-34 48-6 50Z", GOLD)
    feather += line("M-6 50Q-30 28-56 14M-24 35L-26 25M-36 26L-39 18M-27 33L-38 36", AUBURN, 1)
    brim = piece("M42 56Q4 52-26 38Q-36 50-32 68Q0 56 42 56Z", p.deep)
    brim += line("M30 55Q0 51-25 42", GOLD, 1.4)
    dags = (
        "M0 114L14 110C28 122 56 120 64 140Q58 154 47 146Q42 162 29 153Q21 168 10 157Q6 166 0 166"
    )
    clothes = (
        whole(_DOUBLET, p.main)
        + mirrored(line("M44 150L42 208", p.deep, 2))
        + whole("M0 150L9 150L9 208L0 208", CREAM)
        + repeated(line("M-9 168L9 176M9 168L-9 176", CHESTNUT, 1.3), 3, 0, 8)
        + piece("M-43 192H43V202H-43Z", CHESTNUT)
        + piece("M-7 190H7V204H-7Z", GOLD)
        + whole(dags, GOLD)
        + whole("M0 114L14 110C24 118 36 119 46 124Q28 146 0 148", p.deep)
        + badge("C", 0, 132, 19, GOLD)
    )
    arrow = flipped(holding(p, regalia.arrow(p), -56, 166, -4))
    return flipped(jack_face(p) + _body(clothes) + hair + cap + feather + brim + arrow)
