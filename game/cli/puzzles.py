"""`scorpion puzzles`: every built-in puzzle."""

from argparse import Namespace

from game.cli import console
from game.modes.journey import library


def puzzles(options: Namespace) -> int:
    for puzzle in library.puzzles().values():
        if options.variant and puzzle.game.variant != options.variant:
            continue
        if options.json:
            console.say_json(
                id=puzzle.id,
                game=puzzle.text,
                kind=puzzle.task.value,
                answers=[str(move) for move in puzzle.answers],
                grade=puzzle.grade,
            )
        else:
            console.say(f"{puzzle.id}  grade {puzzle.grade}  {puzzle.task}  {puzzle.text}")
    return 0
