"""Whether a losing move was a mistake or bad luck, judged by what the player could see."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from game.coach.effects import Effect, effect_of
from game.coach.odds import OddsSampler
from game.coach.tables import Stop
from game.rules import Move, View

MISTAKE_MARGIN = 0.25
EFFORT = 20_000
_ROUNDS = (16, 24, 36, 48, 72, 96, 144)
# How many standard errors from the margin make a call clear.
_CLEAR = 2.3


class Blame(StrEnum):
    MISTAKE = "mistake"
    LUCK = "luck"


@dataclass(frozen=True, slots=True)
class Judgement:
    """`better` is the best other move, if its odds are higher; `effect` is what it achieves.

    `blame` is None, and the odds mean nothing, if stopped or if no winnable table was found.
    """

    blame: Blame | None
    move: Move
    odds: float = 0.0
    better: Move | None = None
    better_odds: float = 0.0
    effect: Effect | None = None


def judge(view: View, move: Move, stop: Stop = None) -> Judgement:
    """Judge `move`, given that it lost. `view` is from before it."""
    sampler = OddsSampler(view, EFFORT, stop)
    rivals = [each for each in sampler.choices if each != sampler.twin(move)]
    for tables in _ROUNDS:
        grew = sampler.grow(tables, rivals, always=[move])
        if not sampler.tables or sampler.stopped:
            return Judgement(None, move)
        odds, better = sampler.odds(move), sampler.leader(rivals)
        best = 1.0 if sampler.detours else sampler.odds(better) if better else 0.0
        if not grew or _is_clear(odds, best, sampler.tables):
            break
    blame = Blame.MISTAKE if best - odds >= MISTAKE_MARGIN - 1e-9 else Blame.LUCK
    if blame is Blame.MISTAKE and (
        not better or sampler.odds(better) - odds < MISTAKE_MARGIN - 1e-9
    ):
        better = sampler.detours[0]
    if better is None or sampler.odds(better) <= odds:
        return Judgement(blame, move, odds, None, odds)
    return Judgement(blame, move, odds, better, sampler.odds(better), effect_of(view, better))


def _is_clear(odds: float, best: float, tables: int) -> bool:
    # One table's worth of doubt is added, so that a short run without a failure is not certainty.
    variance = odds * (1 - odds) + best * (1 - best) + 2 / tables
    return abs(best - odds - MISTAKE_MARGIN) > _CLEAR * sqrt(variance / tables)
