"""`scorpion deal`: winnable deals from the catalogue, daily ones, and those of a Sting run."""

from argparse import Namespace
from collections.abc import Iterable

from game.cli import console
from game.modes.sting.deals import sting_deals
from game.rules import SCORPION, Variant
from game.solver import catalogue


def deal(options: Namespace) -> int:
    variant = options.variant or SCORPION
    for number, level in _deals(options, variant):
        game = f"{variant.name} {number}"
        if options.json:
            console.say_json(game=game, level=level, daily=options.day and options.day.isoformat())
        else:
            console.say(game)
    return 0


def _deals(options: Namespace, variant: Variant) -> Iterable[tuple[int, str | None]]:
    count = options.count or 1
    if options.sting_run is not None:
        return (deal for _, deal in zip(range(count), sting_deals(options.sting_run), strict=False))
    try:
        if options.day:
            numbers = [catalogue.daily_deal(variant, options.day)]
        else:
            numbers = catalogue.pick_deals(variant, options.level, count)
    except ValueError as error:
        raise console.BadInputError(str(error)) from error
    return ((number, catalogue.level_of(variant, number)) for number in numbers)
