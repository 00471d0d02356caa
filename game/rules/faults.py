"""Why a text is not a game, as values. game.i18n.refusals puts them into words."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.cards import Card
from game.rules.refusals import Refusal


class Fault(Enum):
    TOO_LARGE = auto()
    NOT_TEXT = auto()
    NO_GAME = auto()
    TOO_LONG = auto()
    TOO_MANY_MOVES = auto()
    NO_NUMBER = auto()
    NOT_A_VARIANT = auto()
    NOT_A_NUMBER = auto()
    RUN = auto()
    NOT_A_MOVE = auto()
    ILLEGAL_MOVE = auto()
    STRAY_MOVE = auto()
    STRAY_TABLE = auto()
    UNCLOSED_TABLE = auto()
    NO_COLUMNS = auto()
    COLUMN_COUNT = auto()
    COLUMN_NUMBER = auto()
    NOT_A_CARD = auto()
    BRACKETS = auto()
    MARKED_CARD = auto()
    DOUBLED = auto()
    DOUBLED_AND_MISSING = auto()
    MISSING = auto()
    MISSING_SUIT = auto()
    CARD_COUNT = auto()
    COVERED_ORDER = auto()
    STOCK_SIZE = auto()
    RESERVE = auto()
    UNNAMED = auto()
    TURNS_UNNAMED = auto()


@dataclass(frozen=True, slots=True)
class Misreading:
    """A fault, with whichever facts its sentence needs. `line` and `move` count from 1."""

    fault: Fault
    line: int | None = None
    move: int | None = None
    word: str = ""
    cards: tuple[Card, ...] = ()
    missing: tuple[Card, ...] = ()
    count: int = 0
    expected: int = 0
    refusal: Refusal | None = None


class NotationError(ValueError):
    """Text that is not a game. `cause` says where and why."""

    def __init__(self, cause: Misreading) -> None:
        super().__init__(cause)
        self.cause = cause
