"""Every attempt, newest first."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from pygame import FRect

from game.play.deals import LEVEL_TITLES, Deal
from game.rules import VARIANTS, Game, Variant
from game.rules.notation import format_time
from game.store import StoreError, Summary
from game.ui.kit.canvas import Canvas
from game.ui.kit.keys import Action
from game.ui.kit.widgets.base import Label, Picture
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.kit.widgets.inputs import Choice
from game.ui.kit.widgets.rowlist import BAR_WIDTH, RowList, Scroll
from game.ui.scenes.frames import Page, logo_picture
from game.ui.shell.app import App
from game.ui.wording import day_words

PAGE = 100
COLUMNS = {
    "Started": 21,
    "Variant": 11,
    "Deal": 16,
    "Level": 15,
    "Result": 21,
    "Time": 9,
    "Moves": 7,
}
TITLES: dict[Variant | None, str] = {None: "Both"}
TITLES.update((variant, variant.title) for variant in VARIANTS.values())
RESULTS: dict[str | None, str] = {None: "All", "won": "Won", "lost": "Lost"}


def _cells(rect: FRect) -> list[FRect]:
    rest = rect.copy()
    return [cut_left(rest, rect.w * share / 100) for share in COLUMNS.values()]


class HistoryScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._variant: Variant | None = None
        self._result: str | None = None
        self._scroll = Scroll()
        self._export: Future[Path] | None = None
        self.focus = "Attempts"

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
        header, body = self.frame(canvas, "History", height=1100)
        results, variants = cut_right(header, 190, 8), cut_right(header, 270)
        variant, result = self._variant, self._result
        self.add(Choice(variants, "Variant", TITLES, variant, lambda v: self._filter(v, result)))
        self.add(Choice(results, "Result", RESULTS, result, lambda r: self._filter(variant, r)))
        footer = cut_bottom(body, 42, 12)
        inside = self.sheet(body)
        if self._count:
            self.add(Picture(cut_top(inside, 26, 2), self._draw_headings))
            self.add(
                RowList(
                    inside, "Attempts", self._count, self._scroll, self._draw_row, self._to_buttons
                )
            )
        else:
            empty = (
                "No games like that yet." if variant or result else "Your games will appear here."
            )
            area = centred(inside, inside.w, 200)
            self.add(logo_picture(cut_top(area, 150, 18), self.session.variant))
            self.add(Label(area, empty, 20, canvas.theme.dim, align="centre"))
        go, chosen = self.app.go, bool(self._count)
        export = cut_right(footer, 130, 12)
        again, review, copy = columns(cut_left(footer, 480, 12), 3)
        self.add(Button(again, "Play again", self._play_again, primary=True, enabled=chosen))
        self.add(Button(review, "Review", lambda: self._with_game(go.review), enabled=chosen))
        self.add(
            Button(copy, "Copy", lambda: self._with_game(go.copy), Action.COPY, enabled=chosen)
        )
        count = f"{self._count:,} {'game' if self._count == 1 else 'games'}"
        self.add(Label(footer, count, 16, canvas.theme.dim, align="right"))
        stored = chosen or bool(variant or result)
        label = "Exporting…" if self._export else "Export CSV"
        self.add(Button(export, label, self._start_export, name="Export CSV", enabled=stored))

    def _to_buttons(self) -> None:
        self.focus = "Play again"

    def _draw_headings(self, canvas: Canvas, rect: FRect) -> None:
        row = FRect(rect.x + 10, rect.y, rect.w - BAR_WIDTH - 20, rect.h)
        for name, cell in zip(COLUMNS, _cells(row), strict=True):
            canvas.text(name, cell.midleft, 14, canvas.theme.accent, "Bold")

    def _draw_row(self, canvas: Canvas, rect: FRect, index: int) -> None:
        theme = canvas.theme
        if not (row := self._row(index)):
            canvas.text("This game cannot be read.", rect.midleft, 16, theme.dim)
            return
        started = row.started.astimezone()
        values = (
            f"{day_words(started)}, {started:%H:%M}",
            row.variant.title,
            f"#{row.number}",
            f"Daily {row.daily.day} {row.daily:%b}" if row.daily else LEVEL_TITLES[row.level],
            row.result.capitalize()
            + (", unwinnable" if row.winnable is False else ", assisted" if row.assisted else ""),
            format_time(row.seconds),
            str(row.moves),
        )
        icon, colour = {"won": ("check", theme.good), "lost": ("cross", theme.bad)}.get(
            row.result, ("ring", theme.accent)
        )
        for name, value, cell in zip(COLUMNS, values, _cells(rect), strict=True):
            if name == "Result":
                canvas.icon(icon, cut_left(cell, 14, 6).center, 14, colour)
            ink = colour if name == "Result" else theme.text
            canvas.text(value, cell.midleft, 16, ink, fit=cell.w - 8)

    def _play_again(self) -> None:
        if row := self._row(self._scroll.selected):
            self.app.go.open_deal(Deal(row.variant, row.number, row.level, row.daily))

    def _with_game(self, action: Callable[[Game], object]) -> None:
        row = self._row(self._scroll.selected)
        if row and (attempt := self.session.store.load(row.id)):
            action(attempt.game)
        else:
            self.app.say("The moves of that game cannot be read")

    def _start_export(self) -> None:
        if not self._export:
            pool = ThreadPoolExecutor(1)
            self._export = pool.submit(self.session.store.export_csv)
            pool.shutdown(wait=False)

    def update(self, elapsed: float) -> None:
        if self._export and self._export.done():
            try:
                self.app.say(f"Saved as {self._export.result()}", 10)
            except StoreError as error:
                self.app.say(str(error), 10)
            self._export = None
            self.refresh()

    def place_toast(self, rect: FRect) -> None:
        super().place_toast(rect)
        rect.y -= 64
