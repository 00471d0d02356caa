"""What the worker does when nobody is waiting for it: going through finished attempts."""

from game.analysis.queue import Priority
from game.analysis.service import Analysis
from game.rules import deal
from game.solver import Verdict
from game.store import Store, StoredLoss

# A long history is worked off over many launches, so that the game soon falls to rest.
AT_ONCE = 20


async def analyse_finished_games(store: Store, analysis: Analysis) -> None:
    """Find the losing moves of each, and whether each lost shuffle ever had a win."""
    for attempt in store.unaudited(AT_ONCE):
        audit = await analysis.audit(attempt.game, attempt.undone, True, Priority.BACKGROUND)
        losses = [StoredLoss(each.game, each.blame) for each in audit.losing_moves if each.blame]
        assert attempt.id
        store.save_audit(attempt.id, losses, audit.flawless, audit.knots)
    for variant, number in store.undecided_losses(AT_ONCE):
        verdict = await analysis.verdict(deal(variant, number), Priority.BACKGROUND)
        winnable = None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
        store.set_winnable(variant, number, winnable)
