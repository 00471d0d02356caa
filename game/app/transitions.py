"""How one scene gives way to the next. It only moves what was drawn, so it costs little."""

from dataclasses import dataclass, field

from game.ui.kit.compositor import DrawCommand
from game.ui.kit.easing import STEP, ease_out

SECONDS = 0.24
# How far a dialog rises, as a share of the window's height.
RISE = 0.05


def _moved(commands: list[DrawCommand], right: int, down: int) -> list[DrawCommand]:
    return [
        (source, x + right, y + down, width, height, from_x, from_y, opacity)
        for source, x, y, width, height, from_x, from_y, opacity in commands
    ]


def _between(commands: list[DrawCommand], start: int, end: int) -> list[DrawCommand]:
    """The parts of the commands that lie from `start` to `end`, across the window."""
    return [
        (source, left, y, right - left, height, from_x + left - x, from_y, opacity)
        for source, x, y, width, height, from_x, from_y, opacity in commands
        if (left := max(x, start)) < (right := min(x + width, end))
    ]


@dataclass
class Transition:
    """The change from one scene to the next.

    With a `heading` the scene pushes `leaving` out, to the left if it is 1. With 0 it rises.
    If it `wipes`, both stand still and only the edge between them moves, which repaints far less.
    """

    heading: int = 0
    leaving: list[DrawCommand] = field(default_factory=list)
    wipes: bool = False
    seconds: float = 0.0

    @property
    def over(self) -> bool:
        return self.seconds >= SECONDS

    def step(self, speed: float) -> None:
        self.seconds += STEP * speed

    def apply(self, arriving: list[DrawCommand], pixels: tuple[int, int]) -> list[DrawCommand]:
        (width, height), to_go = pixels, 1 - ease_out(self.seconds / SECONDS)
        if not self.heading:
            return _moved(arriving, 0, round(to_go * RISE * height))
        new = self.heading * round(to_go * width)
        old = new - self.heading * width
        if self.wipes:
            return _between(self.leaving, old, old + width) + _between(arriving, new, new + width)
        return _moved(self.leaving, old, 0) + _moved(arriving, new, 0)
