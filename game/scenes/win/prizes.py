"""What a win earned: its stars, its score, its trophies, and its place in the day."""

import math
from collections.abc import Callable, Iterator

from pygame import FRect, Surface
from pygame.math import clamp, lerp

from game.i18n import N_, _
from game.i18n.deals import stars_words
from game.i18n.formats import day_words, number_words
from game.i18n.title import left_today_words, streak_words
from game.scenes.awards import TrophyOrBadge, awards_words
from game.scenes.today.facts import TodayFacts
from game.scenes.today.widgets import FIRE, draw_task_mark
from game.store import DailyMark
from game.store.trophies import Trophy
from game.ui.kit.art.badges import badge
from game.ui.kit.art.colours import CREAM, GOLD, WHITE, mix
from game.ui.kit.art.months import month_badge
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star, glory
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.signs import draw_poster
from game.ui.kit.sounds import Speaker
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Clickable

STAR_SIZE, BADGE_SIZE = 88, 60
_BADGE_STEP, _MOST_BADGES = 20, 4
_FALLING_SIZES = range(4, 9)
FALL_SECONDS, COUNTING, STAR_GAP, _TROPHY_SECONDS = 0.24, 1.1, 0.42, 0.8
_STAR_NAMES = N_("Won"), N_("No help"), N_("Flawless")


def _glory(canvas: Canvas) -> Surface:
    return glory((canvas.px(660), canvas.px(220)), canvas.theme.trim)


def _star(canvas: Canvas, size: int, earned: bool = True) -> Surface:
    """`size` is one of `_FALLING_SIZES`."""
    return big_star(canvas.px(STAR_SIZE * size / _FALLING_SIZES[0]), earned, canvas.theme.hover)


def _badge(canvas: Canvas, award: TrophyOrBadge) -> Surface:
    if isinstance(award, Trophy):
        return badge(award.id, canvas.px(BADGE_SIZE), True)
    return month_badge(award.month.month, award.tier, canvas.px(BADGE_SIZE))


def pictures(canvas: Canvas, awards: list[TrophyOrBadge]) -> Iterator[Surface]:
    """All that is slow to draw here."""
    yield _glory(canvas)
    yield from (_star(canvas, size) for size in _FALLING_SIZES)
    yield from (_badge(canvas, award) for award in awards[:_MOST_BADGES])


def draw_glory(canvas: Canvas, sheet: FRect) -> None:
    if not canvas.theme.plain:
        canvas.image(_glory(canvas), (sheet.centerx, sheet.y + 112))


class Stars(Widget):
    role = Role.PICTURE
    live = True

    def __init__(self, rect: FRect, earned: int, fallen: Callable[[int], float]) -> None:
        """`fallen` gives the seconds since a star began to fall."""
        super().__init__(rect, "stars", stars_words(earned))
        self._earned, self._fallen = earned, fallen
        self._cells = columns(rect, len(_STAR_NAMES), 2)

    def centre_of(self, index: int) -> Point:
        return self._cells[index].centerx, self.rect.y + STAR_SIZE / 2

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme = canvas.theme
        for index, (cell, name) in enumerate(zip(self._cells, _STAR_NAMES, strict=True)):
            share = clamp(self._fallen(index) / FALL_SECONDS, 0, 1) * (index < self._earned)
            at = self.centre_of(index)
            if share < 1:
                canvas.image(_star(canvas, _FALLING_SIZES[0], earned=False), at)
            if share:
                size = round(lerp(_FALLING_SIZES[-1], _FALLING_SIZES[0], share**2))
                canvas.image(_star(canvas, size), at, round(255 * share))
            words = FRect(cell.x, cell.y + STAR_SIZE, cell.w, cell.h - STAR_SIZE)
            ink = theme.text if share == 1 else theme.dim
            canvas.label(_(name), words, 16, ink, "Semibold" if share == 1 else "Regular", "centre")


class Score(Widget):
    """The score, counting up. `counted` gives the share of the count that has passed."""

    role = Role.TEXT
    live = True

    def __init__(self, rect: FRect, score: int, counted: Callable[[], float]) -> None:
        super().__init__(rect, "score", _("Score"), number_words(score))
        self._score, self._counted = score, counted

    def draw(self, canvas: Canvas, look: Look) -> None:
        share = self._counted()
        shown = number_words(round(self._score * ease_out(share)))
        canvas.text(shown, self.rect.center, 54, None, "Black", "centre", passing=share < 1)


class NewAwards(Widget):
    """Badges drop in beside the name of the best. `age` gives the seconds since they began to."""

    role = Role.TEXT
    live = True

    def __init__(self, rect: FRect, awards: list[TrophyOrBadge], age: Callable[[], float]) -> None:
        super().__init__(rect, "awards", awards_words(awards))
        self._awards, self._age = awards[:_MOST_BADGES], age

    def draw(self, canvas: Canvas, look: Look) -> None:
        seconds, stack = self._age(), BADGE_SIZE + _BADGE_STEP * (len(self._awards) - 1)
        row = centred(self.rect, stack + 12 + canvas.width_of(self.label, 20, "Bold"), self.rect.h)
        place = cut_left(row, stack, 8)
        for index, award in enumerate(reversed(self._awards)):
            if share := clamp((seconds - 0.12 * index) / FALL_SECONDS, 0, 1):
                x = place.right - BADGE_SIZE / 2 - _BADGE_STEP * index
                at = x, place.centery - 30 * (1 - share) ** 2
                canvas.image(_badge(canvas, award), at, round(255 * share))
        if seconds > 0:
            canvas.label(self.label, row, 20, canvas.theme.accent, "Bold")


class DayStrip(Clickable):
    """After a daily: the streak, if this day is part of it, and the day's checklist."""

    def __init__(self, rect: FRect, day: TodayFacts, open_today: Callable[[], object]) -> None:
        dailies, done = day.dailies, len(day.tasks) - len(day.left)
        in_streak = dailies.streak and dailies.marks.get(day.day) is DailyMark.ON_THE_DAY
        label = streak_words(dailies.streak) if in_streak else day_words(day.day)
        value = _("{have} of {need} done").format(have=done, need=len(day.tasks))
        if day.day == day.today:
            value = left_today_words(len(day.left))
        super().__init__(rect, "today", label, open_today, value)
        self._tasks, self._icon = day.tasks, "flame" if in_streak else "calendar"

    def draw(self, canvas: Canvas, look: Look) -> None:
        draw_poster(canvas, self.rect, mix(FIRE, WHITE, 0.12 if look.pointer else 0), (0.06, 0.5))
        row = centred(self.rect, self.rect.w - 28, 48)
        canvas.icon(self._icon, cut_left(row, 40, 10).center, 38, GOLD)
        for task in reversed(self._tasks):
            draw_task_mark(canvas, centred(cut_right(row, 38, 6), 38, 38), task, CREAM)
        canvas.label(self.label, cut_top(row, 27), 22, WHITE, "Black")
        canvas.label(self.value, row, 16, CREAM, "Semibold")


class PrizeTimer:
    """Times the prizes: the score counts up, the stars land one by one, and then the trophies."""

    def __init__(self, sounds: Speaker, on_landing: Callable[[int], None]) -> None:
        self._sounds, self._on_landing = sounds, on_landing
        self._now = 0.0
        self._star_times: list[float] = []
        self._trophy_time: float | None = None

    @property
    def stars(self) -> int:
        return len(self._star_times)

    @property
    def _end(self) -> float:
        ends = [start + FALL_SECONDS for start in self._star_times]
        return max(COUNTING, *ends, (self._trophy_time or 0) + _TROPHY_SECONDS)

    @property
    def active(self) -> bool:
        return self._now < self._end

    def award(self, stars: int, trophies: bool) -> None:
        """Schedule the stars and trophies that are not scheduled yet, after those that are."""
        while self.stars < stars:
            self._star_times.append(self._next_turn())
        if trophies and self._trophy_time is None:
            self._trophy_time = self._next_turn() + 0.3

    def _next_turn(self) -> float:
        return max(self._now + 0.1, max(self._star_times, default=-math.inf) + STAR_GAP)

    def finish(self) -> None:
        self._now = self._end + 1

    def step(self, passed: float) -> None:
        before, self._now = self._now, self._now + passed
        for index, start in enumerate(self._star_times):
            if before < start + FALL_SECONDS <= self._now:
                self._sounds.play("star", index)
                self._on_landing(index)
        if self._trophy_time is not None and before < self._trophy_time <= self._now:
            self._sounds.play("trophy")

    def counted(self) -> float:
        return clamp(self._now / COUNTING, 0, 1)

    def star_age(self, index: int) -> float:
        return self._now - self._star_times[index] if index < self.stars else 0.0

    def trophy_age(self) -> float:
        return 0.0 if self._trophy_time is None else self._now - self._trophy_time
