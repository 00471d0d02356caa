"""How one scene gives way to the next. It only moves what was drawn, so it costs little."""

from dataclasses import dataclass, field

from game.ui.kit.canvas import Canvas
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


@dataclass
class Transition:
    """The change from one scene to the next.

    With a `heading` the scene pushes `leaving` out, to the left if it is 1. With 0 it rises.
    """

    heading: int = 0
    leaving: list[DrawCommand] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def over(self) -> bool:
        return self.seconds >= SECONDS

    def step(self, speed: float) -> None:
        self.seconds += STEP * speed

    def apply(self, arriving: list[DrawCommand], canvas: Canvas) -> list[DrawCommand]:
        (width, height), to_go = canvas.pixels, 1 - ease_out(self.seconds / SECONDS)
        if not self.heading:
            return _moved(arriving, 0, round(to_go * RISE * height))
        right, leaving = self.heading * round(to_go * width), [] if canvas.thin else self.leaving
        return _moved(leaving, right - self.heading * width, 0) + _moved(arriving, right, 0)
