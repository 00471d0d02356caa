"""Sting: three lives, one clock, deal after deal, and a verdict on every move."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from game.analysis.job import Job
from game.analysis.queue import Priority
from game.coach import Blame
from game.coach.safety import safe_line
from game.modes.sting import runs
from game.modes.sting.runs import Checkpoint, RunState
from game.play import events
from game.play.commands import Command, Load, PlayOut, TakeBack
from game.play.events import Denial, Event, ModeEvent
from game.play.mode import Clock, Mode
from game.play.session import Session
from game.play.undone import Line
from game.rules import Game, Move
from game.rules.score import Tally
from game.store import Run, StoredLoss

# The clock stands still for the cheer after a deal, while the next is dealt, and for a reason.
CHEER_SECONDS, DEALING_SECONDS, REASON_SECONDS = 2.4, 1.5, 3.0
# How long a verdict is waited for when the clock or the moves have run out.
GRACE_SECONDS = 3.0
# A longer win is too far off to be safe.
_NEARLY_WON = 20


@dataclass(frozen=True, slots=True)
class Fed(ModeEvent):
    seconds: float


@dataclass(frozen=True, slots=True)
class Stung(ModeEvent):
    lives: int


@dataclass(frozen=True, slots=True)
class Safe(ModeEvent):
    pass


@dataclass(frozen=True, slots=True)
class Cleared(ModeEvent):
    deals: int
    points: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Ended(ModeEvent):
    run: Run


class Sting(Mode):
    """`run` is the record so far. Its `seconds` are those left, and it has an id once begun."""

    checks_from_the_start = True
    resumed_by = "sting"

    def __init__(self, session: Session, run: Run) -> None:
        self.run, self._state = run, RunState.of(run)
        self.chain_breaks = self._state.chain_breaks
        super().__init__(session, self._state.game, runs.deal_at(run))
        self.clock = Clock(running=run.id is not None)
        self.safe, self._saved = False, run
        self._slips = session.store.slips.of_run(run.id) if run.id else []
        self._proven = 0
        self._held = self._waited = 0.0
        self._until_dealt: float | None = None

    @property
    def lives(self) -> int:
        return runs.LIVES - self.run.stings

    @property
    def draining(self) -> bool:
        still = self.run.untimed or self.run.finished or self.safe or self._held > 0
        return self.clock.running and not still

    @property
    def checks_moves(self) -> bool:
        return not (self.safe or self.run.finished)

    @property
    def allows(self) -> Collection[Command]:
        return Command.PAUSE, Command.PASTE

    def score(self, tally: Tally) -> int:
        return self.run.score

    def denial(self, move: Move, game: Game) -> Denial | None:
        if self.run.finished or self._out_of_time:
            return Denial.OVER
        if self.safe:
            return Denial.PLAYING_ITSELF
        return Denial.ALREADY_TRIED if self.is_barred(move) else None

    def is_barred(self, move: Move) -> bool:
        return (self._state.game.cursor, move) in self._state.barred

    def react(self, event: Event) -> None:
        match event:
            case events.Moved():
                self._moved(event)
            case events.Proven(game, line):
                self._proven = game.cursor
                if len(line) <= _NEARLY_WON:
                    self.tasks.start(self._play_out_if_safe())
            case events.Lost(game, safe_cursor, reason):
                if reason.game.cursor == safe_cursor + 1:
                    self._state.barred.add((safe_cursor, game.moves[safe_cursor]))
                if reason.judgement.blame is Blame.MISTAKE:
                    self._state.chain_breaks.add(safe_cursor)
                self.send(TakeBack(safe_cursor, reason))
            case events.TakenBack(game, _, reason):
                self._taken_back(game)
                if reason and reason.judgement.blame:
                    self._blamed(StoredLoss(reason.game, reason.judgement.blame))
            case events.Won():
                self._cleared()

    def tick(self, elapsed: float) -> None:
        if self.run.finished:
            return
        if self.draining:
            self._drain(elapsed)
        self._held -= elapsed
        game = self._state.game
        if self._until_dealt is not None:
            self._until_dealt -= elapsed
            if self._until_dealt <= 0:
                self._until_dealt, self.safe, self._held = None, False, DEALING_SECONDS
                self.deal = runs.deal_at(self.run)
                self.send(Load(game))
        elif self._out_of_time or (self._proven < game.cursor and game.position.dead_end):
            self._wait_for_verdict(elapsed)

    def end(self) -> Run:
        """The run is stored as it stands, if it has begun."""
        self._keep(finished=True)
        self.session.save()
        return self.run

    def save(self) -> None:
        if self.clock.running and self.run != self._saved:
            self.run = self._saved = self.session.store.runs.save(self.run)

    @property
    def _out_of_time(self) -> bool:
        return self.run.seconds <= 0 and not self.safe

    def _drain(self, elapsed: float) -> None:
        self.run = replace(self.run, seconds=max(0.0, self.run.seconds - elapsed))
        if self.clock.tick(elapsed) and self.run.id:
            self.session.store.runs.save_clock(self.run.id, self.run.seconds)

    def _moved(self, event: events.Moved) -> None:
        run, scoring = self.run, event.scoring
        if not self.clock.running:
            self.run = replace(run, started=self.session.now())
        self.clock.running, self._held, self._waited = True, 0.0, 0.0
        self.tasks.cancel()
        self._state.game = event.game
        self._state.checkpoints.append(Checkpoint(run.seconds, run.score))
        earned = 0.0 if run.untimed else runs.seconds_for(scoring, run.deals)
        self.run = replace(
            self.run,
            seconds=run.seconds + earned,
            score=run.score + scoring.points,
            longest_chain=max(run.longest_chain, scoring.chain),
        )
        if not event.game.position.won:
            self._keep()
        if earned:
            self.send(Fed(earned))

    def _taken_back(self, game: Game) -> None:
        """What the moves earned goes, and the time that they took comes back."""
        state = self._state
        seconds, score = state.checkpoints[game.cursor]
        state.game, state.checkpoints = game, state.checkpoints[: game.cursor]
        self._proven, self._held, self._waited = game.cursor, REASON_SECONDS, 0.0
        self._keep(seconds=seconds, score=score)

    def _blamed(self, slip: StoredLoss) -> None:
        self._slips.append(slip)
        self.save()
        if self.run.id:
            self.session.store.slips.save_for_run(self.run.id, self._slips)
        if slip.blame == Blame.MISTAKE:
            self._keep(stings=self.run.stings + 1, finished=self.lives == 1)
            self.send(Stung(self.lives))
            if self.run.finished:
                self.send(Ended(self.run))

    def _cleared(self) -> None:
        run = self.run
        points = runs.POINTS_A_DEAL * (run.deals + 1)
        seconds = 0.0 if run.untimed else runs.SECONDS_A_DEAL * runs.FADE**run.deals
        self.run = replace(run, deals=run.deals + 1, state={})
        self._state, self._proven = RunState.of(self.run), 0
        self.chain_breaks = self._state.chain_breaks
        self.safe, self._until_dealt = True, CHEER_SECONDS
        self._keep(score=run.score + points, seconds=run.seconds + seconds)
        self.send(Cleared(self.run.deals, points, seconds))

    def _wait_for_verdict(self, elapsed: float) -> None:
        """A late verdict may yet give time back. One that never comes costs nothing."""
        self._waited += elapsed
        game = self._state.game
        if self._proven < game.cursor and self._waited < GRACE_SECONDS:
            return
        if self._proven < game.cursor and game.position.dead_end:
            self.send(TakeBack(self._proven))
        else:
            self.send(Ended(self.end()))

    async def _play_out_if_safe(self) -> None:
        job: Job[Line | None] = Job(safe_line, (self._state.game.position,))
        if line := await self.session.analysis.submit(job, (), Priority.AHEAD):
            self.safe = True
            self.send(Safe(), PlayOut(line))

    def _keep(self, **changes: Any) -> None:
        if not self.run.finished:
            self.run = replace(self.run, state=self._state.written(), **changes)
            self.unsaved = True
