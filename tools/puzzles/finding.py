"""Whether a position is a puzzle, and what a person has to see to solve it."""

from dataclasses import dataclass

from game.coach import Gain, effect_of
from game.coach.choices import choices
from game.coach.explanation import describe
from game.coach.knot import SMALL_KNOT
from game.modes.journey.puzzle import Task, options
from game.rules import Move, Position
from game.solver import Verdict
from game.solver.search import search
from tools.puzzles.tables import Table

FEWEST_CHOICES = 3
TALLEST_COLUMN = 14
MOST_MOVES_AWAY = 3

_EFFORT = 2_000
# How much a move looks like progress. Any other move is 0.
_LURES = {Gain.EMPTIES_COLUMN: 2, Gain.TURNS_CARD: 2, Gain.FINISHES_SUIT: 2, Gain.OPENS_HOME: 1}


@dataclass(frozen=True, slots=True)
class Sight:
    """What it takes to see that a move loses."""

    knot: int
    moves_away: int
    has_hidden: bool
    needs_gap: bool


@dataclass(frozen=True, slots=True)
class Find:
    """`sights` has one entry for each losing card.

    `lure` is how much better the best-looking losing move looks than the best-looking safe one.
    """

    position: Position
    task: Task
    answers: tuple[Move, ...]
    sights: tuple[Sight, ...]
    lure: int


def examine(position: Position) -> Find | None:
    """None unless it is a puzzle whose every loss is a small knot, at most a few moves away."""
    by_card = options(position)
    moves = position.legal_moves()
    if len(by_card) < FEWEST_CHOICES or len(choices(position)) < len(moves):
        return None
    counts = (Table.of(position.play(move)).moves_to_a_knot(MOST_MOVES_AWAY) for move in moves)
    away = {move: count for move, count in zip(moves, counts, strict=True) if count is not None}
    losing = {move.card for move in away}
    if any((move.card in losing) != (move in away) for move in moves):
        return None
    safe = [move for move in moves if move not in away]
    if len(losing) == 1:
        task, answers = Task.TRAP, tuple(away)
    elif len(losing) == len(by_card) - 1:
        task, answers = Task.SAVE, tuple(safe)
    else:
        return None
    if any(search(position.play(m), max_tables=_EFFORT).verdict != Verdict.WINNABLE for m in safe):
        return None
    sights = {move.card: _sight(position, move, away[move]) for move in away}
    if not all(sights.values()):
        return None
    lure = max(_lure(position, m) for m in away) - max(_lure(position, m) for m in safe)
    return Find(position, task, answers, tuple(filter(None, sights.values())), lure)


def _sight(position: Position, move: Move, moves_away: int) -> Sight | None:
    why = describe(position, move)
    if not 1 < len(why.cards) <= SMALL_KNOT and not (why.knot and why.knot.king):
        return None
    has_hidden = not all(map(why.position.is_face_up, why.cards))
    needs_gap = bool(why.knot and why.knot.blockers)
    return Sight(min(len(why.cards), SMALL_KNOT), moves_away, has_hidden, needs_gap)


def _lure(position: Position, move: Move) -> int:
    return _LURES.get(effect_of(position.view(), move).gain, 0)
