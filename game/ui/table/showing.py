"""A table that the board shows for a while in place of the game's own."""

from game.rules import Position
from game.ui.kit.easing import STEP
from game.ui.table.marks import Marks


class Showing:
    """Shows `position` for some seconds, whatever the speed of animation. Subclasses show more."""

    def __init__(self, position: Position, seconds: float = 0.0) -> None:
        self._start, self._seconds = position, seconds
        self.age = 0.0

    @property
    def position(self) -> Position:
        return self._start

    @property
    def animating(self) -> bool:
        return True

    @property
    def over(self) -> bool:
        return self.age >= self._seconds

    def step(self) -> None:
        self.age += STEP

    def marks(self) -> Marks:
        return Marks()
