"""What the solver does when nobody is waiting for it: going through finished attempts."""

from game.play.findings import Findings
from game.play.jobqueue import Urgency
from game.play.profile import Profile
from game.rules import Variant, deal
from game.solver import Verdict
from game.store import StoredLoss

# A long history is worked off over many launches, so that the game soon falls to rest.
AT_ONCE = 20


class Chores:
    def __init__(self, profile: Profile, findings: Findings) -> None:
        self._profile, self._findings = profile, findings
        self._undecided: list[tuple[Variant, int]] | None = None

    def look_again(self) -> None:
        """Attempts have finished other than by a win."""
        self._undecided = None

    def step(self) -> None:
        store = self._profile.store
        if self._undecided is None:
            self._undecided = store.undecided_losses(AT_ONCE)
            self._profile.unaudited = store.unaudited(AT_ONCE)[::-1]
        if self._undecided:
            self._decide(self._undecided)
        elif self._profile.unaudited:
            self._audit()

    def _decide(self, undecided: list[tuple[Variant, int]]) -> None:
        """Whether a lost shuffle ever had a win."""
        if verdict := self._findings.verdict(deal(*undecided[-1]), Urgency.CHORE):
            winnable = None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
            self._profile.store.set_winnable(*undecided.pop(), winnable)

    def _audit(self) -> None:
        attempt = self._profile.unaudited[-1]
        audit = self._findings.audit(attempt.game, attempt.undone, True, Urgency.CHORE)
        if audit and attempt.id:
            self._profile.unaudited.pop()
            slips = [StoredLoss(slip.game, slip.blame) for slip in audit.slips if slip.blame]
            self._profile.store.save_audit(attempt.id, slips, audit.flawless)
