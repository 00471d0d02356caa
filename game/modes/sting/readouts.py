"""Sting's part of the panel: the lives, and the clock that drains."""

import math

from pygame import FRect

from game.i18n import _
from game.modes.sting.mode import Sting
from game.modes.sting.runs import LIVES, LOW_SECONDS, START_SECONDS
from game.modes.sting.words import lives_words
from game.rules.notation import format_time
from game.ui.kit.art.colours import mix
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom
from game.ui.table.move_effects import CRIMSON


def is_low(mode: Sting) -> bool:
    return not mode.run.untimed and mode.run.seconds <= LOW_SECONDS


class LivesReadout(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, lives: int) -> None:
        super().__init__(rect, "lives", lives_words(lives))
        self._lives = lives

    def cell(self, life: int) -> FRect:
        return columns(centred(self.rect, 144, self.rect.h), LIVES, 0)[life]

    def draw(self, canvas: Canvas, look: Look) -> None:
        for life in range(LIVES):
            cell, left = self.cell(life), life < self._lives
            icon, colour = ("life", CRIMSON) if left else ("no-life", canvas.theme.line)
            canvas.icon(icon, cell.center, min(cell.w - 4, cell.h, 38), colour)


class CountdownReadout(Widget):
    """The seconds left, over a bar that empties."""

    role, live = Role.TEXT, True

    def __init__(self, rect: FRect, mode: Sting) -> None:
        self._mode = mode
        super().__init__(rect, "clock", _("Time left"), self._words())

    def _words(self) -> str:
        return format_time(math.ceil(self._mode.run.seconds))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, low, self.value = canvas.theme, is_low(self._mode), self._words()
        edge = CRIMSON if low else mix(theme.control, theme.line, 0.55)
        canvas.box(self.rect, theme.control, edge, radius=12, thickness=3 if low else 1.5)
        figure = self.rect.inflate(-20, -10)
        track = cut_bottom(figure, 7, 1).move(0, -3)
        ink, size = theme.bad if low else theme.text, min(42, figure.h)
        canvas.text(self.value, figure.center, size, ink, "Black", "centre", figure.w)
        canvas.box(track, theme.panel, radius=3.5)
        if share := min(1.0, math.ceil(self._mode.run.seconds) / START_SECONDS):
            track.w = max(7, track.w * share)
            canvas.box(track, CRIMSON if low else theme.good, radius=3.5)
