"""Sting: three lives, one clock, deal after deal, and a verdict on every move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from game.analysis.job import Job
from game.coach import Blame
from game.coach.safety import safe_line
from game.modes.sting import runs
from game.modes.sting.runs import Checkpoint, RunState
from game.play import commands, events
from game.play.clock import Clock
from game.play.commands import Announce, Command, Order
from game.play.events import Denial, Event
from game.play.findings import Findings
from game.play.jobqueue import Urgency
from game.play.mode import Mode
from game.play.profile import Profile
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
class Fed:
    seconds: float


@dataclass(frozen=True, slots=True)
class Stung:
    lives: int


@dataclass(frozen=True, slots=True)
class Safe:
    pass


@dataclass(frozen=True, slots=True)
class Cleared:
    deals: int
    points: int
    seconds: float


@dataclass(frozen=True, slots=True)
class Ended:
    run: Run


class Sting(Mode):
    """`run` is the record so far. Its `seconds` are those left, and it has an id once begun."""

    watches_from_the_start = True

    def __init__(self, profile: Profile, findings: Findings, run: Run) -> None:
        self.run, self._state, self._findings = run, RunState.of(run), findings
        super().__init__(profile, self._state.game, runs.deal_at(run))
        self.clock = Clock(running=run.id is not None)
        self.safe = False
        self._slips = profile.store.slips.of_run(run.id) if run.id else []
        self._proven = 0
        self._nearly_won = False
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
    def watches(self) -> bool:
        return not (self.safe or self.run.finished)

    @property
    def verdicts(self) -> str:
        return "never"

    def score(self, tally: Tally) -> int:
        return self.run.score

    def denial(self, command: Command, game: Game) -> Denial | None:
        if isinstance(command, commands.Retreat):
            return Denial.NO_UNDO
        if isinstance(command, commands.Help | commands.Finish):
            return Denial.NO_HELP
        if not isinstance(command, commands.Play):
            return None
        if self.run.finished or self._out_of_time:
            return Denial.OVER
        if self.safe:
            return Denial.PLAYING_ITSELF
        return Denial.ALREADY_TRIED if self.is_barred(command.move) else None

    def is_barred(self, move: Move) -> bool:
        return (self._state.game.cursor, move) in self._state.barred

    def react(self, event: Event) -> Iterator[Order]:
        match event:
            case events.Moved():
                yield from self._moved(event)
            case events.Proven(game, line):
                self._proven, self._nearly_won = game.cursor, len(line) <= _NEARLY_WON
            case events.Lost(game, safe_cursor, by_one_move):
                if by_one_move:
                    self._state.barred.add((safe_cursor, game.moves[safe_cursor]))
                yield commands.TakeBack(safe_cursor)
            case events.TakenBack(game):
                self._taken_back(game)
            case events.Blamed(setback) if setback.judgement.blame and not self.run.finished:
                yield from self._blamed(StoredLoss(setback.game, setback.judgement.blame))
            case events.Won():
                yield from self._cleared()

    def tick(self, elapsed: float) -> Iterator[Order]:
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
                yield commands.Load(game)
        elif self._out_of_time or (self._proven < game.cursor and game.position.dead_end):
            yield from self._wait_for_verdict(elapsed)
        elif self._nearly_won and not self.safe:
            yield from self._play_out_if_safe()

    def end(self) -> Run:
        """The run is stored as it stands, if it has begun."""
        self._keep(finished=True)
        return self.run

    def save(self) -> None:
        self._keep()

    @property
    def _out_of_time(self) -> bool:
        return self.run.seconds <= 0 and not self.safe

    def _drain(self, elapsed: float) -> None:
        self.run = replace(self.run, seconds=max(0.0, self.run.seconds - elapsed))
        if self.clock.tick(elapsed) and self.run.id:
            self.profile.store.runs.save_clock(self.run.id, self.run.seconds)

    def _moved(self, event: events.Moved) -> Iterator[Order]:
        run, scoring = self.run, event.scoring
        if not self.clock.running:
            self.run = replace(run, started=self.profile.now())
        self.clock.running, self._nearly_won, self._held, self._waited = True, False, 0.0, 0.0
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
            yield Announce(Fed(earned))

    def _taken_back(self, game: Game) -> None:
        """What the moves earned goes, and the time that they took comes back."""
        state = self._state
        seconds, score = state.checkpoints[game.cursor]
        state.game, state.checkpoints = game, state.checkpoints[: game.cursor]
        self._proven, self._held, self._waited = game.cursor, REASON_SECONDS, 0.0
        self._keep(seconds=seconds, score=score)

    def _blamed(self, slip: StoredLoss) -> Iterator[Order]:
        self._slips.append(slip)
        if self.run.id:
            self.profile.store.slips.save_for_run(self.run.id, self._slips)
        if slip.blame == Blame.MISTAKE:
            self._keep(stings=self.run.stings + 1, finished=self.lives == 1)
            yield commands.BreakChain()
            yield Announce(Stung(self.lives))
            if self.run.finished:
                yield Announce(Ended(self.run))

    def _cleared(self) -> Iterator[Order]:
        run = self.run
        points = runs.POINTS_A_DEAL * (run.deals + 1)
        seconds = 0.0 if run.untimed else runs.SECONDS_A_DEAL * runs.FADE**run.deals
        self.run = replace(run, deals=run.deals + 1, state={})
        self._state, self._proven = RunState.of(self.run), 0
        self.safe, self._until_dealt = True, CHEER_SECONDS
        self._keep(score=run.score + points, seconds=run.seconds + seconds)
        yield Announce(Cleared(self.run.deals, points, seconds))

    def _wait_for_verdict(self, elapsed: float) -> Iterator[Order]:
        """A late verdict may yet give time back. One that never comes costs nothing."""
        self._waited += elapsed
        game = self._state.game
        if self._proven < game.cursor and self._waited < GRACE_SECONDS:
            return
        if self._proven < game.cursor and game.position.dead_end:
            yield commands.TakeBack(self._proven)
        else:
            yield Announce(Ended(self.end()))

    def _play_out_if_safe(self) -> Iterator[Order]:
        job: Job[Line | None] = Job(safe_line, (self._state.game.position,))
        line = self._findings.queue.answer(job, (), Urgency.AHEAD)
        self._nearly_won = line is None
        if line:
            self.safe = True
            yield Announce(Safe())
            yield commands.PlayOut(line)

    def _keep(self, **changes: Any) -> None:
        if not self.run.finished:
            self.run = replace(self.run, state=self._state.written(), **changes)
            if self.clock.running:
                self.run = self.profile.store.runs.save(self.run)
