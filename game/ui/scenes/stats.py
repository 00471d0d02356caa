"""Statistics for one variant."""

from functools import partial

from pygame import FRect

from game.rules import Variant
from game.rules.notation import format_time
from game.store import Figures, ResetError
from game.text import N_, _
from game.text.cards import variant_title
from game.text.deals import level_choices
from game.text.formats import (
    day_words,
    number_words,
    percent_words,
)
from game.text.troubles import error_words, reset_words
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page, logo_picture, variant_choice
from game.ui.kit.host import Host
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

HEADINGS = (
    N_("Played"),
    N_("Won"),
    N_("Win rate"),
    N_("Streak"),
    N_("Best streak"),
    N_("Best time"),
)


def _values(figures: Figures) -> tuple[str, ...]:
    best = figures.best_seconds
    return (
        number_words(figures.played),
        number_words(figures.won),
        percent_words(figures.win_rate) if figures.played else "–",
        number_words(figures.streak),
        number_words(figures.best_streak),
        "–" if best is None else format_time(best),
    )


class StatsScene(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._variant = host.variant

    def enter(self) -> None:
        store = self.session.store
        self._report = store.report(self._variant, self.session.now())
        self._any_finished = store.history_count(None, None) > len(store.under_way())

    def _choose(self, variant: Variant) -> None:
        self._variant = variant
        self.enter()

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Statistics"))
        reset, history = cut_right(header, 90, 8), cut_right(header, 100, 8)
        self.add(variant_choice(cut_right(header, 220), self._variant, self._choose))
        self.add(Button(history, "history", _("History"), self.going(routes.History())))
        self.add(Button(reset, "reset", _("Reset…"), self._ask_reset, enabled=self._any_finished))
        if not self._report.overall.played:
            self._invite(canvas, body)
            return
        tiles = columns(self.sheet(cut_top(body, 80, 12)), len(HEADINGS))
        for name, value, tile in zip(HEADINGS, _values(self._report.overall), tiles, strict=True):
            self.add(Figure(tile, value, _(name)))
        best = cut_right(body, max(292, body.w * 0.36), 12)
        rate, times = columns(cut_bottom(body, body.h * 0.38, 12), 2, 12)
        self._splits(canvas, self.sheet(body))
        self._best_times(canvas, self.sheet(best, _("Best unassisted times")))
        trend, won_in = self._report.win_rate_trend, self._report.winning_times
        self.add(
            Picture(
                self.sheet(rate, _("Win rate over time")),
                partial(draw_shares, shares=trend),
                _("Latest win rate"),
                percent_words(trend[-1]) if trend else "",
            )
        )
        self.add(
            Picture(
                self.sheet(times, _("Latest winning times")),
                partial(draw_times, times=won_in),
                _("Times"),
                ", ".join(map(format_time, won_in)),
            )
        )

    def _invite(self, canvas: Canvas, body: FRect) -> None:
        area = centred(self.sheet(body), 420, 350)
        self.add(logo_picture(cut_top(area, 150, 18), self._variant))
        title = _("Your {variant} record starts here").format(variant=variant_title(self._variant))
        self.add(Label(cut_top(area, 34, 8), title, 26, weight="Bold", align="centre"))
        about = _("Finish a game, and your wins, streaks and best times will fill this page.")
        self.add(Paragraph(cut_top(area, 50, 20), about, 17, canvas.theme.dim, align="centre"))
        self.add(
            Button(
                centred(cut_top(area, 48), 220, 48),
                "play",
                _("Play a deal"),
                self._play,
                primary=True,
            )
        )

    def _play(self) -> None:
        self.host.change(variant=self._variant.name)
        self.host.open(routes.Menu())
        self.host.open(routes.NewDeal())

    def _splits(self, canvas: Canvas, area: FRect) -> None:
        theme, report = canvas.theme, self._report
        if report.any_losses:
            note = _(
                "Lost on any shuffle: {lost}. Found to have had no win at all: {hopeless}."
            ).format(
                lost=number_words(report.any_losses),
                hopeless=number_words(report.unwinnable_losses),
            )
            self.add(Label(cut_bottom(area, 20, 2), note, 15, theme.dim))
        splits = {**level_choices(), "daily": _("Daily"), "unassisted": _("Unassisted")}
        table = [("", tuple(map(_, HEADINGS)))]
        table += [(name, _values(report.splits[key])) for key, name in splits.items()]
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
            about = _("Win without hints, verdicts or rewinds to set a time. Undo is always free.")
            self.add(Paragraph(area, about, 16, theme.dim))
            return
        table = [(_("Time"), _("Date"), _("Deal"), _("Moves"))]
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
        text = _(
            "This clears the history, best times and daily record of every variant. "
            "A backup is kept in the data folder, and the game under way stays."
        )
        self.host.open(routes.Confirm(_("Reset statistics?"), text, _("Reset"), self._reset))

    def _reset(self) -> None:
        try:
            self.host.say(reset_words(self.session.store.reset()), 10)
        except ResetError as error:
            self.host.say(error_words(error), 10)
        self.enter()
