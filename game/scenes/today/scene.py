"""The Today page: a day's checklist beside the calendar and the month's badge."""

import math
from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.formats import day_words, month_words, weekday_words
from game.i18n.title import change_words
from game.rules import Variant
from game.scenes.awards import announce_awards
from game.scenes.badges import TASKS, add_months
from game.scenes.today.facts import TodayFacts, gather_today
from game.scenes.today.widgets import BadgePoster, DayCell, MonthCell, StreakBanner, TaskRow
from game.solver.catalogue import FIRST_DAILY
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, grid, rows
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.emblems import EmblemTabs, variant_titles

GAP, WEEK, YEAR = 10, 7, 12


class TodayScene(RecordPage[TodayFacts]):
    music = "menu"

    def __init__(self, host: Host, feed: Feed[TodayFacts], announce: Callable[[], object]) -> None:
        super().__init__(host, feed)
        self._announce = announce
        self._today = self.facts.today
        self._month, self._shows_year = self._today.replace(day=1), False

    def enter(self) -> None:
        self._announce()
        was_left = {task.id for task in self._shown.left} if self._shown else set()
        super().enter()
        if self.focus in was_left - {task.id for task in self.facts.left}:
            self.focus = self.default_focus()
        if self.facts.today != self._today:
            self._today, self._month = self.facts.today, self.facts.day.replace(day=1)

    def default_focus(self) -> str:
        return (self.facts.left or self.facts.tasks)[0].id

    def build(self, canvas: Canvas) -> None:
        facts = self.facts
        header, body = self.frame(canvas, _("Today"), 1060, 700)
        tabs = cut_right(header, min(header.w, 370))
        self.add(EmblemTabs(tabs, variant_titles(), facts.variant, self._choose_variant))
        if canvas.portrait:
            month = cut_bottom(body, body.h * 0.42, GAP)
            poster = cut_right(month, month.w * 0.44, GAP)
        else:
            month = cut_right(body, body.w * 0.49, GAP)
            poster = cut_top(month, max(136, month.h * 0.26), GAP)
        streak = cut_top(body, 76, GAP)
        self.add(StreakBanner(streak, facts.dailies.streak, facts.dailies.best_streak))
        self._checklist(canvas, self.sheet(body))
        self.add(BadgePoster(poster, facts.badge(self._month), self._shows_year, self._flip))
        inside = self.sheet(month)
        self._turning(cut_top(inside, 44, 4))
        if self._shows_year:
            self._year(inside)
        else:
            self._days(canvas, inside)

    def _checklist(self, canvas: Canvas, area: FRect) -> None:
        facts, theme, head = self.facts, canvas.theme, cut_top(area, 36, 6)
        beside, left = cut_right(head, 170), facts.left
        title = (
            day_words(facts.day) if left else _("{day}: all done!").format(day=day_words(facts.day))
        )
        self.add(Heading(head, title, 20, None if left else theme.good, "Bold", id="day"))
        if facts.day == facts.today:
            self.add(
                Label(beside, change_words(facts.now), 16, theme.dim, align="right", id="changes")
            )
        else:
            self.add(
                Button(beside, "today", _("Back to today"), partial(self._choose, facts.today))
            )
        for task, row in zip(facts.tasks, rows(area, TASKS, 6), strict=True):
            self.add(TaskRow(row, task, task in left[:1], self.going(task.route)))

    def _turning(self, row: FRect) -> None:
        earlier, later = cut_left(row, 48), cut_right(row, 48)
        back, on = partial(self.turn_page, -1), partial(self.turn_page, 1)
        can_back, can_on = (self._turned(by) is not None for by in (-1, 1))
        self.add(IconButton(earlier, "earlier", _("Earlier"), "left", back, enabled=can_back))
        title = str(self._month.year) if self._shows_year else month_words(self._month)
        self.add(Heading(row, title, 22, weight="Black", align="centre"))
        self.add(IconButton(later, "later", _("Later"), "right", on, enabled=can_on))

    def _days(self, canvas: Canvas, area: FRect) -> None:
        for weekday, cell in enumerate(columns(cut_top(area, 22, 4), WEEK, 5)):
            self.add(Label(cell, weekday_words(weekday), 15, canvas.theme.dim, align="centre"))
        offset, length = monthrange(self._month.year, self._month.month)
        weeks = math.ceil((offset + length) / WEEK)
        cells = grid(area, weeks, WEEK, 5, 5)[offset : offset + length]
        for number, cell in enumerate(cells, 1):
            day = self._month.replace(day=number)
            self.add(DayCell(cell, day, self.facts, partial(self._choose, day)))

    def _year(self, area: FRect) -> None:
        cells = grid(area, 3, 4, 2, 2)
        for number, cell in enumerate(cells, 1):
            month = self._month.replace(month=number)
            turn, begun = partial(self._show_days, month), month <= self.facts.today
            self.add(MonthCell(cell, self.facts.badge(month), begun, turn))

    def _choose_variant(self, variant: Variant) -> None:
        self.feed.choose(variant=variant)

    def _choose(self, day: date) -> None:
        """Today is not pinned, so that the page moves on at midnight."""
        self.feed.choose(day=None if day == self.facts.today else day)
        self._month, self.focus = day.replace(day=1), self.default_focus()

    def _flip(self) -> None:
        self._shows_year = not self._shows_year

    def _show_days(self, month: date) -> None:
        self._month, self._shows_year, self.focus = month, False, month.isoformat()

    def _turned(self, by: int) -> date | None:
        """The month that a turn leads to, if the dailies have begun by then."""
        month, latest = (
            add_months(self._month, by * (YEAR if self._shows_year else 1)),
            self.facts.today,
        )
        if self._shows_year and month.year == latest.year:
            month = min(month, latest.replace(day=1))
        return month if FIRST_DAILY <= month <= latest else None

    def turn_page(self, by: int) -> None:
        self._month = self._turned(by) or self._month


def open_today(host: Host) -> Scene:
    feed = Feed(host.session, gather_today, variant=host.session.variant)
    return TodayScene(host, feed, partial(announce_awards, host))
