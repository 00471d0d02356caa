"""Two small charts: a line of shares, and bars of times."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n.formats import percent_words
from game.rules.notation import format_time
from game.ui.kit.art.paint import graph
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.boxes import cut_left

AXIS_WIDTH = 42


def _frame(canvas: Canvas, rect: FRect, labels: Sequence[str]) -> FRect:
    """Rules and their labels, top to bottom. Returns the area between them."""
    plot = rect.inflate(0, -12)
    axis = cut_left(plot, AXIS_WIDTH)
    for index, label in enumerate(labels):
        y = plot.y + plot.h * index / (len(labels) - 1)
        canvas.text(label, (axis.right - 7, y), 13, canvas.theme.dim, align="right", fit=40)
        canvas.fill(FRect(plot.x, y, plot.w, 0.7), canvas.theme.line)
    return plot


def draw_shares(canvas: Canvas, rect: FRect, shares: Sequence[float]) -> None:
    plot = _frame(canvas, rect, tuple(map(percent_words, (1, 0.5, 0))))
    if not shares:
        return
    shares = shares if len(shares) > 1 else [*shares, *shares]
    pen = canvas.px(2.5)
    area = canvas.to_pixels(plot).inflate(0, 2 * pen)
    points = tuple(
        (pen + (area.w - 2 * pen) * n / (len(shares) - 1), pen + (area.h - 2 * pen) * (1 - share))
        for n, share in enumerate(shares)
    )
    canvas.blit(graph(area.size, points, canvas.theme.accent, pen), area.x, area.y)


def draw_times(canvas: Canvas, rect: FRect, times: Sequence[float]) -> None:
    top = 120 * (int(max(times, default=0)) // 120 + 1)
    plot = _frame(canvas, rect, [format_time(seconds) for seconds in (top, top / 2, 0)])
    pitch = plot.w / max(len(times), 12)
    for index, seconds in enumerate(times):
        height = max(2, plot.h * seconds / top)
        bar = FRect(plot.x + pitch * (index + 0.15), plot.bottom - height, pitch * 0.7, height)
        canvas.fill(bar, canvas.theme.good)
