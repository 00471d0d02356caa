"""Requests to open something, as values. `app/routing.py` finds the code that answers each."""

from collections.abc import Callable
from dataclasses import dataclass

from game.play.deals import Deal
from game.rules import Game
from game.rules.position import Line


@dataclass(frozen=True)
class Route:
    """A request to open something. Its fields are passed by name to the opener."""


@dataclass(frozen=True)
class OpenMode(Route):
    """Opens a mode. `what` is the mode's to interpret; without it, its first page opens."""

    name: str
    what: str = ""


@dataclass(frozen=True)
class OpenDeal(Route):
    """Opens a deal. Unless `warned`, the player is asked first if that would end an attempt."""

    deal: Deal
    warned: bool = False


@dataclass(frozen=True)
class OpenGame(Route):
    """A bare deal opens as an attempt, unless `practice` is asked for. Any other is practice."""

    game: Game
    practice: bool = False


@dataclass(frozen=True)
class OpenRun(Route):
    """The run of that number, or else the one under way, or else a new one."""

    number: int | None = None


@dataclass(frozen=True)
class OpenReview(Route):
    """Opens a game's review, which counts as help. `undone` is None if it is not known."""

    game: Game
    undone: tuple[Line, ...] | None = ()


@dataclass(frozen=True)
class Confirm(Route):
    """Asks a question, and calls `action` if the player presses `yes`."""

    title: str
    text: str
    yes: str
    action: Callable[[], object]


@dataclass(frozen=True)
class OpenFile(Route):
    """Opens the first game or run in the file of that name."""

    name: str


class Paste(Route):
    """Open the game that is on the clipboard."""


class Menu(Route): ...


class UnderWay(Route): ...


class NewDeal(Route): ...


class DealByNumber(Route): ...


class Pause(Route): ...


class Stats(Route): ...


class History(Route): ...


class Trophies(Route): ...


class Today(Route): ...


@dataclass(frozen=True)
class OpenSettings(Route):
    """Opens the settings on one of their pages."""

    page: str = "general"


class Help(Route): ...


class About(Route): ...
