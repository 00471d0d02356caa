"""Answering each game in a file or on standard input."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from io import BufferedReader
from pathlib import Path
from time import monotonic
from typing import Self, TextIO, TypeVar, cast

from game.cli import console
from game.i18n.refusals import console_words
from game.rules import SCORPION, NotationError, Variant
from game.rules.faults import Fault, Misreading
from game.rules.notation import format_time
from game.rules.reader import MAX_INPUT

REFUSALS_SHOWN = 100
REFUSALS_IN_A_ROW = 1000
QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1
BAR_WIDTH = 24
_CHUNK = 1 << 16

_Read = TypeVar("_Read")


class Source:
    """The bytes of a file, or with no name of standard input, as they arrive."""

    def __init__(self, name: str | None) -> None:
        self._name = name
        self._size = self._bytes_read = self._lines_read = 0

    def chunks(self) -> Iterator[bytes]:
        try:
            with ExitStack() as stack:
                stream = self._open(stack)
                facts = os.fstat(stream.fileno())
                self._size = facts.st_size if stat.S_ISREG(facts.st_mode) else 0
                if self._size > MAX_INPUT:
                    raise NotationError(Misreading(Fault.TOO_LARGE))
                while chunk := stream.read1(_CHUNK):
                    self._bytes_read += len(chunk)
                    self._lines_read += chunk.count(b"\n")
                    yield chunk
        except OSError as error:
            name = "standard input" if self._name is None else f'"{self._name}"'
            raise console.BadInputError(f"cannot read {name}: {error.strerror}") from error

    def expected_lines(self) -> int:
        """Judging the rest of a file by what has been read; a pipe counts what has arrived."""
        return self._lines_read * max(self._size, self._bytes_read) // max(self._bytes_read, 1)

    def _open(self, stack: ExitStack) -> BufferedReader:
        if self._name is not None:
            return stack.enter_context(Path(self._name).open("rb"))
        if sys.stdin is None:
            raise console.BadInputError("there is no standard input: name a file")
        if console.is_terminal(sys.stdin):
            end = "Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D"
            console.aside(f"Type a game a line, such as: scorpion 20260726 TS-4 ({end} ends)\n")
        return cast(BufferedReader, sys.stdin.buffer)


class ProgressBar:
    """Drawn on standard error, for a batch that keeps a person waiting."""

    def __init__(self, wanted: bool) -> None:
        self._wanted = wanted and console.is_terminal(sys.stderr)
        self._began = monotonic()
        self._due = self._began + QUIET_SECONDS
        self._drawn = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.make_way(sys.stderr)

    def show(self, done: int, expected: int) -> None:
        if not self._wanted or (now := monotonic()) < self._due:
            return
        total = max(done, expected)
        bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, ".")
        left = format_time((now - self._began) * (total - done) / done)
        text = f"[{bar}] {done:,} of {total:,}, {left} left".ljust(self._drawn)
        console.aside(f"\r{text}")
        self._drawn, self._due = len(text), now + REDRAW_SECONDS

    def make_way(self, stream: TextIO | None) -> None:
        """Rub the bar out if `stream` is about to write over it."""
        if self._drawn and console.is_terminal(stream):
            # Spaces, because older Windows consoles print escape codes as they are.
            console.aside(f"\r{' ' * self._drawn}\r")
            self._drawn, self._due = 0, 0.0


def answer_each(
    options: Namespace,
    read: Callable[[Iterator[bytes], Variant], Iterator[_Read | NotationError]],
    answer: Callable[[_Read], str],
) -> int:
    """Print `answer` for the good lines and a refusal for the bad. Returns the exit status."""
    name, variant = options.file, options.variant or SCORPION
    from_stdin = name in (None, "-")
    source = Source(None if from_stdin else name)
    refusals = in_a_row = lines = 0
    with ProgressBar(wanted=not (from_stdin and console.is_terminal(sys.stdin))) as progress:
        for lines, game in enumerate(read(source.chunks(), variant), 1):
            if not isinstance(game, NotationError):
                text, in_a_row = answer(game), 0
                progress.make_way(sys.stdout)
                console.say(text)
            else:
                refusals, in_a_row = refusals + 1, in_a_row + 1
                if refusals <= REFUSALS_SHOWN:
                    progress.make_way(sys.stderr)
                    console.complain(console_words(game))
                if in_a_row == REFUSALS_IN_A_ROW:
                    raise console.BadInputError(f"stopped after {in_a_row:,} bad lines in a row")
            progress.show(lines, source.expected_lines())
    if not lines:
        raise console.BadInputError("there is no deal number or game in the input")
    if refusals > REFUSALS_SHOWN:
        console.complain(f"{refusals:,} lines were refused; the first {REFUSALS_SHOWN} are above")
    return console.BAD_INPUT if refusals else 0
