"""The back of the cards."""

from typing import NamedTuple

import pygame

from game.ui.kit.art import paint
from game.ui.kit.art.colours import BLACK, Colour, mix
from game.ui.kit.art.creatures import creature_svg
from game.ui.kit.art.faces import CORNER, blank_face, card_view
from game.ui.kit.art.patterns import PATTERNS
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import (
    around,
    disc,
    fanned,
    line,
    lozenge,
    mirrored,
    placed,
    rounded_box,
    shape,
)
from game.ui.kit.art.theme import Theme

_FIELD_INSET = 10


class Design(NamedTuple):
    pattern: str
    ground: Colour
    trim: Colour


_GILT: Colour = (236, 196, 112)
# These are in the colours of the table.
_OWN_PATTERNS = {"wasp": "honeycomb", "scorpion-ii": "harlequin", "three-blind-mice": "gingham"}
BACKS = {
    "starlight": Design("stars", (24, 32, 84), (226, 230, 250)),
    "sunrise": Design("suns", (150, 48, 30), (255, 222, 150)),
    "knotwork": Design("plait", (74, 36, 104), _GILT),
    "venom": Design("drops", (16, 52, 30), (178, 240, 96)),
    "gold": Design("sunburst", (30, 28, 32), (244, 204, 104)),
}


def design_for(name: str, variant: str, theme: Theme) -> Design:
    """The back of that name, or else the variant's own."""
    own = Design(_OWN_PATTERNS.get(variant, "sunburst"), theme.back, theme.trim)
    return BACKS.get(name, own)


def card_back(
    size: tuple[int, int],
    ground: Colour,
    trim: Colour,
    pattern: str = "sunburst",
    variant: str = "scorpion",
) -> pygame.Surface:
    view = card_view(size)
    pixel = 100 / max(size[0], 1)
    # Thin, so that the ground shows in a sliver of card; whole pixels, so that it is sharp.
    border = max(2, round(1.8 / pixel)) * pixel
    rule = max(1, round(0.6 / pixel)) * pixel
    rule_inset = border + max(1, round(2 / pixel)) * pixel + rule / 2
    half_height = view[1] / 2 - _FIELD_INSET
    field = PATTERNS[pattern](50 - _FIELD_INSET, half_height, ground, trim)
    edging = around(_frame(half_height, ground, trim) + _frieze(half_height, trim), 2)
    # The renderer cannot clip, so a band of ground hides where the pattern runs over.
    band = _FIELD_INSET - border - 1
    body = (
        placed(field, 50, view[1] / 2)
        + shape(rounded_box(view, _FIELD_INSET - band / 2, 1.5), None, ground, band)
        + shape(rounded_box(view, rule_inset, 3.4), None, trim, rule)
        + placed(edging + _roundel(ground, trim, variant), 50, view[1] / 2)
    )
    image, inset = blank_face(size).copy(), round(border / pixel)
    inner = max(0, size[0] - 2 * inset), max(0, size[1] - 2 * inset)
    corner = max(0, round(CORNER * size[0]) - inset)
    image.blit(paint.box(inner, corner, ground), (inset, inset))
    image.blit(render_svg(body, view, size))
    return image


def _frieze(half_height: float, trim: Colour) -> str:
    """Lozenges along the top, which is all that most face-down cards show, and half each side."""
    edge = 50 - _FIELD_INSET + 2.7
    top = -half_height - 2.7
    row = "".join(lozenge(edge * n / 7, top, 2.3, 1.4) for n in range(-6, 7))
    side = "".join(lozenge(edge, top * (n + 0.5) / 10.5, 1.4, 2.3) for n in range(10))
    return shape(row, trim) + mirrored(shape(side, trim) + disc(edge, top, 1.2, trim))


def _frame(half_height: float, ground: Colour, trim: Colour) -> str:
    """The upper half of the field's edge, with a fan in each corner."""
    right, top = 50 - _FIELD_INSET, -half_height
    fan = shape("M0 0V17A17 17 0 0 1-17 0Z", ground, trim, 0.6)
    fan += placed(fanned(shape("M0 5L1.3 13L0 15L-1.3 13Z", trim), 5, 34), turn=45)
    fan += shape("M0 0V4.5A4.5 4.5 0 0 1-4.5 0Z", trim)
    return mirrored(placed(fan, right, top)) + line(f"M{-right} 0V{top:.2f}H{right}V0", trim, 0.6)


def _roundel(ground: Colour, trim: Colour, variant: str) -> str:
    return (
        disc(0, 0, 34, ground, trim, 0.6)
        + around(disc(0, -31.8, 0.75, trim), 48)
        + disc(0, 0, 29.4, mix(ground, BLACK, 0.35), trim, 1)
        + placed(creature_svg(variant, trim), scale=0.265)
    )
