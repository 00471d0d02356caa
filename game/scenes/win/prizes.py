"""What a win earned: its stars, its score, and the trophies won or nearly won."""

import math
from collections.abc import Callable, Iterator

from pygame import FRect, Surface
from pygame.math import clamp, lerp

from game.i18n import N_, _, ngettext
from game.i18n.formats import number_words
from game.i18n.trophies import progress_words, trophy_description, trophy_title, unlock_words
from game.store.trophies import Achievement, Trophy
from game.ui.kit.art.badges import badge
from game.ui.kit.art.points import Point
from game.ui.kit.art.posters import big_star, glory
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.signs import draw_progress
from game.ui.kit.sounds import Speaker
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top

STAR_SIZE, BADGE_SIZE = 76, 78
_BADGE_STEP, _MOST_BADGES, _MOST_NAMED = 22, 4, 2
_LOCKED_SIZE = 64
_FALLING_SIZES = range(4, 9)
FALL_SECONDS, COUNTING, STAR_GAP, _TROPHY_SECONDS = 0.24, 1.1, 0.42, 0.8
_STAR_NAMES = N_("Won"), N_("No help"), N_("Flawless")


def _glory(canvas: Canvas) -> Surface:
    return glory((canvas.px(720), canvas.px(220)), canvas.theme.trim)


def _star(canvas: Canvas, size: int, earned: bool = True) -> Surface:
    """`size` is one of `_FALLING_SIZES`."""
    return big_star(canvas.px(STAR_SIZE * size / _FALLING_SIZES[0]), earned, canvas.theme.hover)


def _badge(canvas: Canvas, trophy: Trophy, earned: bool) -> Surface:
    return badge(trophy.id, canvas.px(BADGE_SIZE if earned else _LOCKED_SIZE), earned)


def pictures(canvas: Canvas, earned: list[Trophy], near: list[Achievement]) -> Iterator[Surface]:
    """All that is slow to draw here."""
    yield _glory(canvas)
    yield from (_star(canvas, size) for size in _FALLING_SIZES)
    yield from (_badge(canvas, trophy, True) for trophy in earned[:_MOST_BADGES])
    yield from (_badge(canvas, each.trophy, False) for each in near)


def draw_glory(canvas: Canvas, sheet: FRect) -> None:
    if not canvas.theme.plain:
        canvas.image(_glory(canvas), (sheet.centerx, sheet.y + 112))


class Stars(Widget):
    role = Role.PICTURE
    live = True

    def __init__(self, rect: FRect, earned: int, fallen: Callable[[int], float]) -> None:
        """`fallen` gives the seconds since a star began to fall."""
        words = ngettext("{count} star", "{count} stars", earned).format(count=earned)
        super().__init__(rect, "stars", words)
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
    """It counts up, and then says how it compares."""

    role = Role.TEXT
    live = True

    def __init__(
        self, rect: FRect, score: int, remark: str, is_best: bool, counted: Callable[[], float]
    ) -> None:
        super().__init__(rect, "score", _("Score"), f"{number_words(score)}. {remark}")
        self._score, self._remark, self._is_best, self._counted = score, remark, is_best, counted

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rest, share = canvas.theme, self.rect.copy(), self._counted()
        shown = number_words(round(self._score * ease_out(share)))
        at = cut_top(rest, 52).center
        canvas.text(shown, at, 52, theme.text, "Black", "centre", passing=share < 1)
        if share >= 1:
            ink = theme.good if self._is_best else theme.dim
            canvas.label(self._remark, rest, 16, ink, "Semibold", "centre")


class NewTrophies(Widget):
    role = Role.TEXT
    live = True

    def __init__(self, rect: FRect, trophies: list[Trophy], shown: Callable[[], float]) -> None:
        """`shown` gives the seconds since they began to appear."""
        count = len(trophies)
        label = ngettext("{count} new trophy!", "{count} new trophies!", count).format(count=count)
        unlocks = [words for each in trophies if (words := unlock_words(each))]
        names = [trophy_title(each) for each in trophies[: 1 if unlocks else _MOST_NAMED]]
        value = " · ".join(names + unlocks[:1])
        if count == 1:
            label = _("New trophy: {name}").format(name=names[0])
            value = unlocks[0] if unlocks else trophy_description(trophies[0])
        super().__init__(rect, "new-trophies", label, value)
        self._trophies, self._shown = trophies[:_MOST_BADGES], shown
        self._brief = names[0] if count == 1 else label

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, seconds = canvas.theme, self._shown()
        canvas.box(self.rect, theme.control, theme.accent if seconds > 0 else None)
        inside = self.rect.inflate(-10, -8)
        place = cut_left(inside, BADGE_SIZE + _BADGE_STEP * (len(self._trophies) - 1), 6)
        for index, trophy in enumerate(reversed(self._trophies)):
            if share := clamp((seconds - 0.12 * index) / FALL_SECONDS, 0, 1):
                x = place.right - BADGE_SIZE / 2 - _BADGE_STEP * index
                image = _badge(canvas, trophy, True)
                canvas.image(image, (x, place.centery - 30 * (1 - share) ** 2), round(255 * share))
        if seconds > 0:
            head = cut_top(inside, 28)
            fits = canvas.fits(self.label, head, 18, "Bold")
            canvas.label(self.label if fits else self._brief, head, 18, theme.accent, "Bold")
            canvas.label(self.value, inside.inflate(-4, 0).move(-2, 0), 16)


class NextTrophy(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, achievement: Achievement) -> None:
        trophy = achievement.trophy
        super().__init__(
            rect, f"trophy-{trophy.id}", trophy_title(trophy), trophy_description(trophy)
        )
        self._achievement = achievement

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, (trophy, have) = canvas.theme, (self._achievement.trophy, self._achievement.have)
        canvas.box(self.rect, None, theme.line)
        inside = self.rect.inflate(-10, -8)
        place = cut_left(inside, _LOCKED_SIZE, 6)
        canvas.image(_badge(canvas, trophy, False), place.center)
        head = cut_top(inside, 24)
        if trophy.need > 1:
            progress = progress_words(self._achievement)
            room = cut_right(head, canvas.width_of(progress, 16) + 6, 4)
            canvas.label(progress, room, 16, theme.dim)
            draw_progress(
                canvas, cut_bottom(inside, 9).inflate(-4, -4).move(-2, 0), have / trophy.need
            )
        canvas.label(self.label, head, 17, weight="Bold")
        canvas.label(self.value, inside, 16, theme.dim)


class PrizeTimer:
    """The score counts up, the stars land one by one, and then the trophies."""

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
        """What comes late takes its turn."""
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
