"""Why a move is not allowed, and what a card waits for. game.i18n.refusals has the words."""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.cards import Card

MAX_MOVES = 10_000


class Obstacle(Enum):
    STOCK_DEALT = auto()
    NO_STOCK = auto()
    NO_SUCH_COLUMN = auto()
    NOT_IN_PACK = auto()
    FACE_DOWN = auto()
    SAME_COLUMN = auto()
    KINGS_ONLY = auto()
    WRONG_FOOT = auto()
    GAME_FULL = auto()


class Refusal(NamedTuple):
    """Why a move is illegal. `column` is the move's target, counted from 0."""

    obstacle: Obstacle
    card: Card | None = None
    column: int = 0
    foot: Card | None = None


class IllegalMoveError(ValueError):
    """The rules do not allow this move. `cause` says why."""

    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause)
        self.cause = cause


class NeedKind(Enum):
    EMPTY_COLUMN = auto()
    HOME = auto()
    ALREADY_HOME = auto()
    HOME_IN_SAME_COLUMN = auto()
    HOME_COVERED = auto()
    HOME_IN_RESERVE = auto()


class Need(NamedTuple):
    """What a card that cannot move is waiting for. It tells nothing of the face-down cards."""

    kind: NeedKind
    card: Card
