"""The table of subcommands."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from pkgutil import resolve_name
from typing import Any, NamedTuple

from game.cli import values
from game.rules import SCORPION
from game.rules.levels import LEVELS

Option = tuple[str, dict[str, Any]]


class Subcommand(NamedTuple):
    """A subcommand. Besides its `options`, each takes --variant and --json.

    `function` is the module and name of its code, which is loaded only when it runs.
    `clashes` maps each refusal to a test of the options that it applies to.
    """

    function: str
    purpose: str
    options: tuple[Option, ...] = ()
    clashes: Mapping[str, Callable[[Namespace], object]] = {}

    def run(self, options: Namespace) -> int:
        """Returns the exit status."""
        status: int = resolve_name(self.function)(options)
        return status


def _option(flag: str, help: str, **settings: Any) -> Option:
    return flag, {"help": help, **settings}


def _flag(flag: str, help: str) -> Option:
    return _option(flag, help, action="store_true")


def _daily(what: str) -> Option:
    return _option(
        "--daily",
        f"{what} (default: today, in UTC)",
        dest="day",
        nargs="?",
        type=values.day,
        const=datetime.now(UTC).date(),
        metavar="YYYY-MM-DD",
    )


_FILE = _option("file", "a game a line (default: standard input)", nargs="?", metavar="FILE")
_SECONDS = _option(
    "--seconds", "for each game (default 10)", type=values.seconds, default=10.0, metavar="S"
)

COMMANDS = {
    "show": Subcommand(
        "game.cli.show:show",
        "print the table and its legal moves",
        (_FILE, _flag("--reveal", "name the face-down cards")),
    ),
    "solve": Subcommand(
        "game.cli.solve:solve_all",
        "say whether a game can still be won",
        (_FILE, _SECONDS, _flag("--review", "also find the move that lost it")),
    ),
    "advise": Subcommand(
        "game.cli.advise:advise_all", "find the best move without peeking", (_FILE, _SECONDS)
    ),
    "deal": Subcommand(
        "game.cli.deal:deal",
        "print winnable deals",
        (
            _option("--level", "default: any of them", type=str.lower, choices=LEVELS),
            _option("--count", "how many (default 1)", type=values.count, metavar="N"),
            _daily("that date's deal"),
            _option(
                "--sting",
                "the boards of that Sting run",
                dest="sting_run",
                type=values.run_number,
                metavar="N",
            ),
        ),
        {
            "a run has its own deals, so --sting cannot go with --level or --daily": (
                lambda given: given.sting_run is not None and (given.level or given.day)
            ),
            "Sting is played in Scorpion, so --sting cannot go with another --variant": (
                lambda given: given.sting_run is not None and given.variant not in (None, SCORPION)
            ),
            "a date has one deal, so --daily cannot go with --level or --count": (
                lambda given: given.day and (given.level or given.count)
            ),
        },
    ),
    "stats": Subcommand("game.cli.record:stats", "print your figures"),
    "history": Subcommand(
        "game.cli.record:history",
        "print every attempt, oldest first",
        (_flag("--csv", "print it for a spreadsheet"),),
        {"choose one of --csv and --json": lambda given: given.csv and given.json},
    ),
    "scores": Subcommand("game.cli.record:scores", "print every finished Sting run, oldest first"),
    "puzzles": Subcommand("game.cli.puzzles:puzzles", "print every built-in puzzle"),
    "challenges": Subcommand(
        "game.cli.challenges:challenges",
        "print the Journey's challenges",
        (_daily("that date's three instead"),),
    ),
}
