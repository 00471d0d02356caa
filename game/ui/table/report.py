"""A game's report as a short list: a headline, and as many of its lines as there is room for."""

from pygame import FRect

from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look, Role, Widget
from game.ui.kit.widgets.boxes import cut_left, cut_top

GAP, BULLET = 9, 16


class ReportLines(Widget):
    role = Role.TEXT

    def __init__(self, rect: FRect, lines: list[str]) -> None:
        super().__init__(rect, "report", " ".join(lines))
        self._lines = lines

    def draw(self, canvas: Canvas, look: Look) -> None:
        room, (headline, *lines) = self.rect.copy(), self._lines
        height = canvas.height_of(headline, 18, room.w, "Semibold")
        canvas.paragraph(headline, cut_top(room, height, GAP), 18, canvas.theme.accent, "Semibold")
        for line in lines:
            if (height := canvas.height_of(line, 16, room.w - BULLET)) <= room.h:
                row = cut_top(room, height, GAP)
                canvas.icon(
                    "spark", (cut_left(row, BULLET).x + 5, row.y + 11), 10, canvas.theme.dim
                )
                canvas.paragraph(line, row, 16)
