"""What the table has to tell the player about the position."""

from typing import NamedTuple

from game.coach import Benefit, Explanation, Hint
from game.coach.knot import Knot
from game.rules import Card, Game, Move
from game.solver import Review, Verdict


class Guess(NamedTuple):
    """Stands in for a hint where the solver has found no win in time."""

    move: Move
    reason: Benefit


class Loss(NamedTuple):
    """What the player is told of a game that cannot be won.

    It fills in as answers arrive: first `review`, then `explanation` if one move lost the game. If
    none did, `knot` may lie on the table as it is now. `seen` are the cards that are face up there.
    Unless `explained`, the player wants to be told nothing.
    """

    explained: bool = True
    review: Review | None = None
    knot: Knot | None = None
    explanation: Explanation | None = None
    seen: frozenset[Card] = frozenset()
    rewind_to: int | None = None

    @property
    def has_secrets(self) -> bool:
        if self.explanation:
            return self.explanation.veiled(self.seen).withheld
        return self.knot is not None and self.knot.veiled(self.seen) is None


class RevertedMove(NamedTuple):
    """A losing move that was caught as it was made. `game` ends in it."""

    game: Game
    explanation: Explanation

    @property
    def has_secrets(self) -> bool:
        return self.explanation.veiled().withheld


class Answers(NamedTuple):
    """What the player has been told about a position. It holds until the cards next move.

    With `revealed`, face-down cards may be named.
    """

    thinking: bool = False
    verdict: Verdict | None = None
    hint: Hint | Guess | None = None
    loss: Loss | None = None
    reverted: RevertedMove | None = None
    revealed: bool = False

    @property
    def can_reveal(self) -> bool:
        told = (self.loss, self.reverted)
        return not self.revealed and any(each.has_secrets for each in told if each)
