"""A move that wins, and of those the one that a player could best have found."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.coach.choices import MoveKind, appeal, choices, is_detour
from game.coach.effects import Benefit, effect_of
from game.coach.knot import knot_tied_by
from game.coach.odds import OddsSampler
from game.coach.tables import RealTable, Searcher, Stop
from game.rules import Move, Position
from game.solver import solve

EFFORT = 4_000
_TABLES = 24
_MOST_A_SEARCH = 2_000
# Odds this high speak for themselves, whatever another move's are.
_PLAINLY_SAFE = 0.95
_TEMPTATIONS = 8


class Hint(NamedTuple):
    """A move that keeps the win, and the `line` that it starts.

    `tempting` would tie a visible knot.
    """

    move: Move
    line: tuple[Move, ...]
    reason: Benefit
    only_hidden_cards_favour: bool = False
    tempting: Move | None = None


def choose_hint(
    position: Position,
    stop: Stop = None,
    line: Sequence[Move] = (),
    avoid: Collection[Position] = (),
    seconds: float = 10.0,
) -> Hint | None:
    """None if the position is won, or if no win is given or found within `seconds`.

    Once a hint is played, pass the rest of its line. Each hint then either makes progress or uses
    up one of the line's detours, so hints cannot loop. `avoid` holds the game's earlier positions.
    """
    known = tuple(line) or solve(position, seconds, stop).line
    if not known:
        return None
    view = position.view()
    real = RealTable(Searcher(_MOST_A_SEARCH, stop), position, known)
    sampler = OddsSampler(view, EFFORT, stop)
    rivals = [move for move in sampler.choices if position.play(move) not in avoid]
    most_detours, best_losing = _detours(position, known), None
    while True:
        if len(rivals) > 1 or best_losing:
            sampler.grow(_TABLES, rivals)
        if (move := sampler.leader(rivals)) is None:
            break
        win = real.line_from(move)
        if win and _detours(position, win) <= most_detours:
            known = win
            break
        if win is None and best_losing is None:
            best_losing = move
        rivals.remove(move)
    move = known[0]
    sampler.catch_up(move)
    peeks = bool(best_losing and sampler.tables and sampler.odds(move) < _PLAINLY_SAFE)
    return Hint(move, known, effect_of(view, move), peeks, _temptation(position))


def _detours(position: Position, line: Sequence[Move]) -> int:
    count = 0
    for move in line:
        count += is_detour(position, move)
        position = position.play(move)
    return count


def _temptation(position: Position) -> Move | None:
    view, moves = position.view(), choices(position)[:_TEMPTATIONS]
    tempting = (move for move in moves if appeal(position, move) >= MoveKind.FILLS_GAP)
    return next((move for move in tempting if knot_tied_by(view, move)), None)
