"""The menu's Journey tile."""

from pygame import FRect

from game.i18n import _, ngettext
from game.i18n.formats import number_words
from game.play.session import Session
from game.store import ProgressKind
from game.ui import routes
from game.ui.kit.art import posters
from game.ui.kit.art.colours import Colour
from game.ui.kit.canvas import Canvas
from game.ui.kit.tiles import Tile

VIOLET: Colour = (122, 70, 184)


def tiles(session: Session) -> list[Tile]:
    solved = sum(each.solved for each in session.store.progress.all(ProgressKind.PUZZLE).values())
    words = ngettext("{count} solved", "{count} solved", solved) if solved else _("Spot the knot")
    state = words.format(count=number_words(solved))
    return [Tile("puzzles", _("Puzzles"), state, VIOLET, _draw, routes.OpenMode("journey"))]


def _draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
    size = min(rect.size) * (1.1 if stirred else 1.04)
    canvas.image(posters.knotted_cards(canvas.px(size)), rect.center)
