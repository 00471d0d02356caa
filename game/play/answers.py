"""What the table has to tell the player about the position."""

from dataclasses import dataclass

from game.coach import Effect, Hint, Judgement, Knot, LosingMove, LossPicture
from game.rules import Game, Move
from game.solver import Review, Verdict


@dataclass(frozen=True, slots=True)
class Guess:
    """Stands in for a hint where the solver has found no win in time."""

    move: Move
    reason: Effect


@dataclass(frozen=True, slots=True)
class Loss:
    """It fills in as answers arrive: first `review`, then `slip` if one move lost the game.

    `knot` lies on the table as it is now. Unless `explained`, the player wants to be told nothing.
    """

    explained: bool = True
    review: Review | None = None
    knot: Knot | None = None
    slip: LosingMove | None = None
    rewind_to: int | None = None

    @property
    def has_hidden(self) -> bool:
        pictures = (self.knot, self.slip and self.slip.picture)
        return any(each.has_hidden for each in pictures if each)


@dataclass(frozen=True, slots=True)
class RevertedMove:
    """A losing move that was caught as it was made. `game` ends in it."""

    game: Game
    judgement: Judgement
    picture: LossPicture


@dataclass(frozen=True, slots=True)
class Answers:
    """They hold until the cards next move. With `revealed`, face-down cards may be named."""

    thinking: bool = False
    verdict: Verdict | None = None
    hint: Hint | Guess | None = None
    loss: Loss | None = None
    reverted: RevertedMove | None = None
    revealed: bool = False

    @property
    def can_reveal(self) -> bool:
        told = (self.loss, self.reverted and self.reverted.picture)
        return not self.revealed and any(each.has_hidden for each in told if each)
