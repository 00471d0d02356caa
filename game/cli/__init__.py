"""The command line. Each command imports what it needs only when it runs."""

from argparse import Namespace
from collections.abc import Sequence

from game.cli import console
from game.cli.options import parse


def run(arguments: Sequence[str]) -> int:
    """Returns the exit status."""
    console.tolerate_any_encoding()
    try:
        return _dispatch(parse(arguments))
    except console.BadInputError as error:
        console.complain(str(error))
        return console.BAD_INPUT
    except console.OutputError as error:
        return error.status


def _dispatch(options: Namespace) -> int:
    match options.command:
        case "show":
            from game.cli.show import show as command
        case "solve":
            from game.cli.solve import solve_all as command
        case "deal":
            from game.cli.deal import deal as command
        case "stats":
            from game.cli.record import stats as command
        case "history":
            from game.cli.record import history as command
        case _:
            from game.cli.window import open_window as command
    return command(options)
