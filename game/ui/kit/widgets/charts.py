"""The rules behind a chart, and a chart of times."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.notation import format_time
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.boxes import cut_left

AXIS_WIDTH = 42


def draw_rules(canvas: Canvas, rect: FRect, labels: Sequence[str]) -> FRect:
    """Rules and their labels, top to bottom. Returns the area between them."""
    plot = rect.inflate(0, -12)
    axis = cut_left(plot, AXIS_WIDTH)
    for index, label in enumerate(labels):
        y = plot.y + plot.h * index / (len(labels) - 1)
        canvas.text(label, (axis.right - 7, y), 13, canvas.theme.dim, align="right", fit=40)
        canvas.fill(FRect(plot.x, y, plot.w, 0.7), canvas.theme.line)
    return plot


def draw_times(canvas: Canvas, rect: FRect, times: Sequence[float]) -> None:
    top = 120 * (int(max(times, default=0)) // 120 + 1)
    plot = draw_rules(canvas, rect, [format_time(seconds) for seconds in (top, top / 2, 0)])
    pitch = plot.w / max(len(times), 12)
    for index, seconds in enumerate(times):
        height = max(2, plot.h * seconds / top)
        bar = FRect(plot.x + pitch * (index + 0.15), plot.bottom - height, pitch * 0.7, height)
        canvas.fill(bar, canvas.theme.good)
