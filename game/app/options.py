"""What the command line asks of the window."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import Game, Variant


class Launch(NamedTuple):
    variant: Variant | None = None
    opening: Callable[[Variant], Game] | None = None
    daily: bool = False
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    # Straight into Sting, on the run of this number if one is given.
    sting: bool = False
    run: int | None = None
    puzzle: str | None = None
    language: str | None = None
