"""The parts of the statistics page: the banner, a row for each level, and a row for each record."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _
from game.i18n.deals import stars_words
from game.i18n.formats import day_words, number_words, percent_words, short_day_words
from game.rules import Variant
from game.rules.levels import LEVELS_AND_ANY
from game.rules.notation import format_time
from game.store import AttemptFigures, Summary
from game.ui.kit.art.colours import CREAM, GOLD, INK, WHITE, Colour, mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.signs import (
    draw_creature,
    draw_level,
    draw_poster,
    draw_progress,
    draw_stars,
    level_colour,
    variant_colour,
)
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Clickable

NONE = "–"
_MEDALS: tuple[Colour, ...] = (GOLD, (204, 212, 222), (214, 150, 100))
_SPLIT_ICONS = {"daily": "calendar", "unassisted": "star"}


class Measure(NamedTuple):
    name: str
    icon: str
    words: Callable[[AttemptFigures], str]


MEASURES = (
    Measure(N_("Played"), "cards", lambda f: number_words(f.played)),
    Measure(N_("Wins"), "check", lambda f: number_words(f.won)),
    Measure(N_("Win rate"), "stats", lambda f: percent_words(f.win_rate) if f.played else NONE),
    Measure(N_("Streak"), "flame", lambda f: number_words(f.streak)),
    Measure(N_("Best streak"), "trophy", lambda f: number_words(f.best_streak)),
    Measure(
        N_("Best time"),
        "clock",
        lambda f: NONE if f.best_seconds is None else format_time(f.best_seconds),
    ),
)
# Those that a level's row has a column for. The banner is the key to their icons.
_IN_COLUMNS = MEASURES[2:]


def _spoken(figures: AttemptFigures) -> str:
    return ", ".join(f"{_(each.name)} {each.words(figures)}" for each in MEASURES)


def _measure_cells(row: FRect) -> list[FRect]:
    return columns(cut_right(row, max(188, row.w * 0.4), 6), len(_IN_COLUMNS), 2)


def draw_measure_icons(canvas: Canvas, rect: FRect) -> None:
    for measure, cell in zip(_IN_COLUMNS, _measure_cells(rect.copy()), strict=True):
        canvas.icon(measure.icon, cell.center, 18, canvas.theme.accent)


class OverallBanner(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, variant: Variant, figures: AttemptFigures) -> None:
        super().__init__(rect, "overall", _("All games"), _spoken(figures))
        self._variant, self._figures = variant, figures

    def draw(self, canvas: Canvas, look: Look) -> None:
        inside = self.rect.inflate(-20, -12)
        emblem = cut_left(inside, inside.h, 4)
        light = (emblem.centerx - self.rect.x) / self.rect.w, 0.5
        draw_poster(canvas, self.rect, variant_colour(self._variant), light)
        draw_creature(canvas, emblem.center, emblem.h * 0.92, self._variant, GOLD)
        for measure, column in zip(MEASURES, columns(inside, len(MEASURES), 4), strict=True):
            cell = centred(column, column.w, 98)
            canvas.icon(measure.icon, cut_top(cell, 24).center, 20, GOLD)
            value = measure.words(self._figures)
            canvas.label(value, cut_top(cell, 36), 34, WHITE, "Black", "centre")
            canvas.label(_(measure.name), cell, 16, CREAM, "Semibold", "centre")


class SplitRow(Widget):
    """A level, or the dailies, or the games that had no help."""

    role = Role.TEXT

    def __init__(self, rect: FRect, split: str, name: str, figures: AttemptFigures) -> None:
        super().__init__(rect, f"split-{split}", name, _spoken(figures))
        self._split, self._figures = split, figures

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, row, figures = canvas.theme, self.rect.copy(), self._figures
        cells, sign = _measure_cells(row), cut_left(row, 20, 8).center
        if self._split in LEVELS_AND_ANY:
            draw_level(canvas, sign, 18, self._split)
        else:
            canvas.icon(_SPLIT_ICONS[self._split], sign, 18, theme.dim)
        bar = centred(cut_right(row, max(76, row.w - 170), 6), 300, 26)
        canvas.label(self.label, row, 17, weight="Semibold")
        colour = level_colour(theme, self._split)
        draw_progress(canvas, cut_bottom(bar, 7), figures.win_rate, colour)
        count = f"{number_words(figures.won)} / {number_words(figures.played)}"
        canvas.label(count, bar, 15, theme.dim, align="centre")
        for measure, cell in zip(_IN_COLUMNS, cells, strict=True):
            canvas.label(measure.words(figures), cell, 17, weight="Semibold", align="centre")


class StarCount(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, stars: int, wins: int) -> None:
        super().__init__(rect, f"stars-{stars}", stars_words(stars), number_words(wins))
        self._stars = stars

    def draw(self, canvas: Canvas, look: Look) -> None:
        rest = self.rect.copy()
        draw_stars(canvas, cut_top(rest, 24).center, 22, self._stars)
        canvas.label(self.value, rest, 22, weight="Black", align="centre")


class RecordRow(Clickable):
    """A place in the top ten. Pressing it opens that deal, to beat it."""

    def __init__(
        self, rect: FRect, place: int, record: str, win: Summary, play: Callable[[], object]
    ) -> None:
        self._place, self._win = place, win
        self._day = day_words(win.started.astimezone())
        super().__init__(rect, f"record-{place + 1}", record, play, self._day)
        self.tip = _("Play #{number} again").format(number=win.number)
        self.context = str(place + 1)

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, row = canvas.theme, self.rect.copy()
        if look.pointer:
            canvas.box(row.inflate(8, 0), theme.control, radius=7)
        medal, ink = centred(cut_left(row, 24, 8), 21, 21), theme.dim
        if self._place < len(_MEDALS):
            metal, ink = _MEDALS[self._place], INK
            canvas.box(medal, metal, mix(metal, INK, 0.3), 12, 1.5)
        canvas.text(number_words(self._place + 1), medal.center, 15, ink, "Bold", "centre")
        canvas.label(self.label, cut_left(row, 62, 4), 19, weight="Bold")
        draw_stars(canvas, cut_left(row, 46, 4).center, 16, self._win.stars)
        day = self._day
        if not canvas.fits(day, row, 16):
            day = short_day_words(self._win.started.astimezone())
        canvas.label(day, row, 16, theme.dim, align="right")
