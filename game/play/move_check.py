"""A verdict on every move, for a mode that takes a losing one back. No input waits for it."""

from collections.abc import Callable

from game.analysis.queue import Priority
from game.analysis.service import Analysis
from game.coach import Explanation
from game.play.answers import RevertedMove
from game.play.events import Lost, Proven
from game.rules import Game, Move, Position
from game.solver import Verdict

# While the player thinks, this many losing moves are judged, so that a verdict is ready at once.
_JUDGED_AHEAD = 6

Barred = Callable[[Position], frozenset[Move]]


async def check_position(
    analysis: Analysis,
    game: Game,
    first_checked: int,
    barred: Barred,
    report: Callable[[Lost | Proven], None],
) -> None:
    """Report whether a win is left. A loss within the first `first_checked` moves is let be.

    `barred` gives the moves from a position that the player already knows to lose.
    """
    position = game.position
    if position.dead_end or await analysis.verdict(position) is Verdict.LOST:
        if game.cursor > first_checked and (
            lost := await _find_loss(analysis, game, first_checked, barred)
        ):
            report(lost)
    elif line := analysis.winning_line(position):
        report(Proven(game, line))
        for move in (await analysis.losing_moves(position))[:_JUDGED_AHEAD]:
            await analysis.explain(position, move, barred(position), Priority.AHEAD)


async def _find_loss(
    analysis: Analysis, game: Game, first_checked: int, barred: Barred
) -> Lost | None:
    """The move that lost the game, with its reason. None if it is not the mode's to take back.

    This waits for the blame, so that a take-back and its penalty are saved together.
    """
    review = await analysis.review(game)
    if review.lost_from is None or review.winnable_until < first_checked:
        return None
    lost = game.at(review.lost_from).play()
    before, move = lost.undo().position, lost.played[-1]
    if review.lost_at is None:
        why = Explanation(before, move)
    else:
        why = await analysis.explain(before, move, barred(before))
    return Lost(game, review.winnable_until, RevertedMove(lost, why))
