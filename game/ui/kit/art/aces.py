"""The ornament of each Ace, as SVG within 43 by 51 of the origin."""

from game.ui.kit.art.colours import GOLD, OLD_GOLD, PAPER, Colour, mix
from game.ui.kit.art.scorpion import scorpion_svg
from game.ui.kit.art.suits import OUTLINES, pip
from game.ui.kit.art.svg import (
    around,
    disc,
    fanned,
    line,
    lozenge,
    mirrored,
    placed,
    shape,
    symmetric,
)

_GILT = mix(GOLD, OLD_GOLD, 0.45)


def ace(suit: str, colour: Colour) -> str:
    return {"C": _wreath, "D": _star, "H": _rosette, "S": _crest}[suit](colour)


def _gilded_pip(suit: str, y: float, size: float, colour: Colour) -> str:
    """A large sign with a gold line just inside its edge, and clear paper just outside."""
    outline = OUTLINES[suit]
    layers = (
        shape(outline, PAPER, PAPER, 900 / size)
        + shape(outline, colour, colour, 420 / size)
        + shape(outline, None, GOLD, 75 / size)
    )
    return placed(layers, 0, y, size / 100)


def _wreath(colour: Colour) -> str:
    leaf = "M0 0Q4-4.4 10.5 0Q4 3.4 0 0Z"
    pair = placed(shape(leaf, _GILT), turn=26) + placed(shape(leaf, _GILT), turn=-40, scale=0.85)
    bough = "".join(placed(placed(pair, 0, 34.5), turn=-turn) for turn in range(14, 150, 13))
    berries = "".join(placed(disc(0, 41.5, 1, colour), turn=-turn) for turn in range(34, 160, 26))
    stem = line("M-9 41Q0 35 8.3 33.5A34.5 34.5 0 0 0 20-28", _GILT, 0.8)
    top = pip("C", 0, -37, 8, _GILT) + mirrored(disc(8, -35.5, 1, colour))
    return mirrored(bough + berries + stem) + top + _gilded_pip("C", -1.5, 42, colour)


def _star(colour: Colour) -> str:
    rays = around(shape("M0-40L1.6-24H-1.6Z", _GILT), 12, 15)
    rays += around(line("M0-24V-33", _GILT, 0.6) + disc(0, -36, 0.9, colour), 12)
    frame = shape(lozenge(0, 0, 35, 43), PAPER, _GILT, 1.1)
    frame += shape(lozenge(0, 0, 31.5, 38.7), None, colour, 0.5)
    facets = shape("M0-23.5Q9-10 19.3 0H0ZM0 23.5Q-9 10-19.3 0H0Z", mix(colour, PAPER, 0.2))
    centre = shape(lozenge(0, 0, 5, 6.2), GOLD)
    points = around(shape(lozenge(0, -45, 2, 3.6), colour), 2)
    points += mirrored(shape(lozenge(37, 0, 3.4, 2), colour))
    return rays + frame + _gilded_pip("D", 0, 52, colour) + facets + centre + points


def _rosette(colour: Colour) -> str:
    petal = shape("M-6.4-32C-7-41.5 7-41.5 6.4-32", None, _GILT, 0.9)
    petal += pip("H", 0, -34.6, 4.2, colour)
    rings = disc(0, 0, 31.5, PAPER, _GILT, 1.1) + disc(0, 0, 29.5, None, _GILT, 0.4)
    beads = around(disc(0, -39.5, 0.8, _GILT), 16, 11.25)
    lace = around(petal, 16) + beads + rings
    return lace + _gilded_pip("H", 2.5, 42, colour)


def _crest(colour: Colour) -> str:
    rays = fanned(shape("M0-43L1.8-20H-1.8Z", _GILT), 14, 91)
    rays += fanned(line("M0-20V-38", colour, 0.4), 13, 84)
    crown = symmetric("M0-51L2.8-45.5L7.5-49L6-41.5L0-41.5")
    scroll = line("M21 40C26 43 34 41 34 35.5C34 30 26.5 30 26.5 34.5Q27 37 29.5 36", _GILT, 1.1)
    plinth = line("M-24 46H-5M5 46H24", _GILT, 0.8) + disc(0, 46, 1.6, colour)
    return (
        rays
        + mirrored(scroll)
        + _gilded_pip("S", 0.5, 74, colour)
        + shape(crown, _GILT)
        + plinth
        + placed(scorpion_svg(GOLD), 0, -3.5, 0.18)
    )
