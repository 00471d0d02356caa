"""The back of the cards."""

import pygame

from game.ui.kit.art.colours import BLACK, Colour, mix
from game.ui.kit.art.creatures import scorpion_svg
from game.ui.kit.art.faces import CORNER, card_paper, card_view
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import (
    around,
    disc,
    fanned,
    line,
    lozenge,
    mirrored,
    placed,
    polygon,
    rounded_box,
    shape,
)

_FIELD_INSET = 10


def card_back(size: tuple[int, int], ground: Colour, trim: Colour) -> pygame.Surface:
    view = card_view(size)
    pixel = 100 / max(size[0], 1)
    # Thin, so that the ground shows in a sliver of card; whole pixels, so that it is sharp.
    border = max(2, round(1.8 / pixel)) * pixel
    rule = max(1, round(0.6 / pixel)) * pixel
    rule_inset = border + max(1, round(2 / pixel)) * pixel + rule / 2
    half_height = view[1] / 2 - _FIELD_INSET
    half = _sunburst(half_height, ground, trim) + _frieze(half_height, trim)
    body = (
        card_paper(size)
        + shape(rounded_box(view, border, CORNER * 100 - border), ground)
        + shape(rounded_box(view, rule_inset, 3.4), None, trim, rule)
        + placed(around(half, 2) + _roundel(ground, trim), 50, view[1] / 2)
    )
    return render_svg(body, view, size)


def _frieze(half_height: float, trim: Colour) -> str:
    """Lozenges along the top, which is all that most face-down cards show, and half each side."""
    edge = 50 - _FIELD_INSET + 2.7
    top = -half_height - 2.7
    row = "".join(lozenge(edge * n / 7, top, 2.3, 1.4) for n in range(-6, 7))
    side = "".join(lozenge(edge, top * (n + 0.5) / 10.5, 1.4, 2.3) for n in range(10))
    return shape(row, trim) + mirrored(shape(side, trim) + disc(edge, top, 1.2, trim))


def _sunburst(half_height: float, ground: Colour, trim: Colour) -> str:
    """The upper half of the field: rays from the middle, and a fan in each corner."""
    right, top = 50 - _FIELD_INSET, -half_height
    rim = [(right * n / 10, top) for n in range(10)]
    rim += [(right, top * (13 - n) / 13) for n in range(14)]
    wedges = "".join(polygon((0, 0), rim[n], rim[n + 1]) for n in range(1, len(rim) - 1, 2))
    spokes = "".join(f"M0 0L{x:.2f} {y:.2f}" for x, y in rim)
    fan = shape("M0 0V17A17 17 0 0 1-17 0Z", ground, trim, 0.6)
    fan += placed(fanned(shape("M0 5L1.3 13L0 15L-1.3 13Z", trim), 5, 34), turn=45)
    fan += shape("M0 0V4.5A4.5 4.5 0 0 1-4.5 0Z", trim)
    spire = shape(lozenge(0, -39, 9, 16), ground, trim, 0.6) + shape(lozenge(0, -42, 4, 7.5), trim)
    side = shape(wedges, mix(ground, BLACK, 0.3)) + line(spokes, mix(ground, trim, 0.4), 0.3)
    frame = line(f"M{-right} 0V{top:.2f}H{right}V0", trim, 0.6)
    return mirrored(side + placed(fan, right, top)) + spire + frame


def _roundel(ground: Colour, trim: Colour) -> str:
    return (
        disc(0, 0, 34, ground, trim, 0.6)
        + around(disc(0, -31.8, 0.75, trim), 48)
        + disc(0, 0, 29.4, mix(ground, BLACK, 0.35), trim, 1)
        + placed(scorpion_svg(trim), scale=0.265)
    )
