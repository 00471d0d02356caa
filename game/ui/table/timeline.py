"""A slider over a game's moves, solid where it could be won, with a pin at each losing move."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.coach import LosingMove
from game.i18n import _
from game.i18n.blame import blame_title
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look
from game.ui.kit.widgets.buttons import Clickable
from game.ui.kit.widgets.inputs import Slider
from game.ui.table.walkthrough import blame_sign

DASH, PIN = 9, 26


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

    def pin_places(self, moves: Sequence[float]) -> list[FRect]:
        """Above these moves, which are in order, and moved apart where they would touch."""
        width = min(PIN, self.rect.w / max(1, len(moves)))
        left, places = self.rect.x, []
        for index, move in enumerate(moves):
            last = self.rect.right - (len(moves) - index) * width
            left = min(max(left, self.x_of(move) - width / 2), last)
            places.append(FRect(left, self.rect.y - PIN, width, PIN))
            left += width
        return places


class Pin(Clickable):
    """A losing move on the timeline: filled if the move stands, and hollow if it was undone."""

    def __init__(
        self, rect: FRect, index: int, loss: LosingMove, go: Callable[[], object], blames: bool
    ) -> None:
        self._blame = loss.blame if blames else None
        words = (
            _("{blame} at move {number}, undone") if loss.undone else _("{blame} at move {number}")
        )
        name = blame_title(self._blame) if self._blame else _("Lost")
        label = words.format(blame=name, number=loss.game.cursor)
        super().__init__(rect, f"loss-{index + 1}", label, go)
        self.tip, self._loss = label, loss

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, rect = canvas.theme, self.rect
        icon, colour = blame_sign(self._blame)
        ground, ink = (theme.panel, colour) if self._loss.undone else (colour, theme.panel)
        disc = FRect(0, 0, PIN - 2, PIN - 2).inflate((4, 4) if look.pointer else (0, 0))
        disc.center = rect.center
        canvas.fill(FRect(rect.centerx - 1, rect.centery, 2, PIN - 6), colour)
        canvas.box(disc, ground, colour, disc.w / 2, 2)
        canvas.icon(icon, rect.center, 13, ink)
