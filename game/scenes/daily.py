"""A month of daily deals."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.i18n.cards import level_title
from game.i18n.deals import stars_words
from game.i18n.formats import day_words, month_words, number_words, weekday_words
from game.i18n.title import change_words
from game.play.deals import Deal, daily_deal
from game.rules import Variant
from game.scenes.records import CalendarFacts, gather_calendar
from game.solver.catalogue import FIRST_DAILY
from game.store import DailyMark
from game.ui import routes
from game.ui.kit.art.colours import BLACK, CREAM, GOLD, WHITE, Colour, mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action, Key
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.signs import draw_level, draw_poster, draw_progress, draw_stars
from game.ui.kit.widgets.base import Heading, Label, Look, Picture
from game.ui.kit.widgets.boxes import (
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    rows,
)
from game.ui.kit.widgets.buttons import Clickable, IconButton
from game.ui.kit.widgets.emblems import EmblemTabs, variant_titles

FIRE: Colour = (184, 82, 20)
ASH: Colour = (58, 68, 88)
UNDER_WAY = "under way"
# The icon and the name of each state that a day can be in.
STATES: dict[str, tuple[str, str]] = {
    DailyMark.ON_THE_DAY: ("flame", N_("Won on the day")),
    DailyMark.LATER: ("check", N_("Won another day")),
    UNDER_WAY: ("play", N_("Under way")),
    DailyMark.TRIED: ("cross", N_("Tried")),
}


class _Record(NamedTuple):
    mark: DailyMark | None
    stars: int
    under_way: bool

    @property
    def state(self) -> str | None:
        return UNDER_WAY if self.under_way else self.mark


def _draw_state(canvas: Canvas, at: tuple[float, float], size: float, state: str) -> None:
    theme = canvas.theme
    inks: dict[str, Colour] = {DailyMark.LATER: theme.good, DailyMark.TRIED: theme.dim}
    canvas.icon(STATES[state][0], at, size, inks.get(state, theme.accent))


def _draw_legend(canvas: Canvas, rect: FRect) -> None:
    for (state, (_icon, name)), row in zip(STATES.items(), rows(rect, len(STATES), 0), strict=True):
        _draw_state(canvas, cut_left(row, 18, 6).center, 16, state)
        canvas.label(_(name), row, 16, canvas.theme.dim)


def _draw_streak(canvas: Canvas, rect: FRect, streak: int, best: int) -> None:
    draw_poster(canvas, rect, FIRE if streak else ASH)
    inside = rect.inflate(-16, -16)
    record, name, count = cut_top(inside, 24), cut_bottom(inside, 28), cut_bottom(inside, 48)
    if best:
        words = _("Record: {count}").format(count=number_words(best))
        canvas.label(words, record, 16, WHITE, "Bold", "centre")
    canvas.icon(
        "flame", inside.center, min(110, inside.h), GOLD if streak else mix(ASH, WHITE, 0.4)
    )
    canvas.label(number_words(streak), count, 50, WHITE, "Black", "centre")
    canvas.label(_("Daily streak"), name, 18, CREAM, "Semibold", "centre")


class _Day(Clickable):
    def __init__(
        self, rect: FRect, deal: Deal, record: _Record, today: date, play: Callable[[], object]
    ) -> None:
        assert deal.daily
        facts = [level_title(deal.level)]
        facts += [_(STATES[record.state][1])] if record.state else []
        facts += [stars_words(record.stars)] if record.stars else []
        words = " · ".join(facts)
        super().__init__(rect, deal.daily.isoformat(), day_words(deal.daily), play, words)
        self.enabled, self._is_today = deal.daily <= today, deal.daily == today
        self.tip = words if self.enabled else ""
        self.context = weekday_words(deal.daily.weekday())
        self._day, self._level, self._record = deal.daily.day, deal.level, record

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect, record = canvas.theme, self.rect, self._record
        ablaze = record.mark is DailyMark.ON_THE_DAY
        self.draw_plate(canvas, look, primary=self._is_today and not ablaze and not record.state)
        ink = self.inks(canvas, self._is_today and not record.state)[0]
        if ablaze:
            ink, fire = WHITE, mix(FIRE, BLACK, 0.05 if look.pointer else 0.22)
            canvas.box(rect, fire, mix(FIRE, GOLD, 0.4))
        if self._is_today:
            canvas.box(rect, None, theme.accent, thickness=3)
        inside = rect.inflate(-14, -8)
        head = cut_top(inside, 24)
        canvas.label(str(self._day), head, 20, ink, "Black" if self.enabled else "Regular")
        if not self.enabled:
            return
        corner, size = (head.right - 8, head.centery), min(30, inside.h * 0.8)
        if record.stars:
            if ablaze and record.state:
                canvas.icon(STATES[record.state][0], corner, 18, GOLD)
            elif record.state:
                _draw_state(canvas, corner, 16, record.state)
            hollow = mix(FIRE, BLACK, 0.55) if ablaze else None
            draw_stars(canvas, inside.center, min(size, (rect.w - 6) / 3), record.stars, hollow)
        elif record.state:
            draw_level(canvas, corner, 14, self._level)
            _draw_state(canvas, inside.center, size * 0.8, record.state)
        elif self._is_today:
            draw_level(canvas, corner, 14, self._level, ink)
            canvas.icon("cards", inside.center, size, ink)
        else:
            draw_level(canvas, corner, 14, self._level)


class DailyScene(RecordPage[CalendarFacts]):
    def __init__(self, host: Host, feed: Feed[CalendarFacts]) -> None:
        super().__init__(host, feed)
        self._month, self.focus = self.facts.today.replace(day=1), self.facts.today.isoformat()

    def _choose(self, variant: Variant) -> None:
        self.feed.choose(variant=variant)

    def _turn(self, months: int) -> None:
        month = (self._month + timedelta(days=32 if months > 0 else -1)).replace(day=1)
        if FIRST_DAILY <= month <= self.facts.today:
            self._month = month

    def shortcut(self, key: Key) -> None:
        if key.action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._turn(1 if key.action is Action.PAGE_DOWN else -1)
        else:
            super().shortcut(key)

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("Calendar"), 1060, 680)
        tabs = cut_right(header, min(header.w, 370))
        self.add(EmblemTabs(tabs, variant_titles(), self.facts.variant, self._choose))
        if canvas.portrait:
            tally = cut_bottom(body, 290, 10)
            streak = cut_left(tally, tally.w / 2, 10)
        else:
            tally = cut_right(body, max(216, body.w * 0.24), 10)
            streak = cut_top(tally, tally.h - 300, 10)
        month = self._month
        days = [month.replace(day=n + 1) for n in range(monthrange(month.year, month.month)[1])]
        self._leaf(canvas, self.sheet(body), days)
        now, best = self.facts.dailies.streak, self.facts.dailies.best_streak
        draw = partial(_draw_streak, streak=now, best=best)
        self.add(Picture(streak, draw, _("Daily streak"), number_words(now), id="streak"))
        self._tally(canvas, self.sheet(tally), days)

    def _leaf(self, canvas: Canvas, area: FRect, days: list[date]) -> None:
        heading = cut_top(area, 38, 6)
        earlier, later = cut_left(heading, 48), cut_right(heading, 48)
        back, forward = days[0] > FIRST_DAILY, days[-1] < self.facts.today
        turn_back, turn_on = partial(self._turn, -1), partial(self._turn, 1)
        self.add(IconButton(earlier, "earlier", _("Earlier"), "left", turn_back, enabled=back))
        self.add(Heading(heading, month_words(days[0]), 26, weight="Black", align="centre"))
        self.add(IconButton(later, "later", _("Later"), "right", turn_on, enabled=forward))
        for weekday, cell in enumerate(columns(cut_top(area, 24, 4), 7, 6)):
            self.add(Label(cell, weekday_words(weekday), 16, canvas.theme.dim, align="centre"))
        offset, dailies = days[0].weekday(), self.facts.dailies
        weeks = rows(area, -(-(offset + len(days)) // 7), 6)
        cells = [cell for week in weeks for cell in columns(week, 7, 6)][offset:]
        for day, cell in zip(days, cells, strict=False):
            deal, stars = daily_deal(self.facts.variant, day), dailies.stars.get(day, 0)
            record = _Record(dailies.marks.get(day), stars, day in self.facts.under_way)
            self.add(_Day(cell, deal, record, self.facts.today, self.going(routes.OpenDeal(deal))))

    def _tally(self, canvas: Canvas, area: FRect, days: list[date]) -> None:
        theme, won = canvas.theme, sum(day in self.facts.dailies.stars for day in days)
        count = _("{have} of {need}").format(have=won, need=len(days))
        self.add(Label(cut_top(area, 38), count, 30, weight="Black", align="centre"))
        is_current = self.facts.today in days
        name, ink = _("Won this month") if is_current else _("Won"), theme.dim
        if won == len(days):
            name, ink = _("Month complete!"), theme.accent
        self.add(Label(cut_top(area, 38, 2), name, 17, ink, "Semibold", "centre"))
        bar = centred(cut_top(area, 12, 10), 260, 12)
        self.add(Picture(bar, partial(draw_progress, share=won / len(days))))
        row, changes = cut_top(area, 40, 8), change_words(self.facts.now)
        self.add(Label(row, changes, 18, theme.accent, "Bold", "centre", "changes"))
        self.add(Picture(area, _draw_legend))


def open_calendar(host: Host) -> Scene:
    return DailyScene(host, Feed(host.session, gather_calendar, variant=host.variant))
