"""Writing to streams that may be missing, closed, full or short of characters."""

import io
import json
import os
import sys
from contextlib import suppress
from errno import EINVAL
from typing import TextIO

FAILED, BAD_INPUT, BROKEN_PIPE = 1, 2, 141
_LONGEST_COMPLAINT = 400


class BadInputError(Exception):
    """Ends the command with its message and status 2."""


class OutputError(Exception):
    """Standard output takes no more."""

    def __init__(self, status: int) -> None:
        self.status = status


def tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def write(text: str) -> None:
    if sys.stdout is None:
        return
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        _abandon(sys.stdout)
        # Windows reports a closed pipe as an invalid argument.
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == EINVAL):
            raise OutputError(BROKEN_PIPE) from error
        complain(f"cannot write the output: {error.strerror}")
        raise OutputError(FAILED) from error


def say(*lines: str) -> None:
    write("".join(f"{line}\n" for line in lines))


def say_json(**fields: object) -> None:
    say(json.dumps(fields))


def aside(text: str) -> None:
    """Write to standard error, if anyone is there."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _abandon(sys.stderr)


def complain(message: str) -> None:
    aside(f"scorpion: {one_line(message)}\n")


def one_line(message: str) -> str:
    """The message made short and printable, whatever file name or argument it quotes."""
    if len(message) > _LONGEST_COMPLAINT:
        message = f"{message[: _LONGEST_COMPLAINT // 2]}...{message[-_LONGEST_COMPLAINT // 2 :]}"
    return "".join(char if char.isprintable() else "?" for char in message)


def _abandon(stream: TextIO) -> None:
    """Points the stream at nothing, or Python's last flush would fail and print a warning."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
