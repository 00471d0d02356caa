"""All that one launch knows: the records, the settings, the date, and the mode in play."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from typing import Any, NamedTuple, Protocol

from game.analysis.queue import Priority
from game.analysis.service import Analysis
from game.analysis.tasks import Tasks
from game.play import deals
from game.play.deals import Deal
from game.rules import VARIANTS, Game, Variant, deal
from game.rules.levels import ANY
from game.solver import Verdict
from game.solver.catalogue import FIRST_DAILY
from game.store import Store, StoredLoss

# A long history is worked off over many launches, so that the game soon falls to rest.
_GAMES_AT_ONCE = 20


class Stake(NamedTuple):
    """Something of the player's that help with a table would spoil.

    `forfeit` gives it up, as by marking a deal. Where there is none, help is refused.
    """

    forfeit: Callable[[], object] | None
    # Whether it is a game that the player has begun and not finished.
    under_way: bool = False
    # Whether the player may try any moves on it anyway, so that practice on a copy is no help.
    free_to_try: bool = False


class Saved(Protocol):
    """What the session needs of a mode."""

    resumed_by: str
    unsaved: bool

    def save(self) -> None: ...


class Session:
    """What the modes and scenes of one launch share: the store, settings, analysis and date.

    `stakes` is a function that asks every mode what it has at stake on a table.
    """

    def __init__(
        self,
        store: Store,
        stakes: Callable[["Session", Game], Iterable[Stake]],
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
        analysis: Analysis | None = None,
        rng: random.Random | None = None,
    ) -> None:
        self.store = store
        self.now = now
        self.analysis = analysis or Analysis()
        self.rng = rng or random.Random()
        self.settings = store.settings()
        self._stakes = stakes
        self._in_play: Saved | None = None
        self._background = Tasks()
        # Set this when an attempt has finished, so that the coach goes through it.
        self.has_games_to_analyse = True

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.settings.variant]

    def change(self, **changes: Any) -> None:
        settings = self.settings._replace(**changes)
        if settings != self.settings:
            self.settings = settings
            self.store.save_settings(settings)

    def today(self) -> date:
        """The UTC date. A clock set before the first daily still gets one."""
        return max(FIRST_DAILY, self.now().astimezone(UTC).date())

    def fresh_deal(self, variant: Variant, level: str) -> Deal:
        """A deal that is new to the player. Once a level has none left, one that had no help."""
        deal = deals.fresh_deal(variant, level, self.store.played_numbers(variant), self.rng)
        if self.store.is_helped(variant, deal.number):
            deal = deals.fresh_deal(variant, level, self.store.helped_numbers(variant), self.rng)
        return deal

    def next_deal(self, after: Deal) -> Deal:
        """A deal of the same variant and level. After a plain shuffle, of the chosen level."""
        level = self.settings.level if after.level == ANY else after.level
        return self.fresh_deal(after.variant, level)

    def todays_deal(self, variant: Variant) -> Deal:
        return deals.daily_deal(variant, self.today())

    def deal_of(self, game: Game) -> Deal | None:
        """The game's deal, or None for a set table."""
        if game.number is None:
            return None
        return deals.numbered_deal(game.variant, game.number, self.today())

    def is_helped(self, game: Game) -> bool:
        return game.number is not None and self.store.is_helped(game.variant, game.number)

    def stakes(self, game: Game) -> list[Stake]:
        return list(self._stakes(self, game))

    def refuses_help(self, game: Game) -> bool:
        return any(stake.forfeit is None for stake in self.stakes(game))

    def give_help(self, game: Game) -> bool:
        """Give up every stake on this table. Returns whether there was one.

        Whatever reveals anything about a table must call this.
        """
        forfeits = [stake.forfeit for stake in self.stakes(game) if stake.forfeit]
        with self.store.transaction():
            for forfeit in forfeits:
                forfeit()
        return bool(forfeits)

    @contextmanager
    def playing(self, mode: Saved) -> Iterator[None]:
        """Put a mode in play. All that it changes inside the block is saved in one write."""
        with self.store.transaction():
            if mode is not self._in_play:
                self.save()
                self._in_play = mode
                if mode.resumed_by:
                    self.change(last_mode=mode.resumed_by)
            yield
            if mode.unsaved:
                self.save()

    def save(self) -> None:
        """Save the mode in play, with its clock as it is now."""
        if mode := self._in_play:
            with self.store.transaction():
                mode.save()
            mode.unsaved = False

    def put_down(self, mode: Saved) -> None:
        if mode is self._in_play:
            self.save()
            self._in_play = None

    def update(self) -> None:
        """Hand out the analysis's answers. The loop calls this once a frame."""
        if self.has_games_to_analyse:
            self.has_games_to_analyse = False
            self._background.cancel()
            self._background.start(_analyse_finished_games(self.store, self.analysis))
        self.analysis.deliver()

    def close(self) -> None:
        try:
            self.save()
        finally:
            self._background.cancel()
            self.analysis.worker.close()
            self.store.close()


async def _analyse_finished_games(store: Store, analysis: Analysis) -> None:
    """In the background, find their losing moves, and whether each lost shuffle had a win."""
    for attempt in store.unaudited(_GAMES_AT_ONCE):
        audit = await analysis.audit(attempt.game, attempt.undone, True, Priority.BACKGROUND)
        losses = [StoredLoss(each.game, each.blame) for each in audit.losing_moves if each.blame]
        assert attempt.id
        store.save_audit(attempt.id, losses, audit.flawless, audit.knots)
    for variant, number in store.undecided_losses(_GAMES_AT_ONCE):
        verdict = await analysis.verdict(deal(variant, number), Priority.BACKGROUND)
        winnable = None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
        store.set_winnable(variant, number, winnable)
