"""What the command line asks of the window."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import Variant
from game.ui.routes import Route


class Launch(NamedTuple):
    variant: Variant | None = None
    # What to open. It is given the current variant, which is known only once the store is open.
    route: Callable[[Variant], Route] | None = None
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    language: str | None = None
