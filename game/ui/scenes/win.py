"""The win: the cards fly into a wreath under fireworks, and then the result."""

import math
import random

import pygame
from pygame import FRect

from game.play.sitting import Win
from game.rules.cards import SUITS
from game.rules.notation import format_result, format_time
from game.store import daily_streak
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.easing import STEP, ease_out, lerp
from game.ui.input import Pointer
from game.ui.keys import Action, Key
from game.ui.scene import Scene
from game.ui.scenes.table import TableScene
from game.ui.table.sparks import Sparks
from game.ui.widgets.base import Label, Paragraph, Sheet
from game.ui.widgets.boxes import centred, columns, cut_top
from game.ui.widgets.buttons import Button

SHOW_SECONDS = 3.6
LAUNCH_GAP, FLIGHT_SECONDS = 0.036, 0.75
WREATH_CARD = 84
FIREWORKS = 16


class WinScene(Scene):
    def __init__(self, app: App, table: TableScene, win: Win) -> None:
        super().__init__(app)
        self._table, self._win = table, win
        self._time = 0.0 if app.speed else SHOW_SECONDS
        self._sparks = Sparks()
        board, area = table.board, app.canvas.area
        # Aces first, since they are on top; each start is a share of the window.
        self._cards = [card for cards in table.position.columns for card in reversed(cards)]
        width, height = app.canvas.pixels
        self._starts = {
            card: (
                (slot.x + board.deck.width / 2) / width,
                (slot.y + board.deck.height / 4) / height,
            )
            for card, slot in board.layout.slots.items()
        }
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
        self._time = SHOW_SECONDS
        self._sparks.clear()
        self.refresh()

    def point(self, pointer: Pointer) -> bool:
        taken = super().point(pointer)
        if self.celebrating and pointer.kind == "press":
            self._skip()
        return taken

    def press(self, key: Key) -> None:
        if self.celebrating:
            self._skip()
            if key.action not in (Action.NEW, Action.UNDO, Action.MENU, Action.COPY):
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
        deal = f"{sitting.deal.variant.title} #{sitting.deal.number}"
        deal += f" · daily of {sitting.deal.daily}" if sitting.deal.daily else ""
        self.add(Label(cut_top(inside, 22, 12), deal, 16, theme.dim, align="centre"))
        figures = {"Time": format_time(win.seconds), "Moves": str(win.game.cursor)}
        figures |= {} if sitting.practice else {"Streak": str(win.streak)}
        cells = columns(cut_top(inside, 58, 10), len(figures))
        for (name, value), cell in zip(figures.items(), cells, strict=True):
            self.add(Label(cut_top(cell, 38), value, 32, weight="Bold", align="centre"))
            self.add(Label(cell, name, 15, theme.dim, align="centre"))
        colour = theme.good if win.best_time else theme.text
        self.add(
            Paragraph(cut_top(inside, 44, 12), self._remark(), 16, colour, "Semibold", "centre")
        )
        self.add(Button(cut_top(inside, 48, 8), "Next deal", self._next, Action.NEW, primary=True))
        first, second = columns(cut_top(inside, 40, 8), 2), columns(cut_top(inside, 40), 2)
        buttons = [
            ("Replay this deal", lambda: go.open_deal(sitting.deal), None),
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
            remark = "An assisted win. Best times are from unassisted wins only."
        elif win.best_time or best is None:
            remark = "A new best time!"
        else:
            remark = f"Your best time is {format_time(best)}."
        if deal.daily and (
            days := daily_streak(store.daily_marks(deal.variant), self.session.today())
        ):
            remark += f"\nDaily streak: {days} {'day' if days == 1 else 'days'}."
        return remark

    def _next(self) -> None:
        variant = self._table.sitting.deal.variant
        self.app.go.open_deal(self.session.fresh_deal(variant, self.session.settings.level))

    def _copy(self) -> None:
        win = self._win
        text = format_result(win.game, win.seconds, win.assisted, self._table.sitting.deal.daily)
        self.app.go.copy_text(text, f"Copied: {text}")

    def draw(self, canvas: Canvas) -> None:
        self._draw_wreath(canvas)
        self._sparks.draw(canvas)
        if self.celebrating:
            size = 12 * round(lerp(3, 7, ease_out(self._time / 0.5)))
            canvas.text(
                "You won!", canvas.area.center, size, canvas.theme.accent, "Black", "centre"
            )
        super().draw(canvas)

    def _draw_wreath(self, canvas: Canvas) -> None:
        area, deck = canvas.area, canvas.deck(WREATH_CARD)
        ring = centred(area, 900, 640, margin=30)
        now = self._time + self.app.blend * STEP * self.celebrating
        flights = [(now - n * LAUNCH_GAP) / FLIGHT_SECONDS for n in range(len(self._cards))]
        for card, flight in reversed(list(zip(self._cards, flights, strict=True))):
            if flight <= 0:
                share = self._starts[card]
                canvas.image(deck.turned(card, 0), (share[0] * area.w, share[1] * area.h))
        for index, (card, flight) in enumerate(zip(self._cards, flights, strict=True)):
            if flight <= 0:
                break
            (x, y), degrees = _wreath_place(ring, index / len(self._cards))
            if flight >= 1:
                canvas.image(deck.turned(card, degrees), (x, y))
                continue
            along, share = ease_out(flight), self._starts[card]
            hop = math.sin(math.pi * along) * 120
            at = lerp(share[0] * area.w, x, along), lerp(share[1] * area.h, y, along) - hop
            spin = (degrees - 360) * along
            canvas.image(pygame.transform.rotozoom(deck.turned(card, 0), spin, 1), at)


def _wreath_place(ring: FRect, share: float) -> tuple[tuple[float, float], float]:
    """A card's centre on the ring, clockwise from the bottom, and its turn in degrees."""
    angle = math.pi + share * math.tau
    across, up = ring.w / 2 - 36, ring.h / 2 - 36
    centre = ring.centerx + across * math.sin(angle), ring.centery - up * math.cos(angle)
    return centre, -math.degrees(math.atan2(up * math.sin(angle), across * math.cos(angle)))
