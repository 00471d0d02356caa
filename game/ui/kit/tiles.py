"""What a mode hands the menu for its tile."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules import Card
from game.ui.kit.art.colours import Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.routes import Route

TileArt = Callable[[Canvas, FRect, bool], None]
"""Draws in the rectangle. The flag is set while the tile is pointed at or has the focus."""


class Tile(NamedTuple):
    """A mode's button on the menu. `state` goes under the title, on two lines of 180 points.

    `resume` opens its game under way. Continue follows it while the mode was the last played.
    """

    id: str
    title: str
    state: str
    colour: Colour
    art: TileArt
    route: Route
    shortcut: Action | None = None
    resume: Route | None = None


def draw_fan(
    canvas: Canvas, rect: FRect, cards: Sequence[Card], width: float, spread: float
) -> None:
    """Cards of that `width`, each `spread` widths from the last."""
    deck = canvas.deck(width)
    for index, card in enumerate(cards):
        place = index - (len(cards) - 1) / 2
        at = rect.centerx + place * width * spread, rect.centery + (place**2 - 0.5) * width * 0.07
        canvas.image(deck.turned(card, -place * spread * 24), at)
