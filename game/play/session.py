"""Everything that one launch of the game knows: the player, the solver and the attempt in hand."""

import random
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime

from game.modes.classic.mode import Classic
from game.modes.sting.runs import LAST_DRAWN_RUN, new_run
from game.play.chores import Chores
from game.play.clock import utc_now
from game.play.controller import Controller
from game.play.deals import Deal, daily_deal, fresh_deal, numbered_deal
from game.play.findings import Findings
from game.play.mode import Mode, Win
from game.play.profile import Profile
from game.rules import Game, Variant
from game.rules.levels import ANY
from game.store import Attempt, Run, Store

# In the state of a run, until its next move.
_SET_ASIDE = "set aside"


class Session(Profile):
    """`in_hand` is the counted game that was on the table last, under way or not."""

    def __init__(
        self,
        store: Store,
        now: Callable[[], datetime] = utc_now,
        findings: Findings | None = None,
        rng: random.Random | None = None,
    ) -> None:
        super().__init__(store, now)
        self.findings = findings or Findings()
        self.rng = rng or random.Random()
        self._chores = Chores(self, self.findings)
        attempt = store.current()
        self.in_hand = self.start(Classic.resume(self, attempt)) if attempt else None

    def start(self, mode: Mode) -> Controller:
        return Controller(mode, self.findings)

    def fresh_deal(self, variant: Variant, level: str) -> Deal:
        return fresh_deal(variant, level, self.store.played_numbers(variant), self.rng)

    def next_deal(self, after: Deal) -> Deal:
        """Of the same variant and level. A shuffle leads to another only by the player's choice."""
        level = self.settings.level if after.level == ANY else after.level
        return self.fresh_deal(after.variant, level)

    def todays_deal(self, variant: Variant) -> Deal:
        return daily_deal(variant, self.today())

    def deal_of(self, game: Game) -> Deal | None:
        """None for a set table."""
        if game.number is None:
            return None
        return numbered_deal(game.variant, game.number, self.today())

    def at_stake(self, variant: Variant, daily: date | None = None) -> Deal | None:
        """The deal under way in a variant's place, or in a daily's."""
        deals = map(Deal.of, self.store.under_way())
        return next(
            (deal for deal in deals if (deal.variant, deal.daily) == (variant, daily)), None
        )

    def would_end(self, deal: Deal) -> Deal | None:
        """The deal whose attempt would become a loss if this one were opened."""
        return None if self._attempt_at(deal) else self.at_stake(deal.variant, deal.daily)

    def open(self, deal: Deal) -> Controller:
        """Resume the deal's attempt, or else start it in the place of whichever is there."""
        self.save()
        if ending := self.would_end(deal):
            self.give_up(ending)
        attempt = self._attempt_at(deal)
        self.in_hand = self.start(Classic.resume(self, attempt) if attempt else Classic(self, deal))
        self.save()
        self.change(variant=deal.variant.name)
        if run := self.interrupted_run():
            self.store.runs.save(replace(run, state={**run.state, _SET_ASIDE: True}))
        return self.in_hand

    def give_up(self, deal: Deal) -> None:
        """Count the deal's attempt as a loss."""
        self.save()
        if (attempt := self._attempt_at(deal)) and attempt.id:
            self.store.give_up(attempt.id)
            self._chores.look_again()
            if self.in_hand and deal.is_in(self.in_hand.game):
                self.in_hand = None

    def new_run(self, number: int | None = None) -> Run:
        """A Sting run that has yet to begin. The one under way, if any, ends as it stands."""
        if before := self.store.runs.under_way():
            self.store.runs.save(replace(before, finished=True))
        number = self.rng.randint(1, LAST_DRAWN_RUN) if number is None else number
        return new_run(self, number)

    def interrupted_run(self) -> Run | None:
        """The run under way, unless a deal has been opened since."""
        run = self.store.runs.under_way()
        return None if not run or run.state.get(_SET_ASIDE) else run

    def stars(self, win: Win) -> int:
        """The third may come a moment after the win, once its undone lines have been judged."""
        attempt = self.store.load(win.attempt) if win.attempt else None
        return attempt.stars if attempt else 0

    def poll(self) -> None:
        """Call once a frame."""
        self.findings.queue.poll()
        self._chores.step()

    def save(self) -> None:
        if self.in_hand:
            self.in_hand.mode.save()

    def close(self) -> None:
        try:
            self.save()
        finally:
            self.findings.queue.process.close()
            self.store.close()

    def _attempt_at(self, deal: Deal) -> Attempt | None:
        return next((each for each in self.store.under_way() if deal.is_in(each.game)), None)
