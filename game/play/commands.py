"""What can be asked of a controller, besides a move. Every input device ends in these."""

from enum import Enum, auto
from typing import NamedTuple

from game.play.answers import RevertedMove
from game.rules import Game, Move


class Command(Enum):
    """What the player can do at a table. Each is off until a mode lists it in `allows`."""

    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    # Go back to where the game could last be won, once the player has been told that it cannot.
    REWIND = auto()
    # Given again while the hint shows, it plays the hint.
    HINT = auto()
    VERDICT = auto()
    # Show the face-down cards of a knot.
    REVEAL = auto()
    # Let the last few moves of a win play themselves.
    FINISH = auto()
    # The window carries these out, since they lead away from the table.
    REVIEW = auto()
    NEW_DEAL = auto()
    PAUSE = auto()
    COPY = auto()
    PASTE = auto()


UNDOING = frozenset({Command.UNDO, Command.REDO, Command.RESTART})
HELP = frozenset({Command.HINT, Command.VERDICT, Command.REVEAL, Command.REWIND})


class TakeBack(NamedTuple):
    """Unmake the moves after `cursor`, so that redo cannot bring them back."""

    cursor: int
    reason: RevertedMove | None = None


class PlayOut(NamedTuple):
    """Play these moves, one by one, at a pace that can be watched."""

    line: tuple[Move, ...]


class Load(NamedTuple):
    """Put another game on the table."""

    game: Game


# Only a mode gives these.
ModeCommand = TakeBack | PlayOut | Load
