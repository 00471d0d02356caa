"""What a controller reports. The mode, motion, sound and speech each listen for themselves.

Where an event has a `game`, that is the game once the event has happened.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.play.answers import Answers, RevertedMove
from game.rules import Game, Move, Position
from game.rules.refusals import Refusal
from game.rules.score import Scoring


class Denial(Enum):
    """Why a mode refuses what the rules would allow."""

    VERDICTS_ARE_OFF = auto()
    NOT_THE_MARKED_MOVE = auto()
    NO_UNDO = auto()
    NO_HELP = auto()
    ALREADY_TRIED = auto()
    PLAYING_ITSELF = auto()
    OVER = auto()


class Moved(NamedTuple):
    game: Game
    before: Position
    move: Move
    scoring: Scoring
    automatic: bool = False


class Jumped(NamedTuple):
    """An undo, a redo, a restart or a rewind."""

    game: Game
    before: Position
    rewound: bool = False


class TakenBack(NamedTuple):
    """The mode has taken moves back. `was` is the game that still had them."""

    game: Game
    was: Game
    reason: RevertedMove | None = None


class Dealt(NamedTuple):
    game: Game


class Won(NamedTuple):
    """The game is won. It follows each move or redo that wins, and not only the first."""

    game: Game


class Lost(NamedTuple):
    """For a mode that `checks_moves`: a win was last known at `safe_cursor`, and none is left."""

    game: Game
    safe_cursor: int
    reason: RevertedMove


class Proven(NamedTuple):
    """For a mode that `checks_moves`: `line` wins from the present position."""

    game: Game
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Helped:
    """Help has just cost the player something, such as an unassisted win of this deal."""


class Answered(NamedTuple):
    answers: Answers


class Refused(NamedTuple):
    cause: Refusal | Denial


class ModeEvent:
    """The base class of a mode's own events, which only its presenter understands."""


TableChange = Moved | Jumped | TakenBack | Dealt
Event = TableChange | Won | Lost | Proven | Helped | Answered | Refused | ModeEvent
