"""One game on the table, counted or practice. Every change is saved before it is shown."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from game.play.deals import Deal
from game.rules import Game, Move
from game.store import Attempt, Store

CLOCK_SAVE_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Win:
    """The first win of a sitting, which later ones do not change."""

    game: Game
    seconds: float
    assisted: bool
    best_time: bool = False
    streak: int = 0


class Sitting:
    """With no store it is practice: neither counted nor saved."""

    def __init__(
        self, deal: Deal, game: Game, store: Store | None, now: Callable[[], datetime]
    ) -> None:
        self.deal = deal
        self.game = game
        self.seconds = 0.0
        self.assisted = False
        self.started = False
        self.win: Win | None = None
        self._store = store
        self._now = now
        self._attempt: Attempt | None = None

    @classmethod
    def resume(cls, attempt: Attempt, store: Store, now: Callable[[], datetime]) -> "Sitting":
        game = attempt.game
        deal = Deal(game.variant, game.number, attempt.level, attempt.daily)
        sitting = cls(deal, game, store, now)
        sitting.seconds, sitting.assisted = attempt.seconds, attempt.assisted
        sitting.started, sitting._attempt = True, attempt
        return sitting

    @property
    def practice(self) -> bool:
        return self._store is None

    @property
    def under_way(self) -> bool:
        """Whether leaving it would count as a loss."""
        return self._attempt is not None and self._attempt.result == "playing"

    def play(self, move: Move) -> None:
        game = self.game.play(move)
        if not self.started and self._store:
            self._attempt = Attempt(game, self._now(), level=self.deal.level, daily=self.deal.daily)
        self.started = True
        self._change(game)

    def go_to(self, cursor: int) -> None:
        """Undo, redo, restart and rewind all just move the cursor."""
        self._change(self.game.at(cursor))

    def assist(self) -> None:
        if not self.assisted and not self.win:
            self.assisted = True
            self.save()

    def tick(self, seconds: float) -> None:
        if self.started and not self.win:
            self.seconds += seconds
            if self._attempt and self.seconds - self._attempt.seconds >= CLOCK_SAVE_SECONDS:
                self.save()

    def save(self) -> None:
        if self._store and (attempt := self._snapshot()):
            self._attempt = self._store.save(attempt)

    def abandon(self) -> None:
        if self._store and (attempt := self._snapshot()):
            self._attempt = self._store.save(replace(attempt, result="lost"))

    def _snapshot(self) -> Attempt | None:
        if not self._attempt or not self.under_way:
            return None
        return replace(self._attempt, game=self.game, seconds=self.seconds, assisted=self.assisted)

    def _change(self, game: Game) -> None:
        self.game = game
        if game.position.won and not self.win:
            self.win = self._record_win()
        else:
            self.save()

    def _record_win(self) -> Win:
        win = Win(self.game, self.seconds, self.assisted)
        if not self._store or not (attempt := self._snapshot()):
            return win
        best = self._store.figures(self.deal.variant).best_seconds
        self._attempt = self._store.save(replace(attempt, result="won"))
        return replace(
            win,
            best_time=not self.assisted and (best is None or self.seconds < best),
            streak=self._store.figures(self.deal.variant).streak,
        )
