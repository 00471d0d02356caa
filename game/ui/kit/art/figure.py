"""What the twelve court figures share: their colours, faces and hands.

A figure stands on x = 0 in a panel 172 wide, from y = 0 at the top to 204.
"""

from typing import NamedTuple

from game.ui.kit.art.colours import BLACK, CREAM, GOLD, INK, PAPER, Colour, mix
from game.ui.kit.art.suits import NEAR_BLACK, OUTLINES, RED
from game.ui.kit.art.svg import disc, line, lozenge, mirrored, placed, repeated, shape, symmetric

SILVER: Colour = (226, 226, 226)
RAVEN: Colour = (44, 36, 46)
AUBURN: Colour = (158, 78, 40)
CHESTNUT: Colour = (98, 58, 40)
FLAXEN: Colour = (214, 150, 62)

_SKINS: dict[str, Colour] = {
    "C": (240, 200, 160),
    "D": (220, 170, 126),
    "H": (252, 224, 194),
    "S": (248, 222, 196),
}
_OUTLINE = 1.1


class Palette(NamedTuple):
    main: Colour
    deep: Colour
    light: Colour
    skin: Colour

    @property
    def shadow(self) -> Colour:
        return mix(self.skin, AUBURN, 0.2)


def palette(suit: str, colour: Colour) -> Palette:
    if colour == NEAR_BLACK:
        # Black cloth needs a sheen, or its folds and outlines vanish.
        return Palette((52, 56, 76), colour, (126, 134, 160), _SKINS[suit])
    return Palette(colour, mix(colour, BLACK, 0.42), mix(colour, PAPER, 0.42), _SKINS[suit])


def piece(path: str, fill: Colour) -> str:
    return shape(path, fill, INK, _OUTLINE)


def whole(half: str, fill: Colour) -> str:
    """An outlined piece, given its right half."""
    return piece(symmetric(half), fill)


def bead(x: float, y: float, radius: float, fill: Colour) -> str:
    return disc(x, y, radius, fill, INK, _OUTLINE * 0.8)


def gem(x: float, y: float, size: float, fill: Colour) -> str:
    return shape(lozenge(x, y, size * 0.7, size), fill, INK, _OUTLINE * 0.8)


def badge(suit: str, x: float, y: float, size: float, fill: Colour) -> str:
    return placed(shape(OUTLINES[suit], fill, INK, _OUTLINE * 90 / size), x, y, size / 100)


def braid(path: str, colour: Colour, width: float) -> str:
    """An outlined cord or stripe."""
    return line(path, INK, width + 2 * _OUTLINE) + line(path, colour, width)


def strands(path: str, hair: Colour) -> str:
    sheen = mix(hair, CREAM, 0.3) if sum(hair) < 330 else mix(hair, INK, 0.38)
    return line(path, sheen, 1)


def _open_eye(glance: float) -> str:
    return shape("M-5.5 1Q0-5 6 .3Q0 4.2-5.5 1Z", PAPER) + disc(glance, 0, 2.5, INK)


def _open_eyes(glance: float) -> str:
    return placed(_open_eye(glance), 10.3, 72) + placed(_open_eye(glance), -10.7, 72)


def _front_face(p: Palette, half: str) -> str:
    return (
        shape(symmetric(half), p.skin)
        + shape(half + "L0 86L4 84L2.5 68L4 64L4 46Z", mix(p.skin, p.shadow, 0.5))
        + shape(symmetric(half), None, INK, _OUTLINE)
    )


def king_face(p: Palette, brow: Colour) -> str:
    return (
        _front_face(p, "M0 46L22 46L22 76C22 92 12 103 0 104")
        + _open_eyes(0)
        + mirrored(line("M4.8 72.8Q10.3 66.5 16.8 72.3", INK, 1.5))
        + mirrored(line("M8 77Q12 78 15.5 76", p.shadow, 1))
        + mirrored(shape("M4 66.5L4 63Q12 58.5 19.5 65.5Q12 63 4 66.5Z", brow, INK, 0.6))
        + line("M3 68L4.5 82Q5.5 85 3 85L0 86L-4.5 84", INK, 1)
    )


def king_mouth() -> str:
    return shape("M-8 90H8V93Q0 98-8 93Z", (214, 140, 116), INK, 0.8)


def queen_face(p: Palette, glance: float | None) -> str:
    """Eyes turned aside by `glance`, or lowered if it is None."""
    if glance is None:
        eye = shape("M5 72Q10 66 17 71Q11 77 5 72Z", mix(p.skin, p.main, 0.22))
        eye += shape("M4.5 71.5Q11 76 18.5 70Q12 79 4.5 71.5Z", INK)
    else:
        eye = shape("M4.3 73.5Q9 64.5 16 70.3L19 69Q17 73.5 15 72Q10 67 4.3 73.5Z", INK)
    lips = "M0 90.3Q2 88.3 3.6 89.8L6.5 91.3Q3.5 95.8 0 95.6"
    return (
        _front_face(p, "M0 46L21 46L21 72C21 88 9 102 0 102")
        + ("" if glance is None else _open_eyes(glance))
        + mirrored(disc(12, 83, 4, mix(p.skin, RED, 0.15)) + eye)
        + mirrored(line("M4.5 65Q11 60 18 64.5", INK, 1))
        + line("M4.5 65Q1.8 68 2.3 74L3.2 83L0 84.8L-2.6 83.6", mix(p.shadow, INK, 0.5), 0.9)
        + shape(symmetric(lips), RED)
        + line("M-6.3 91.3Q0 93.2 6.3 91.3", mix(RED, INK, 0.6), 0.7)
    )


def queen_shoulders(p: Palette) -> str:
    skin = whole("M0 90L8.5 90L8.5 108C10 117 28 117 40 123L40 170L0 170", p.skin)
    return skin + shape("M-8 94H8V104Q0 111-8 102Z", p.shadow)


def jack_face(p: Palette) -> str:
    """In session, looking right."""
    session = (
        "M-20 48H18C20 56 22 63 21.5 69L28.5 82.5Q27 85 22.5 85.5L23.5 90L21.5 92"
        "L22.5 94.5Q20 96 20.3 98.5C21.5 105 15 106 8 104.5L9 126H-17L-14 92L-20 76Z"
    )
    return (
        piece(session, p.skin)
        + shape("M7.5 104.5Q-4 101-7 88L-8 100Q-2 111 8 112Z", p.shadow)
        + line("M8 104.5Q0 102-4 95", INK, 0.9)
        + disc(8, 85, 5, mix(p.skin, RED, 0.15))
        + shape("M6 72.5Q12 67 17 70.5L16.5 75Q11 75.5 6 72.5Z", PAPER)
        + disc(14.2, 72, 2.5, INK)
        + line("M5.5 72.5Q12 66.8 17.5 70.3", INK, 1.5)
        + shape("M4 66Q12 60.5 20 64L20 66Q12 63.5 4 66Z", INK)
        + shape("M16 91.3L23 89.3L21.3 92L22 94.5Q18 94.5 16 91.3Z", (198, 102, 88))
        + line("M21.5 92Q17.5 92.3 15 90.6M22.5 84Q19.5 84 20 81.5", INK, 0.9)
    )


def holding(p: Palette, thing: str, x: float, y: float, turn: float, hand: float = 1) -> str:
    """A sleeve and a hand at x, y, closed round the origin of `thing`."""
    sleeve = piece("M-2 13L-17 3C-30 14-32 34-28 70H8C10 40 6 24-2 13Z", p.deep)
    sleeve += line("M-19 15Q-25 32-20 70M-12 19Q-15 34-10 70M-6 22Q-2 36-1 70", GOLD, 1)
    cuff = piece("M-15-1L1 11L-2 19L-22 5Z", GOLD)
    palm = piece("M-14 2L-9-7Q-5-11 1-9L4 9L-2 11Z", p.skin)
    finger = piece("M-3-9H6A2.3 2.3 0 0 1 6-4.4H-3", p.skin)
    thumb = piece("M-9-6Q-7-13 2-13Q5-12 3-9.5Q0-8-4-6", p.skin)
    fist = palm + repeated(finger, 4, -0.4, 4.6) + thumb
    arm = placed(sleeve, x, y, hand, turn / 2)
    return arm + placed(thing, x, y, 1, turn) + placed(fist + cuff, x, y, hand, turn / 2)
