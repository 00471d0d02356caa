"""The menu's Journey tile."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.modes.journey import trail
from game.modes.journey.map.lands import landscape
from game.modes.journey.onward import deal_under_way, route_to
from game.modes.journey.words import land_title, share_words
from game.play.session import Session
from game.ui.kit.art.colours import CREAM, Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.tiles import Tile
from game.ui.kit.widgets.boxes import centred

VIOLET: Colour = (122, 70, 184)
# The stones of the trail in the picture, as shares of its size.
_STONES = ((0.3, 0.98), (0.62, 0.84), (0.36, 0.7), (0.56, 0.57))


def tiles(session: Session) -> list[Tile]:
    figures = trail.figures(session.store.progress)
    state = _("Learn step by step")
    if figures.done:
        state = f"{land_title(figures.land)} · {share_words(figures.done, figures.steps)}"
    art, deal = partial(_draw, figures.land), deal_under_way(session)
    resume = route_to(deal) if deal else None
    return [Tile("journey", _("Journey"), state, VIOLET, art, route_to(), resume=resume)]


def _draw(land: int, canvas: Canvas, rect: FRect, stirred: bool) -> None:
    side = min(rect.size) * (1.0 if stirred else 0.94)
    view = centred(rect, side, side)
    area = canvas.to_pixels(view)
    stones = tuple((x * area.w, y * area.h) for x, y in _STONES)
    canvas.blit(landscape(area.size, area.w // 2, land, 0.5, stones), *area.topleft)
    canvas.box(view, None, CREAM, side / 2, 3)
