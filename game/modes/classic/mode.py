"""An attempt: counted, and saved on every change before that is shown."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from game.play.clock import Clock
from game.play.commands import Order, TakeBack
from game.play.deals import Deal
from game.play.events import Event, Jumped, Lost, Moved, TakenBack, Won
from game.play.mode import Win
from game.play.practice import Practice
from game.play.profile import Profile
from game.rules import Game
from game.store import Attempt


class Classic(Practice):
    """Practice that counts. With the guard on, a losing move is taken back."""

    counted = True
    deal: Deal

    def __init__(self, profile: Profile, deal: Deal, game: Game | None = None) -> None:
        super().__init__(profile, game or Game.start(deal.variant, deal.number), deal)
        self.attempt: Attempt | None = None
        self.to_beat = profile.store.best_score(deal.variant, deal.number)

    @classmethod
    def resume(cls, profile: Profile, attempt: Attempt) -> Self:
        mode = cls(profile, Deal.of(attempt), attempt.game)
        mode.attempt, mode.undone = attempt, attempt.undone
        mode.clock = Clock(attempt.seconds, running=True)
        return mode

    @property
    def under_way(self) -> bool:
        return self.attempt is not None and self.attempt.result == "playing"

    @property
    def watches(self) -> bool:
        return self.profile.settings.guard

    def react(self, event: Event) -> Iterator[Order]:
        yield from super().react(event)
        match event:
            case Moved(game) if not self.attempt:
                deal = self.deal
                self.attempt = Attempt(game, self.profile.now(), level=deal.level, daily=deal.daily)
                self._store(game)
            case Moved(game) | Jumped(game) | TakenBack(game) if not game.position.won:
                self._store(game)
            case Won(game) if self.win and self.under_way:
                self.win = self._record(self.win)
            case Lost(_, safe_cursor):
                yield TakeBack(safe_cursor)

    def tick(self, elapsed: float) -> tuple[()]:
        if self.clock.tick(elapsed) and self.under_way and self.attempt and self.attempt.id:
            self.profile.store.save_clock(self.attempt.id, self.clock.seconds)
        return ()

    def save(self) -> None:
        if self.attempt:
            self._store(self.attempt.game)

    def _store(self, game: Game, won: bool = False) -> None:
        if self.attempt and self.under_way:
            now = replace(self.attempt, game=game, seconds=self.clock.seconds, undone=self.undone)
            self.attempt = self.profile.store.save(replace(now, result="won") if won else now)

    def _record(self, win: Win) -> Win:
        store, variant = self.profile.store, self.deal.variant
        best = store.figures(variant).best_seconds
        earned = (each for each in store.achievements(self.profile.now()) if each.earned)
        trophies = frozenset(each.trophy.id for each in earned)
        self._store(win.game, won=True)
        assert self.attempt and self.attempt.id
        if self.undone:
            self.profile.unaudited.append(self.attempt)
        else:
            # A line that wins has no losing move in it.
            store.save_audit(self.attempt.id, (), flawless=True)
        return replace(
            win,
            assisted=self.attempt.assisted,
            attempt=self.attempt.id,
            best_time=not self.attempt.assisted and (best is None or win.seconds < best),
            to_beat=self.to_beat,
            streak=store.figures(variant).streak,
            trophies_before=trophies,
        )
