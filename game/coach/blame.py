"""Whether a losing move was a blunder, a risk or bad luck, by what the player could see."""

from collections.abc import Collection
from enum import StrEnum
from math import sqrt

from game.coach.knot import knot_tied_by
from game.coach.odds import OddsSampler
from game.coach.tables import Stop
from game.rules import Move, View

RISK_MARGIN = 0.25
EFFORT = 20_000
_ROUNDS = (16, 24, 36, 48, 72, 96, 144)
# How many standard errors from the margin make a call clear.
_CLEAR = 2.3


class Blame(StrEnum):
    """Whose fault a losing move was. The values are stored with a player's games."""

    BLUNDER = "blunder"  # it tied a visible knot
    RISK = "risk"  # it tied none, but another move's odds were clearly higher
    LUCK = "luck"


def judge(view: View, move: Move, stop: Stop = None) -> Blame | None:
    """The blame for `move`, given that it lost. `view` is from before it.

    None if stopped, or if no winnable possible table was found.
    """
    if knot_tied_by(view, move):
        return Blame.BLUNDER
    return judge_by_odds(OddsSampler(view, EFFORT, stop), move)


def judge_by_odds(sampler: OddsSampler, move: Move, barred: Collection[Move] = ()) -> Blame | None:
    """Risk or luck. No move is a risk for not being one of the `barred`."""
    rivals = sampler.choices_but([move, *barred])
    for tables in _ROUNDS:
        grew = sampler.grow(tables, rivals, always=[move])
        if not sampler.tables or sampler.stopped:
            return None
        odds, leader = sampler.odds(move), sampler.leader(rivals)
        best = 1.0 if sampler.detours else sampler.odds(leader) if leader else 0.0
        if not grew or _is_clear(odds, best, sampler.tables):
            break
    return Blame.RISK if best - odds >= RISK_MARGIN - 1e-9 else Blame.LUCK


def _is_clear(odds: float, best: float, tables: int) -> bool:
    # One table's worth of doubt is added, so that a short run without a failure is not certainty.
    variance = odds * (1 - odds) + best * (1 - best) + 2 / tables
    return abs(best - odds - RISK_MARGIN) > _CLEAR * sqrt(variance / tables)
