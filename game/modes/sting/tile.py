"""The menu's Sting tile."""

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.sting.records import Runs
from game.play.session import Session
from game.ui import routes
from game.ui.kit.art.colours import GOLD, Colour
from game.ui.kit.art.strike import STRIKE_LANDS, strike
from game.ui.kit.canvas import Canvas
from game.ui.kit.tiles import Tile

CRIMSON: Colour = (188, 40, 52)


def tiles(session: Session) -> list[Tile]:
    runs, state = Runs(session.store.database), _("Nine boards of Scorpion")
    resume = routes.OpenRun() if runs.under_way() else None
    if resume:
        state = _("Scorpion run under way")
    elif top := runs.top():
        state = _("Scorpion boards. Best {score}").format(score=number_words(top[0].score))
    route = routes.OpenMode("sting")
    return [Tile("sting", _("Sting"), state, CRIMSON, _draw, route, resume=resume)]


def _draw(canvas: Canvas, rect: FRect, stirred: bool) -> None:
    size = min(rect.h * 1.65, rect.w)
    image = strike(canvas.px(size), GOLD, STRIKE_LANDS * 0.6 if stirred else 0)
    canvas.image(image, (rect.centerx + size * 0.04, rect.centery - size * 0.1))
