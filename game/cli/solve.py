"""`scorpion solve`: whether a game can still be won, how, and where it went wrong."""

import json
from argparse import Namespace
from time import perf_counter
from typing import NamedTuple

from game.cli.batch import answer_each
from game.coach import Blame, Explanation, explain
from game.i18n.blame import blame_words, safer_words
from game.i18n.coaching import sentences
from game.i18n.knots import reason_words
from game.rules import Game, format_game
from game.rules.reader import read_games
from game.solver import Verdict, review, solve


class Finding(NamedTuple):
    verdict: Verdict
    line: list[str]
    seconds: float
    lost_at: int | None
    explanation: Explanation | None


def solve_all(options: Namespace) -> int:
    def answer(game: Game) -> str:
        found = _examine(game, options.seconds, options.review)
        if not options.json:
            return f"{format_game(game)}\n  {_in_words(game, found, options.review)}"
        fields = {"game": format_game(game)} | found._asdict()
        del fields["explanation"]
        if options.review:
            fields |= _blame_fields(found.explanation)
        else:
            del fields["lost_at"]
        return json.dumps(fields)

    return answer_each(options, read_games, answer)


def _blame_fields(why: Explanation | None) -> dict[str, object]:
    """To a script, a blunder and a risk are both a mistake: only a blunder has a knot."""
    if why is None or why.blame is None:
        return {"blame": None, "knot": None}
    knot = list(map(str, why.cards)) if why.blame is Blame.BLUNDER else None
    return {"blame": "luck" if why.blame is Blame.LUCK else "mistake", "knot": knot}


def _examine(game: Game, seconds: float, reviewing: bool) -> Finding:
    began, lost_at, why = perf_counter(), None, None

    def time_left() -> float:
        return max(0.0, began + seconds - perf_counter())

    solution = solve(game.position, seconds)
    if reviewing and solution.verdict is Verdict.LOST:
        lost_at = review(game, time_left(), known={game.position: Verdict.LOST}).lost_at
    if lost_at:
        before, move = game.positions[lost_at - 1], game.moves[lost_at - 1]
        why = explain(before, move, lambda: not time_left())
    line = [str(move) for move in solution.line]
    return Finding(solution.verdict, line, round(perf_counter() - began, 4), lost_at, why)


def _in_words(game: Game, found: Finding, reviewing: bool) -> str:
    if found.verdict is Verdict.WINNABLE:
        return f"winnable: {' '.join(found.line) or 'already won'}"
    if found.verdict is Verdict.UNKNOWN:
        return "unknown: not decided within the limits"
    if not reviewing:
        return "lost"
    if found.lost_at is None:
        return "lost: the losing move was not found within the limits"
    if found.lost_at == 0:
        return "lost: this deal never had a win"
    words = f"lost: no win was left after move {found.lost_at}, {game.moves[found.lost_at - 1]}"
    if not (why := found.explanation) or not why.blame:
        return words
    blame, reason = blame_words(why.blame, why.move, name=str), reason_words(why.veiled(), str)
    return f"{words}\n  {sentences(blame, reason, safer_words(why, str))}"
