"""Everywhere that a scene can ask to go. `shell/routing.py` gives each route its scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.play.controller import Controller
from game.play.deals import Deal
from game.play.mode import Mode
from game.play.undone import Line
from game.rules import Game
from game.store import Run
from game.store.slips import Mistake
from game.ui.kit.host import Route
from game.ui.table.bar import ActionButton
from game.ui.table.board import Board


@dataclass(frozen=True)
class Menu(Route):
    """Closes every other scene."""


@dataclass(frozen=True)
class Table(Route):
    """The game in hand, straight over the menu."""

    deal_out: bool = False


@dataclass(frozen=True)
class Practice(Route):
    game: Game


@dataclass(frozen=True)
class Play(Route):
    """The table in a mode that is not counted. It replaces any other such table."""

    mode: Mode
    deal_out: bool = True


@dataclass(frozen=True)
class Tutorial(Route):
    """The first lesson that the player has not finished."""


@dataclass(frozen=True)
class Lessons(Route):
    """The page of them, straight over the menu."""


@dataclass(frozen=True)
class Lesson(Route):
    """An `aside` leads back to the game that it was opened from."""

    id: str
    aside: bool = False


@dataclass(frozen=True)
class Puzzles(Route):
    """The map, straight over the menu."""


@dataclass(frozen=True)
class Puzzle(Route):
    id: str


@dataclass(frozen=True)
class OwnMistake(Route):
    """Marks its deal as helped."""

    mistake: Mistake


@dataclass(frozen=True)
class OpenDeal(Route):
    """Asks first if that would end the attempt under way, unless the player was `warned`."""

    deal: Deal
    warned: bool = False


@dataclass(frozen=True)
class OpenGame(Route):
    """Practice if it has moves in it, else its deal."""

    game: Game


@dataclass(frozen=True)
class Paste(Route):
    """The game on the clipboard."""


@dataclass(frozen=True)
class Confirm(Route):
    title: str
    text: str
    yes: str
    action: Callable[[], object]


@dataclass(frozen=True)
class UnderWay(Route): ...


@dataclass(frozen=True)
class NewDeal(Route): ...


@dataclass(frozen=True)
class DealByNumber(Route): ...


@dataclass(frozen=True)
class Pause(Route): ...


@dataclass(frozen=True)
class More(Route):
    offers: Sequence[ActionButton]


@dataclass(frozen=True)
class Win(Route):
    """The celebration starts from where `board` has the cards."""

    controller: Controller
    board: Board
    undo: Callable[[], object]
    replay: Callable[[], object]


@dataclass(frozen=True)
class Review(Route):
    """Marks the deal as helped. `undone` is None where those lines are not known."""

    game: Game
    undone: tuple[Line, ...] | None = ()


@dataclass(frozen=True)
class StingHall(Route):
    """The first time, the explanation instead."""


@dataclass(frozen=True)
class StingIntro(Route): ...


@dataclass(frozen=True)
class OpenRun(Route):
    """The run of that number; else the one under way, unless a `fresh` one is wanted."""

    number: int | None = None
    fresh: bool = False
    warned: bool = False


@dataclass(frozen=True)
class RunTable(Route):
    """Straight over the menu, and paused if the run has begun."""

    run: Run


@dataclass(frozen=True)
class RunResult(Route):
    run: Run
    just_ended: bool = False


@dataclass(frozen=True)
class Stats(Route): ...


@dataclass(frozen=True)
class History(Route): ...


@dataclass(frozen=True)
class Trophies(Route): ...


@dataclass(frozen=True)
class Calendar(Route): ...


@dataclass(frozen=True)
class Settings(Route): ...


@dataclass(frozen=True)
class Help(Route): ...


@dataclass(frozen=True)
class About(Route): ...
