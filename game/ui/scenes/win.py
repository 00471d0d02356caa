"""The win: the cards fly into a wreath under fireworks, and then the result."""

import random

from game.rules.cards import SUITS
from game.rules.notation import format_time
from game.rules.sharing import format_result
from game.store import daily_streak
from game.text import _
from game.text.deals import deal_words
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_text
from game.ui.kit.easing import STEP, ease_out, lerp
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Figure, Label, Paragraph, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.table.sparks import Sparks
from game.ui.table.wreath import Wreath

SHOW_SECONDS = 3.6
# Whatever skipped the celebration, pressed twice, must not skip the result as well.
SKIP_GUARD = 0.4
FIREWORKS = 16


class WinScene(Scene):
    slides = False

    def __init__(self, host: Host, route: routes.Win) -> None:
        super().__init__(host)
        assert route.controller.mode.win
        self._route, self._win = route, route.controller.mode.win
        self._time = 0.0 if host.speed else SHOW_SECONDS
        self._sparks = Sparks()
        area = host.canvas.area
        self._wreath = Wreath(route.board, host.canvas)
        self._skipped_at = -SKIP_GUARD
        rng, theme = random.Random(self._win.game.number), host.canvas.theme
        for index in range(FIREWORKS if host.speed else 0):
            at = area.w * rng.uniform(0.1, 0.9), area.h * rng.uniform(0.12, 0.7)
            colour = (theme.accent, theme.good, theme.bad, theme.text)[index % 4]
            self._sparks.burst(at, 26, 420, SUITS[index % 4], colour, 0.2 + index * 0.16)
        host.sounds.play("win")

    @property
    def celebrating(self) -> bool:
        return self._time < SHOW_SECONDS

    @property
    def animating(self) -> bool:
        return self.celebrating or bool(self._sparks)

    def step(self) -> None:
        self._sparks.step(self.host.speed)
        if self.celebrating:
            self._time += STEP * self.host.speed
            if not self.celebrating:
                self.refresh()

    def _skip(self) -> None:
        self._time, self._skipped_at = SHOW_SECONDS, self.host.time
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
        just_skipped = self.host.time - self._skipped_at < SKIP_GUARD
        if just_skipped and key.action in (Action.CONFIRM, Action.STOCK):
            return
        if key.action is Action.UNDO:
            self.host.back()
            self._route.undo()
        else:
            super().press(key)

    def build(self, canvas: Canvas) -> None:
        if self.celebrating:
            return
        theme, win, mode = canvas.theme, self._win, self._route.controller.mode
        inside = self.add(Sheet(centred(canvas.area, 440, 388))).rect.inflate(-48, -40)
        self.add(Label(cut_top(inside, 46), _("You won!"), 40, theme.accent, "Black", "centre"))
        deal, moves = deal_words(mode.deal) if mode.deal else "", win.game.cursor - mode.first_move
        if mode.deal and mode.deal.daily and mode.counted:
            marks = self.session.store.daily_marks(mode.deal.variant)
            streak = daily_streak(marks, self.session.today())
            deal = _("{deal} · daily streak {streak}").format(deal=deal, streak=streak)
        self.add(Label(cut_top(inside, 22, 12), deal, 16, theme.dim, align="centre"))
        figures = {_("Time"): format_time(win.seconds), _("Moves"): str(moves)}
        figures |= {} if not mode.counted else {_("Streak"): str(win.streak)}
        cells = columns(cut_top(inside, 58, 10), len(figures))
        for (name, value), cell in zip(figures.items(), cells, strict=True):
            self.add(Figure(cell, value, name))
        colour = theme.good if win.best_time else theme.text
        self.add(
            Paragraph(cut_top(inside, 44, 12), self._remark(), 16, colour, "Semibold", "centre")
        )
        self.add(
            Button(
                cut_top(inside, 48, 8),
                "next-deal",
                _("Next deal"),
                self._next,
                Action.NEW,
                primary=True,
            )
        )
        first, second = columns(cut_top(inside, 40, 8), 2), columns(cut_top(inside, 40), 2)
        buttons = [
            ("replay", _("Replay this deal"), self._route.replay, None),
            ("review", _("Review"), self.going(routes.Review(win.game)), None),
            ("copy", _("Copy result"), self._copy, Action.COPY),
            ("menu", _("Menu"), self.going(routes.Menu()), Action.MENU),
        ]
        for (id, label, action, key), rect in zip(buttons, first + second, strict=True):
            enabled = not (not mode.counted and key is Action.COPY)
            self.add(
                Button(rect, id, label, action, key, enabled=enabled, size=16, flush_left=True)
            )

    def _remark(self) -> str:
        win, deal, store = self._win, self._win.game, self.session.store
        if not self._route.controller.mode.counted:
            return _("Practice games are not counted.")
        best = store.figures(deal.variant).best_seconds
        if win.assisted:
            return _("An assisted win.\nBest times are from unassisted wins only.")
        if win.best_time or best is None:
            return _("A new best time!")
        return _("Your best time is {time}.").format(time=format_time(best))

    def _next(self) -> None:
        variant = self._win.game.variant
        self.host.open(
            routes.OpenDeal(self.session.fresh_deal(variant, self.session.settings.level))
        )

    def _copy(self) -> None:
        win, deal = self._win, self._route.controller.mode.deal
        text = format_result(win.game, win.seconds, win.assisted, deal.daily if deal else None)
        copy_text(self.host, text, _("Copied: {text}").format(text=text))

    def draw(self, canvas: Canvas) -> None:
        self._wreath.draw(canvas, self._time + self.host.blend * STEP)
        self._sparks.draw(canvas)
        if self.celebrating:
            size = 12 * round(lerp(3, 7, ease_out(self._time / 0.5)))
            canvas.text(
                _("You won!"), canvas.area.center, size, canvas.theme.accent, "Black", "centre"
            )
        super().draw(canvas)
