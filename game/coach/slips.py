"""Every losing move of an attempt, undone ones too, with all that a review says of each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from game.coach.blame import Blame, Judgement, judge
from game.coach.hints import Hint, choose_hint
from game.coach.order import Order, right_order
from game.coach.pictures import LossPicture, picture_loss
from game.coach.tables import Stop
from game.rules import Game, Move, Position
from game.solver import Verdict, review


@dataclass(frozen=True, slots=True)
class LosingMove:
    """`game` ends in the losing move, and shares its first `branch` moves with the final line.

    `instead` wins from the position before; `order` says when the losing move would have been
    right. Those two and `picture` are None in a brief audit. With `too_late`, the player made
    the move of `instead` straight afterwards.
    """

    game: Game
    judgement: Judgement
    branch: int
    picture: LossPicture | None = None
    instead: Hint | None = None
    order: Order | None = None
    too_late: bool = False

    @property
    def blame(self) -> Blame | None:
        return self.judgement.blame

    @property
    def before(self) -> Game:
        """Where to try again from."""
        return self.game.undo()

    @property
    def undone(self) -> bool:
        return self.branch < self.game.cursor


@dataclass(frozen=True, slots=True)
class Audit:
    """Slips in the order of the timeline. Unless `complete`, there may be more."""

    slips: tuple[LosingMove, ...]
    complete: bool
    never_winnable: bool = False

    def count(self, blame: Blame) -> int:
        return sum(slip.blame is blame for slip in self.slips)

    @property
    def flawless(self) -> bool | None:
        """Whether no move was a mistake; None if that is not known."""
        return False if self.count(Blame.MISTAKE) else self.complete or None


def examine(game: Game, stop: Stop = None, line: Sequence[Move] = ()) -> LosingMove:
    """For a game whose last move is known to be the losing one. `line` wins from before it."""
    before, move = game.undo().position, game.played[-1]
    instead = choose_hint(before, stop, line)
    return LosingMove(
        game,
        judge(before.view(), move, stop),
        game.cursor,
        picture_loss(game.position, stop),
        instead,
        right_order(before, move, instead.line, stop) if instead else None,
    )


def audit(
    game: Game,
    undone: Iterable[Sequence[Move]] = (),
    stop: Stop = None,
    known: Mapping[Position, Verdict] | None = None,
    seconds: float = 10.0,
    brief: bool = False,
) -> Audit:
    """The final line ends at the cursor; moves beyond it count as undone. `seconds` is for each."""
    verdicts = dict(known or {})
    slips: dict[tuple[Move, ...], LosingMove] = {}
    complete = True
    for moves in dict.fromkeys([game.played, game.moves, *map(tuple, undone)]):
        if stop and stop():
            complete = False
            break
        branch = _shared(moves, game.played)
        branched = game.at(branch).play(*moves[branch:])
        decided, lost_at, line = _find_loss(branched, verdicts, seconds, stop)
        if lost_at == 0:
            return Audit((), True, never_winnable=True)
        complete &= decided
        if lost_at is not None and moves[:lost_at] not in slips:
            ended = branched.at(lost_at - 1).play(moves[lost_at - 1])
            if brief:
                view = ended.undo().position.view()
                slip = LosingMove(ended, judge(view, ended.played[-1], stop), lost_at)
            else:
                slip = examine(ended, stop, line)
            following = [move.card for move in moves[lost_at : lost_at + 1]]
            too_late = slip.instead is not None and slip.instead.move.card in following
            slips[ended.played] = replace(slip, branch=min(branch, lost_at), too_late=too_late)
            complete &= slip.blame is not None
    ordered = sorted(slips.values(), key=lambda slip: (slip.branch, slip.game.cursor))
    return Audit(tuple(ordered), complete)


def _shared(one: Sequence[Move], other: Sequence[Move]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _find_loss(
    game: Game, verdicts: dict[Position, Verdict], seconds: float, stop: Stop
) -> tuple[bool, int | None, tuple[Move, ...]]:
    """Whether the line is decided, its losing move's number, and a win from before that move."""
    if game.position.won or verdicts.get(game.position) is Verdict.WINNABLE:
        verdicts.update(dict.fromkeys(game.positions, Verdict.WINNABLE))
        return True, None, ()
    found = review(game, seconds, stop, verdicts)
    verdicts.update(dict.fromkeys(game.positions[: found.winnable_until + 1], Verdict.WINNABLE))
    if found.lost_from is not None:
        verdicts.update(dict.fromkeys(game.positions[found.lost_from :], Verdict.LOST))
    decided = found.lost_at is not None or found.winnable_until == game.cursor
    return decided, found.lost_at, found.line
