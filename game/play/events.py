"""What a controller reports. Motion, sound, speech and the mode each listen for themselves.

Where an event has a `game`, that is the game once the event has happened.
"""

from dataclasses import dataclass
from enum import Enum, auto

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


@dataclass(frozen=True, slots=True)
class Moved:
    game: Game
    before: Position
    move: Move
    scoring: Scoring
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class Jumped:
    """An undo, a redo, a restart or a rewind."""

    game: Game
    before: Position
    rewound: bool = False


@dataclass(frozen=True, slots=True)
class TakenBack:
    """`was` is the game with the moves that are now unmade."""

    game: Game
    was: Game


@dataclass(frozen=True, slots=True)
class Dealt:
    game: Game


@dataclass(frozen=True, slots=True)
class Won:
    """Follows the move or redo that wins, every time."""

    game: Game


@dataclass(frozen=True, slots=True)
class Lost:
    """Only in a mode that `watches`. A win was last known at `safe_cursor`, and none is left.

    With `by_one_move`, the move after `safe_cursor` is known to be the one that lost.
    """

    game: Game
    safe_cursor: int
    by_one_move: bool


@dataclass(frozen=True, slots=True)
class Blamed:
    """Follows each `Lost`, as a rule at once, but perhaps after further moves."""

    setback: RevertedMove


@dataclass(frozen=True, slots=True)
class Proven:
    """Only in a mode that `watches`: `line` wins from the present position."""

    game: Game
    line: tuple[Move, ...]


@dataclass(frozen=True, slots=True)
class Helped:
    pass


@dataclass(frozen=True, slots=True)
class Answered:
    answers: Answers


@dataclass(frozen=True, slots=True)
class Refused:
    cause: Refusal | Denial


@dataclass(frozen=True, slots=True)
class Announced:
    """`news` is a value of the mode's own."""

    news: object


Change = Moved | Jumped | TakenBack | Dealt
Event = Change | Won | Lost | Blamed | Proven | Helped | Answered | Refused | Announced
