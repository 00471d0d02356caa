"""Attempts, and the rows that hold them."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import pairwise
from typing import Any, Literal, NamedTuple, get_args

from game.rules import VARIANTS, Game, Move, Variant
from game.rules.deals import MAX_DEAL
from game.rules.game import MAX_MOVES
from game.rules.levels import ANY, LEVELS_AND_ANY
from game.rules.notation import parse_move
from game.rules.score import tallies
from game.store.values import (
    MAX_SECONDS,
    flag,
    is_count,
    is_within,
    read_day,
    read_moment,
    write_day,
    write_moment,
)

Result = Literal["playing", "won", "lost"]
Lines = tuple[tuple[Move, ...], ...]

RESULTS = get_args(Result)


class Attempt(NamedTuple):
    """A counted game. None in `winnable`, `undone` or `flawless` means that it is not known.

    `daily` is the date it was dealt for, and `winnable` is about the bare deal. `undone` has the
    lines, each from the start, that were played and then overwritten. `flawless` says that no
    move, undone or not, was a blunder or a risk that lost.
    """

    game: Game
    started: datetime
    result: Result = "playing"
    seconds: float = 0
    assisted: bool = False
    level: str = ANY
    daily: date | None = None
    winnable: bool | None = None
    id: int | None = None
    undone: Lines | None = None
    flawless: bool | None = None

    @property
    def stars(self) -> int:
        return stars_for(self.result, self.assisted, self.flawless)


class Summary(NamedTuple):
    """An attempt without its positions. `moves` counts those up to the cursor."""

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
    stars: int
    score: int
    longest_chain: int


class Row(NamedTuple):
    """The columns of `attempts` that make up an attempt, unchecked."""

    id: Any
    variant: Any
    number: Any
    started: Any
    result: Any
    seconds: Any
    cursor: Any
    assisted: Any
    level: Any
    daily: Any
    winnable: Any
    moves: Any
    local_day: Any
    undone: Any
    flawless: Any
    score: Any
    longest_chain: Any


SELECT_ROWS = f"SELECT {', '.join(Row._fields)} FROM attempts"


def stars_for(result: str, assisted: bool, flawless: bool | None) -> int:
    return 0 if result != "won" else 1 if assisted else 3 if flawless else 2


def to_row(attempt: Attempt) -> Row:
    """The attempt as a row. One under way is not scored, since it is saved on every move."""
    game = attempt.game
    # A game that was restarted and then left is remembered by the moves that were made in it.
    shown = game.at(len(game.moves)) if attempt.result == "lost" and not game.cursor else game
    return Row(
        attempt.id,
        game.variant.name,
        game.number,
        write_moment(attempt.started),
        attempt.result,
        attempt.seconds,
        shown.cursor,
        attempt.assisted,
        attempt.level,
        write_day(attempt.daily),
        attempt.winnable,
        _write_moves(game.moves),
        write_day(attempt.started.astimezone().date()),
        None if attempt.undone is None else _write_lines(attempt.undone),
        attempt.flawless,
        *((None, None) if attempt.result == "playing" else _tally(shown)),
    )


def to_summary(row: Row) -> Summary | None:
    """None if the row is unreadable."""
    if not is_readable(row):
        return None
    tally = row.score, row.longest_chain
    if not all(map(is_count, tally)):
        tally = tally_moves(row.variant, row.number, row.moves, row.cursor)
    return Summary(
        row.id,
        VARIANTS[row.variant],
        row.number,
        read_moment(row.started),
        row.result,
        row.seconds,
        row.cursor,
        bool(row.assisted),
        row.level,
        read_day(row.daily),
        flag(row.winnable),
        stars_for(row.result, row.assisted, flag(row.flawless)),
        *tally,
    )


def to_attempt(row: Row) -> Attempt | None:
    """None if the row is unreadable, or its moves do not replay."""
    if not (is_readable(row) and (game := _replay(row.variant, row.number, row.moves, row.cursor))):
        return None
    return Attempt(
        game,
        read_moment(row.started),
        row.result,
        row.seconds,
        bool(row.assisted),
        row.level,
        read_day(row.daily),
        flag(row.winnable),
        row.id,
        _read_lines(row.undone),
        flag(row.flawless),
    )


def is_readable(row: Row) -> bool:
    """Whether all but its moves make sense."""
    try:
        read_moment(row.started), read_day(row.daily)
    except ValueError:
        return False
    return (
        row.variant in VARIANTS
        and row.result in RESULTS
        and row.level in LEVELS_AND_ANY
        and is_within(row.number, int, MAX_DEAL)
        and is_within(row.cursor, int, MAX_MOVES)
        and is_within(row.seconds, float, MAX_SECONDS)
        and row.assisted in (0, 1)
        and row.winnable in (0, 1, None)
    )


def tally_moves(variant: Any, number: Any, moves: Any, cursor: Any) -> tuple[int, int]:
    """The score and the longest chain of a stored game, or zeros if it does not replay."""
    game = _replay(variant, number, moves, cursor)
    return _tally(game) if game else (0, 0)


def _tally(game: Game) -> tuple[int, int]:
    last = tallies(game)[-1]
    return last.score, last.longest_chain


def _replay(variant: Any, number: Any, moves: Any, cursor: Any) -> Game | None:
    if not (variant in VARIANTS and is_within(number, int, MAX_DEAL) and isinstance(moves, str)):
        return None
    try:
        game = Game.start(VARIANTS[variant], number, map(parse_move, moves.split()))
    except ValueError:
        return None
    return game.at(cursor) if is_within(cursor, int, len(game.moves)) else None


def _write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _write_lines(lines: Lines) -> str:
    """A row of text for each: how many moves it shares with the one before, then the others."""
    rows = []
    for before, line in pairwise(((), *lines)):
        shared = min(len(before), len(line))
        while before[:shared] != line[:shared]:
            shared -= 1
        rows.append(f"{shared} {_write_moves(line[shared:])}")
    return "\n".join(rows)


def _read_lines(text: Any) -> Lines | None:
    if not isinstance(text, str):
        return None
    lines: list[tuple[Move, ...]] = [()]
    try:
        for shared, *words in map(str.split, text.splitlines()):
            lines.append((*lines[-1][: int(shared)], *map(parse_move, words)))
    except ValueError:
        return None
    return tuple(lines[1:])
