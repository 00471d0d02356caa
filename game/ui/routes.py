"""Everywhere that a scene can ask to go. `shell/routing.py` gives each route its scene."""

from collections.abc import Callable, Sequence

from game.play.controller import Controller
from game.play.deals import Deal
from game.play.modes.mode import Mode
from game.play.undone import Line
from game.rules import Game
from game.store import Run
from game.store.slips import Mistake
from game.ui.kit.host import Route
from game.ui.table.bar import Offer
from game.ui.table.board import Board


class Menu(Route):
    """Closes every other scene."""


class Table(Route):
    """The game in hand, straight over the menu."""

    deal_out: bool = False


class Practice(Route):
    game: Game


class Play(Route):
    """The table in a mode that is not counted. It replaces any other such table."""

    mode: Mode
    deal_out: bool = True


class Tutorial(Route):
    """The first lesson that the player has not finished."""


class Lessons(Route):
    """The page of them, straight over the menu."""


class Lesson(Route):
    """An `aside` leads back to the game that it was opened from."""

    id: str
    aside: bool = False


class Puzzles(Route):
    """The map, straight over the menu."""


class Puzzle(Route):
    id: str


class OwnMistake(Route):
    """Marks its deal as helped."""

    mistake: Mistake


class OpenDeal(Route):
    """Asks first if that would end the attempt under way, unless the player was `warned`."""

    deal: Deal
    warned: bool = False


class OpenGame(Route):
    """Practice if it has moves in it, else its deal."""

    game: Game


class Paste(Route):
    """The game on the clipboard."""


class Confirm(Route):
    title: str
    text: str
    yes: str
    action: Callable[[], object]


class UnderWay(Route): ...


class NewDeal(Route): ...


class DealByNumber(Route): ...


class Pause(Route): ...


class More(Route):
    offers: Sequence[Offer]


class Win(Route):
    """The celebration starts from where `board` has the cards."""

    controller: Controller
    board: Board
    undo: Callable[[], object]
    replay: Callable[[], object]


class Review(Route):
    """Marks the deal as helped. `undone` is None where those lines are not known."""

    game: Game
    undone: tuple[Line, ...] | None = ()


class StingHall(Route):
    """The first time, the explanation instead."""


class StingIntro(Route): ...


class OpenRun(Route):
    """The run of that number; else the one under way, unless a `fresh` one is wanted."""

    number: int | None = None
    fresh: bool = False
    warned: bool = False


class RunTable(Route):
    """Straight over the menu, and paused if the run has begun."""

    run: Run


class RunResult(Route):
    run: Run
    just_ended: bool = False


class Stats(Route): ...


class History(Route): ...


class Trophies(Route): ...


class Calendar(Route): ...


class Settings(Route): ...


class Help(Route): ...


class About(Route): ...
