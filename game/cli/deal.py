"""`scorpion deal`: winnable deals from the catalogue, and daily ones."""

from argparse import Namespace

from game.cli import console
from game.rules import SCORPION
from game.solver import catalogue


def deal(options: Namespace) -> int:
    variant = options.variant or SCORPION
    try:
        if options.day:
            numbers = [catalogue.daily_deal(variant, options.day)]
        else:
            numbers = catalogue.pick_deals(variant, options.level, options.count or 1)
    except ValueError as error:
        raise console.BadInputError(str(error)) from error
    for number in numbers:
        game = f"{variant.name} {number}"
        if options.json:
            daily = options.day and options.day.isoformat()
            console.say_json(game=game, level=catalogue.level_of(variant, number), daily=daily)
        else:
            console.say(game)
    return 0
