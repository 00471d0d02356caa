"""`scorpion show`: the table and its legal moves."""

import json
from argparse import Namespace
from itertools import count

from game.cli.batch import answer_each
from game.rules import Game, Position, format_game
from game.rules.notation import format_table
from game.rules.score import score


def show(options: Namespace) -> int:
    shown = count()

    def answer(game: Game) -> str:
        position, text = game.position, format_game(game)
        table = format_table(position, options.reveal)
        moves = [str(move) for move in position.legal_moves()]
        if options.json:
            fields = {"game": text, "table": table, "moves": moves, "won": position.won}
            return json.dumps(fields | {"dead_end": position.dead_end, "score": score(game)})
        gap = [""] if next(shown) else []
        listing = f"moves: {' '.join(moves) or 'none'}"
        return "\n".join([*gap, text, *table, listing, f"score: {score(game)}", *_ending(position)])

    return answer_each(options.file, options.variant, answer)


def _ending(position: Position) -> list[str]:
    return ["won"] if position.won else ["dead end"] if position.dead_end else []
