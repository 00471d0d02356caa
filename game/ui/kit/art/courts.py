"""The framed panel of a King, Queen or Jack."""

from collections.abc import Callable

import pygame

from game.rules.cards import KING, QUEEN, Card
from game.ui.kit.art import jacks, kings, queens
from game.ui.kit.art.colours import CREAM, GOLD, PAPER, Colour, mix
from game.ui.kit.art.figure import Palette, palette
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import disc, fanned, line, mirrored, placed, repeated, shape

_FIGURES: dict[str, Callable[[Palette], str]] = {
    "KC": kings.king_of_clubs,
    "KD": kings.king_of_diamonds,
    "KH": kings.king_of_hearts,
    "KS": kings.king_of_spades,
    "QC": queens.queen_of_clubs,
    "QD": queens.queen_of_diamonds,
    "QH": queens.queen_of_hearts,
    "QS": queens.queen_of_spades,
    "JC": jacks.jack_of_clubs,
    "JD": jacks.jack_of_diamonds,
    "JH": jacks.jack_of_hearts,
    "JS": jacks.jack_of_spades,
}

PANEL_WIDTH = 172
_GROUND = "M-90-4H90V208H-90Z"


def court_panel(card: Card, colour: Colour, size: tuple[int, int]) -> pygame.Surface:
    """The figure from the top down, as far as `size` has room for."""
    p = palette(card.suit, colour)
    picture = placed(_setting(card.rank, p) + _FIGURES[card.name](p), PANEL_WIDTH / 2, 0)
    panel = render_svg(picture, (PANEL_WIDTH, PANEL_WIDTH * size[1] / max(1, size[0])), size)
    rule = max(1, round(size[0] / 120))
    pygame.draw.rect(panel, GOLD, panel.get_rect(), rule * 2 + (size[0] > 110))
    pygame.draw.rect(panel, p.deep, panel.get_rect(), rule)
    return panel


def _setting(rank: int, p: Palette) -> str:
    """Each rank has its own, to tell them apart from afar: a sunburst, an arch, stripes."""
    if rank == KING:
        rays = placed(fanned(shape("M0 0L-7-140H7Z", p.main), 23, 132), 0, 66)
        halo = disc(0, 66, 57, None, GOLD, 1.2) + disc(0, 66, 53, CREAM, GOLD, 2.5)
        return shape(_GROUND, p.deep) + rays + halo
    if rank == QUEEN:
        arch = shape("M-79 210V86A79 79 0 0 1 79 86V210Z", CREAM, GOLD, 2.5)
        glow = mix(CREAM, GOLD, 0.35)
        rings = "".join(disc(0, 86, radius, None, glow, 2.4) for radius in (47, 55, 63, 71))
        corner = line("M54 8H78V32", GOLD, 1.2) + disc(70, 16, 3, GOLD)
        return shape(_GROUND, p.main) + arch + rings + mirrored(corner)
    stripes = repeated(shape("M-77 0h10V204h-10Z", mix(PAPER, p.main, 0.17)), 9, 18, 0)
    steps = shape("M90-4H59V9H68V18H77V27H90Z", p.main, GOLD, 1.6)
    return shape(_GROUND, mix(PAPER, p.main, 0.07)) + stripes + mirrored(steps)
