"""`scorpion advise`: the best move without peeking, and the odds of every move."""

import json
from argparse import Namespace
from textwrap import fill
from time import perf_counter

from game.cli.batch import answer_each
from game.coach import Advice, advise
from game.i18n.coaching import advice_words
from game.rules.parsing import Seen
from game.rules.reader import read_views


def advise_all(options: Namespace) -> int:
    def answer(seen: Seen) -> str:
        game, view = seen
        deadline = perf_counter() + options.seconds
        advice = advise(view, lambda: perf_counter() >= deadline)
        if not options.json:
            return f"{game}\n{_in_words(advice)}"
        return json.dumps(
            {
                "game": game,
                "move": advice.move and str(advice.move),
                "odds": {str(move): round(odds, 3) for move, odds in advice.odds.items()},
                "reason": advice_words(advice),
            }
        )

    return answer_each(options, read_views, answer)


def _in_words(advice: Advice) -> str:
    words = f"  {advice.move or 'no move'}: {advice_words(advice)}"
    if not advice.odds:
        return words
    ranked = sorted(advice.odds.items(), key=lambda each: (-each[1], each[0] != advice.move))
    odds = " ".join(f"{move}={odds:.2f}" for move, odds in ranked)
    rows = fill(
        odds, 100, initial_indent="  odds: ", subsequent_indent=" " * 8, break_on_hyphens=False
    )
    return f"{words}\n{rows}"
