"""A tour of every scene, for the screenshots and for the tests of how things look.

Each file here whose name has no leading underscore is an area. It has a generator,
`stops(player)`, that drives a fresh game from the menu and yields a name at each sight.
`ATTEMPTS = 400` gives it a veteran's store; without, it starts on a first launch.
Motion is left to settle before each stop, unless the name is a `Moving`.
"""

import importlib
import pkgutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tests.support.driver import NOON, Driver
from tests.support.history import fill

AREAS = [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]


class Moving(str):
    """The name of a stop that is caught in mid-motion."""


def tour(
    size: tuple[int, int], areas: Sequence[str] = AREAS, **settings: Any
) -> Iterator[tuple[str, Driver]]:
    for name in areas:
        area = importlib.import_module(f"{__name__}.{name}")
        attempts = getattr(area, "ATTEMPTS", 0)
        with tempfile.TemporaryDirectory() as folder:
            if attempts:
                fill(Path(folder), attempts, until=NOON)
            with Driver(Path(folder), size, tutorial_offered=bool(attempts), **settings) as player:
                for stop in area.stops(player):
                    if not isinstance(stop, Moving):
                        player.settle()
                    yield stop, player
