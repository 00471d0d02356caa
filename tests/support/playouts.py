"""Random play with each losing move taken back, which shows what traps a table holds."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.coach.knot import knot_tied_by
from game.rules import Card, Move, Position
from game.solver.search import Verdict, search


class Loss(NamedTuple):
    """A losing move. It `chains` if the move before it made it possible."""

    before: Position
    move: Move
    chains: bool

    def knot(self) -> tuple[Card, ...]:
        """The cards of the visible knot that the move tied, if it tied one."""
        knot = knot_tied_by(self.before.view(), self.move)
        return knot.cards if knot else ()


def random_win(start: Position, rng: Random) -> Iterator[Loss | Position]:
    """Each loss and each position of one playout of any winnable table, judged by the solver."""
    position, earlier = start, start.legal_moves()
    while not position.won:
        legal = position.legal_moves()
        moves = [move for move in legal if not position.is_shift(move)]
        for move in rng.sample(moves, len(moves)) + legal:
            after = position.play(move)
            if search(after).verdict is Verdict.WINNABLE:
                break
            yield Loss(position, move, move not in earlier)
        position, earlier = after, legal
        yield position
