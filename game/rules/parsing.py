"""Reading one game as people type and paste it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from game.rules import grammar
from game.rules.cards import Card
from game.rules.deals import MAX_DEAL, deal
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.game import Game
from game.rules.notation import format_game
from game.rules.position import STOCK, Move, Position, View
from game.rules.refusals import MAX_MOVES, IllegalMoveError, Refusal
from game.rules.set_tables import parse_set_table
from game.rules.tidying import card_named, tidy
from game.rules.variants import SCORPION, Variant

MAX_LINE = 1_000_000


class Line(NamedTuple):
    number: int
    text: str


class SharedRun(NamedTuple):
    """A Sting run, as Copy result names it."""

    number: int


class Seen(NamedTuple):
    """A game's text, with (??) wherever it was given, and what shows after its moves."""

    text: str
    view: View


def parse_game(text: str, variant: Variant = SCORPION, line: int = 1) -> Game:
    """Read one game. `variant` applies where the text names none; `line` is for messages."""
    return Passage([tidy_line(Line(line, text))]).game(variant)


def parse_view(text: str, variant: Variant = SCORPION, line: int = 1) -> View:
    """What shows at the end of a game, whose set table may have (??) for a face-down card."""
    return Passage([tidy_line(Line(line, text))]).seen(variant).view


def parse_run_number(text: str) -> int:
    return Passage([tidy_line(Line(1, f"Sting run {text}"))]).run().number


def tidy_line(line: Line) -> Line:
    if len(line.text) > MAX_LINE:
        raise NotationError.of(Misreading(Fault.TOO_LONG, line.number))
    return Line(line.number, tidy(line.text))


def starts_a_game(text: str) -> bool:
    """Whether a tidy line opens as a game or a run does, whatever faults follow."""
    named = grammar.VARIANT.match(text) or grammar.RUN.match(text)
    at = named.end() if named else 0
    if grammar.TABLE_OPENING.match(text, at):
        return True
    word = grammar.DEAL_WORD.match(text, at)
    if not (number := grammar.NUMBER.match(text, word.end() if word else at)):
        return False
    rest = _past_decor(text, number.end())
    return bool(named or word or rest == len(text) or grammar.MOVE.match(text, rest))


class Passage:
    """The tidy lines that hold one game."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._text = "\n".join(line.text for line in lines)

    @property
    def is_run(self) -> bool:
        return grammar.RUN.match(self._text) is not None

    def game(self, variant: Variant) -> Game:
        return self._read(variant, takes_unnamed=False)[0]

    def seen(self, variant: Variant) -> Seen:
        game, unnamed = self._read(variant, takes_unnamed=True)
        return Seen(format_game(game, unnamed), game.position.view())

    def run(self) -> SharedRun:
        heading = grammar.RUN.match(self._text)
        at = heading.end() if heading else 0
        found = grammar.NUMBER.match(self._text, at)
        if found and (number := _value(found)) is not None:
            # Only the result, which is in brackets, may follow.
            rest = _past_decor(self._text, found.end())
            if rest == len(self._text) or self._text[rest - 1] == "(":
                return SharedRun(number)
        raise self._refuse(Fault.NOT_A_RUN, self._text[at:].strip())

    def _read(self, variant: Variant, takes_unnamed: bool) -> tuple[Game, frozenset[Card]]:
        if self.is_run:
            raise self._refuse(Fault.RUN)
        text, at = self._text, 0
        if named := grammar.VARIANT.match(text):
            variant, at = grammar.VARIANTS_BY_GROUP[(named.lastindex or 1) - 1], named.end()
        number: int | None = None
        if opening := grammar.TABLE_OPENING.match(text, at):
            if (at := text.find("]", opening.end())) < 0:
                raise self._refuse(Fault.OPEN_TABLE)
            cards, line = text[opening.end() : at], self._lines[0].number
            start, unnamed = parse_set_table(cards, variant, line, takes_unnamed)
        else:
            number, at = self._number(at)
            start, unnamed = deal(variant, number), frozenset()
        moves, positions = self._replay(start, at, unnamed)
        set_table = start if number is None else None
        return Game(variant, number, moves, len(moves), positions, set_table), unnamed

    def _number(self, at: int) -> tuple[int, int]:
        """The deal number, and where it ends."""
        text = self._text
        if word := grammar.DEAL_WORD.match(text, at):
            at = word.end()
        first = _past_decor(text, at)
        # After a heading, "5. 6S-6" is deal 5. On its own it is the fifth move.
        if first == len(text) or (not at and grammar.MOVE.match(text, first)):
            raise self._refuse(Fault.NO_NUMBER)
        found = grammar.NUMBER.match(text, at)
        if not found or self._runs_on(found.end()):
            signed = first > at and text[first - 1] in "-."
            culprit = text[first - signed :].split(maxsplit=1)[0]
            is_name = culprit.isalpha() and not at and "#" not in text[:first]
            raise self._refuse(Fault.NOT_A_VARIANT if is_name else Fault.NOT_A_NUMBER, culprit)
        if (number := _value(found)) is None:
            raise self._refuse(Fault.NUMBER_TOO_LARGE, found["digits"])
        return number, found.end()

    def _runs_on(self, at: int) -> bool:
        """Whether the number goes on as a fraction or a date does."""
        more = grammar.MORE_DIGITS.match(self._text, at)
        return more is not None and not grammar.STARTS_WITH_MOVE.match(self._text, at)

    def _words(self, at: int) -> Iterator[tuple[int, str, Move | None]]:
        """Where each word starts, the word, and its move if it is one."""
        text = self._text
        while (at := _past_decor(text, at)) < len(text):
            if found := grammar.MOVE.match(text, at):
                card = found["card"] and card_named(found["card"])
                yield at, found[0], Move(card, int(found["column"]) - 1) if card else STOCK
            elif not (found := grammar.RESULT.match(text, at)):
                found = grammar.WORD.match(text, at)
                assert found, "the pattern can be empty"
                yield at, found["word"], None
            at = found.end()

    def _replay(
        self, start: Position, at: int, unnamed: frozenset[Card]
    ) -> tuple[tuple[Move, ...], tuple[Position, ...]]:
        words = list(islice(self._words(at), MAX_MOVES + 1))
        if len(words) > MAX_MOVES:
            raise self._refuse(Fault.TOO_MANY_MOVES)
        moves: list[Move] = []
        positions = [start]
        for count, (place, word, move) in enumerate(words, 1):
            if move is None:
                raise self._refuse_move(Fault.NOT_A_MOVE, place, count, word)
            try:
                positions.append(positions[-1].play(move))
            except IllegalMoveError as error:
                raise self._refuse_move(
                    Fault.ILLEGAL_MOVE, place, count, word, error.cause
                ) from None
            if any(map(positions[-1].is_face_up, unnamed)):
                raise self._refuse_move(Fault.TURNS_UNNAMED, place, count, word)
            moves.append(move)
        return tuple(moves), tuple(positions)

    def _refuse(self, fault: Fault, word: str = "") -> NotationError:
        return NotationError.of(Misreading(fault, self._lines[0].number, word=word))

    def _refuse_move(
        self, fault: Fault, place: int, count: int, word: str, refusal: Refusal | None = None
    ) -> NotationError:
        line = self._lines[self._text.count("\n", 0, place)].number
        return NotationError.of(Misreading(fault, line, count, word, refusal=refusal))


def _past_decor(text: str, at: int) -> int:
    found = grammar.DECOR.match(text, at)
    return found.end() if found else at


def _value(number: re.Match[str]) -> int | None:
    """None if it is too large, which is seen before a long row of digits is converted."""
    digits = re.sub("[^0-9]", "", number["digits"]).lstrip("0") or "0"
    return int(digits) if len(digits) <= len(str(MAX_DEAL)) and int(digits) <= MAX_DEAL else None
