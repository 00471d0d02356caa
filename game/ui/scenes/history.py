"""Every attempt, newest first."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from pygame import FRect

from game.play.deals import Deal
from game.rules import VARIANTS, Game, Variant
from game.rules.notation import format_time
from game.store import Export, ExportError, Summary
from game.text import N_, _, ngettext
from game.text.cards import level_title, variant_title
from game.text.formats import (
    day_words,
    number_words,
    short_day_words,
)
from game.text.troubles import error_words, export_words
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.frames import Page, logo_picture
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Choice
from game.ui.kit.widgets.rowlist import BAR_WIDTH, RowList, Scroll

PAGE = 100
# Each column's heading and its share of the width.
COLUMNS = (
    (N_("Started"), 21),
    (N_("Variant"), 11),
    (N_("Deal"), 16),
    (N_("Level"), 15),
    (N_("Result"), 21),
    (N_("Time"), 9),
    (N_("Moves"), 7),
)
RESULT_COLUMN = 4
RESULTS = {"won": N_("Won"), "lost": N_("Lost"), "playing": N_("Playing")}


def _cells(rect: FRect) -> list[FRect]:
    rest = rect.copy()
    return [cut_left(rest, rect.w * share / 100) for _heading, share in COLUMNS]


def _values(row: Summary) -> tuple[str, ...]:
    started, result, level = (
        row.started.astimezone(),
        _(RESULTS[row.result]),
        level_title(row.level),
    )
    if row.winnable is False:
        result = _("{result}, unwinnable").format(result=result)
    elif row.assisted:
        result = _("{result}, assisted").format(result=result)
    return (
        f"{day_words(started)}, {started:%H:%M}",
        variant_title(row.variant),
        f"#{row.number}",
        _("Daily {day}").format(day=short_day_words(row.daily)) if row.daily else level,
        result,
        format_time(row.seconds),
        str(row.moves),
    )


class HistoryScene(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._variant: Variant | None = None
        self._result: str | None = None
        self._scroll = Scroll()
        self._export: Future[Export] | None = None
        self.focus = "attempts"

    def enter(self) -> None:
        self._count = self.session.store.history_count(self._variant, self._result)
        self._pages: dict[int, list[Summary]] = {}

    def _filter(self, variant: Variant | None, result: str | None) -> None:
        self._variant, self._result, self._scroll = variant, result, Scroll()
        self.enter()

    def _row(self, index: int) -> Summary | None:
        page, offset = divmod(index, PAGE)
        if page not in self._pages:
            if len(self._pages) > 4:
                self._pages.clear()
            store = self.session.store
            self._pages[page] = store.history(self._variant, self._result, page * PAGE, PAGE)
        return self._pages[page][offset] if offset < len(self._pages[page]) else None

    def build(self, canvas: Canvas) -> None:
        header, body = self.frame(canvas, _("History"), height=1100)
        results, variants = cut_right(header, 190, 8), cut_right(header, 270)
        variant, result = self._variant, self._result
        titles: dict[Variant | None, str] = {None: _("All")}
        titles |= {each: variant_title(each) for each in VARIANTS.values()}
        endings = {None: _("All"), "won": _("Won"), "lost": _("Lost")}
        self.add(
            Choice(
                variants,
                "variant",
                _("Variant"),
                titles,
                variant,
                lambda v: self._filter(v, result),
            )
        )
        self.add(
            Choice(results, "result", _("Result"), endings, result, partial(self._filter, variant))
        )
        footer = cut_bottom(body, 42, 12)
        inside = self.sheet(body)
        if self._count:
            self.add(Picture(cut_top(inside, 26, 2), self._draw_headings))
            self.add(
                RowList(
                    inside,
                    "attempts",
                    _("Attempts"),
                    self._count,
                    self._scroll,
                    self._draw_row,
                    self._row_words,
                    self._to_buttons,
                )
            )
        else:
            empty = (
                _("No games like that yet.")
                if variant or result
                else _("Your games will appear here.")
            )
            area = centred(inside, inside.w, 200)
            self.add(logo_picture(cut_top(area, 150, 18), self.session.variant))
            self.add(Label(area, empty, 20, canvas.theme.dim, align="centre"))
        chosen = bool(self._count)
        export = cut_right(footer, 130, 12)
        again, review, copy = columns(cut_left(footer, 480, 12), 3)
        self.add(
            Button(
                again, "play-again", _("Play again"), self._play_again, primary=True, enabled=chosen
            )
        )
        self.add(Button(review, "review", _("Review"), self._review, enabled=chosen, helps=True))
        self.add(Button(copy, "copy", _("Copy"), self._copy, Action.COPY, enabled=chosen))
        count = ngettext("{count} game", "{count} games", self._count).format(
            count=number_words(self._count)
        )
        self.add(Label(footer, count, 16, canvas.theme.dim, align="right"))
        stored = chosen or bool(variant or result)
        label = _("Exporting…") if self._export else _("Export CSV")
        self.add(Button(export, "export", label, self._start_export, enabled=stored))

    def _to_buttons(self) -> None:
        self.focus = "play-again"

    def _draw_headings(self, canvas: Canvas, rect: FRect) -> None:
        row = FRect(rect.x + 10, rect.y, rect.w - BAR_WIDTH - 20, rect.h)
        for (heading, _share), cell in zip(COLUMNS, _cells(row), strict=True):
            canvas.text(_(heading), cell.midleft, 14, canvas.theme.accent, "Bold")

    def _row_words(self, index: int) -> str:
        row = self._row(index)
        return ", ".join(_values(row)) if row else _("This game cannot be read.")

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        theme = canvas.theme
        if not (row := self._row(index)):
            canvas.text(_("This game cannot be read."), rect.midleft, 16, theme.dim)
            return
        icon, colour = {"won": ("check", theme.good), "lost": ("cross", theme.bad)}.get(
            row.result, ("ring", theme.accent)
        )
        for column, (value, cell) in enumerate(zip(_values(row), _cells(rect), strict=True)):
            if column == RESULT_COLUMN:
                canvas.icon(icon, cut_left(cell, 14, 6).center, 14, colour)
            ink = colour if column == RESULT_COLUMN else theme.text
            canvas.text(value, cell.midleft, 16, ink, fit=cell.w - 8)

    def _play_again(self) -> None:
        if row := self._row(self._scroll.selected):
            self.host.open(routes.OpenDeal(Deal(row.variant, row.number, row.level, row.daily)))

    def _review(self) -> None:
        self._with_game(lambda game: self.host.open(routes.Review(game)))

    def _copy(self) -> None:
        self._with_game(partial(copy_game, self.host))

    def _with_game(self, action: Callable[[Game], object]) -> None:
        row = self._row(self._scroll.selected)
        if row and (attempt := self.session.store.load(row.id)):
            action(attempt.game)
        else:
            self.host.say(_("The moves of that game cannot be read"))

    def _start_export(self) -> None:
        if not self._export:
            pool = ThreadPoolExecutor(1)
            self._export = pool.submit(self.session.store.export_csv)
            pool.shutdown(wait=False)

    def update(self, elapsed: float) -> None:
        if self._export and self._export.done():
            try:
                self.host.say(export_words(self._export.result()), 10)
            except ExportError as error:
                self.host.say(error_words(error), 10)
            self._export = None
            self.refresh()

    def place_toast(self, rect: FRect) -> None:
        super().place_toast(rect)
        rect.y -= 64
