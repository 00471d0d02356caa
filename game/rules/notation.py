"""A game as one line of text, written strictly and read forgivingly."""

import re
import unicodedata
from datetime import date

from game.rules.cards import BY_NAME, SUITS, Card
from game.rules.deals import MAX_DEAL, deal
from game.rules.game import MAX_MOVES, Game
from game.rules.position import STOCK, Move, Position
from game.rules.refusals import IllegalMoveError
from game.rules.variants import READABLE, SCORPION, VARIANTS, Variant

MAX_LINE = 1_000_000
QUOTED_LENGTH = 40

_PLAIN = str.maketrans(
    dict(zip("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "H", strict=True))
    | dict.fromkeys("‐‑‒–—−", "-")
    # Emoji selectors, zero-width and direction marks, a soft hyphen, a byte-order mark.
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufeff", "")
)
_HEAD = re.compile(
    rf"(?:({'|'.join(reversed(READABLE))})(?![a-z])[ ,]*)?(?:deal ?)?(?:# ?)?", re.I | re.A
)
_NUMBER = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?=[ ,]|$)")
_MOVE = re.compile(r"(10|[A2-9TJQK])([CDHS])-([0-9]{1,2})", re.I | re.A)
_RESULT = re.compile(r" ?\((?:daily [0-9-]{10}, )?won in [^()]{1,60}\)$", re.I)


class NotationError(ValueError):
    """Text that is not a game. The message names the line, the word and the cause."""


def format_game(game: Game) -> str:
    """The game up to its cursor."""
    return " ".join([game.variant.name, str(game.number), *map(str, game.played)])


def format_time(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def format_result(game: Game, seconds: float, assisted: bool, daily: date | None = None) -> str:
    """A win to share. It gives away no moves, and reads back as the bare deal."""
    facts = [f"daily {daily}"] if daily else []
    facts += [f"won in {format_time(seconds)}", f"{game.cursor} moves"]
    facts += ["assisted" if assisted else "unassisted"]
    return f"{game.variant.title} #{game.number} ({', '.join(facts)})"


def format_table(position: Position, reveal: bool = False) -> list[str]:
    """Seven columns and the stock, a line each, with face-down cards in brackets."""

    def face_down(cards: tuple[Card, ...]) -> list[str]:
        return [f"({card if reveal else '??'})" for card in cards]

    rows = [
        [f"{column + 1}:", *face_down(cards[:hidden]), *map(str, cards[hidden:])]
        for column, (cards, hidden) in enumerate(
            zip(position.columns, position.hidden, strict=True)
        )
    ]
    if position.variant.has_reserve:
        rows.append(["reserve:", *map(str, position.reserve)])
    else:
        rows.append(["stock:", *face_down(position.stock)])
    return [" ".join(row) for row in rows]


def quote(word: str) -> str:
    """A word from the input, made safe and short enough for a message."""
    if len(word) > QUOTED_LENGTH:
        word = word[: QUOTED_LENGTH - 3] + "..."
    return '"' + "".join(char if char.isprintable() else "?" for char in word) + '"'


def parse_game(text: str, variant: Variant = SCORPION, line: int = 1) -> Game:
    """Read one game. `variant` applies where the text names none; `line` is for messages."""
    if len(text) > MAX_LINE:
        raise NotationError(
            f"line {line}: too long for a game, which holds at most {MAX_MOVES:,} moves"
        )
    text = _RESULT.sub("", _tidy(text))
    head = _HEAD.match(text)
    assert head, "every part of the pattern is optional"
    number = _NUMBER.match(text, head.end())
    if not number:
        raise NotationError(f"line {line}: {_missing_number(text[head.end() :], bool(head[0]))}")
    digits = number[1].replace(",", "").lstrip("0") or "0"
    if len(digits) > len(str(MAX_DEAL)) or int(digits) > MAX_DEAL:
        raise NotationError(
            f"line {line}: {quote(number[1])} is too large: deal numbers are 0 to {MAX_DEAL}"
        )
    words = re.sub(" ?- ?", "-", text[number.end() :]).replace(",", " ").split()
    if len(words) > MAX_MOVES:
        raise NotationError(f"line {line}: a game holds at most {MAX_MOVES:,} moves")
    return _replay(READABLE[head[1].lower()] if head[1] else variant, int(digits), words, line)


def parse_move(word: str) -> Move:
    if word.lower() == "stock":
        return STOCK
    if not (match := _MOVE.fullmatch(word)):
        raise NotationError(f"{quote(word)} is not a move: write one like TS-4, or stock")
    rank, suit, column = match.groups()
    return Move(BY_NAME[(rank.replace("10", "T") + suit).upper()], int(column) - 1)


def _tidy(text: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())
    # A spreadsheet quotes a cell that holds commas.
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] == '"' else text


def _missing_number(rest: str, after_heading: bool) -> str:
    if not rest:
        return "the deal number is missing"
    word = rest.split(maxsplit=1)[0]
    if word.isalpha() and not after_heading:
        return f"{quote(word)} is not a variant ({' or '.join(VARIANTS)}) or a deal number"
    return f"{quote(word)} is not a deal number (0 to {MAX_DEAL})"


def _replay(variant: Variant, number: int, words: list[str], line: int) -> Game:
    moves, positions = [], [deal(variant, number)]
    for count, word in enumerate(words, 1):
        try:
            moves.append(parse_move(word))
            positions.append(positions[-1].play(moves[-1]))
        except (NotationError, IllegalMoveError) as error:
            raise NotationError(f"line {line}, move {count}: {error}") from None
    return Game(variant, number, tuple(moves), len(moves), tuple(positions))
