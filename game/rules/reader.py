"""Games from bytes or pasted text: encodings, line ends and size limits."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from game.rules.game import Game
from game.rules.notation import MAX_LINE, NotationError, parse_game
from game.rules.variants import SCORPION, Variant

MAX_INPUT = 64 * 1024 * 1024
TOO_LARGE = "the input is larger than the limit of 64 MB"
NOT_TEXT = "this is not text (binary data, or UTF-16 without a byte-order mark)"

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_ALL_BUT_CONTROLS = bytes(byte for byte in range(256) if not _CONTROL.match(chr(byte)))
# A few control characters spoil only their own line; more mean that the input is binary.
_STRAY_CONTROLS = 8
_VISIBLE = re.compile(r"[^\s\ufeff\u200b\x1a]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_text(error: UnicodeError) -> tuple[str, int]:
    """Notepad's "ANSI" holds en dashes and no-break spaces as single bytes."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("scorpion-cp1252", _as_windows_text)


def read_games(
    chunks: Iterable[bytes], variant: Variant = SCORPION
) -> Iterator[Game | NotationError]:
    """A game or a refusal for each line that is not blank, as soon as the line is whole."""
    return _games(_decode(chunks), variant)


def read_pasted(text: str, variant: Variant = SCORPION) -> Game:
    """The first game in text from the clipboard."""
    if len(text) > MAX_INPUT:
        raise NotationError(TOO_LARGE)
    step = 1 << 16
    return first_game(_games((text[at : at + step] for at in range(0, len(text), step)), variant))


def first_game(results: Iterator[Game | NotationError]) -> Game:
    result = next(results, NotationError("there is no deal number or game in it"))
    if isinstance(result, NotationError):
        raise result
    return result


def _decode(chunks: Iterable[bytes]) -> Iterator[str]:
    source, head = iter(chunks), b""
    while len(head) < 4 and not head.endswith(b"\n") and (chunk := next(source, b"")):
        head += chunk
    encoding = next((name for mark, name in _MARKS if head.startswith(mark)), "utf-8")
    decoder = codecs.getincrementaldecoder(encoding)("scorpion-cp1252")
    size = 0
    for chunk in chain([head], source):
        size += len(chunk)
        if size > MAX_INPUT:
            raise NotationError(TOO_LARGE)
        yield decoder.decode(chunk)
    yield decoder.decode(b"", final=True)


def _games(pieces: Iterable[str], variant: Variant) -> Iterator[Game | NotationError]:
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 1, ""
    try:
        for piece in chain(pieces, ["\n"]):
            piece = newlines.decode(piece)
            binary = _count_controls(piece) > _STRAY_CONTROLS
            if binary:
                piece = _CONTROL.split(piece, maxsplit=1)[0]
            whole, newline, rest = piece.rpartition("\n")
            if newline:
                whole, unfinished = unfinished + whole, ""
            if len(unfinished) <= MAX_LINE:
                unfinished += rest
            if not whole.isspace() and _VISIBLE.search(whole):
                results = _parse_lines(whole, number, variant)
                yield from (each for each in results if not binary or isinstance(each, Game))
            number += whole.count("\n") + len(newline)
            if binary:
                raise NotationError(f"line {number}: {NOT_TEXT}")
    except NotationError as error:
        yield error


def _count_controls(text: str) -> int:
    """Several times quicker than the pattern, which tells when refusing 64 MB."""
    return len(text.encode(errors="ignore").translate(None, _ALL_BUT_CONTROLS))


def _parse_lines(text: str, first: int, variant: Variant) -> Iterator[Game | NotationError]:
    for number, line in enumerate(text.split("\n"), first):
        if _CONTROL.search(line):
            yield NotationError(f"line {number}: {NOT_TEXT}")
        elif _VISIBLE.search(line):
            try:
                yield parse_game(line, variant, number)
            except NotationError as error:
                yield error
