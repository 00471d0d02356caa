"""The win: the cards fly into a wreath under fireworks, and then the result."""

import random

from game.play.sitting import Win
from game.rules.cards import SUITS
from game.rules.notation import format_result, format_time
from game.store import daily_streak
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP, ease_out, lerp
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Figure, Label, Paragraph, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.scenes.table import TableScene
from game.ui.shell.app import App
from game.ui.table.sparks import Sparks
from game.ui.table.wreath import Wreath
from game.ui.wording import deal_words

SHOW_SECONDS = 3.6
# Whatever skipped the celebration, pressed twice, must not skip the result as well.
SKIP_GUARD = 0.4
FIREWORKS = 16


class WinScene(Scene):
    def __init__(self, app: App, table: TableScene, win: Win) -> None:
        super().__init__(app)
        self._table, self._win = table, win
        self._time = 0.0 if app.speed else SHOW_SECONDS
        self._sparks = Sparks()
        area = app.canvas.area
        self._wreath = Wreath(table.board, app.canvas)
        self._skipped_at = -SKIP_GUARD
        rng, theme = random.Random(win.game.number), app.canvas.theme
        for index in range(FIREWORKS if app.speed else 0):
            at = area.w * rng.uniform(0.1, 0.9), area.h * rng.uniform(0.12, 0.7)
            colour = (theme.accent, theme.good, theme.bad, theme.text)[index % 4]
            self._sparks.burst(at, 26, 420, SUITS[index % 4], colour, 0.2 + index * 0.16)
        app.sounds.play("win")

    @property
    def celebrating(self) -> bool:
        return self._time < SHOW_SECONDS

    @property
    def animating(self) -> bool:
        return self.celebrating or bool(self._sparks)

    def step(self) -> None:
        self._sparks.step(self.app.speed)
        if self.celebrating:
            self._time += STEP * self.app.speed
            if not self.celebrating:
                self.refresh()

    def _skip(self) -> None:
        self._time, self._skipped_at = SHOW_SECONDS, self.app.time
        self._sparks.clear()
        self.refresh()

    def point(self, pointer: Pointer) -> bool:
        taken = not pointer.second_click and super().point(pointer)
        if self.celebrating and pointer.kind == "press":
            self._skip()
        return taken

    def press(self, key: Key) -> None:
        if self.celebrating:
            self._skip()
            if key.action not in (Action.NEW, Action.UNDO, Action.MENU, Action.COPY):
                return
        just_skipped = self.app.time - self._skipped_at < SKIP_GUARD
        if just_skipped and key.action in (Action.CONFIRM, Action.STOCK):
            return
        if key.action is Action.UNDO:
            self.app.pop()
            self._table.press(key)
        else:
            super().press(key)

    def build(self, canvas: Canvas) -> None:
        if self.celebrating:
            return
        theme, win, sitting, go = canvas.theme, self._win, self._table.sitting, self.app.go
        inside = self.add(Sheet(centred(canvas.area, 440, 388))).rect.inflate(-48, -40)
        self.add(Label(cut_top(inside, 46), "You won!", 40, theme.accent, "Black", "centre"))
        deal, moves = deal_words(sitting.deal), win.game.cursor - self._table.first_move
        if sitting.deal.daily and not sitting.practice:
            marks = self.session.store.daily_marks(sitting.deal.variant)
            deal += f" · daily streak {daily_streak(marks, self.session.today())}"
        self.add(Label(cut_top(inside, 22, 12), deal, 16, theme.dim, align="centre"))
        figures = {"Time": format_time(win.seconds), "Moves": str(moves)}
        figures |= {} if sitting.practice else {"Streak": str(win.streak)}
        cells = columns(cut_top(inside, 58, 10), len(figures))
        for (name, value), cell in zip(figures.items(), cells, strict=True):
            self.add(Figure(cell, value, name))
        colour = theme.good if win.best_time else theme.text
        self.add(
            Paragraph(cut_top(inside, 44, 12), self._remark(), 16, colour, "Semibold", "centre")
        )
        self.add(Button(cut_top(inside, 48, 8), "Next deal", self._next, Action.NEW, primary=True))
        first, second = columns(cut_top(inside, 40, 8), 2), columns(cut_top(inside, 40), 2)
        buttons = [
            ("Replay this deal", self._table.replay, None),
            ("Review", lambda: go.review(win.game), None),
            ("Copy result", self._copy, Action.COPY),
            ("Menu", go.menu, Action.MENU),
        ]
        for (label, action, key), rect in zip(buttons, first + second, strict=True):
            enabled = not (sitting.practice and key is Action.COPY)
            self.add(Button(rect, label, action, key, enabled=enabled, size=16, flush_left=True))

    def _remark(self) -> str:
        win, deal, store = self._win, self._table.sitting.deal, self.session.store
        if self._table.sitting.practice:
            return "Practice games are not counted."
        best = store.figures(deal.variant).best_seconds
        if win.assisted:
            return "An assisted win.\nBest times are from unassisted wins only."
        if win.best_time or best is None:
            return "A new best time!"
        return f"Your best time is {format_time(best)}."

    def _next(self) -> None:
        variant = self._table.sitting.deal.variant
        self.app.go.open_deal(self.session.fresh_deal(variant, self.session.settings.level))

    def _copy(self) -> None:
        win = self._win
        text = format_result(win.game, win.seconds, win.assisted, self._table.sitting.deal.daily)
        self.app.go.copy_text(text, f"Copied: {text}")

    def draw(self, canvas: Canvas) -> None:
        self._wreath.draw(canvas, self._time + self.app.blend * STEP)
        self._sparks.draw(canvas)
        if self.celebrating:
            size = 12 * round(lerp(3, 7, ease_out(self._time / 0.5)))
            canvas.text(
                "You won!", canvas.area.center, size, canvas.theme.accent, "Black", "centre"
            )
        super().draw(canvas)
