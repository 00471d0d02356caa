"""`scorpion solve`: whether a game can still be won, how, and where it went wrong."""

import json
from argparse import Namespace
from time import perf_counter
from typing import NamedTuple

from game.cli.batch import answer_each
from game.coach import Judgement, judge
from game.i18n.coaching import blame_words
from game.rules import Game, format_game
from game.rules.reader import read_games
from game.solver import Verdict, review, solve


class Finding(NamedTuple):
    verdict: Verdict
    line: list[str]
    seconds: float
    lost_at: int | None
    judgement: Judgement | None


def solve_all(options: Namespace) -> int:
    def answer(game: Game) -> str:
        found = _examine(game, options.seconds, options.review)
        if not options.json:
            return f"{format_game(game)}\n  {_in_words(game, found, options.review)}"
        fields = {"game": format_game(game)} | found._asdict()
        del fields["judgement"]
        if options.review:
            fields["blame"] = found.judgement and found.judgement.blame
        else:
            del fields["lost_at"]
        return json.dumps(fields)

    return answer_each(options, read_games, answer)


def _examine(game: Game, seconds: float, reviewing: bool) -> Finding:
    began, lost_at, judgement = perf_counter(), None, None

    def time_left() -> float:
        return max(0.0, began + seconds - perf_counter())

    solution = solve(game.position, seconds)
    if reviewing and solution.verdict is Verdict.LOST:
        lost_at = review(game, time_left(), known={game.position: Verdict.LOST}).lost_at
    if lost_at:
        view = game.positions[lost_at - 1].view()
        judgement = judge(view, game.moves[lost_at - 1], lambda: not time_left())
    line = [str(move) for move in solution.line]
    return Finding(solution.verdict, line, round(perf_counter() - began, 4), lost_at, judgement)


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
    if found.judgement and found.judgement.blame:
        return f"{words}\n  {blame_words(found.judgement, str)}"
    return words
