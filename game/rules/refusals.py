"""Why a move is not allowed and what a card waits for, as values.

game.i18n.refusals words them for the window. The English here is for programs and the command line.
"""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.rules.cards import Card, Naming

MAX_MOVES = 10_000


class Obstacle(Enum):
    STOCK_DEALT = "the stock has already been dealt"
    NO_STOCK = "this variant has no stock"
    NO_SUCH_COLUMN = "{card} cannot go on column {column}: the columns are 1 to {columns}"
    NOT_IN_PACK = "{card} is not in this pack"
    FACE_DOWN = "{card} is not face up"
    SAME_COLUMN = "{card} is already in column {column}"
    KINGS_ONLY = "{card} cannot go on column {column}: only a King fills an empty one"
    WRONG_FOOT = "{card} cannot go on column {column}, which ends in {foot}"
    GAME_FULL = f"a game holds at most {MAX_MOVES:,} moves"


@dataclass(frozen=True, slots=True)
class Refusal:
    """`column` is the move's, counted from 0; `columns` is how many the table has."""

    obstacle: Obstacle
    card: Card | None = None
    column: int = 0
    foot: Card | None = None
    columns: int = 0

    def fields(self, name: Naming = str) -> dict[str, object]:
        """What a sentence about it can mention."""
        return {
            "card": self.card and name(self.card),
            "column": self.column + 1,
            "foot": self.foot and name(self.foot),
            "columns": self.columns,
        }

    def in_english(self, name: Naming = str) -> str:
        return self.obstacle.value.format_map(self.fields(name))

    def __str__(self) -> str:
        return self.in_english()


class IllegalMoveError(ValueError):
    """The rules do not allow this move. The message says why, and `cause` does as a value."""

    def __init__(self, *args: object, cause: Refusal | None = None) -> None:
        super().__init__(*args)
        self.cause = cause

    @classmethod
    def of(cls, cause: Refusal) -> "IllegalMoveError":
        return cls(str(cause), cause=cause)


class Wait(Enum):
    EMPTY_COLUMN = "{card} needs an empty column"
    HOME = "{card} needs the {home}"
    ALREADY_HOME = "{card} is already on the {home}"
    HOME_IN_SAME_COLUMN = "{card} needs the {home}, which is in the same column"
    HOME_COVERED = "{card} needs the {home}, which is covered"
    HOME_IN_RESERVE = "{card} needs the {home}, which is in the reserve"


class Need(NamedTuple):
    """What a card that cannot move is waiting for. It tells nothing of the face-down cards."""

    wait: Wait
    card: Card

    def fields(self, name: Naming) -> dict[str, object]:
        return {"card": name(self.card), "home": self.card.home and name(self.card.home)}

    def __str__(self) -> str:
        return self.wait.value.format_map(self.fields(lambda card: card.label))
