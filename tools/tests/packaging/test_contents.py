"""The executable leaves out nothing that the game needs."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from game.cli.commands import COMMANDS
from tools.shipping import ROOT, contents, deb, dependencies

# A module of another system may be absent, but none may be for want of one that is left out.
IMPORT_WITHOUT = """
import importlib, sys
left_out, wanted = (argument.split() for argument in sys.argv[1:])
sys.modules.update(dict.fromkeys(left_out))
for name in wanted:
    try:
        importlib.import_module(name)
    except ImportError as error:
        if any(f"{error.name}.".startswith(f"{each}.") for each in left_out):
            print("NEEDS", name, error.name)
"""


def broken_by_the_exclusions(wanted):
    arguments = [" ".join(contents.UNUSED_MODULES), " ".join(wanted)]
    command = [sys.executable, "-c", IMPORT_WITHOUT, *arguments]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    return [line.split()[1] for line in lines if line.startswith("NEEDS")]


def imported_anywhere():
    """Inside functions too."""
    for file in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_games_modules_and_its_dependencies_are_all_asked_for():
    assert {"game", "game.rules.cards", "accesskit", "pygame"} <= set(contents.modules())


def test_nothing_that_the_game_imports_needs_a_module_that_is_left_out():
    assert broken_by_the_exclusions(sorted({*contents.modules(), *imported_anywhere()})) == []


def test_a_module_that_needs_one_indirectly_is_caught():
    assert broken_by_the_exclusions(["gettext", "ctypes", "plistlib"]) == ["plistlib"]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_a_wheel"),
    [
        ("linux", "x86_64", "cpython", True),
        ("linux", "aarch64", "cpython", True),
        ("darwin", "arm64", "cpython", True),
        ("win32", "AMD64", "cpython", True),
        ("win32", "ARM64", "cpython", False),
        ("linux", "riscv64", "cpython", False),
        ("linux", "x86_64", "pypy", False),
        ("freebsd14", "amd64", "cpython", False),
    ],
)
def test_accesskit_is_asked_for_only_where_it_has_a_wheel(system, machine, python, has_a_wheel):
    wanted = map(Requirement, dependencies.PROJECT["dependencies"])
    (marker,) = (each.marker for each in wanted if each.name == "accesskit")
    place = {"sys_platform": system, "platform_machine": machine, "implementation_name": python}
    assert marker.evaluate(place) == has_a_wheel


def test_the_manual_page_has_every_command_and_option():
    usage = subprocess.check_output([sys.executable, "-m", "game", "--help"], cwd=ROOT, text=True)
    manual = deb.MANUAL.read_text("utf-8").replace("\\-", "-")
    assert {*re.findall(r"--[a-z]+", usage), *COMMANDS} - set(manual.split()) == set()


def test_windows_gets_one_copy_of_sdl_and_it_is_the_one_beside_pygame():
    names = ["SDL2.dll", str(Path("pygame/SDL2.dll")), "libpng16-16.dll", "portmidi.dll"]
    kept = contents.needed([(name, "source", "BINARY") for name in names])
    assert [name for name, _source, _kind in kept] == names[1:3]
