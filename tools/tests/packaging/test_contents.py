"""The executable leaves out nothing that the game needs."""

import ast
import subprocess
import sys

from tools.shipping import ROOT, contents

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
