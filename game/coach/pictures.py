"""A loss that can be drawn: a knot, or the few moves that end in one."""

from dataclasses import dataclass
from random import Random

from game.coach.choices import Step, choices, replayed, steps_of
from game.coach.knots import SMALL_KNOT, Knot, find_knot
from game.coach.tables import Stop
from game.coach.waits import waits_of
from game.rules import STOCK, Move, Position
from game.solver.reach import is_locked

SHORT_LINE = 6
_TRIES = 8
_LAST_MOVES = 4


@dataclass(frozen=True, slots=True)
class LossPicture:
    """The knot is there once `line` has been played. With `turns_cards`, the line turns some up."""

    line: tuple[Move, ...]
    knot: Knot | None
    turns_cards: bool = False

    @property
    def has_hidden(self) -> bool:
        """Whether drawing it would give a face-down card away."""
        return self.turns_cards or (self.knot is not None and self.knot.has_hidden)

    @property
    def is_small(self) -> bool:
        if self.knot is None:
            return False
        return len(self.line) <= SHORT_LINE if self.line else len(self.knot.cards) <= SMALL_KNOT


def picture_loss(position: Position, stop: Stop = None) -> LossPicture:
    """For a position known to be lost. The knot is None if stopped, or if play reaches a win.

    It plays on until every move ties a knot, then drops the moves that the knot can do without.
    """
    if knot := find_knot(position):
        return LossPicture((), knot)
    rng = Random(0)
    pictures = []
    for _ in range(_TRIES):
        if stop and stop():
            break
        line, end = _hold_out(position, rng)
        for last in choices(end)[:_LAST_MOVES]:
            if knot := find_knot(end.play(last)):
                pictures.append(_cut_down(position, steps_of(position, [*line, last]), knot))
        if any(each.is_small for each in pictures):
            break
    return min(pictures, key=_obscurity, default=LossPicture((), None))


def _obscurity(picture: LossPicture) -> tuple[bool, bool, bool, int]:
    size = len(picture.knot.cards) if picture.knot else 0
    return not picture.is_small, picture.has_hidden, size > SMALL_KNOT, len(picture.line) + size


def _hold_out(position: Position, rng: Random) -> tuple[list[Move], Position]:
    line: list[Move] = []
    while True:
        moves = sorted(choices(position), key=lambda move: (move == STOCK, rng.random()))
        move = next((move for move in moves if not is_locked(position.play(move))), None)
        if move is None:
            return line, position
        line.append(move)
        position = position.play(move)


def _cut_down(start: Position, steps: list[Step], knot: Knot) -> LossPicture:
    for index in reversed(range(len(steps) - 1)):
        fewer = steps[:index] + steps[index + 1 :]
        if (outcome := replayed(start, fewer)) and _holds(knot, outcome[1]):
            steps = fewer
    outcome = replayed(start, steps)
    assert outcome, "only steps that replay are kept"
    line, end = outcome
    turns = (end.hidden, end.stock) != (start.hidden, start.stock)
    return LossPicture(tuple(line), find_knot(end), turns)


def _holds(knot: Knot, position: Position) -> bool:
    """Whether the same cards wait on each other here, and not some others by a blunder."""
    return is_locked(position) and all(
        wait in waits_of(position, wait.card) for wait in knot.waits if wait.card.home
    )
