"""From the arguments to checked options, for the window or for one of the commands."""

from argparse import SUPPRESS, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from typing import Any, NoReturn

from game import __version__
from game.cli import console, values
from game.cli.commands import COMMANDS
from game.rules import VARIANTS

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
        description="Scorpion solitaire and its relatives. With no command, opens the window.",
        epilog=_EPILOG,
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"scorpion {__version__}")
    _add_variant(parser)
    parser.add_argument("--json", action="store_true", help=SUPPRESS)
    window_options = _add_window_options(parser)
    _add_commands(parser)
    options = parser.parse_args(arguments, Namespace(variant=None))

    if not options.command:
        if options.json:
            parser.error("--json needs a command")
        if options.fullscreen and options.size:
            parser.error("--size means windowed, so it cannot go with --fullscreen")
        return options
    for name, flag in window_options.items():
        if getattr(options, name) is not parser.get_default(name):
            parser.error(f"{flag} is for the window, and cannot come before {options.command}")
    for refusal, applies in COMMANDS[options.command].clashes.items():
        if applies(options):
            parser.error(refusal)
    return options


def _add_variant(parser: ArgumentParser) -> None:
    # With a default, a command would wipe out the value given before it.
    parser.add_argument(
        "--variant", type=values.variant, default=SUPPRESS, metavar="V", help=", ".join(VARIANTS)
    )


def _add_window_options(parser: ArgumentParser) -> dict[str, str]:
    """Returns each option's flag, by the name of its value."""
    opening = parser.add_mutually_exclusive_group().add_argument
    mode = parser.add_mutually_exclusive_group().add_argument
    other = parser.add_argument
    added = [
        opening("--deal", metavar="N", help="play this deal number"),
        opening("--daily", action="store_true", help="play today's deal"),
        opening("--open", metavar="FILE", help="open the first game in this file"),
        # Not named `sting`, which is free for a command's own --sting.
        opening(
            "--sting",
            dest="play_sting",
            nargs="?",
            const=True,
            type=values.run_number,
            metavar="N",
            help="play Sting, or this run of it",
        ),
        opening("--puzzle", type=values.puzzle_id, metavar="ID", help="play this puzzle"),
        opening("--challenge", type=values.challenge_id, metavar="ID", help="play this challenge"),
        mode("--fullscreen", action="store_true", help="fill the screen"),
        mode("--windowed", action="store_true", help="play in a window"),
        other("--size", type=values.size, metavar="WxH", help="play in a window of this size"),
        other("--language", type=values.language, metavar="L", help="such as de or pt_BR"),
    ]
    return {action.dest: action.option_strings[0] for action in added}


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, (_, purpose, options, _) in COMMANDS.items():
        description = f"{purpose[0].upper()}{purpose[1:]}."
        command = commands.add_parser(name, help=purpose, description=description)
        _add_variant(command)
        command.add_argument(
            "--json", action="store_true", default=SUPPRESS, help="print one JSON object a line"
        )
        for flag, settings in options:
            command.add_argument(flag, **settings)
