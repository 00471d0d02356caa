"""The statistics page: a variant's games on one tab, and whether they get better on the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.i18n import _, ngettext
from game.i18n.cards import variant_title
from game.i18n.deals import level_choices
from game.i18n.formats import number_words
from game.i18n.knots import pattern_title
from game.i18n.troubles import error_words, reset_warning, reset_words
from game.play.deals import Deal
from game.rules import Variant
from game.rules.notation import format_time
from game.scenes.awards import collect_awards
from game.scenes.stats.facts import ProgressFacts, StatsFacts, gather_stats
from game.scenes.stats.figures import (
    OverallBanner,
    RecordRow,
    SplitRow,
    StarCount,
    draw_measure_icons,
)
from game.scenes.stats.progress import FigureList, WeeklyPlot
from game.store import ResetError
from game.store.weeks import LEAST_WEEKS, WEEKS, WeeklyReport
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import logo_picture
from game.ui.kit.host import Host
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Paragraph, Picture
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
from game.ui.kit.widgets.charts import draw_times
from game.ui.kit.widgets.emblems import EmblemTabs, variant_titles
from game.ui.kit.widgets.inputs import Choice
from game.ui.table.patterns import draw_pattern

GAP, TOP_TEN = 10, 10
# The winning times are charted only where the page is at least this tall.
ROOM_FOR_TIMES = 420


class StatsScene(RecordPage[StatsFacts]):
    def __init__(self, host: Host, feed: Feed[StatsFacts], reset: Callable[[], Path]) -> None:
        super().__init__(host, feed)
        self._erase, self._board, self.focus = reset, "scores", "page"

    def _choose(self, variant: Variant) -> None:
        self.feed.choose(variant=variant)

    def _turn_to(self, board: str) -> None:
        self._board = board

    def _show(self, tab: str) -> None:
        self.feed.choose(tab=tab)

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Statistics"))
        tabs = cut_right(header, min(header.w, 370))
        self.add(EmblemTabs(tabs, variant_titles(), self.facts.variant, self._choose))
        shown = "progress" if self.facts.progress else "games"
        row, pages = cut_top(body, 44, GAP), {"games": _("Games"), "progress": _("Getting better")}
        reset, history = cut_right(row, 170, 8), cut_right(row, 150, 8)
        self.add(
            Choice(cut_left(row, min(row.w, 420)), "page", _("Page"), pages, shown, self._show)
        )
        self.add(
            Button(history, "history", _("History"), self.going(routes.History()), icon="history")
        )
        can_reset = self.facts.any_finished
        self.add(
            Button(reset, "reset", _("Reset…"), self._ask_reset, enabled=can_reset, icon="bin")
        )
        if self.facts.progress:
            self._progress(canvas, body, self.facts.progress)
        elif self.facts.report.overall.played:
            self._games(canvas, body)
        else:
            self._invite(canvas, body)

    def _games(self, canvas: Canvas, body: FRect) -> None:
        facts, banner = self.facts, cut_top(body, 100 if body.h < 560 else 116, GAP)
        self.add(OverallBanner(banner, facts.variant, facts.report.overall))
        records = cut_right(body, max(288, body.w * 0.33), GAP)
        if body.h >= ROOM_FOR_TIMES:
            title, times = _("Winning times"), facts.report.winning_times
            chart = self.sheet(cut_bottom(body, body.h * 0.3, GAP), title)
            latest = ", ".join(map(format_time, times[-TOP_TEN:]))
            self.add(Picture(chart, partial(draw_times, times=times), title, latest))
        self._splits(canvas, self.sheet(body))
        self._records(canvas, self.sheet(records))

    def _progress(self, canvas: Canvas, body: FRect, progress: ProgressFacts) -> None:
        weekly, below = progress.weekly, cut_bottom(body, body.h * 0.48, GAP)
        games = _("Too few games to show a trend. It takes {weeks} weeks of {count} games each.")
        knots = _("Too few knots to show a trend. It takes {weeks} weeks with {count} on offer.")
        plots = (
            ("win-rate", _("Games won, by week"), weekly.wins, games),
            ("knots", _("Knots avoided, by week"), weekly.knots_avoided, knots),
        )
        for (id, title, trend, words), cell in zip(plots, columns(body, 2, GAP), strict=True):
            too_few = words.format(weeks=LEAST_WEEKS, count=trend.least)
            self.add(WeeklyPlot(self.sheet(cell, title), id, title, trend, weekly.monday, too_few))
        pattern = cut_left(below, below.w * 0.38, GAP)
        self._weak_spot(canvas, self.sheet(pattern, _("The knot that you tie most")), weekly)
        self._modes(below, progress)

    def _weak_spot(self, canvas: Canvas, area: FRect, weekly: WeeklyReport) -> None:
        theme = canvas.theme
        if not weekly.weak_spot:
            words = _("No knot of yours is on record in the last {weeks} weeks.").format(
                weeks=WEEKS
            )
            self.add(Paragraph(area.inflate(0, -40), words, 17, theme.dim, align="centre"))
            return
        pattern, (tied, offered) = weekly.weak_spot
        practise = self.going(routes.OpenMode("journey", f"pattern:{pattern}"))
        self.add(
            Label(cut_top(area, 24, 4), pattern_title(pattern), 19, weight="Bold", id="pattern")
        )
        foot = cut_bottom(area, 44, 8)
        self.add(Picture(area, partial(draw_pattern, pattern=pattern)))
        button = cut_right(foot, 130, 8)
        count = ngettext("Tied {count} time in {chances}", "Tied {count} times in {chances}", tied)
        count = count.format(count=number_words(tied), chances=number_words(offered))
        self.add(Label(foot, count, 16, theme.dim))
        self.add(Button(button, "practise", _("Practise it"), practise, primary=True))

    def _modes(self, area: FRect, progress: ProgressFacts) -> None:
        left, right = columns(area, 2, GAP)
        journey, sting, of = progress.journey, progress.sting, _("{have} of {need}")
        figures = {
            _("Steps"): of.format(have=journey.done, need=journey.steps),
            _("Stars"): of.format(have=journey.stars, need=journey.most_stars),
            _("At par"): of.format(have=journey.at_par, need=journey.challenges),
            _("Lands finished"): number_words(journey.lands_done),
        }
        self.add(FigureList(self.sheet(left, _("Journey")), "journey", _("Journey"), figures))
        title, figures = (
            _("Sting, against the clock"),
            {
                _("Runs"): number_words(sting.played),
                _("Runs won"): number_words(sting.won),
                _("Most boards"): number_words(sting.most_boards),
                _("Best score"): number_words(sting.best_score),
            },
        )
        self.add(FigureList(self.sheet(right, title), "sting", title, figures))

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

    def _records(self, canvas: Canvas, area: FRect) -> None:
        report = self.facts.report
        cells = columns(cut_top(area, 48, 4), len(report.wins_by_stars))
        for (stars, count), cell in zip(report.wins_by_stars.items(), cells, strict=True):
            self.add(StarCount(cell, stars, count))
        boards = {"scores": _("Best scores"), "times": _("Best times")}
        tabs = cut_top(area, 42, 4)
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
            play = self.going(routes.OpenDeal(Deal.of_summary(win)))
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
    session = host.session

    def reset() -> Path:
        # A badge rests in part on the daily deals that are about to be erased.
        collect_awards(session)
        return session.store.reset()

    return StatsScene(host, Feed(session, gather_stats, variant=host.variant), reset)
