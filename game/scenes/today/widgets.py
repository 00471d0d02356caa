"""The parts of the Today page: a task's row, the streak, a day, and the badges."""

from collections.abc import Callable
from datetime import date

from pygame import FRect

from game.i18n import _, ngettext
from game.i18n.deals import stars_words
from game.i18n.formats import day_words, month_words, number_words, weekday_words
from game.i18n.speech import listed
from game.i18n.title import streak_words
from game.i18n.trophies import tier_words
from game.scenes.badges import GOLD_TIER, NO_STARS, TASKS, TIER_STARS, MonthBadge
from game.scenes.today.facts import DailyTask, TodayFacts
from game.store import DailyMark
from game.ui.kit.art.badges import METALS
from game.ui.kit.art.colours import BLACK, CREAM, GOLD, INK, WHITE, Colour, mix
from game.ui.kit.art.months import MONTHS, month_badge
from game.ui.kit.art.text import Weight
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import draw_poster, draw_progress, draw_stars
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Clickable

FIRE: Colour = (184, 82, 20)
ASH: Colour = (58, 68, 88)

OnPress = Callable[[], object]


def _goal_words(badge: MonthBadge) -> str:
    if badge.tier == GOLD_TIER:
        return stars_words(badge.stars) if badge.stars else ""
    left = TIER_STARS[badge.tier] - badge.stars
    words = (
        ngettext("{count} star to bronze", "{count} stars to bronze", left),
        ngettext("{count} star to silver", "{count} stars to silver", left),
        ngettext("{count} star to gold", "{count} stars to gold", left),
    )
    return words[badge.tier].format(count=number_words(left))


def draw_task_mark(canvas: Canvas, rect: FRect, task: DailyTask, ink: Colour) -> None:
    """A tick once the task is done, and until then its own icon in a ring."""
    theme = canvas.theme
    if task.done:
        canvas.box(rect, theme.good, radius=rect.h / 2)
        canvas.icon("check", rect.center, rect.h * 0.58, theme.panel)
    else:
        canvas.box(rect, None, ink, rect.h / 2, 2)
        canvas.icon(task.icon, rect.center, rect.h * 0.54, ink)


class TaskRow(Clickable):
    def __init__(self, rect: FRect, task: DailyTask, is_next: bool, play: OnPress) -> None:
        state = stars_words(task.stars) if task.done else _("Not done")
        super().__init__(rect, task.id, task.title, play, f"{task.detail} · {state}")
        self._task, self._is_next = task, is_next

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.draw_plate(canvas, look, self._is_next)
        task, row = self._task, self.rect.inflate(-24, 0)
        ink, faint = self.inks(canvas, self._is_next)
        draw_task_mark(canvas, centred(cut_left(row, 44, 12), 44, 44), task, ink)
        if self._is_next and not task.stars:
            canvas.icon("play", cut_right(row, 28, 4).center, 22, ink)
        else:
            stars = centred(cut_right(row, 80, 4), 80, 32)
            if self._is_next:
                canvas.box(stars, canvas.theme.panel, radius=16)
            draw_stars(canvas, stars.center, 24, task.stars)
        one_line = canvas.fits(task.detail, FRect(0, 0, row.w, 22), 16)
        words = centred(row, row.w, 48 if one_line else 66)
        canvas.label(task.title, cut_top(words, 26), 20, ink, "Bold")
        canvas.label(task.detail, words, 16, faint)


class StreakBanner(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, streak: int, best: int) -> None:
        label = streak_words(streak) if streak else _("Start a streak")
        value = _("Win the daily deal on its day.")
        if streak:
            value = _("Record: {count}").format(count=number_words(best))
        super().__init__(rect, "streak", label, value)
        self._alight = streak > 0

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_poster(canvas, self.rect, FIRE if self._alight else ASH, (0.1, 0.5))
        row = centred(self.rect, self.rect.w - 32, 56)
        flame = GOLD if self._alight else mix(ASH, WHITE, 0.5)
        canvas.icon("flame", cut_left(row, 56, 10).center, 52, flame)
        canvas.label(self.label, cut_top(row, 32), 26, WHITE, "Black")
        canvas.label(self.value, row, 16, CREAM)


class DayCell(Clickable):
    """A date, with a pip for each task. It is alight if its deal was won on the day."""

    def __init__(self, rect: FRect, day: date, facts: TodayFacts, choose: OnPress) -> None:
        self._day, self._stars = day, facts.stars.get(day, NO_STARS)
        self._alight = facts.dailies.marks.get(day) is DailyMark.ON_THE_DAY
        self._chosen, self._is_today = day == facts.day, day == facts.today
        done = _("{have} of {need} done").format(have=sum(map(bool, self._stars)), need=TASKS)
        words = [done, stars_words(sum(self._stars))] + [_("Won on the day")] * self._alight
        super().__init__(rect, day.isoformat(), day_words(day), choose, " · ".join(words))
        self.enabled, self.context = day <= facts.today, weekday_words(day.weekday())
        self.tip = self.value if any(self._stars) and not self._chosen else ""

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect, complete = canvas.theme, self.rect, all(self._stars)
        ink, lit, unlit = self.inks(canvas)[0], theme.accent, theme.line
        if complete:
            ink, lit = INK, INK
            canvas.box(rect, mix(GOLD, WHITE, 0.3 if look.pointer else 0.1))
        elif self._alight:
            ink, lit, unlit = WHITE, mix(GOLD, WHITE, 0.3), mix(FIRE, BLACK, 0.6)
            canvas.box(rect, mix(FIRE, BLACK, 0.05 if look.pointer else 0.22))
        elif self.enabled:
            self.draw_plate(canvas, look)
        if self._chosen:
            canvas.box(rect.inflate(4, 4), None, theme.text, 11, 2.5)
        inside = rect.inflate(-10, -min(12, rect.h * 0.16))
        pips = columns(centred(cut_bottom(inside, 7), 44, 5), TASKS, 1.5)
        if self._alight:
            canvas.icon("flame", cut_right(inside, 12).center, 13, lit)
        weight: Weight = "Black" if self._is_today else "Semibold" if self.enabled else "Regular"
        canvas.text(str(self._day.day), inside.center, 18, ink, weight, "centre")
        if any(self._stars):
            for pip, stars in zip(pips, self._stars, strict=True):
                canvas.box(pip if stars else pip.inflate(0, -3), lit if stars else unlit, radius=2)


class BadgePoster(Clickable):
    """The month's badge, and the way to its next metal. Pressing it shows the year's badges."""

    def __init__(self, rect: FRect, badge: MonthBadge, shows_year: bool, press: OnPress) -> None:
        super().__init__(rect, "badge", tier_words(badge.tier), press, _goal_words(badge))
        self._badge = badge
        self._link = _("Calendar") if shows_year else _("All badges")
        self.context = listed(self._link, month_words(badge.month))

    def draw(self, canvas: Canvas, look: Look) -> None:
        badge, inside = self._badge, self.rect.inflate(-20, -12)
        place = cut_left(inside, min(inside.h, inside.w * 0.4), 10)
        sky = mix(MONTHS[badge.month.month - 1][0], BLACK, 0.3 if look.pointer else 0.42)
        draw_poster(canvas, self.rect, sky, (0.18, 0.5))
        canvas.image(month_badge(badge.month.month, badge.tier, canvas.px(place.w)), place.center)
        link = cut_top(inside, 22, -8)
        canvas.icon("right", cut_right(link, 16, 2).center, 16, CREAM)
        canvas.label(self._link, link, 16, CREAM, align="right")
        words = centred(inside, inside.w - 8, 100)
        canvas.label(self.label, cut_top(words, 32), 24, WHITE, "Black")
        canvas.label(self.value, cut_top(words, 24, 6), 17, CREAM, "Semibold")
        self._draw_way(canvas, words.inflate(-24, 0).move(-12, 0))

    def _draw_way(self, canvas: Canvas, rect: FRect) -> None:
        """A stretch for each metal, which ends in a stud over the stars that it takes."""
        stars, y = self._badge.stars, rect.y + 10
        stretches = zip(columns(rect, GOLD_TIER, 0), (0, *TIER_STARS), TIER_STARS, strict=False)
        studs = []
        for tier, (cell, start, need) in enumerate(stretches):
            won = tier < self._badge.tier
            share = 1 if won else max(0, stars - start) / (need - start)
            draw_progress(
                canvas, FRect(cell.x, y - 4, cell.w, 8), share, GOLD, mix(ASH, WHITE, 0.1)
            )
            studs.append((FRect(cell.right - 11, y - 11, 22, 22), METALS[tier], won, need))
        for stud, metal, won, need in studs:
            canvas.box(stud, metal if won else INK, metal, 11, 2.5)
            if won:
                canvas.icon("check", stud.center, 14, INK)
            canvas.text(number_words(need), (stud.centerx, y + 24), 15, CREAM, align="centre")


class MonthCell(Clickable):
    """A badge among those of its year. Pressing it turns the calendar to its month."""

    def __init__(self, rect: FRect, badge: MonthBadge, begun: bool, turn: OnPress) -> None:
        words = f"{tier_words(badge.tier)} · {stars_words(badge.stars)}"
        super().__init__(rect, f"{badge.month:%Y-%m}", month_words(badge.month), turn, words)
        self._badge, self.enabled, self.tip = badge, begun, f"{self.label} · {words}"

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.pointer and self.enabled:
            canvas.box(self.rect, canvas.theme.control)
        image = month_badge(
            self._badge.month.month, self._badge.tier, canvas.px(min(self.rect.size))
        )
        canvas.image(image, self.rect.center, 255 if self.enabled else 90)
