"""Reading one game as people type and paste it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, takewhile
from typing import NamedTuple

from game.rules import grammar
from game.rules.cards import Card
from game.rules.deals import MAX_DEAL, deal
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.game import Game
from game.rules.notation import format_game, format_printout
from game.rules.position import STOCK, Move, Position, View
from game.rules.refusals import MAX_MOVES, IllegalMoveError, Refusal
from game.rules.set_tables import parse_set_table
from game.rules.tidying import card_named, tidy
from game.rules.variants import MOST_COLUMNS, SCORPION, Variant

MAX_LINE = 1_000_000
_QUOTES = "\"'`“”„‘«"


class InputLine(NamedTuple):
    """A line of the input. Just before binary data, its faults are not worth reporting."""

    number: int
    text: str
    is_near_binary: bool = False


class SharedRun(NamedTuple):
    """A Sting run, as Copy result names it."""

    number: int


class Seen(NamedTuple):
    """A game's text, with (??) wherever it was given, and what shows after its moves."""

    text: str
    view: View


def parse_game(text: str, variant: Variant = SCORPION, line: int = 1) -> Game:
    """Read one game. `variant` applies where the text names none; `line` is for messages."""
    return Passage([tidy_line(InputLine(line, text))]).game(variant)


def parse_view(text: str, variant: Variant = SCORPION, line: int = 1) -> View:
    """What shows at the end of a game, whose set table may have (??) for a face-down card."""
    return Passage([tidy_line(InputLine(line, text))]).seen(variant).view


def parse_run_number(text: str) -> int:
    return Passage([tidy_line(InputLine(1, f"Sting run {text}"))]).run().number


def tidy_line(line: InputLine) -> InputLine:
    if len(line.text) > MAX_LINE:
        raise NotationError(Misreading(Fault.TOO_LONG, line.number))
    return line._replace(text=tidy(line.text))


def starts_a_game(text: str) -> bool:
    """Whether a tidy line opens as a game or a run does, whatever faults follow."""
    named = grammar.VARIANT.match(text) or grammar.RUN.match(text)
    at = named.end() if named else 0
    if grammar.TABLE_OPENING.match(text, at):
        return True
    word = grammar.DEAL_WORD.match(text, at)
    if not (number := grammar.NUMBER.match(text, word.end() if word else at)):
        return False
    rest = grammar.past_decor(text, number.end())
    return bool(named or word or rest == len(text) or grammar.MOVE.match(text, rest))


def is_printout(lines: Sequence[InputLine], game: Game) -> bool:
    """Whether these lines, however they are wrapped, are lines that `show` prints for the game."""
    given = "".join(_letters(line.text for line in lines))
    printouts = (_letters(format_printout(game, reveal)) for reveal in (True, False))
    return not given or any(
        given in accumulate(printed[first:])
        for printed in printouts
        for first in range(len(printed))
    )


class Passage:
    """The tidy lines that hold one game, and the `printout` of its table, if one follows."""

    def __init__(self, lines: Sequence[InputLine], printout: Sequence[InputLine] = ()) -> None:
        self._lines = [lines[0]]
        for line in lines[1:]:
            # Blank lines are put back, since in a table they can be empty columns.
            blanks = min(line.number - self._lines[-1].number - 1, MOST_COLUMNS)
            self._lines += [*[InputLine(line.number, "")] * blanks, line]
        self._text = "\n".join(line.text for line in self._lines)
        self._printout = printout

    @property
    def is_run(self) -> bool:
        return grammar.RUN.match(self._text) is not None

    @property
    def is_table_alone(self) -> bool:
        """Whether it ends with a table that is written a column a line."""
        return grammar.is_row(self._lines[-1].text)

    def game(self, variant: Variant) -> Game:
        return self._read(variant, takes_unnamed=False)[0]

    def any_game(self, variant: Variant) -> Game:
        """The game, with any of the cards that it does not name in the places written (??)."""
        return self._read(variant, takes_unnamed=True)[0]

    def seen(self, variant: Variant) -> Seen:
        game, unnamed = self._read(variant, takes_unnamed=True)
        return Seen(format_game(game, unnamed), game.position.view())

    def run(self) -> SharedRun:
        heading = grammar.RUN.match(self._text)
        at = heading.end() if heading else 0
        found = grammar.NUMBER.match(self._text, at)
        if found and (number := _value(found)) is not None:
            # Only the result, which is in brackets, may follow.
            rest = grammar.past_decor(self._text, found.end())
            if rest == len(self._text) or self._text[rest - 1] == "(":
                return SharedRun(number)
        raise self._refuse(Fault.NOT_A_NUMBER, self._text[at:].strip())

    def _read(self, variant: Variant, takes_unnamed: bool) -> tuple[Game, frozenset[Card]]:
        if self.is_run:
            raise self._refuse(Fault.RUN)
        text, at = self._text, 0
        if named := grammar.VARIANT.match(text):
            variant, at = grammar.VARIANTS_BY_GROUP[(named.lastindex or 1) - 1], named.end()
        number: int | None = None
        if table := self._table():
            cards, at = table
            try:
                start, unnamed = parse_set_table(cards, variant, takes_unnamed)
            except NotationError as error:
                culprits = (line for line in self._lines if error.cause.word in line.text)
                line = next(culprits, self._lines[0]).number
                raise NotationError(replace(error.cause, line=line)) from None
        else:
            number, at = self._number(at)
            start, unnamed = deal(variant, number), frozenset()
        moves, positions = self._replay(start, at, unnamed)
        set_table = start if number is None else None
        game = Game(variant, number, moves, len(moves), positions, set_table)
        if self._printout and not is_printout(self._printout, game):
            raise NotationError(Misreading(Fault.STRAY_TABLE, self._printout[0].number))
        return game, unnamed

    def _table(self) -> tuple[str, int] | None:
        """The text of the set table, if the game starts from one, and where it ends."""
        if opening := grammar.table_opening(self._text):
            if not (closing := grammar.TABLE_CLOSING.search(self._text, opening.end())):
                raise self._refuse(Fault.UNCLOSED_TABLE)
            return self._text[opening.end() : closing.start()], closing.end()
        lines = [line.text for line in self._lines]
        heading = [lines.pop(0)] if grammar.is_heading(lines[0]) else []
        rows = list(takewhile(lambda text: not text or grammar.is_row(text), lines))
        if not grammar.TABLE_CARD.search(cards := "\n".join(rows).strip()):
            return None
        if cards[0] in _QUOTES and cards[-1] in _QUOTES:
            cards = cards.strip(_QUOTES)
        return cards, len("\n".join(heading + rows))

    def _number(self, at: int) -> tuple[int, int]:
        """The deal number, and where it ends."""
        text = self._text
        if word := grammar.DEAL_WORD.match(text, at):
            at = word.end()
        first = grammar.past_decor(text, at)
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
            raise self._refuse(Fault.NOT_A_NUMBER, found["digits"])
        return number, found.end()

    def _runs_on(self, at: int) -> bool:
        """Whether the number goes on as a fraction or a date does."""
        more = grammar.MORE_DIGITS.match(self._text, at)
        return more is not None and not grammar.STARTS_WITH_MOVE.match(self._text, at)

    def _words(self, at: int) -> Iterator[tuple[int, str, Move | None]]:
        """Where each word starts, the word, and its move if it is one."""
        text = self._text
        while (at := grammar.past_decor(text, at)) < len(text):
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
        return NotationError(Misreading(fault, self._lines[0].number, word=word))

    def _refuse_move(
        self, fault: Fault, place: int, count: int, word: str, refusal: Refusal | None = None
    ) -> NotationError:
        line = self._lines[self._text.count("\n", 0, place)].number
        return NotationError(Misreading(fault, line, count, word, refusal=refusal))


def _letters(lines: Iterable[str]) -> list[str]:
    """What is compared of each line of a printout. A bare table has no score to compare."""
    kept = (line for line in lines if not ((m := grammar.UNDER_TABLE.match(line)) and m["score"]))
    return [re.sub(r"[^A-Z0-9?(]", "", line.upper()) for line in kept]


def _value(number: re.Match[str]) -> int | None:
    """None if it is too large, which is seen before a long row of digits is converted."""
    digits = re.sub("[^0-9]", "", number["digits"]).lstrip("0") or "0"
    return int(digits) if len(digits) <= len(str(MAX_DEAL)) and int(digits) <= MAX_DEAL else None
