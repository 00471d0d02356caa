"""What a controller reports. Motion, sound, speech and the mode each listen for themselves.

Where an event has a `game`, that is the game once the event has happened.
"""

from enum import Enum, auto

from game.play.answers import Answers, Setback
from game.rules import Game, Move, Position
from game.rules.refusals import Refusal
from game.rules.score import Scoring
from game.values import Value


class Denial(Enum):
    """Why a mode refuses what the rules would allow."""

    VERDICTS_ARE_OFF = auto()
    NOT_THE_MARKED_MOVE = auto()
    NO_UNDO = auto()
    NO_HELP = auto()
    ALREADY_TRIED = auto()
    PLAYING_ITSELF = auto()
    OVER = auto()


class Moved(Value):
    game: Game
    before: Position
    move: Move
    scoring: Scoring
    automatic: bool = False


class Jumped(Value):
    """An undo, a redo, a restart or a rewind."""

    game: Game
    before: Position
    rewound: bool = False


class TakenBack(Value):
    """`was` is the game with the moves that are now unmade."""

    game: Game
    was: Game


class Dealt(Value):
    game: Game


class Won(Value):
    """Follows the move or redo that wins, every time."""

    game: Game


class Lost(Value):
    """Only in a mode that `watches`. A win was last known at `safe_cursor`, and none is left.

    With `by_one_move`, the move after `safe_cursor` is known to be the one that lost.
    """

    game: Game
    safe_cursor: int
    by_one_move: bool


class Blamed(Value):
    """Follows each `Lost`, as a rule at once, but perhaps after further moves."""

    setback: Setback


class Proven(Value):
    """Only in a mode that `watches`: `line` wins from the present position."""

    game: Game
    line: tuple[Move, ...]


class Helped(Value):
    pass


class Answered(Value):
    answers: Answers


class Refused(Value):
    cause: Refusal | Denial


class Announced(Value):
    """`news` is a value of the mode's own."""

    news: object


Change = Moved | Jumped | TakenBack | Dealt
Event = Change | Won | Lost | Blamed | Proven | Helped | Answered | Refused | Announced
