"""Every attempt, newest first."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.i18n.cards import level_title
from game.i18n.deals import deal_words, stars_words
from game.i18n.formats import clock_words, day_words, number_words, short_day_words
from game.i18n.troubles import error_words, export_words
from game.play.deals import Deal
from game.play.session import Session
from game.rules import Variant
from game.rules.notation import format_time
from game.store import Attempt, Export, ExportError, Summary
from game.ui import routes
from game.ui.kit.art.colours import GOLD
from game.ui.kit.canvas import Align, Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.frames import logo_picture
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.signs import draw_creature, draw_level, draw_stars, variant_colour
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.emblems import EmblemTabs, variant_titles
from game.ui.kit.widgets.inputs import Choice
from game.ui.kit.widgets.rowlist import BAR_WIDTH, RowList, Scroll
from game.ui.kit.widgets.tips import draw_help_mark

# The history is read two pages at a time, which covers the view wherever it starts in the first.
HISTORY_PAGE = 40
# Each column's heading, its share of the width, and the side that it keeps to.
COLUMNS: tuple[tuple[str, int, Align], ...] = (
    (N_("Deal"), 25, "left"),
    (N_("Result"), 19, "left"),
    (N_("Score"), 11, "right"),
    (N_("Time"), 10, "right"),
    (N_("Moves"), 13, "right"),
    (N_("Started"), 22, "right"),
)


@dataclass(frozen=True, slots=True)
class HistoryFacts:
    """What the history shows: `count` attempts pass the two filters.

    `rows` has the readable ones near the view, by their place in the list.
    """

    variant: Variant | None
    result: str | None
    count: int
    rows: dict[int, Summary]


def gather_history(
    session: Session, variant: Variant | None = None, result: str | None = None, page: int = 0
) -> HistoryFacts:
    store, rows = session.store, dict[int, Summary]()
    for first in (page * HISTORY_PAGE, (page + 1) * HISTORY_PAGE):
        rows.update(enumerate(store.history(variant, result, first, HISTORY_PAGE), first))
    return HistoryFacts(variant, result, store.history_count(variant, result), rows)


def _cells(rect: FRect) -> list[FRect]:
    rest = rect.copy()
    return [cut_left(rest, rect.w * share / 100) for _heading, share, _side in COLUMNS]


def _result(row: Summary) -> str:
    if row.result == "won":
        return stars_words(row.stars)
    if row.result == "playing":
        return _("Under way")
    return _("Had no win") if row.winnable is False else _("Lost")


def _figures(row: Summary) -> tuple[str, ...]:
    started = row.started.astimezone()
    when = f"{day_words(started)}, {clock_words(started)}"
    return number_words(row.score), format_time(row.seconds), number_words(row.moves), when


def _draw_headings(canvas: Canvas, rect: FRect) -> None:
    row = FRect(rect.x + 10, rect.y, rect.w - BAR_WIDTH - 20, rect.h)
    for (heading, _share, side), cell in zip(COLUMNS, _cells(row), strict=True):
        canvas.label(_(heading), cell, 16, canvas.theme.accent, "Bold", side)


def _draw_deal(canvas: Canvas, cell: FRect, row: Summary) -> None:
    seal = centred(cut_left(cell, 28, 8), 28, 28)
    canvas.box(seal, variant_colour(row.variant), radius=7)
    draw_creature(canvas, seal.center, 25, row.variant, GOLD)
    draw_level(canvas, cut_left(cell, 16, 8).center, 16, row.level)
    if row.daily:
        canvas.icon("calendar", cut_left(cell, 17, 5).center, 17, canvas.theme.text)
    name = short_day_words(row.daily) if row.daily else f"#{row.number}"
    canvas.label(name, cell, 17, weight="Semibold")


def _draw_result(canvas: Canvas, cell: FRect, row: Summary) -> None:
    theme = canvas.theme
    if row.result == "won":
        draw_stars(canvas, cut_left(cell, 66).center, 23, row.stars)
        if row.assisted:
            draw_help_mark(canvas, (cell.x + 14, cell.centery))
        return
    icon, ink = ("play", theme.accent) if row.result == "playing" else ("cross", theme.bad)
    if row.winnable is False:
        icon, ink = "knot", theme.dim
    canvas.icon(icon, cut_left(cell, 20, 5).center, 15, ink)
    canvas.label(_result(row), cell, 16, ink, "Semibold")


class HistoryScene(RecordPage[HistoryFacts]):
    def __init__(
        self,
        host: Host,
        feed: Feed[HistoryFacts],
        load: Callable[[int], Attempt | None],
        export: Callable[[], Export],
    ) -> None:
        super().__init__(host, feed)
        self._load, self._write_files = load, export
        self._scroll, self.focus = Scroll(), "attempts"
        self._export: Future[Export] | None = None

    def _filter(self, variant: Variant | None, result: str | None) -> None:
        self.feed.choose(variant=variant, result=result)
        self._scroll = Scroll()

    def _row(self, index: int) -> Summary | None:
        self.feed.choose(page=self._scroll.top // HISTORY_PAGE)
        return self.facts.rows.get(index)

    def build(self, canvas: Canvas) -> None:
        self._scroll.selected = max(0, min(self._scroll.selected, self.facts.count - 1))
        header, body = self.frame(canvas, _("History"), 1000, 1100)
        titles: dict[Variant | None, str] = {None: _("All games")}
        titles.update(variant_titles().items())
        tabs, choose = (
            cut_right(header, min(header.w, 420)),
            partial(self._filter, result=self.facts.result),
        )
        self.add(EmblemTabs(tabs, titles, self.facts.variant, choose))
        footer, inside = cut_bottom(body, 44, 10), self.sheet(body)
        self._summary(cut_top(inside, 36, 6))
        if self.facts.count:
            self.add(Picture(cut_top(inside, 24, 6), _draw_headings))
            rows = self.facts.count, self._scroll, self._draw_row, self._row_words
            self.add(RowList(inside, "attempts", _("Attempts"), *rows, self._to_buttons))
        else:
            filtered = self.facts.variant or self.facts.result
            empty = _("No games like that yet.") if filtered else _("Your games will appear here.")
            area = centred(inside, inside.w, 230)
            self.add(logo_picture(cut_top(area, 180, 18), self.facts.variant or self.host.variant))
            self.add(Label(area, empty, 20, canvas.theme.dim, align="centre"))
        self._buttons(footer)

    def _summary(self, row: FRect) -> None:
        endings = {None: _("All"), "won": _("Won"), "lost": _("Lost")}
        choose = partial(self._filter, self.facts.variant)
        self.add(
            Choice(cut_right(row, 380), "result", _("Result"), endings, self.facts.result, choose)
        )
        count = ngettext("{count} game", "{count} games", self.facts.count)
        count = count.format(count=number_words(self.facts.count))
        self.add(Label(row.inflate(-20, 0), count, 22, weight="Black"))

    def _buttons(self, footer: FRect) -> None:
        again, review, copy, export = columns(footer, 4, 10)
        button, row = (
            partial(Button, enabled=bool(self.facts.count)),
            self._row(self._scroll.selected),
        )
        label = _("Continue") if row and row.result == "playing" else _("Play again")
        self.add(button(again, "play-again", label, self._play_again, primary=True, icon="play"))
        act = partial(self._with_attempt, self._review)
        self.add(
            button(review, "review", _("Review"), act, Action.REVIEW, helps=True, icon="review")
        )
        act = partial(self._with_attempt, lambda attempt: copy_game(self.host, attempt.game))
        self.add(button(copy, "copy", _("Copy"), act, Action.COPY, icon="copy"))
        stored = bool(self.facts.count or self.facts.variant or self.facts.result)
        label = _("Exporting…") if self._export else _("Export CSV")
        self.add(Button(export, "export", label, self._start_export, enabled=stored))

    def _to_buttons(self) -> None:
        self.focus = "play-again"

    def _row_words(self, index: int) -> str:
        if not (row := self._row(index)):
            return _("This game cannot be read.")
        named = zip(COLUMNS[2:], _figures(row), strict=True)
        figures = [f"{_(heading)} {value}" for (heading, *_rest), value in named]
        return ", ".join(
            [deal_words(Deal.of_summary(row)), level_title(row.level), _result(row), *figures]
        )

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        theme = canvas.theme
        if not (row := self._row(index)):
            canvas.label(_("This game cannot be read."), rect, 16, theme.dim)
            return
        (deal, result, points, *cells), (score, *values) = _cells(rect), _figures(row)
        _draw_deal(canvas, deal, row)
        _draw_result(canvas, result, row)
        ink = theme.text if row.result == "won" else theme.dim
        canvas.label(score, points, 18, ink, "Bold", "right")
        for value, cell in zip(values, cells, strict=True):
            canvas.label(value, cell, 16, theme.dim, align="right")

    def _play_again(self) -> None:
        if row := self._row(self._scroll.selected):
            self.host.open(routes.OpenDeal(Deal.of_summary(row)))

    def _review(self, attempt: Attempt) -> None:
        self.host.open(routes.OpenReview(attempt.game, attempt.undone))

    def _with_attempt(self, action: Callable[[Attempt], object]) -> None:
        row = self._row(self._scroll.selected)
        if row and (attempt := self._load(row.id)):
            action(attempt)
        else:
            self.host.say(_("The moves of that game cannot be read"))

    def _start_export(self) -> None:
        if not self._export:
            pool = ThreadPoolExecutor(1)
            self._export = pool.submit(self._write_files)
            pool.shutdown(wait=False)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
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


def open_history(host: Host) -> Scene:
    store = host.session.store
    return HistoryScene(host, Feed(host.session, gather_history), store.load, store.export_csv)
