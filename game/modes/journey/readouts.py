"""The panel's pictures: a challenge's moves against par, and the stars at stake."""

from pygame import FRect

from game.i18n import _, pgettext
from game.modes.journey.challenges import NEAR_PAR
from game.modes.journey.words import star_share_words
from game.ui.kit.art.colours import mix
from game.ui.kit.art.posters import big_star
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_top

WIDEST_STAR = 46


def _draw_star_row(canvas: Canvas, rect: FRect, stars: int, most: int) -> None:
    size = min(rect.h, rect.w / most)
    hollow = mix(canvas.theme.control, canvas.theme.line, 0.6)
    for index, cell in enumerate(columns(centred(rect, size * most, size), most, 0)):
        canvas.image(big_star(canvas.px(size), index < stars, hollow), cell.center)


class StarsReadout(Widget):
    """The stars that can still be earned, or that were, over a few words."""

    role = Role.TEXT

    def __init__(self, rect: FRect, stars: int, most: int, caption: str) -> None:
        super().__init__(rect, "stars", caption, star_share_words(stars, most))
        self._stars, self._most = stars, most

    def draw(self, canvas: Canvas, look: Look) -> None:
        rest = self.rect.copy()
        stars = cut_top(rest, min(WIDEST_STAR, rest.h - 22))
        _draw_star_row(canvas, stars, self._stars, self._most)
        canvas.label(self.label, rest, 16, canvas.theme.dim, "Semibold", "centre")


class MovesReadout(Widget):
    """The moves made, over a row of beads: one for each move of par, and hollow ones beyond."""

    role = Role.TEXT

    def __init__(self, rect: FRect, moves: int, par: int) -> None:
        told = _("{moves}, against a par of {par}").format(moves=moves, par=par)
        super().__init__(rect, "moves", _("Moves"), told)
        self._moves, self._par = moves, par

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, moves, par = canvas.theme, self._moves, self._par
        canvas.box(self.rect, theme.control, mix(theme.control, theme.line, 0.55), 12, 1.5)
        inside = self.rect.inflate(-16, -12)
        beads = cut_bottom(inside, 14, 2)
        captions = self.label, pgettext("the fewest moves that reach a goal", "Par")
        inks = theme.accent if moves <= par else theme.bad, theme.text
        # The room left over by the two captions is shared, since one may be much the longer.
        first, second = (canvas.width_of(each, 16, "Semibold") for each in captions)
        cells, figures = [inside], [f"{moves}/{par}"]
        # In a crowded strip, one caption stands over both figures.
        if first + second < inside.w:
            cells = [cut_left(inside, (inside.w + first - second) / 2), inside]
            figures = [str(moves), str(par)]
        for cell, caption, figure, ink in zip(cells, captions, figures, inks, strict=False):
            canvas.label(caption, cut_top(cell, 20), 16, theme.dim, "Semibold", "centre")
            canvas.text(figure, cell.center, min(36, cell.h * 1.1), ink, "Black", "centre")
        count = par + NEAR_PAR
        for index, cell in enumerate(columns(centred(beads, 20 * count, beads.h), count, 0)):
            size = min(12, cell.w - 2) * (1 if index < par else 0.72)
            made = theme.accent if index < par else theme.bad
            fill, edge = (made, None) if index < moves else (theme.panel, theme.line)
            canvas.box(centred(cell, size, size), fill, edge, size / 2)
