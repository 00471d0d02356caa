"""How much the order of play changes the score: `python -m tools.measure_score`."""

import argparse
import random
from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from statistics import mean, median

from game.rules import VARIANTS, Game, Move, Position, Variant
from game.rules.score import Tally, scorings, tallies
from game.solver import Solution, Verdict, catalogue, solve

SECONDS_A_VERDICT = 2.0
Taste = Callable[[Tally], int]


def any_points(tally: Tally) -> int:
    return tally.last.points > 0


def longest_chain(tally: Tally) -> int:
    return tally.last.chain


@lru_cache(maxsize=20_000)
def _solved(position: Position) -> Solution:
    return solve(position, SECONDS_A_VERDICT)


def win(game: Game, taste: Taste, rng: random.Random) -> Game:
    """Plays a scoring move that keeps the win, best by its taste and otherwise at random.

    Where there is none, it follows the solver's line.
    """
    tally = Tally.start(game.position)
    line = list(_solved(game.position).line)
    while not game.position.won:
        options: list[tuple[Move, Tally]] = [
            (move, tally.after(move)) for move in game.position.legal_moves()
        ]
        rng.shuffle(options)
        for move, result in sorted(options, key=lambda option: -taste(option[1])):
            if result.last.points and _solved(result.position).verdict is Verdict.WINNABLE:
                line = [move, *_solved(result.position).line]
                break
        game, tally = game.play(line[0]), tally.after(line.pop(0))
    return game


def wins(variant: Variant, deals: int, each: int, taste: Taste, seed: int) -> list[list[Game]]:
    rng = random.Random(seed)
    numbers = catalogue.pick_deals(variant, None, deals, rng=rng)
    return [[win(Game.start(variant, n), taste, rng) for _ in range(each)] for n in numbers]


def report(variant: Variant, deals: int, each: int, seed: int) -> str:
    plain = wins(variant, deals, each, any_points, seed)
    keen = wins(variant, deals, 1, longest_chain, seed)
    ends = [[tallies(game)[-1] for game in games] for games in plain]
    pairs = [sorted((a.score, b.score)) for deal in ends for a, b in combinations(deal, 2)]
    moves = [scoring for games in plain for game in games for scoring in scorings(game)]
    keen_ends = [tallies(game)[-1] for (game,) in keen]
    figures = [
        f"{median(end.score for deal in ends for end in deal):,.0f}",
        f"{mean(high >= 1.25 * low for low, high in pairs):.0%}",
        f"{mean(scoring.chain > 1 for scoring in moves):.0%}",
        f"{median(end.longest_chain for deal in ends for end in deal):.0f}",
        f"{median(end.score for end in keen_ends):,.0f}",
        f"{median(end.longest_chain for end in keen_ends):.0f}",
    ]
    return f"| {variant.title} | {' | '.join(figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, help="default: all")
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--wins", type=int, default=4, help="of each deal")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    print(
        "| Variant | Median win | Pairs a quarter apart | Moves that chain | Longest chain"
        " | Median win, seeking chains | Longest chain, seeking chains |"
    )
    for variant in [VARIANTS[options.variant]] if options.variant else VARIANTS.values():
        print(report(variant, options.deals, options.wins, options.seed), flush=True)


if __name__ == "__main__":
    main()
