"""The best move without peeking."""

from typing import NamedTuple

from game.coach.choices import blindfold
from game.coach.effects import Benefit, effect_of
from game.coach.odds import OddsSampler
from game.coach.tables import Stop
from game.rules import Move, View

EFFORT = 16_000
# A move that has never failed is taken after the first number of tables; a close call gets more.
_TABLES, _CLOSE_CALL_TABLES = 40, 96
_TABLES_FOR_EVERY_MOVE = 32
# A shift is looked into only if the best other move is this doubtful, and must gain this much.
_DOUBTFUL, _SHIFT_GAIN = 0.9, 0.1


class Advice(NamedTuple):
    """The best move by the face-up cards, and why.

    `odds` has every legal move, or none if no winnable possible table was found.
    """

    move: Move | None
    odds: dict[Move, float]
    reason: Benefit | None


def advise(view: View, stop: Stop = None) -> Advice:
    """The same view gets the same answer unless `stop` cuts in. Following it never loops."""
    sampler = OddsSampler(view, EFFORT, stop)
    move = _choose(view, sampler, stop)
    if move is None:
        return Advice(None, {}, None)
    sampler.allow(EFFORT // 2)
    sampler.level(_TABLES_FOR_EVERY_MOVE)
    odds = {each: sampler.odds(each) for each in view.legal_moves()} if sampler.tables else {}
    return Advice(move, odds, effect_of(view, move))


def best_move(view: View, stop: Stop = None) -> Move | None:
    """The move of `advise`, sooner."""
    return _choose(view, OddsSampler(view, EFFORT, stop), stop)


def _choose(view: View, sampler: OddsSampler, stop: Stop) -> Move | None:
    move, odds = _lead(sampler)
    if view.stock and sampler.tables and odds < _DOUBTFUL:
        return _better_shift(view, sampler, odds, stop) or move
    return move


def _lead(sampler: OddsSampler) -> tuple[Move | None, float]:
    sampler.grow(_TABLES, sampler.choices)
    move = sampler.leader(sampler.choices)
    if move is None or not sampler.tables:
        return move, 0.0
    if sampler.odds(move) < 1:
        sampler.grow(_CLOSE_CALL_TABLES, sampler.choices)
        move = sampler.leader(sampler.choices) or move
    return move, sampler.odds(move)


def _better_shift(view: View, sampler: OddsSampler, odds: float, stop: Stop) -> Move | None:
    """A shift that changes where the stock lands, and so opens a safer move.

    The best odds are a function of the view, and rise with every shift: so shifts cannot loop.
    """
    position, spent = blindfold(view), 0
    for shift in sampler.detours:
        if spent > 2 * EFFORT:
            break
        place = position.locate(shift.card) if shift.card else None
        if place and not place[1] and min(place[0], shift.column) < view.stock:
            after = OddsSampler(position.play(shift).view(), EFFORT, stop)
            if _lead(after)[1] >= odds + _SHIFT_GAIN and not after.stopped:
                return shift
            spent += after.spent
    return None
