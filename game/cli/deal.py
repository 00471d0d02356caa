"""`scorpion deal`: winnable deals from the catalogue, daily ones, and the boards of a Sting run."""

from argparse import Namespace
from collections.abc import Iterable

from game.cli import console
from game.modes.sting.boards import board_at
from game.modes.sting.standing import BOARDS_AN_ACT
from game.rules import SCORPION, Variant, format_game
from game.rules.levels import LEVELS
from game.solver import catalogue


def deal(options: Namespace) -> int:
    if options.sting_run is not None:
        _say_boards(options.sting_run, options.count or 1, options.json)
        return 0
    variant = options.variant or SCORPION
    for number in _numbers(options, variant):
        game = f"{variant.name} {number}"
        if options.json:
            day = options.day and options.day.isoformat()
            console.say_json(game=game, level=catalogue.level_of(variant, number), daily=day)
        else:
            console.say(game)
    return 0


def _numbers(options: Namespace, variant: Variant) -> Iterable[int]:
    try:
        if options.day:
            return [catalogue.daily_deal(variant, options.day)]
        return catalogue.pick_deals(variant, options.level, options.count or 1)
    except ValueError as error:
        raise console.BadInputError(str(error)) from error


def _say_boards(run: int, count: int, as_json: bool) -> None:
    """A board's level is that of its act."""
    for stage in range(count):
        board = board_at(run, stage)
        game, level = format_game(board.game), LEVELS[min(stage // BOARDS_AN_ACT, len(LEVELS) - 1)]
        if as_json:
            console.say_json(game=game, level=level, daily=None, twist=board.twist or None)
        else:
            console.say(game)
