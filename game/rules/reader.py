"""Games from files and pasted text: a game a line, or one game over several lines."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeVar

from game.rules import grammar
from game.rules.faults import Fault, Misreading, NotationError
from game.rules.game import Game
from game.rules.parsing import MAX_LINE, Line, Passage, Seen, SharedRun, starts_a_game, tidy_line
from game.rules.refusals import MAX_MOVES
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

_Read = TypeVar("_Read")


def read_games(
    chunks: Iterable[bytes], variant: Variant = SCORPION
) -> Iterator[Game | NotationError]:
    """A game or a refusal for each line with a word in it, as soon as the line is whole."""
    return _each_line(_decode(chunks), lambda passage: passage.game(variant))


def read_views(
    chunks: Iterable[bytes], variant: Variant = SCORPION
) -> Iterator[Seen | NotationError]:
    """The same for what must not peek, so a set table may hold (??)."""
    return _each_line(_decode(chunks), lambda passage: passage.seen(variant))


def read_pasted(text: str, variant: Variant = SCORPION) -> Game:
    """The first game in text from the clipboard."""
    return pasted_passage(text).game(variant)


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


def _each_line(
    pieces: Iterable[str], read: Callable[[Passage], _Read]
) -> Iterator[_Read | NotationError]:
    try:
        for line, is_near_binary in _lines(pieces):
            try:
                if _WRITING.search((line := _checked(line)).text):
                    yield read(Passage([line]))
            except NotationError as error:
                if not is_near_binary:
                    yield error
    except NotationError as error:
        yield error


def _first_passage(pieces: Iterable[str]) -> Passage:
    """The first line and those that continue it.

    Words after it are passed over as far as the next game, but never a move among them.
    """
    lines: list[Line] = []
    size, is_over, closing = 0, False, ""
    for count, (raw, _) in enumerate(_lines(pieces)):
        line = tidy_line(raw)
        size += len(line.text)
        if size > MAX_LINE or count > _MOST_LINES:
            raise _refuse(Fault.TOO_LONG, line.number)
        if not (closing or _WRITING.search(line.text)):
            continue
        continues = not lines or closing or grammar.CONTINUATION.match(line.text)
        if not is_over and (continues or grammar.CUT_MOVE.search(lines[-1].text)):
            closing = closing if lines else _closing_bracket(line.text)
            closing = "" if closing in line.text else closing
            lines.append(_checked(raw))
        elif not continues and _ends_the_passage(line.text, [] if is_over else lines):
            break
        elif stray := grammar.NEARLY_A_MOVE.search(line.text):
            # A fault in the lines before, such as their being no game at all, comes first.
            if starts_a_game(lines[0].text):
                word = line.text[stray.start() :].split(maxsplit=1)[0]
                raise NotationError.of(Misreading(Fault.STRAY_MOVE, line.number, word=word))
            break
        else:
            is_over = True
    if not lines:
        raise _refuse(Fault.NO_GAME)
    return Passage(lines)


def _ends_the_passage(text: str, before: list[Line]) -> bool:
    """Under `scorpion 5 6S-6`, the line `2 5S-6` is more likely its second move than deal 2."""
    if grammar.ANSWER.match(text):
        return True
    first, number = before[0].text if before else "", grammar.NUMBER.match(text)
    if number and (grammar.VARIANT.match(first) or grammar.DEAL_WORD.match(first)):
        moves = sum(grammar.MOVE.count(line.text) for line in before)
        if number["digits"] == str(moves + 1):
            return False
    return starts_a_game(text)


def _closing_bracket(first: str) -> str:
    """That of the result or set table which the first line opens, if it opens one."""
    if grammar.OPEN_RESULT.search(first):
        return ")"
    return "]" if "[" in first and starts_a_game(first) else ""


def _checked(line: Line) -> Line:
    if _CONTROL.search(line.text):
        raise _refuse(Fault.NOT_TEXT, line.number)
    return tidy_line(line)


def _decode(chunks: Iterable[bytes]) -> Iterator[str]:
    # Imported late, since a paste and the first frame do not need it.
    from webencodings import iter_decode

    yield from iter_decode(_within_limit(chunks), "utf-8")[0]


def _within_limit(chunks: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for chunk in chunks:
        size += len(chunk)
        if size > MAX_INPUT:
            raise _refuse(Fault.TOO_LARGE)
        # The decoder waits for three bytes, and someone who types 1 and Enter for an answer.
        yield chunk + b" " if size < _LONGEST_MARK and chunk.endswith(b"\n") else chunk


def _lines(pieces: Iterable[str]) -> Iterator[tuple[Line, bool]]:
    """Each line that may hold a word, and whether binary data is about to end the reading."""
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
                    yield Line(count, text), binary
        number += whole.count("\n") + len(newline)
        if binary:
            raise _refuse(Fault.NOT_TEXT, number)


def _count_controls(text: str) -> int:
    """Several times quicker than the pattern, which tells when refusing 64 MB."""
    return len(text.encode(errors="ignore").translate(None, _ALL_BUT_CONTROLS))


def _refuse(fault: Fault, line: int | None = None) -> NotationError:
    return NotationError.of(Misreading(fault, line))
