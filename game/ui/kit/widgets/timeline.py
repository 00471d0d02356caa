"""A slider over a game's moves: solid where it could be won, broken where it was lost."""

from collections.abc import Callable

from pygame import FRect

from game.text import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.inputs import Slider

DASH = 9


class Timeline(Slider):
    def __init__(
        self,
        rect: FRect,
        move: int,
        moves: int,
        change: Callable[[int], object],
        winnable_until: int,
        lost_from: int | None,
    ) -> None:
        super().__init__(rect, "timeline", _("Timeline"), move, moves, change)
        self._winnable_until, self._lost_from = winnable_until, lost_from

    def draw_track(self, canvas: Canvas) -> None:
        theme, track = canvas.theme, self.track.inflate(0, 6)
        canvas.box(self.track, theme.line, radius=3)
        if self._winnable_until >= 0:
            end = min(track.right, self.x_of(self._winnable_until + 0.5))
            canvas.box(FRect(track.x, track.y, end - track.x, track.h), theme.good, radius=4)
        if self._lost_from is not None:
            start = max(track.x, self.x_of(self._lost_from - 0.5))
            for x in range(round(start) + 2, round(track.right), DASH):
                canvas.fill(FRect(x, track.y, DASH - 4, track.h), theme.bad)
