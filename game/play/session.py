"""Everything one run of the game knows: the store, the settings, the solver, the attempt."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from game.play.deals import Deal, daily_deal, fresh_deal, numbered_deal
from game.play.oracle import Oracle
from game.play.sitting import Sitting
from game.rules import VARIANTS, Game, Variant
from game.solver import Verdict
from game.solver.catalogue import FIRST_DAILY
from game.store import Store

LOSSES_SETTLED_AT_ONCE = 20


def utc_now() -> datetime:
    return datetime.now(UTC)


class Session:
    def __init__(
        self,
        store: Store,
        now: Callable[[], datetime] = utc_now,
        oracle: Oracle | None = None,
        rng: random.Random | None = None,
    ) -> None:
        self.store = store
        self.now = now
        self.oracle = oracle or Oracle()
        self.settings = store.settings()
        self._rng = rng or random.Random()
        attempt = store.current()
        self.sitting = Sitting.resume(attempt, store, now) if attempt else None
        self._unsettled: list[Game] = []

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.settings.variant]

    @property
    def under_way(self) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.under_way else None

    def today(self) -> date:
        """The UTC date. A clock set before the first daily still gets one."""
        return max(FIRST_DAILY, self.now().astimezone(UTC).date())

    def until_tomorrow(self) -> timedelta:
        now = self.now().astimezone(UTC)
        return datetime.combine(now.date() + timedelta(days=1), time(), UTC) - now

    def change(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            self.store.save_settings(settings)

    def fresh_deal(self, variant: Variant, level: str) -> Deal:
        return fresh_deal(variant, level, self.store.played_numbers(variant), self._rng)

    def todays_deal(self, variant: Variant) -> Deal:
        return daily_deal(variant, self.today())

    def deal_of(self, game: Game) -> Deal:
        return numbered_deal(game.variant, game.number, self.today())

    def would_end(self, deal: Deal) -> Sitting | None:
        """The attempt that opening this deal would turn into a loss."""
        return None if self._resumes(deal) else self.under_way

    def open(self, deal: Deal) -> Sitting:
        if not self.sitting or not self._resumes(deal):
            if self.under_way:
                self.under_way.abandon()
                self.settle_losses()
            game = Game.start(deal.variant, deal.number)
            self.sitting = Sitting(deal, game, self.store, self.now)
        self.change(variant=deal.variant.name)
        return self.sitting

    def practise(self, game: Game) -> Sitting:
        return Sitting(self.deal_of(game), game, None, self.now)

    def note_review(self, game: Game) -> None:
        """Reviewing the attempt under way is assistance, from wherever it is opened."""
        if (sitting := self.under_way) and sitting.game == game:
            sitting.assist()

    def settle_losses(self) -> None:
        """Have the solver find out, when it is idle, which lost shuffles never had a win."""
        losses = self.store.undecided_losses(LOSSES_SETTLED_AT_ONCE)
        self._unsettled = [Game.start(variant, number) for variant, number in losses]

    def poll(self) -> None:
        self.oracle.poll()
        if self._unsettled and not self.oracle.busy:
            game = self._unsettled[-1]
            if verdict := self.oracle.verdict(game):
                self._unsettled.pop()
                if verdict is not Verdict.UNKNOWN:
                    self.store.set_winnable(game.variant, game.number, verdict is Verdict.WINNABLE)

    def close(self) -> None:
        try:
            if self.sitting:
                self.sitting.save()
        finally:
            self.oracle.solver.close()
            self.store.close()

    def _resumes(self, deal: Deal) -> bool:
        """An untouched deal is kept too, so that a hint taken on it is not forgotten."""
        if not (sitting := self.sitting):
            return False
        same = sitting.deal.variant == deal.variant and sitting.deal.number == deal.number
        return same and (sitting.under_way or not sitting.started)
