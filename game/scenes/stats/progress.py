"""The parts of "Getting better": a plot by week, and a mode's figures."""

from collections.abc import Mapping
from datetime import date, timedelta

from pygame import FRect

from game.i18n import _
from game.i18n.formats import percent_words, short_day_words
from game.store.weeks import WEEKS, Trend
from game.ui.kit.art.colours import Colour, mix
from game.ui.kit.art.paint import graph
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import cut_bottom, cut_right, cut_top, rows
from game.ui.kit.widgets.charts import draw_rules


def _trend_words(trend: Trend) -> str:
    before, after = (percent_words(half.share) for half in trend.halves)
    words = {
        1: _("Getting better: from {before} to {after}"),
        0: _("No clear change: {before}, then {after}"),
        -1: _("Lower lately: from {before} to {after}"),
    }
    return words[trend.direction].format(before=before, after=after)


class WeeklyPlot(Widget):
    """A share for each week, under a sentence on its trend. With `too_few`, only that is said."""

    role = Role.PICTURE

    def __init__(
        self, rect: FRect, id: str, title: str, trend: Trend, monday: date, too_few: str
    ) -> None:
        super().__init__(rect, id, title, too_few if trend.too_few else _trend_words(trend))
        self._trend, self._monday = trend, monday

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, area, trend = canvas.theme, self.rect.copy(), self._trend
        if trend.too_few:
            canvas.icon("stats", cut_top(area, area.h * 0.42, 4).center, 48, theme.line)
            canvas.paragraph(self.value, area, 17, theme.dim, align="centre")
            return
        ink = theme.good if trend.direction > 0 else theme.text
        canvas.label(self.value, cut_top(area, 26, 8), 18, ink, "Semibold")
        dates = cut_bottom(area, 18, 2)
        plot = draw_rules(canvas, area, [percent_words(share) for share in (1, 0.5, 0)])
        last = self._monday + timedelta(weeks=WEEKS - 1)
        canvas.text(short_day_words(self._monday), (plot.x, dates.centery), 15, theme.dim)
        canvas.text(short_day_words(last), dates.midright, 15, theme.dim, align="right")
        self._draw_line(canvas, plot.inflate(-12, 0), theme.accent)

    def _draw_line(self, canvas: Canvas, plot: FRect, ink: Colour) -> None:
        dots = [
            (plot.x + plot.w * week / (WEEKS - 1), plot.bottom - plot.h * ratio.share)
            for week, ratio in self._trend.plotted.items()
        ]
        pen = canvas.px(2.5)
        area = canvas.to_pixels(plot).inflate(2 * pen, 2 * pen)
        points = tuple((x * canvas.scale - area.x, y * canvas.scale - area.y) for x, y in dots)
        canvas.blit(graph(area.size, points, ink, pen), area.x, area.y)
        for x, y in dots:
            canvas.box(FRect(x - 5, y - 5, 10, 10), ink, canvas.theme.panel, 5, 1.5)


class FigureList(Widget):
    """Named figures, one to a row."""

    role = Role.TEXT

    def __init__(self, rect: FRect, id: str, title: str, figures: Mapping[str, str]) -> None:
        spoken = ", ".join(f"{name} {value}" for name, value in figures.items())
        super().__init__(rect, id, title, spoken)
        self._figures = figures

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, lines = canvas.theme, rows(self.rect, len(self._figures), 0)
        for (name, value), row in zip(self._figures.items(), lines, strict=True):
            canvas.fill(FRect(row.topleft, (row.w, 0.8)), mix(theme.panel, theme.line, 0.5))
            room = cut_right(row, canvas.width_of(value, 18, "Bold") + 2, 6)
            canvas.label(value, room, 18, weight="Bold", align="right")
            canvas.label(name, row, 16, theme.dim)
