"""A position with every card shown, and one card that differs from all the others."""

from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple, Self

from game.coach.patterns import Pattern
from game.rules import Card, Game, Move, Position, parse_game
from game.rules.notation import parse_move

GRADES = range(1, 6)

# No two of these look alike, and they spell no words.
_ID_SIGNS = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 5


class Task(StrEnum):
    SAVE = "save"  # one card keeps the win
    TRAP = "trap"  # one card loses it


class Puzzle(NamedTuple):
    """A table, a task, and the moves that answer it.

    `text` is its game text, which is read only when the cards are wanted.
    """

    id: str
    grade: int
    pattern: Pattern
    task: Task
    answers: tuple[Move, ...]
    text: str

    @property
    def game(self) -> Game:
        return parse_game(self.text)

    @classmethod
    def from_row(cls, row: str) -> Self:
        id_, grade, pattern, task, answers, text = row.split(" ", 5)
        moves = tuple(map(parse_move, answers.split(",")))
        return cls(id_, int(grade), Pattern(pattern), Task(task), moves, text)

    def as_row(self) -> str:
        answers = ",".join(map(str, self.answers))
        return f"{self.id} {self.grade} {self.pattern} {self.task} {answers} {self.text}"


def options(position: Position) -> dict[Card | None, list[Move]]:
    """The legal moves, by the card that makes them. None is the stock."""
    found: dict[Card | None, list[Move]] = {}
    for move in position.legal_moves():
        found.setdefault(move.card, []).append(move)
    return found


def id_of(text: str) -> str:
    """A short hash, so that an id always names the same table."""
    digest = sha256(text.encode()).digest()
    return "".join(_ID_SIGNS[byte % len(_ID_SIGNS)] for byte in digest[:_ID_LENGTH])
