"""Every losing move of an attempt, undone ones too, and the knots that were on offer."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.coach.blame import Blame, judge
from game.coach.choices import choices
from game.coach.explanation import Explanation, explain
from game.coach.knot import face_up, knot_after
from game.coach.patterns import Pattern, pattern_of
from game.coach.tables import Stop
from game.rules import Game, Move, Position
from game.solver import Verdict, review


class LosingMove(NamedTuple):
    """A move that lost the game, with its explanation.

    `game` ends in the losing move, and shares its first `branch` moves with the final line.
    """

    game: Game
    explanation: Explanation
    branch: int

    @property
    def blame(self) -> Blame | None:
        return self.explanation.blame

    @property
    def before(self) -> Game:
        """Where to try again from."""
        return self.game.undo()

    @property
    def undone(self) -> bool:
        return self.branch < self.game.cursor


class KnotCount(NamedTuple):
    """How many different visible knots of one pattern could have been tied, and how many were."""

    pattern: Pattern
    offered: int
    tied: int


class Audit(NamedTuple):
    """The losing moves of an attempt, in the timeline's order.

    Unless `complete`, there may be more.
    """

    losing_moves: tuple[LosingMove, ...]
    complete: bool
    never_winnable: bool = False
    knots: tuple[KnotCount, ...] = ()

    @property
    def flawless(self) -> bool | None:
        """Whether no move was a blunder or a risk that lost. None if that is not known."""
        if any(each.blame in (Blame.BLUNDER, Blame.RISK) for each in self.losing_moves):
            return False
        return self.complete or None


def audit(
    game: Game,
    undone: Iterable[Sequence[Move]] = (),
    stop: Stop = None,
    known: Mapping[Position, Verdict] | None = None,
    seconds: float = 10.0,
    brief: bool = False,
) -> Audit:
    """The final line ends at the cursor; moves beyond it count as undone. `seconds` is for each.

    A `brief` audit finds each losing move's blame, and not its reason.
    """
    verdicts = dict(known or {})
    found: dict[tuple[Move, ...], LosingMove] = {}
    winnable: set[Position] = set()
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
        faced = branched.positions[:-1]
        winnable.update(each for each in faced if verdicts.get(each) is Verdict.WINNABLE)
        if lost_at is not None and moves[:lost_at] not in found:
            before, move = branched.at(lost_at - 1), moves[lost_at - 1]
            if brief:
                why = Explanation(before.position, move, judge(before.position.view(), move, stop))
            else:
                why = explain(before.position, move, stop, line)
            found[moves[:lost_at]] = LosingMove(before.play(move), why, min(branch, lost_at))
            complete &= why.blame is not None
    ordered = sorted(found.values(), key=lambda each: (each.branch, each.game.cursor))
    return Audit(tuple(ordered), complete, knots=_count_knots(winnable, ordered))


def _count_knots(winnable: Iterable[Position], losing: list[LosingMove]) -> tuple[KnotCount, ...]:
    played = [(each.explanation.before, each.explanation.move) for each in losing]
    on_offer = [(position, move) for position in winnable for move in choices(position)]
    offered, tied = _different_knots(on_offer + played), _different_knots(played)
    return tuple(KnotCount(each, offered[each], tied[each]) for each in Pattern if offered[each])


def _different_knots(moves: list[tuple[Position, Move]]) -> Counter[Pattern]:
    """A knot that stays on offer for several moves counts once."""
    knots: set[tuple[Pattern, Hashable]] = set()
    for position, move in moves:
        if knot := knot_after(position, move, face_up(position.view())):
            knots.add((pattern_of(knot), knot.king or frozenset(knot.cards)))
    return Counter(pattern for pattern, _ in knots)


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
