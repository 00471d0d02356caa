"""The command line. It runs one of the subcommands, or opens the window."""

import sys
from collections.abc import Sequence

from game.app import launch
from game.cli import console
from game.cli.commands import COMMANDS
from game.cli.options import parse
from game.cli.window import open_window


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status."""
    console.tolerate_any_encoding()
    try:
        options = parse(arguments)
        return COMMANDS[options.command].run(options) if options.command else open_window(options)
    except console.BadInputError as error:
        console.complain(str(error))
        # Started from a shortcut, the game has no console to complain to.
        if sys.stderr is None and COMMANDS.keys().isdisjoint(arguments):
            launch.refuse(console.one_line(str(error)))
        return console.BAD_INPUT
    except console.OutputError as error:
        return error.status
