import io
import sys
from typing import NamedTuple

import pytest

from game.cli import run


class Outcome(NamedTuple):
    status: int
    lines: list[str]
    errors: list[str]


@pytest.fixture
def scorpion(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, with a real file as standard input."""

    def call(*arguments, stdin=""):
        source = tmp_path / "stdin"
        source.write_bytes(stdin.encode() if isinstance(stdin, str) else stdin)
        with io.TextIOWrapper(source.open("rb")) as stream:
            monkeypatch.setattr(sys, "stdin", stream)
            try:
                status = run([str(argument) for argument in arguments])
            except SystemExit as stop:
                status = stop.code
        output, errors = capsys.readouterr()
        return Outcome(status, output.splitlines(), errors.splitlines())

    return call
