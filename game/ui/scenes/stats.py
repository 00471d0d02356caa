"""Statistics for one variant."""

from functools import partial

from pygame import FRect

from game.play.deals import LEVEL_TITLES
from game.rules import Variant
from game.rules.notation import format_time
from game.store import Figures, StoreError
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Figure, Label, Paragraph, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.charts import draw_shares, draw_times
from game.ui.scenes.frames import Page, logo_picture, variant_choice
from game.ui.shell.app import App
from game.ui.wording import day_words

HEADINGS = ("Played", "Won", "Win rate", "Streak", "Best streak", "Best time")
SPLITS = {**LEVEL_TITLES, "daily": "Daily", "unassisted": "Unassisted"}


def _values(figures: Figures) -> tuple[str, ...]:
    best = figures.best_seconds
    return (
        f"{figures.played:,}",
        f"{figures.won:,}",
        f"{figures.win_rate:.0%}" if figures.played else "–",
        f"{figures.streak:,}",
        f"{figures.best_streak:,}",
        "–" if best is None else format_time(best),
    )


class StatsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._variant = app.go.variant
        self.session.settle_losses()

    def enter(self) -> None:
        store = self.session.store
        self._report = store.report(self._variant)
        self._any_finished = store.history_count(None, None) > bool(self.session.under_way)

    def _choose(self, variant: Variant) -> None:
        self._variant = variant
        self.enter()

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, "Statistics")
        reset, history = cut_right(header, 90, 8), cut_right(header, 100, 8)
        self.add(variant_choice(cut_right(header, 220), self._variant, self._choose))
        self.add(Button(history, "History", self.app.go.history))
        self.add(Button(reset, "Reset…", self._ask_reset, enabled=self._any_finished))
        if not self._report.overall.played:
            self._invite(canvas, body)
            return
        tiles = columns(self.sheet(cut_top(body, 80, 12)), len(HEADINGS))
        for name, value, tile in zip(HEADINGS, _values(self._report.overall), tiles, strict=True):
            self.add(Figure(tile, value, name))
        best = cut_right(body, max(292, body.w * 0.36), 12)
        rate, times = columns(cut_bottom(body, body.h * 0.38, 12), 2, 12)
        self._splits(canvas, self.sheet(body))
        self._best_times(canvas, self.sheet(best, "Best unassisted times"))
        trend, won_in = self._report.win_rate_trend, self._report.winning_times
        self.add(
            Picture(self.sheet(rate, "Win rate over time"), partial(draw_shares, shares=trend))
        )
        self.add(
            Picture(self.sheet(times, "Latest winning times"), partial(draw_times, times=won_in))
        )

    def _invite(self, canvas: Canvas, body: FRect) -> None:
        area = centred(self.sheet(body), 420, 350)
        self.add(logo_picture(cut_top(area, 150, 18), self._variant))
        title = f"Your {self._variant.title} record starts here"
        self.add(Label(cut_top(area, 34, 8), title, 26, weight="Bold", align="centre"))
        about = "Finish a game, and your wins, streaks and best times will fill this page."
        self.add(Paragraph(cut_top(area, 50, 20), about, 17, canvas.theme.dim, align="centre"))
        self.add(
            Button(centred(cut_top(area, 48), 220, 48), "Play a deal", self._play, primary=True)
        )

    def _play(self) -> None:
        self.app.change(variant=self._variant.name)
        self.app.go.menu()
        self.app.go.new_deal()

    def _splits(self, canvas: Canvas, area: FRect) -> None:
        theme, report = canvas.theme, self._report
        if report.any_losses:
            note = f"Lost on any shuffle: {report.any_losses:,}. "
            note += f"Found to have had no win at all: {report.unwinnable_losses:,}."
            self.add(Label(cut_bottom(area, 20, 2), note, 15, theme.dim))
        table = [("", HEADINGS), *((SPLITS[key], _values(report.splits[key])) for key in SPLITS)]
        for (name, values), row in zip(table, rows(area, len(table), 0), strict=True):
            if name:
                rule = FRect(row.topleft, (row.w, 0.7))
                self.add(Picture(rule, lambda c, rect: c.fill(rect, c.theme.hover)))
            self.add(Label(cut_left(row, max(84, row.w * 0.17)), name, 16, weight="Semibold"))
            size, colour = (16, theme.text) if name else (14, theme.dim)
            for value, share in zip(values, (14, 14, 17, 14, 22, 19), strict=True):
                cell = cut_left(row, (area.w - max(84, area.w * 0.17)) * share / 100)
                self.add(Label(cell, value, size, colour, align="right"))

    def _best_times(self, canvas: Canvas, area: FRect) -> None:
        theme, best = canvas.theme, self._report.best_times
        if not best:
            about = "Win without hints, verdicts or rewinds to set a time. Undo is always free."
            self.add(Paragraph(area, about, 16, theme.dim))
            return
        table = [("Time", "Date", "Deal", "Moves")]
        for win in best:
            cells = day_words(win.started.astimezone()), f"#{win.number}", str(win.moves)
            table.append((format_time(win.seconds), *cells))
        for index, (values, row) in enumerate(zip(table, rows(area, 11, 0), strict=False)):
            time, date, deal, moves = (cut_left(row, area.w * n / 100) for n in (19, 33, 33, 15))
            size, colour = (15, theme.text) if index else (14, theme.dim)
            self.add(Label(time, values[0], size, colour, "Bold" if index else "Regular"))
            self.add(Label(date, values[1], size, theme.dim))
            self.add(Label(deal, values[2], size, theme.dim))
            self.add(Label(moves, values[3], size, colour, align="right"))

    def _ask_reset(self) -> None:
        self.app.go.confirm(
            "Reset statistics?",
            "This clears the history, best times and daily record of both variants. "
            "A backup is kept in the data folder, and the game under way stays.",
            "Reset",
            self._reset,
        )

    def _reset(self) -> None:
        try:
            self.app.say(f"Statistics are reset. The backup is {self.session.store.reset()}", 10)
        except StoreError as error:
            self.app.say(str(error), 10)
        self.enter()
