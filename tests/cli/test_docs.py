"""Runs the subcommand examples in the manual's `console` blocks, and compares what they print.

An example is a line that starts with `$ `: a pipeline of `echo` and `scorpion` subcommands.
In the output below it, `...` stands for any text.
"""

import doctest
import re
import shlex
from itertools import groupby
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SUBCOMMANDS = {
    "show",
    "solve",
    "advise",
    "deal",
    "stats",
    "history",
    "puzzles",
    "challenges",
    "--version",
    "--help",
}


def stages_of(command):
    words = shlex.split(command, comments=True)
    return [list(stage) for is_pipe, stage in groupby(words, "|".__eq__) if not is_pipe]


def examples():
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
        for block in re.findall(r"^```console\n(.*?)^```", page.read_text("utf-8"), re.M | re.S):
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
                stages = stages_of(command)
                if any(stage[0] == "scorpion" and SUBCOMMANDS & set(stage) for stage in stages):
                    yield pytest.param(stages, shown.strip("\n"), id=f"{page.name}: {command}")


EXAMPLES = list(examples())


def test_every_subcommand_has_an_example():
    used = {word for example in EXAMPLES for stage in example.values[0] for word in stage}
    assert SUBCOMMANDS - used <= {"--help"}


@pytest.mark.parametrize(("stages", "shown"), EXAMPLES)
def test_example(scorpion, stages, shown):
    lines, errors = [], []
    for program, *arguments in stages:
        if program == "echo":
            lines = [" ".join(arguments)]
            continue
        assert program == "scorpion", "an example may use only echo and scorpion"
        _, lines, complaints = scorpion(*arguments, stdin="\n".join(lines))
        errors += complaints
    printed = "\n".join(lines + errors)
    assert re.fullmatch(".*".join(map(re.escape, shown.split("..."))), printed, re.S), printed


def test_the_python_example():
    results = doctest.testfile(str(ROOT / "docs" / "architecture.md"), module_relative=False)
    assert results.attempted and not results.failed
