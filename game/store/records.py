"""Attempts, and the rows that hold them."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any, Literal, get_args

from game.rules import VARIANTS, Game, Variant
from game.rules.deals import MAX_DEAL
from game.rules.game import MAX_MOVES
from game.rules.notation import parse_move

Result = Literal["playing", "won", "lost"]
Row = tuple[Any, ...]

RESULTS = get_args(Result)
LEVELS = ("easy", "medium", "hard", "any")
MAX_SECONDS = 1e9
SUMMARY_COLUMNS = (
    "id, variant, number, started, result, seconds, cursor, assisted, level, daily, winnable"
)
COLUMNS = f"{SUMMARY_COLUMNS}, moves"


@dataclass(frozen=True, slots=True)
class Attempt:
    """`daily` is the date it was dealt for; `winnable` is about the bare deal, if known."""

    game: Game
    started: datetime
    result: Result = "playing"
    seconds: float = 0
    assisted: bool = False
    level: str = "any"
    daily: date | None = None
    winnable: bool | None = None
    id: int | None = None


@dataclass(frozen=True, slots=True)
class Summary:
    """An attempt without the cost of replaying it. `moves` counts those up to the cursor."""

    id: int
    variant: Variant
    number: int
    started: datetime
    result: Result
    seconds: float
    moves: int
    assisted: bool
    level: str
    daily: date | None
    winnable: bool | None


def to_row(attempt: Attempt) -> Row:
    game = attempt.game
    return (
        attempt.id,
        game.variant.name,
        game.number,
        attempt.started.astimezone(UTC).isoformat(),
        attempt.result,
        attempt.seconds,
        game.cursor,
        attempt.assisted,
        attempt.level,
        attempt.daily and attempt.daily.isoformat(),
        attempt.winnable,
        " ".join(map(str, game.moves)),
    )


def to_summary(row: Row) -> Summary | None:
    """None if the row is unreadable."""
    id_, variant, number, started, result, seconds, cursor, assisted, level, daily, winnable = row
    if not (
        variant in VARIANTS
        and result in RESULTS
        and level in LEVELS
        and _is_within(number, int, MAX_DEAL)
        and _is_within(cursor, int, MAX_MOVES)
        and _is_within(seconds, float, MAX_SECONDS)
        and assisted in (0, 1)
        and winnable in (0, 1, None)
    ):
        return None
    try:
        moment = datetime.fromisoformat(started).astimezone(UTC)
        day = None if daily is None else date.fromisoformat(daily)
    except (TypeError, ValueError, OverflowError, OSError):
        return None
    known = None if winnable is None else bool(winnable)
    return Summary(
        id_, VARIANTS[variant], number, moment, result, seconds, cursor, bool(assisted), level,
        day, known,
    )  # fmt: skip


def to_attempt(row: Row) -> Attempt | None:
    """None if the row is unreadable, or its moves do not replay."""
    facts, moves = to_summary(row[:-1]), row[-1]
    if facts is None or not isinstance(moves, str):
        return None
    try:
        game = Game.start(facts.variant, facts.number, map(parse_move, moves.split()))
    except ValueError:
        return None
    if facts.moves > len(game.moves):
        return None
    return Attempt(
        game.at(facts.moves),
        facts.started,
        facts.result,
        facts.seconds,
        facts.assisted,
        facts.level,
        facts.daily,
        facts.winnable,
        facts.id,
    )


def _is_within(value: Any, kind: type[float], limit: float) -> bool:
    return isinstance(value, kind) and 0 <= value <= limit
