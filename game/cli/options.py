"""The options, and the checks on their values."""

import math
import re
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any, NoReturn

from game import SMALLEST_WINDOW, __version__
from game.cli import console
from game.rules import VARIANTS, Variant
from game.rules.notation import quote

LARGEST_SIDE = 16_384
_WINDOW_OPTIONS = ("deal", "daily", "open", "fullscreen", "windowed", "size")
_EPILOG = """\
A game is one line of text:  scorpion 20260726 TS-4 4C-1 stock
`scorpion COMMAND --help` says more. SCORPION_DATA_DIR overrides the data folder."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise console.BadInputError(f"{message} (see {self.prog} --help)")

    def _print_message(self, message: str, file: Any = None) -> None:
        console.write(message)


def parse(arguments: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="scorpion",
        description="Scorpion and Wasp solitaire. With no command, opens the window.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"scorpion {__version__}")
    _add_variant(parser)
    parser.add_argument("--json", action="store_true", help=SUPPRESS)
    _add_window_options(parser)
    _add_commands(parser)
    options = parser.parse_args(arguments, Namespace(variant=None))

    given = [name for name in _WINDOW_OPTIONS if getattr(options, name) not in (None, False)]
    if options.command and given:
        parser.error(f"--{given[0]} is for the window, and cannot come before {options.command}")
    if options.json and not options.command:
        parser.error("--json needs a command")
    if options.fullscreen and options.size:
        parser.error("--size means windowed, so it cannot go with --fullscreen")
    if options.command == "deal" and options.day and (options.level or options.count):
        parser.error("a date has one deal, so --daily cannot go with --level or --count")
    if options.command == "history" and options.csv and options.json:
        parser.error("choose one of --csv and --json")
    return options


def _add_variant(parser: ArgumentParser) -> None:
    # With a default, a command would wipe out the value given before it.
    parser.add_argument(
        "--variant", type=_variant, default=SUPPRESS, metavar="V", help=" or ".join(VARIANTS)
    )


def _add_window_options(parser: ArgumentParser) -> None:
    opening = parser.add_mutually_exclusive_group().add_argument
    opening("--deal", metavar="N", help="play this deal number")
    opening("--daily", action="store_true", help="play today's deal")
    opening("--open", metavar="FILE", help="open the first game in this file")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--fullscreen", action="store_true", help="fill the screen")
    mode("--windowed", action="store_true", help="play in a window")
    parser.add_argument("--size", type=_size, metavar="WxH", help="play in a window of this size")


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def add(name: str, purpose: str, reads_games: bool = False) -> ArgumentParser:
        command = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
        if reads_games:
            command.add_argument(
                "file", nargs="?", metavar="FILE", help="a game a line (default: standard input)"
            )
        _add_variant(command)
        command.add_argument(
            "--json", action="store_true", default=SUPPRESS, help="print one JSON object a line"
        )
        return command

    show = add("show", "print the table and its legal moves", reads_games=True).add_argument
    show("--reveal", action="store_true", help="name the face-down cards")

    solve = add("solve", "say whether a game can still be won", reads_games=True).add_argument
    solve("--seconds", type=_seconds, default=10.0, metavar="S", help="for each game (default 10)")
    solve("--review", action="store_true", help="also find the move that lost it")

    deal = add("deal", "print winnable deals").add_argument
    deal("--level", type=str.lower, choices=("easy", "medium", "hard"), help="default: any of them")
    deal("--count", type=_count, metavar="N", help="how many (default 1)")
    deal(
        "--daily",
        dest="day",
        nargs="?",
        type=_day,
        const=datetime.now(UTC).date(),
        metavar="YYYY-MM-DD",
        help="that date's deal (default: today, in UTC)",
    )

    add("stats", "print your figures")
    history = add("history", "print every attempt, oldest first").add_argument
    history("--csv", action="store_true", help="print it for a spreadsheet")


def _variant(text: str) -> Variant:
    if variant := VARIANTS.get(text.strip().lower()):
        return variant
    raise ArgumentTypeError(f"{quote(text)} is not {' or '.join(VARIANTS)}")


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,9}) ?[xX×] ?([0-9]{1,9})", text.strip())):
        raise ArgumentTypeError(f"{quote(text)} is not a size like 1280x800")
    width, height = int(match[1]), int(match[2])
    if width < SMALLEST_WINDOW[0] or height < SMALLEST_WINDOW[1]:
        raise ArgumentTypeError("the smallest window is {}x{}".format(*SMALLEST_WINDOW))
    if max(width, height) > LARGEST_SIDE:
        raise ArgumentTypeError(f"a side is at most {LARGEST_SIDE}")
    return width, height


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise ArgumentTypeError(f"{quote(text)} is not a number above 0, like 2.5")


def _count(text: str) -> int:
    with suppress(ValueError):
        if int(text) > 0:
            return int(text)
    raise ArgumentTypeError(f"{quote(text)} is not a whole number above 0")


def _day(text: str) -> date:
    with suppress(ValueError):
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    raise ArgumentTypeError(f"{quote(text)} is not a date like 2026-07-26")
