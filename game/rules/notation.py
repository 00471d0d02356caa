"""The one form of game text that the game writes. `parsing` reads what people make of it."""

import re
from collections.abc import Collection
from functools import lru_cache

from game.rules.cards import BY_NAME, PACK, Card
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.game import Game
from game.rules.position import STOCK, Move, Position
from game.rules.score import score

UNNAMED = "??"

_MOVE = re.compile(r"(10|[A2-9TJQK])([CDHS])-([0-9]{1,2})", re.I | re.A)


def format_game(game: Game, unnamed: Collection[Card] = ()) -> str:
    """The game up to its cursor. A set table has (??) for the `unnamed` cards."""
    return " ".join([game.variant.name, format_start(game, unnamed), *map(str, game.played)])


def format_start(game: Game, unnamed: Collection[Card] = ()) -> str:
    """The deal number, or the set table."""
    if game.number is not None:
        return str(game.number)
    words = [word for part in _parts(game.positions[0], unnamed) for word in ("/", *part)]
    return f"[{' '.join(words[1:])}]"


def format_table(position: Position, reveal: bool = False) -> list[str]:
    """A line for each column and one for the stock or reserve; face-down cards are in brackets."""
    last = "reserve" if position.variant.has_reserve else "stock"
    headings = [*range(1, len(position.columns) + 1), last]
    parts = _parts(position, () if reveal else frozenset(PACK))
    return [" ".join([f"{heading}:", *part]) for heading, part in zip(headings, parts, strict=True)]


def format_printout(game: Game, reveal: bool = False) -> list[str]:
    """The lines that `show` prints under a game: its table, legal moves, score and ending."""
    position = game.position
    moves = " ".join(map(str, position.legal_moves())) or "none"
    ending = ["won"] if position.won else ["dead end"] if position.dead_end else []
    return [*format_table(position, reveal), f"moves: {moves}", f"score: {score(game)}", *ending]


def format_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


@lru_cache(maxsize=1024)
def parse_move(word: str) -> Move:
    """The reverse of `str(move)`."""
    if word.lower() == "stock":
        return STOCK
    if not (match := _MOVE.fullmatch(word)):
        raise NotationError(Misreading(Fault.NOT_A_MOVE, word=word))
    rank, suit, column = match.groups()
    return Move(BY_NAME[(rank.replace("10", "T") + suit).upper()], int(column) - 1)


def _parts(position: Position, unnamed: Collection[Card]) -> list[list[str]]:
    def words(face_down: tuple[Card, ...], face_up: tuple[Card, ...]) -> list[str]:
        covered = (f"({UNNAMED if card in unnamed else card})" for card in face_down)
        return [*covered, *map(str, face_up)]

    columns = zip(position.columns, position.hidden, strict=True)
    parts = [words(cards[:hidden], cards[hidden:]) for cards, hidden in columns]
    return [*parts, words(position.stock, position.reserve)]
