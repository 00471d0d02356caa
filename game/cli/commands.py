"""The subcommands, one entry each. An entry imports its code only when it runs."""

from argparse import Namespace
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple

from game.cli import values
from game.rules import SCORPION
from game.rules.levels import LEVELS

Runner = Callable[[Namespace], int]
Option = tuple[str, dict[str, Any]]
# A refusal, and when it applies.
Clashes = Mapping[str, Callable[[Namespace], object]]


class Command(NamedTuple):
    purpose: str
    options: tuple[Option, ...]
    clashes: Clashes
    run: Runner


COMMANDS: dict[str, Command] = {}


def _option(flag: str, help: str, **settings: Any) -> Option:
    return flag, {"help": help, **settings}


def _flag(flag: str, help: str) -> Option:
    return _option(flag, help, action="store_true")


def _command(
    name: str, purpose: str, *options: Option, clashes: Clashes | None = None
) -> Callable[[Runner], Runner]:
    """Every command also takes --variant and --json."""

    def add(run: Runner) -> Runner:
        COMMANDS[name] = Command(purpose, options, clashes or {}, run)
        return run

    return add


def _seconds(default: float) -> Option:
    help = f"for each game (default {default:g})"
    return _option("--seconds", help, type=values.seconds, default=default, metavar="S")


_FILE = _option("file", "a game a line (default: standard input)", nargs="?", metavar="FILE")


@_command(
    "show",
    "print the table and its legal moves",
    _FILE,
    _flag("--reveal", "name the face-down cards"),
)
def _show(options: Namespace) -> int:
    from game.cli.show import show

    return show(options)


@_command(
    "solve",
    "say whether a game can still be won",
    _FILE,
    _seconds(10.0),
    _flag("--review", "also find the move that lost it"),
)
def _solve(options: Namespace) -> int:
    from game.cli.solve import solve_all

    return solve_all(options)


@_command("advise", "find the best move without peeking", _FILE, _seconds(10.0))
def _advise(options: Namespace) -> int:
    from game.cli.advise import advise_all

    return advise_all(options)


@_command(
    "deal",
    "print winnable deals",
    _option("--level", "default: any of them", type=str.lower, choices=LEVELS),
    _option("--count", "how many (default 1)", type=values.count, metavar="N"),
    _option(
        "--daily",
        "that date's deal (default: today, in UTC)",
        dest="day",
        nargs="?",
        type=values.day,
        const=datetime.now(UTC).date(),
        metavar="YYYY-MM-DD",
    ),
    _option(
        "--sting",
        "the deals of that Sting run",
        dest="sting_run",
        type=values.run_number,
        metavar="N",
    ),
    clashes={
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
)
def _deal(options: Namespace) -> int:
    from game.cli.deal import deal

    return deal(options)


@_command("stats", "print your figures")
def _stats(options: Namespace) -> int:
    from game.cli.record import stats

    return stats(options)


@_command(
    "history",
    "print every attempt, oldest first",
    _flag("--csv", "print it for a spreadsheet"),
    clashes={"choose one of --csv and --json": lambda given: given.csv and given.json},
)
def _history(options: Namespace) -> int:
    from game.cli.record import history

    return history(options)


@_command("scores", "print every finished Sting run, oldest first")
def _scores(options: Namespace) -> int:
    from game.cli.record import scores

    return scores(options)


@_command("puzzles", "print every built-in puzzle")
def _puzzles(options: Namespace) -> int:
    from game.cli.puzzles import puzzles

    return puzzles(options)
