"""`scorpion challenges`: those of the Journey, or a date's three."""

from argparse import Namespace

from game.cli import console
from game.modes.journey.challenges import FIRST_DAY, of_the_day, of_the_journey


def challenges(options: Namespace) -> int:
    if options.day and options.day < FIRST_DAY:
        raise console.BadInputError(
            f"daily challenges start on {FIRST_DAY}, so {options.day} has none"
        )
    for each in of_the_day(options.day) if options.day else of_the_journey().values():
        if options.variant and each.variant_name != options.variant.name:
            continue
        goal, target = each.goal.name, each.goal.target
        if options.json:
            console.say_json(
                id=each.id,
                game=each.text,
                goal=goal,
                target=target if isinstance(target, int) else str(target),
                par=each.par,
                line=[str(move) for move in each.line],
            )
        else:
            console.say(f"{each.id}  {goal} {target}  par {each.par}  {each.text}")
    return 0
