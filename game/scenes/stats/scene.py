"""The statistics page: the whole record, each level's, the trends and the top ten."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.i18n import _
from game.i18n.cards import variant_title
from game.i18n.deals import level_choices
from game.i18n.formats import number_words, percent_words
from game.i18n.troubles import error_words, reset_warning, reset_words
from game.play.deals import Deal
from game.rules import Variant
from game.rules.notation import format_time
from game.scenes.records import StatsFacts, gather_stats
from game.scenes.stats.figures import (
    OverallBanner,
    RecordRow,
    SplitRow,
    StarCount,
    draw_measure_icons,
)
from game.store import ResetError
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import logo_picture
from game.ui.kit.host import Host
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Paragraph, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.charts import draw_shares, draw_times
from game.ui.kit.widgets.emblems import EmblemTabs, variant_titles
from game.ui.kit.widgets.inputs import Choice

GAP, TOP_TEN = 10, 10


class StatsScene(RecordPage[StatsFacts]):
    def __init__(self, host: Host, feed: Feed[StatsFacts], reset: Callable[[], Path]) -> None:
        super().__init__(host, feed)
        self._erase, self._board, self.focus = reset, "scores", "variant"

    def _choose(self, variant: Variant) -> None:
        self.feed.choose(variant=variant)

    def _turn_to(self, board: str) -> None:
        self._board = board

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Statistics"))
        reset, history = cut_right(header, 44, 6), cut_right(header, 44, 10)
        tabs = cut_right(header, min(header.w, 370))
        self.add(EmblemTabs(tabs, variant_titles(), self.facts.variant, self._choose))
        self.add(
            IconButton(history, "history", _("History"), "history", self.going(routes.History()))
        )
        self.add(
            IconButton(
                reset, "reset", _("Reset…"), "bin", self._ask_reset, enabled=self.facts.any_finished
            )
        )
        if not self.facts.report.overall.played:
            self._invite(canvas, body)
            return
        banner = cut_top(body, 110 if body.h < 560 else 128, GAP)
        self.add(OverallBanner(banner, self.facts.variant, self.facts.report.overall))
        records = cut_right(body, max(288, body.w * 0.33), GAP)
        charts = cut_bottom(body, max(104, body.h * 0.55 - 110), GAP)
        self._splits(canvas, self.sheet(body))
        self._charts(*columns(charts, 2, GAP))
        self._records(canvas, self.sheet(records))

    def _invite(self, canvas: Canvas, body: FRect) -> None:
        area = centred(self.sheet(body), 560, 400)
        self.add(logo_picture(cut_top(area, 200, 16), self.facts.variant))
        title = _("Your {variant} record starts here").format(
            variant=variant_title(self.facts.variant)
        )
        self.add(Label(cut_top(area, 52, 4), title, 26, weight="Bold", align="centre"))
        about = _("Finish a game, and your wins, stars and best scores will fill this page.")
        self.add(Paragraph(cut_top(area, 50, 16), about, 17, canvas.theme.dim, align="centre"))
        play = centred(cut_top(area, 52), 240, 52)
        self.add(Button(play, "play", _("Play a deal"), self._play, primary=True, size=20))

    def _play(self) -> None:
        host = self.host
        host.change(variant=self.facts.variant.name)
        host.open(routes.Menu())
        host.open(routes.NewDeal())

    def _splits(self, canvas: Canvas, area: FRect) -> None:
        theme, report = canvas.theme, self.facts.report
        if report.unwinnable_losses:
            note = _("Lost on any shuffle: {lost}. Found to have had no win at all: {hopeless}.")
            note = note.format(
                lost=number_words(report.any_losses),
                hopeless=number_words(report.unwinnable_losses),
            )
            height = 20 if canvas.width_of(note, 16) < area.w else 38
            self.add(Label(cut_bottom(area, height, 4), note, 16, theme.dim))
        head = cut_top(area, 22, 2)
        self.add(Heading(head, _("Games won"), 16, theme.accent, "Bold"))
        self.add(Picture(head, draw_measure_icons))
        # The levels add up to the banner. The rows under the rule cut across them.
        levels, across = level_choices(), {"daily": _("Daily"), "unassisted": _("Unassisted")}
        lines = rows(area, len(levels) + len(across), 2)
        rule = FRect(area.x, lines[len(levels)].y - 1, area.w, 1)
        self.add(Picture(rule, lambda canvas, rect: canvas.fill(rect, theme.line)))
        for (split, name), line in zip((levels | across).items(), lines, strict=True):
            self.add(SplitRow(line, split, name, report.splits[split]))

    def _charts(self, left: FRect, right: FRect) -> None:
        trend, times = self.facts.report.win_rate_trend, self.facts.report.winning_times
        title, latest = _("Recent win rate"), percent_words(trend[-1]) if trend else ""
        draw = partial(draw_shares, shares=trend)
        self.add(Picture(self.sheet(left, title), draw, title, latest))
        title, latest = _("Winning times"), ", ".join(map(format_time, times[-TOP_TEN:]))
        self.add(Picture(self.sheet(right, title), partial(draw_times, times=times), title, latest))

    def _records(self, canvas: Canvas, area: FRect) -> None:
        report = self.facts.report
        cells = columns(cut_top(area, 52, 8), len(report.wins_by_stars))
        for (stars, count), cell in zip(report.wins_by_stars.items(), cells, strict=True):
            self.add(StarCount(cell, stars, count))
        boards = {"scores": _("Best scores"), "times": _("Best times")}
        tabs = cut_top(area, 42, 6)
        self.add(Choice(tabs, "board", _("Top ten"), boards, self._board, self._turn_to))
        if self._board == "scores":
            records = [(number_words(win.score), win) for win in report.best_scores]
        else:
            records = [(format_time(win.seconds), win) for win in report.best_times]
        if not records:
            about = _("Win without help to set a record. Undo is always free.")
            self.add(Paragraph(area.inflate(0, -30), about, 17, canvas.theme.dim, align="centre"))
        lines = rows(area, TOP_TEN, 0)
        for place, ((record, win), line) in enumerate(zip(records, lines, strict=False)):
            play = self.going(routes.OpenDeal(Deal(win.variant, win.number, win.level, win.daily)))
            self.add(RecordRow(line, place, record, win, play))

    def _ask_reset(self) -> None:
        text = reset_warning()
        self.host.open(routes.Confirm(_("Reset statistics?"), text, _("Reset"), self._reset))

    def _reset(self) -> None:
        try:
            self.host.say(reset_words(self._erase()), 10)
        except ResetError as error:
            self.host.say(error_words(error), 10)


def open_stats(host: Host) -> Scene:
    feed = Feed(host.session, gather_stats, variant=host.variant)
    return StatsScene(host, feed, host.session.store.reset)
