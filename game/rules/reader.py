"""Games from files and pasted text: a game a line, or one game over several lines."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from webencodings import iter_decode

from game.rules import grammar
from game.rules.cards import PACK
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.game import Game
from game.rules.parsing import (
    MAX_LINE,
    InputLine,
    Passage,
    Seen,
    SharedRun,
    is_printout,
    starts_a_game,
    tidy_line,
)
from game.rules.refusals import MAX_MOVES
from game.rules.set_tables import LONGEST_TABLE
from game.rules.variants import SCORPION, Variant

MAX_INPUT = 64 * 1024 * 1024

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ALL_BUT_CONTROLS = bytes(byte for byte in range(256) if not _CONTROL.match(chr(byte)))
# A few control characters spoil only their own line; more mean that the input is binary.
_STRAY_CONTROLS = 8
_WRITING = re.compile(r"[^\W_]")
# Other lines are blank, a picture or a rule. A line of a set table can be just `(??) / /]`.
_MATTER = re.compile(r"[^\W_]|[/\]?]")
_LONGEST_MARK = 3
_PIECE = 1 << 16
# A line for each move and its number, and as many again for the rest of a message.
_MOST_LINES = 4 * MAX_MOVES
_MOST_TABLE_LINES = 80
# The variant's name and the stock may come before the first column.
_LINES_ABOVE_COLUMNS = 2

_Read = TypeVar("_Read")


def read_games(
    chunks: Iterable[bytes], variant: Variant = SCORPION
) -> Iterator[Game | NotationError]:
    """A game or a refusal for each table, and for each other line with a word in it."""
    return _each_game(_decode(chunks), variant, Passage.game)


def read_views(
    chunks: Iterable[bytes], variant: Variant = SCORPION
) -> Iterator[Seen | NotationError]:
    """Like `read_games`, but gives only what shows, so a set table may hold (??)."""
    return _each_game(_decode(chunks), variant, Passage.seen)


def read_shared(text: str, variant: Variant = SCORPION) -> Game | SharedRun:
    """The first game or Sting run in text from the clipboard."""
    passage = pasted_passage(text)
    return passage.run() if passage.is_run else passage.game(variant)


def pasted_passage(text: str) -> Passage:
    if len(text) > MAX_INPUT:
        raise _refuse(Fault.TOO_LARGE)
    return _first_passage(text[at : at + _PIECE] for at in range(0, len(text), _PIECE))


def file_passage(chunks: Iterable[bytes]) -> Passage:
    return _first_passage(_decode(chunks))


def _each_game(
    pieces: Iterable[str], variant: Variant, read: Callable[[Passage, Variant], _Read]
) -> Iterator[_Read | NotationError]:
    """What `show` prints under a game is checked against that game, and gets no answer."""
    above: Passage | None = None
    above_ends = 0
    for block in _blocks(pieces):
        if isinstance(block, NotationError):
            above = None
            yield block
            continue
        first, follows = block[0], block[0].number == above_ends + 1
        above_ends = block[-1].number
        try:
            if above and (_starts_a_table(first.text) or grammar.UNDER_TABLE.match(first.text)):
                is_below_game = not above.is_table_alone or not grammar.is_row(first.text)
                if is_below_game and is_printout(block, above.any_game(variant)):
                    continue
                if is_below_game and follows:
                    raise _refuse(Fault.STRAY_TABLE, first.number)
            above = None
            answer = read(passage := Passage(block), variant)
        except NotationError as error:
            if not first.is_near_binary:
                yield error
        else:
            above = passage
            yield answer


def _blocks(pieces: Iterable[str]) -> Iterator[list[InputLine] | NotationError]:
    """Each line that has a word, or all the lines of a table, as soon as they are whole."""
    block: list[InputLine] = []
    for line in _checked_lines(pieces):
        if isinstance(line, NotationError):
            if block:
                yield block
            block = []
            yield line
            continue
        if block and not _extends_table(block, line.text):
            yield block
            block = []
        if block or _WRITING.search(line.text):
            block.append(line)
            if not _awaits_rows(block):
                yield block
                block = []
    if block:
        yield block


def _checked_lines(pieces: Iterable[str]) -> Iterator[InputLine | NotationError]:
    try:
        for line in _lines(pieces):
            try:
                yield _checked(line)
            except NotationError as error:
                yield error
    except NotationError as error:
        yield error


def _starts_a_table(text: str) -> bool:
    """Whether a line under a game is a table's first, and no move that is numbered or cut."""
    label = grammar.ROW_LABEL.match(text)
    has_colon = label is not None and label[0].endswith(":") and label["number"] in ("1", None)
    return grammar.is_row(text) and (has_colon or len(grammar.TABLE_CARD.findall(text)) > 1)


def _awaits_rows(block: list[InputLine]) -> bool:
    """Whether these lines are the beginning of a table."""
    text, last = "\n".join(line.text for line in block), block[-1].text
    if len(block) > _MOST_TABLE_LINES or len(text) > LONGEST_TABLE:
        return False
    if opening := grammar.table_opening(text):
        return not grammar.TABLE_CLOSING.search(text, opening.end())
    if not grammar.is_row(last):
        return grammar.is_heading(last)
    cards = len(grammar.TABLE_CARD.findall(text))
    if label := grammar.ROW_LABEL.match(last):
        if label["spare"]:
            return cards == len(grammar.TABLE_CARD.findall(last))
        return len(block) > 1 or bool(cards) or _starts_a_table(last)
    return cards < len(PACK)


def _extends_table(block: list[InputLine], text: str) -> bool:
    """Whether a line belongs to the table that these lines have begun."""
    if grammar.table_opening("\n".join(line.text for line in block)):
        return grammar.is_row(text) or not (starts_a_game(text) or grammar.is_heading(text))
    if grammar.is_heading(block[-1].text):
        return grammar.is_row(text) or grammar.TABLE_OPENING.match(text) is not None
    label = grammar.ROW_LABEL.match(text)
    starts_again = label and label["number"] == "1" and len(block) > _LINES_ABOVE_COLUMNS
    return grammar.is_row(text) and not starts_again


def _first_passage(pieces: Iterable[str]) -> Passage:
    """The first line and those that continue it.

    Words after it are passed over as far as the next game, but never a move among them.
    """
    lines: list[InputLine] = []
    printout: list[InputLine] = []
    size, in_table, in_result, is_over = 0, False, False, False
    for count, raw in enumerate(_lines(pieces)):
        line = tidy_line(raw)
        text, size = line.text, size + len(line.text)
        if size > MAX_LINE or count > _MOST_LINES:
            raise _refuse(Fault.TOO_LONG, line.number)
        if not lines or (in_table and _extends_table(lines, text)):
            if lines or _WRITING.search(text):
                lines.append(_checked(raw))
                in_table = _awaits_rows(lines)
                in_result = grammar.OPEN_RESULT.search(text) is not None
            continue
        in_table = False
        if not _WRITING.search(text):
            continue
        continues = in_result or grammar.CONTINUATION.match(text)
        has_table = bool(printout) or grammar.is_row(lines[-1].text)
        goes_on_printing = printout and not is_over and (continues or grammar.is_row(text))
        starts_printing = grammar.UNDER_TABLE.match(text) if has_table else _starts_a_table(text)
        if goes_on_printing or starts_printing:
            printout.append(line)
        elif not is_over and (continues or grammar.CUT_MOVE.search(lines[-1].text)):
            in_result = in_result and ")" not in text
            lines.append(_checked(raw))
        elif _starts_a_table(text) or (
            not continues and _ends_the_passage(text, [] if is_over or printout else lines)
        ):
            break
        elif stray := grammar.NEARLY_A_MOVE.search(text):
            # A fault in the lines before, such as their being no game at all, comes first.
            if has_table or starts_a_game(lines[0].text) or grammar.is_heading(lines[0].text):
                word = text[stray.start() :].split(maxsplit=1)[0]
                raise NotationError(Misreading(Fault.STRAY_MOVE, line.number, word=word))
            break
        else:
            is_over = True
    if not lines:
        raise _refuse(Fault.NO_GAME)
    return Passage(lines, printout)


def _ends_the_passage(text: str, before: list[InputLine]) -> bool:
    """Whether a line starts another game. `2 5S-6` under one move is the second, not deal 2."""
    if grammar.VERDICT.match(text):
        return True
    first, number = before[0].text if before else "", grammar.NUMBER.match(text)
    if number and (grammar.VARIANT.match(first) or grammar.DEAL_WORD.match(first)):
        moves = sum(len(grammar.MOVE.findall(line.text)) for line in before)
        if number["digits"] == str(moves + 1):
            return False
    return starts_a_game(text)


def _checked(line: InputLine) -> InputLine:
    if _CONTROL.search(line.text):
        raise _refuse(Fault.NOT_TEXT, line.number)
    return tidy_line(line)


def _decode(chunks: Iterable[bytes]) -> Iterator[str]:
    yield from iter_decode(_within_limit(chunks), "utf-8")[0]


def _within_limit(chunks: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > MAX_INPUT:
            raise _refuse(Fault.TOO_LARGE)
        # The decoder waits for three bytes, and someone who types 1 and Enter for an answer.
        yield chunk + b" " if size < _LONGEST_MARK and chunk.endswith(b"\n") else chunk


def _lines(pieces: Iterable[str]) -> Iterator[InputLine]:
    """Each line that may hold a word. Binary data ends the reading with a refusal."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 1, ""
    for piece in chain(pieces, ["\n"]):
        piece = newlines.decode(piece)
        binary = _count_controls(piece) > _STRAY_CONTROLS
        if binary:
            piece = _CONTROL.split(piece, maxsplit=1)[0]
        whole, newline, rest = piece.rpartition("\n")
        # What was cut from an overlong line may have held words.
        ends_cut_line = newline and len(unfinished) > MAX_LINE
        if newline:
            whole, unfinished = unfinished + whole, ""
        if len(unfinished) <= MAX_LINE:
            unfinished += rest
        if ends_cut_line or (not whole.isspace() and _MATTER.search(whole)):
            for count, text in enumerate(whole.split("\n"), number):
                if _MATTER.search(text) or len(text) > MAX_LINE:
                    yield InputLine(count, text, is_near_binary=binary)
        number += whole.count("\n") + len(newline)
        if binary:
            raise _refuse(Fault.NOT_TEXT, number)


def _count_controls(text: str) -> int:
    """Several times quicker than the pattern, which tells when refusing 64 MB."""
    return len(text.encode(errors="ignore").translate(None, _ALL_BUT_CONTROLS))


def _refuse(fault: Fault, line: int | None = None) -> NotationError:
    return NotationError(Misreading(fault, line))
