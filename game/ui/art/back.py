"""The back of the cards."""

import pygame

from game.ui.art.creatures import scorpion_svg
from game.ui.art.faces import card_paper, card_view
from game.ui.art.svg import Colour, placed, render_svg, rounded_box, shape


def card_back(size: tuple[int, int], ground: Colour, trim: Colour) -> pygame.Surface:
    view = card_view(size)
    body = card_paper(size) + shape(rounded_box(view, 3, 5), ground)
    body += shape(rounded_box(view, 6, 3), None, trim, 0.8)
    return render_svg(body + placed(scorpion_svg(trim), 50, view[1] / 2, 0.35), view, size)
