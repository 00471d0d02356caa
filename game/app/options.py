"""What the command line asks of the window."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules import VARIANTS, NotationError, Variant
from game.rules.faults import Fault
from game.rules.parsing import Passage
from game.ui.routes import OpenGame, OpenRun, Route

# What to open. It is given the current variant, which is known only once the store is open.
Opening = Callable[[Variant], Route]


class Launch(NamedTuple):
    variant: Variant | None = None
    route: Opening | None = None
    fullscreen: bool | None = None
    size: tuple[int, int] | None = None
    language: str | None = None


def opening_of(passage: Passage, chosen: Variant | None = None) -> Opening:
    """Opens the game or run in a text.

    With no variant chosen, the text is read as each that it could be. Moves that are legal in only
    one of them settle which is meant.
    """
    if passage.is_run:
        run = OpenRun(passage.run().number)
        return lambda _variant: run
    games, refusals = {}, []
    for variant in [chosen] if chosen else VARIANTS.values():
        try:
            games[variant] = passage.game(variant)
        except NotationError as error:
            refusals.append(error)
    if not games:
        # A table of ten columns is best described as the variant that has ten.
        raise min(refusals, key=lambda error: error.cause.fault is Fault.COLUMN_COUNT)
    return lambda variant: OpenGame(games.get(variant) or next(iter(games.values())))
