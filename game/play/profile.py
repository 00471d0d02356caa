"""The player: their records, their settings and their date. It is all that a mode may keep."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from game.play.clock import utc_now
from game.rules import VARIANTS, Game, Variant
from game.solver.catalogue import FIRST_DAILY
from game.store import Attempt, Store


class Profile:
    def __init__(self, store: Store, now: Callable[[], datetime] = utc_now) -> None:
        self.store = store
        self.now = now
        self.settings = store.settings()
        # Finished attempts that the coach has yet to go through. The last is the most urgent.
        self.unaudited: list[Attempt] = []

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.settings.variant]

    def change(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            self.store.save_settings(settings)

    def today(self) -> date:
        """The UTC date. A clock set before the first daily still gets one."""
        return max(FIRST_DAILY, self.now().astimezone(UTC).date())

    def is_helped(self, game: Game) -> bool:
        return game.number is not None and self.store.is_helped(game.variant, game.number)

    def note_help(self, game: Game) -> bool:
        """Mark the deal, even where a set table copies a game under way. False if nothing new."""
        games = [game]
        if game.set_table:
            under_way = (attempt.game for attempt in self.store.under_way())
            games = [each for each in under_way if game.set_table in each.positions]
        fresh = {
            (g.variant, g.number) for g in games if g.number is not None and not self.is_helped(g)
        }
        for variant, number in fresh:
            self.store.mark_helped(variant, number)
        return bool(fresh)
