"""Why a text is not a game, as values.

game.i18n.refusals words them for the window. The English here is for programs and the command line.
"""

from dataclasses import dataclass
from enum import Enum

from game.rules.cards import Card, Naming
from game.rules.deals import MAX_DEAL
from game.rules.refusals import MAX_MOVES, Refusal
from game.rules.variants import VARIANTS

QUOTED_LENGTH = 40
CARDS_NAMED = 8


class Fault(Enum):
    TOO_LARGE = "the input is larger than the limit of 64 MB"
    NOT_TEXT = "this is not text (binary data, UTF-32, or UTF-16 without a byte-order mark)"
    NO_GAME = "there is no deal number or game in it"
    TOO_LONG = f"too long for a game, which holds at most {MAX_MOVES:,} moves"
    TOO_MANY_MOVES = f"a game holds at most {MAX_MOVES:,} moves"
    NO_NUMBER = "the deal number is missing"
    NOT_A_VARIANT = f"{{word}} is not a variant ({' or '.join(VARIANTS)}) or a deal number"
    NOT_A_NUMBER = f"{{word}} is not a deal number (0 to {MAX_DEAL})"
    NUMBER_TOO_LARGE = f"{{word}} is too large: deal numbers are 0 to {MAX_DEAL}"
    NOT_A_RUN = f"{{word}} is not a run number (0 to {MAX_DEAL})"
    RUN = "this is a Sting run, not a game"
    NOT_A_MOVE = "{word} is not a move: write one like TS-4, or stock"
    ILLEGAL_MOVE = "{refusal}"
    STRAY_MOVE = "{word} looks like a move, but other words part it from the game"
    OPEN_TABLE = "the table has no closing ]"
    COLUMN_COUNT = (
        "the table has {count} columns before its stock or reserve, and this variant has"
        " {expected}: put / after each column"
    )
    NOT_A_CARD = "{word} is not a card: write one like TS, or (TS) if it is face down"
    BRACKETS = "the round brackets in {word} do not pair up"
    DOUBLED = "the table holds {cards} more than once"
    DOUBLED_AND_MISSING = "the table holds {cards} more than once, and lacks {missing}"
    MISSING = "the table lacks {missing}"
    CARD_COUNT = "the table holds {count} cards, counting each (??), not {expected}"
    COVERED_ORDER = "in column {count}, face-down cards must lie at the head, under a face-up one"
    STOCK_SIZE = "the stock holds {expected} cards or none, not {count}"
    RESERVE = "the reserve holds at most {expected} cards, all face up"
    UNNAMED = "(??) names no card: only advise takes a table with unnamed cards"
    TURNS_UNNAMED = "{word} turns up a card that is written (??): give the table as it is now"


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

    def fields(self, name: Naming = str) -> dict[str, object]:
        """What a sentence about it can mention."""
        return {
            "word": quote(self.word),
            "cards": _listed(self.cards, name),
            "missing": _listed(self.missing, name),
            "count": self.count,
            "expected": self.expected,
        }

    def __str__(self) -> str:
        cause = self.fault.value.format(refusal=self.refusal, **self.fields())
        if self.line is None:
            return cause
        return f"line {self.line}{f', move {self.move}' if self.move else ''}: {cause}"


class NotationError(ValueError):
    """Text that is not a game. The message names the line, the word and the cause.

    `cause` holds the same as a value.
    """

    def __init__(self, *args: object, cause: Misreading | None = None) -> None:
        super().__init__(*args)
        self.cause = cause or Misreading(Fault.NO_GAME)

    @classmethod
    def of(cls, cause: Misreading) -> "NotationError":
        return cls(str(cause), cause=cause)


def quote(word: str) -> str:
    """A word from the input, made safe and short enough for a message."""
    if len(word) > QUOTED_LENGTH:
        word = word[: QUOTED_LENGTH - 3] + "..."
    return '"' + "".join(char if char.isprintable() else "?" for char in word) + '"'


def _listed(cards: tuple[Card, ...], name: Naming) -> str:
    return ", ".join([*map(name, cards[:CARDS_NAMED]), *["..."] * (len(cards) > CARDS_NAMED)])
