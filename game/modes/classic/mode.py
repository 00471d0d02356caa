"""The two ways to play a whole deal: as an attempt that counts, and as practice."""

from typing import Self

from game.modes.classic import attempts
from game.play.commands import TakeBack
from game.play.deals import Deal
from game.play.events import Event, Jumped, Lost, Moved, TakenBack, Won
from game.play.free_play import FreePlay
from game.play.mode import Clock, Win
from game.play.session import Session
from game.rules import Game
from game.store import Attempt


class Classic(FreePlay):
    """An attempt, saved before each change is shown. The guard takes a losing move back."""

    counted = True
    resumed_by = "classic"
    deal: Deal

    def __init__(self, session: Session, deal: Deal, attempt: Attempt | None = None) -> None:
        start = attempt.game if attempt else Game.start(deal.variant, deal.number)
        super().__init__(session, start, deal)
        self.attempt = self._saved = attempt
        self.to_beat = session.store.best_score(deal.variant, deal.number)
        if attempt:
            self.undone, self.clock = attempt.undone, Clock(attempt.seconds, running=True)

    @classmethod
    def open(cls, session: Session, deal: Deal) -> Self:
        """Resume the deal's attempt, or else start it in the place of whichever is there."""
        with session.store.transaction():
            session.save()
            if ending := attempts.would_end(session, deal):
                attempts.give_up(session, ending)
            session.change(variant=deal.variant.name)
            if attempt := attempts.attempt_at(session, deal):
                # Saving it makes it the one last played, which the next launch opens.
                return cls(session, Deal.of(attempt), session.store.save(attempt))
        return cls(session, deal)

    @property
    def under_way(self) -> bool:
        return self.attempt is not None and self.attempt.result == "playing"

    @property
    def checks_moves(self) -> bool:
        return self.session.settings.guard

    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Moved(game) if not self.attempt:
                deal = self.deal
                self.attempt = Attempt(game, self.session.now(), level=deal.level, daily=deal.daily)
                self.unsaved = True
            case Moved(game) | Jumped(game) | TakenBack(game) if self.attempt and self.under_way:
                self.attempt, self.unsaved = self.attempt._replace(game=game), True
            case Won() if self.win and self.under_way:
                self.win = self._record(self.win)
            case Lost(_, safe_cursor, reason):
                self.send(TakeBack(safe_cursor, reason))

    def tick(self, elapsed: float) -> None:
        if self.clock.tick(elapsed) and self.under_way and self.attempt and self.attempt.id:
            self.session.store.save_clock(self.attempt.id, self.clock.seconds)

    def save(self) -> None:
        if self.attempt and self.under_way:
            attempt = self.attempt._replace(seconds=self.clock.seconds, undone=self.undone)
            if attempt != self._saved:
                self.attempt = self._saved = self.session.store.save(attempt)

    def _record(self, win: Win) -> Win:
        assert self.attempt
        store, variant = self.session.store, self.deal.variant
        best = store.figures(variant).best_seconds
        won = self.attempt._replace(result="won", seconds=win.seconds, undone=self.undone)
        self.attempt = store.save(won)
        assert self.attempt.id
        if self.undone:
            self.session.has_games_to_analyse = True
        else:
            # A line that wins has no losing move in it.
            store.save_audit(self.attempt.id, (), flawless=True)
        return win._replace(
            assisted=self.attempt.assisted,
            attempt=self.attempt.id,
            best_time=not self.attempt.assisted and (best is None or win.seconds < best),
            to_beat=self.to_beat,
            streak=store.figures(variant).streak,
        )


class Practice(FreePlay):
    """A game that is neither counted nor saved. Learning anything new from it is help."""

    def __init__(self, session: Session, start: Game) -> None:
        super().__init__(session, start, session.deal_of(start))
        self._note_help(start)

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Moved | Jumped):
            self._note_help(event.game)

    def _note_help(self, game: Game) -> None:
        at_risk = any(not stake.free_to_try for stake in self.session.stakes(game))
        if at_risk and gives_something_away(self.session, game):
            self.session.give_help(game)


def gives_something_away(session: Session, game: Game) -> bool:
    """Whether practising this game could show the player something that is still secret.

    A set table may be a puzzle's, or a copy of a game under way, so any move on one counts.
    """
    return game.cursor > 0 if game.set_table else attempts.shows_new_cards(session, game)
