"""The path of a run: nine boards, with the twists that end its acts and where the player is."""

from collections import Counter

from pygame import FRect

from game.i18n import _
from game.modes.sting.boards import twist_at
from game.modes.sting.drawings import twist_image
from game.modes.sting.parts import CRIMSON
from game.modes.sting.run import Run
from game.modes.sting.standing import BOARDS_AN_ACT, BOARDS_TO_WIN
from game.modes.sting.twists import TWISTS
from game.modes.sting.words import board_words
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import centred, columns

# A path lower than this has no room for numbers and pictures.
_SMALL = 30


class PathReadout(Widget):
    """The nine boards around board `stage`. Those before it have been cleared."""

    role = Role.PICTURE

    def __init__(self, rect: FRect, run: Run, stage: int, here: bool = True) -> None:
        # After the win the path slides on, an act at a time.
        first = max(0, (stage - (not here)) // BOARDS_AN_ACT - 2) * BOARDS_AN_ACT
        self._twists = {at: twist_at(run.number, at) for at in range(first, first + BOARDS_TO_WIN)}
        self._stage, self._here = stage, here
        self._stings = Counter(sting.stage for sting in run.stings)
        ahead = [
            _("Board {place}: {twist}").format(place=at + 1, twist=_(TWISTS[twist].name))
            for at, twist in self._twists.items()
            if twist and at >= stage and here
        ]
        super().__init__(rect, "path", _("Path"), ", ".join([board_words(stage), *ahead]))

    def draw(self, canvas: Canvas, look: Look) -> None:
        theme, cells = canvas.theme, columns(self.rect, BOARDS_TO_WIN, 0)
        thickness = 2 if self.rect.h < _SMALL else 4
        for stage, cell in zip(self._twists, cells[:-1], strict=False):
            road = FRect(cell.centerx, cell.centery - thickness / 2, cell.w, thickness)
            canvas.fill(road, theme.accent if stage < self._stage else theme.line)
        for (stage, twist), cell in zip(self._twists.items(), cells, strict=True):
            side = min(cell.size) * (1 if twist else 0.66)
            self._draw_stop(canvas, centred(cell, side, side), stage, twist)

    def _draw_stop(self, canvas: Canvas, stop: FRect, stage: int, twist: str) -> None:
        theme, done, small = canvas.theme, stage < self._stage, self.rect.h < _SMALL
        current = stage == self._stage and self._here
        fill = theme.accent if done else theme.text if current else theme.control
        edge = CRIMSON if twist and not done else theme.accent if done or current else theme.line
        canvas.box(stop, fill, edge, stop.w / 2, 1.5 if small else 2.5)
        if current:
            ring = stop.inflate(6, 6) if small else stop.inflate(10, 10)
            canvas.box(ring, None, theme.accent, ring.w / 2, 1.5 if small else 2.5)
        if small:
            return
        if twist:
            canvas.image(twist_image(twist, canvas.px(stop.w - 8)), stop.center)
        elif done:
            canvas.icon("check", stop.center, stop.w * 0.5, theme.on_accent)
        else:
            ink = theme.panel if current else theme.dim
            canvas.text(str(stage + 1), stop.center, 18, ink, "Black", "centre")
        for index in range(self._stings[stage]):
            mark = centred(stop, 20, 20).move(stop.w * 0.42 - 12 * index, stop.h * 0.38)
            canvas.box(mark, theme.panel, CRIMSON, 10, 1.5)
            canvas.icon("cross", mark.center, 11, CRIMSON)
