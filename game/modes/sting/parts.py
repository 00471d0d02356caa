"""What Sting's scenes share: the crimson poster and the top ten."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import number_words
from game.modes.sting.words import cleared_words
from game.store import Run
from game.store.runs import TOP_RUNS
from game.ui.kit.art import posters
from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.art.strike import strike
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Look, Picture
from game.ui.kit.widgets.boxes import cut_left, cut_right, rows
from game.ui.kit.widgets.buttons import Clickable

GROUND: Colour = (150, 30, 48)
GOLD: Colour = (244, 200, 108)
CREAM: Colour = (255, 246, 228)
_CORNER = 16


def draw_poster(canvas: Canvas, rect: FRect, colour: Colour = GROUND) -> None:
    if canvas.theme.plain:
        canvas.box(rect, canvas.theme.panel, canvas.theme.line, _CORNER)
        return
    area = canvas.to_pixels(rect)
    canvas.blit(posters.ground(area.size, canvas.px(_CORNER), colour, (0.5, 0.25)), *area.topleft)
    canvas.box(rect, None, mix(colour, CREAM, 0.15), _CORNER, 1.5)


def draw_scorpion(canvas: Canvas, rect: FRect, thrust: float = 0) -> None:
    size = min(rect.h * 1.5, rect.w)
    at = rect.centerx + size * 0.04, rect.centery - size * 0.1
    canvas.image(strike(canvas.px(size), GOLD, thrust), at)


class _Place(Clickable):
    def __init__(
        self, rect: FRect, place: int, run: Run, own: bool, show: Callable[[], object]
    ) -> None:
        label = _("Place {place}: {initials}").format(place=place, initials=run.initials)
        value = f"{number_words(run.score)}, {cleared_words(run.deals)}"
        super().__init__(rect, f"place-{place}", label, show, value)
        self._place, self._run, self._own = place, run, own

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, run, row = canvas.theme, self._run, self.rect.inflate(-16, 0)
        if self._own or look.pointer:
            canvas.box(self.rect, theme.accent if self._own else theme.hover, radius=8)
        ink = theme.on_accent if self._own else theme.accent if self._place == 1 else theme.text
        faint, size = theme.on_accent if self._own else theme.dim, min(22, self.rect.h * 0.62)
        canvas.text(str(self._place), cut_left(row, 22, 14).midright, 16, faint, "Bold", "right")
        canvas.text(run.initials or "···", cut_left(row, 62).midleft, size, ink, "Black", fit=60)
        deals = cut_right(row, 44, 14)
        canvas.icon("cards", cut_left(deals, 18, 5).center, 17, faint)
        canvas.text(str(run.deals), deals.midleft, 16, faint, "Semibold")
        canvas.text(number_words(run.score), row.midright, size, ink, "Bold", "right", row.w)


def _draw_vacant(canvas: Canvas, rect: FRect, place: int) -> None:
    row, theme = rect.inflate(-16, 0), canvas.theme
    canvas.text(str(place), cut_left(row, 22, 14).midright, 16, theme.dim, "Bold", "right")
    canvas.fill(FRect(row.x, row.centery, row.w, 1), theme.hover)


def add_top_ten(
    scene: Scene,
    area: FRect,
    top: list[Run],
    show: Callable[[Run], object] | None,
    own: int | None = None,
) -> None:
    """`own` is the id of the run to pick out. With `show`, a row opens its run."""
    for place, row in enumerate(rows(area, TOP_RUNS, 3), 1):
        if place > len(top):
            scene.add(Picture(row, partial(_draw_vacant, place=place)))
            continue
        run = top[place - 1]
        widget = _Place(row, place, run, run.id == own, partial(show or str, run))
        scene.add(widget if show else _as_picture(widget))


def _as_picture(place: _Place) -> Picture:
    def draw(canvas: Canvas, rect: FRect) -> None:
        place.draw(canvas, Look(None, False, False))

    return Picture(place.rect, draw, place.label, place.value, place.id)
