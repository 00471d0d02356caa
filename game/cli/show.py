"""`scorpion show`: the table and its legal moves."""

import json
from argparse import Namespace
from itertools import count

from game.cli.batch import answer_each
from game.rules import Game, format_game
from game.rules.notation import format_printout, format_table
from game.rules.reader import read_games
from game.rules.score import score


def show(options: Namespace) -> int:
    shown = count()

    def answer(game: Game) -> str:
        position, text = game.position, format_game(game)
        if not options.json:
            gap = [""] if next(shown) else []
            return "\n".join([*gap, text, *format_printout(game, options.reveal)])
        return json.dumps(
            {
                "game": text,
                "table": format_table(position, options.reveal),
                "moves": [str(move) for move in position.legal_moves()],
                "won": position.won,
                "dead_end": position.dead_end,
                "score": score(game),
            }
        )

    return answer_each(options, read_games, answer)
