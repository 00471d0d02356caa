"""The menu's Play tile."""

from pygame import FRect

from game.i18n import _, ngettext
from game.i18n.cards import level_title
from game.i18n.formats import number_words
from game.play.session import Session
from game.rules import Card
from game.ui import routes
from game.ui.kit.art.colours import Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.tiles import Tile, draw_fan

BLUE: Colour = (44, 104, 190)


def tiles(session: Session) -> list[Tile]:
    """The Play tile. It names the chosen level, and counts the wins at that level."""
    level = session.settings.level
    figures = session.store.figures(session.variant, level)
    if (count := figures.streak) > 1:
        record = ngettext("{count} win in a row", "{count} wins in a row", count)
    elif count := figures.won:
        record = ngettext("{count} win", "{count} wins", count)
    else:
        record = _("A new deal")
    state = f"{level_title(level)} · {record.format(count=number_words(count))}"
    return [Tile("new-deal", _("Play"), state, BLUE, _draw, routes.NewDeal(), Action.NEW)]


def _draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
    cards = Card(13, "H"), Card(12, "H"), Card(11, "H")
    draw_fan(canvas, rect, cards, min(rect.h / 1.55, rect.w / 2.9), 0.72 if stirred else 0.56)
