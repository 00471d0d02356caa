"""A month of daily deals."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.play.deals import Deal, daily_deal
from game.rules import Variant
from game.solver.catalogue import FIRST_DAILY
from game.store import DailyMark
from game.text import N_, _
from game.text.cards import level_title
from game.text.formats import (
    day_words,
    month_words,
    weekday_words,
)
from game.ui import routes
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.text import Weight
from game.ui.kit.art.theme import Theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.frames import Page, variant_choice
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Key
from game.ui.kit.widgets.base import Heading, Label, Look, Picture
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Clickable, IconButton

MARKS = {
    DailyMark.ON_THE_DAY: ("star", N_("Won on the day")),
    DailyMark.LATER: ("check", N_("Won later")),
    DailyMark.TRIED: ("ring", N_("Tried")),
}


def _colour(theme: Theme, mark: DailyMark) -> Colour:
    return {DailyMark.ON_THE_DAY: theme.accent, DailyMark.LATER: theme.good}.get(mark, theme.dim)


class _Day(Clickable):
    def __init__(
        self,
        rect: FRect,
        deal: Deal,
        mark: DailyMark | None,
        today: date,
        play: Callable[[], object],
    ) -> None:
        assert deal.daily
        state = ", ".join([level_title(deal.level), *([_(MARKS[mark][1])] if mark else [])])
        super().__init__(rect, deal.daily.isoformat(), day_words(deal.daily), play, state)
        self.enabled = deal.daily <= today
        self._day, self._level, self._mark = deal.daily.day, level_title(deal.level), mark
        self._is_today = deal.daily == today

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        self.draw_plate(canvas, look)
        if self._is_today:
            canvas.box(rect, None, theme.accent, thickness=2)
            canvas.text(_("Today"), (rect.x + 9, rect.bottom - 28), 13, theme.accent, "Semibold")
        ink = theme.text if self.enabled else theme.disabled
        weight: Weight = "Bold" if self.enabled else "Regular"
        canvas.text(str(self._day), (rect.x + 9, rect.y + 17), 18, ink, weight)
        if self.enabled:
            canvas.text(self._level, (rect.x + 9, rect.bottom - 14), 13, theme.dim, fit=rect.w - 14)
        if self._mark:
            at = rect.right - 18, rect.y + 18
            canvas.icon(MARKS[self._mark][0], at, 21, _colour(theme, self._mark))


class DailyScene(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._variant = self.session.variant
        self._today = self.session.today()
        self._month = self._today.replace(day=1)
        self.focus = self._today.isoformat()

    def update(self, elapsed: float) -> None:
        if self._today != self.session.today():
            self._today = self.session.today()
            self.refresh()

    def _choose(self, variant: Variant) -> None:
        self._variant = variant

    def _turn(self, months: int) -> None:
        month = (self._month + timedelta(days=32 if months > 0 else -1)).replace(day=1)
        if FIRST_DAILY <= month <= self._today:
            self._month = month

    def shortcut(self, key: Key) -> None:
        if key.action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._turn(1 if key.action is Action.PAGE_DOWN else -1)
        else:
            super().shortcut(key)

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Daily deals"), 1000, 680)
        self.add(variant_choice(cut_right(header, 220), self._variant, self._choose))
        dailies = self.session.store.dailies(self._variant, self.session.now())
        marks = dailies.marks
        month, theme = self._month, canvas.theme
        offset, length = monthrange(month.year, month.month)
        days = [month.replace(day=day + 1) for day in range(length)]
        side = cut_right(body, 190, 12)
        inside = self.sheet(body)
        heading = cut_top(inside, 38, 6)
        earlier, later = cut_left(heading, 48), cut_right(heading, 48)
        back, forward = month > FIRST_DAILY, days[-1] < self._today
        turn_back, turn_on = partial(self._turn, -1), partial(self._turn, 1)
        self.add(IconButton(earlier, "earlier", _("Earlier"), "left", turn_back, enabled=back))
        self.add(Heading(heading, month_words(month), 24, weight="Bold", align="centre"))
        self.add(IconButton(later, "later", _("Later"), "right", turn_on, enabled=forward))
        for weekday, cell in enumerate(columns(cut_top(inside, 24, 4), 7, 6)):
            self.add(Label(cell, weekday_words(weekday), 14, theme.dim, align="centre"))
        weeks = rows(inside, -(-(offset + length) // 7), 6)
        cells = [cell for week in weeks for cell in columns(week, 7, 6)][offset:]
        for day, cell in zip(days, cells, strict=False):
            deal = daily_deal(self._variant, day)
            play = self.going(routes.OpenDeal(deal))
            self.add(_Day(cell, deal, marks.get(day), self._today, play))
        won = sum(marks.get(day) in (DailyMark.ON_THE_DAY, DailyMark.LATER) for day in days)
        self._tally(canvas, self.sheet(side), dailies.streak, won, length)

    def _tally(self, canvas: Canvas, area: FRect, streak: int, won: int, length: int) -> None:
        theme = canvas.theme
        cut_top(area, 8)
        for value, name in (
            (str(streak), _("Daily streak")),
            (_("{won} of {days}").format(won=won, days=length), _("Won this month")),
        ):
            self.add(Label(cut_top(area, 42), value, 36, weight="Bold", align="centre"))
            self.add(Label(cut_top(area, 20, 22), name, 16, theme.dim, align="centre"))
        self.add(Picture(cut_bottom(area, 28 * len(MARKS)), self._draw_legend))
        if won == length:
            star = cut_top(area, 72, 6)
            self.add(Picture(star, lambda c, rect: c.icon("star", rect.center, 68, theme.accent)))
            self.add(
                Label(cut_top(area, 24), _("Month complete!"), 19, theme.accent, "Bold", "centre")
            )

    def _draw_legend(self, canvas: Canvas, rect: FRect) -> None:
        for (mark, (icon, name)), row in zip(MARKS.items(), rows(rect, len(MARKS), 0), strict=True):
            canvas.icon(icon, (row.x + 12, row.centery), 18, _colour(canvas.theme, mark))
            canvas.text(_(name), (row.x + 32, row.centery), 16)
