"""Where an arrow key takes the focus."""

from game.ui.kit.widgets.base import Widget


def nearest(start: Widget, controls: list[Widget], direction: tuple[int, int]) -> Widget:
    """The closest control that lies that way, preferring those in line; else `start`."""
    here = start.rect

    def gaps(widget: Widget) -> tuple[float, float]:
        there = widget.rect
        left, right = here.left - there.right, there.left - here.right
        up, down = here.top - there.bottom, there.top - here.bottom
        if direction[0]:
            return (right if direction[0] > 0 else left), max(up, down, 0)
        return (down if direction[1] > 0 else up), max(left, right, 0)

    ahead = [widget for widget in controls if widget is not start and gaps(widget)[0] > -1]
    if direction[0]:
        ahead = [widget for widget in ahead if gaps(widget)[1] < max(1, gaps(widget)[0] - 8)]
    return min(ahead, key=lambda w: round(gaps(w)[0] + 3 * gaps(w)[1]), default=start)
