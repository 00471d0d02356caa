"""Sting at the table: it turns moves and time into entries of the run's log."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from game.analysis.job import Job
from game.analysis.queue import Priority
from game.coach import Blame
from game.coach.explanation import describe
from game.coach.safety import safe_line
from game.modes.sting import ledger, referee
from game.modes.sting.ledger import RunChange
from game.modes.sting.records import RunRecord, Runs
from game.modes.sting.run import Act, LogEntry, Run
from game.modes.sting.twists import order_is_at_stake
from game.play import events
from game.play.answers import RevertedMove
from game.play.commands import Command, Load, PlayOut, TakeBack
from game.play.events import Denial, Event, ModeEvent
from game.play.mode import Clock, Mode
from game.play.session import Session
from game.rules import Game, Move
from game.rules.score import Scoring, Tally
from game.store import StoredLoss

# The clock stands still while a board is dealt, and while the reason for a losing move is read.
# The next move starts it again.
DEALING_SECONDS, REASON_SECONDS, STING_SECONDS = 1.5, 3.0, 8.0


@dataclass(frozen=True, slots=True)
class Logged(ModeEvent):
    """An entry has joined the log. `run` is the run just after it."""

    act: Act
    run: Run


class StingMode(Mode):
    """Plays a run. `record` is the run as last stored, and has an id from the first move on."""

    resumed_by = "sting"

    def __init__(self, session: Session, record: RunRecord) -> None:
        self.record, self.run = record, record.replayed()
        super().__init__(session, self.run.game)
        self.runs = Runs(session.store.database)
        self.clock = Clock(max(record.played, self.run.ms) / 1000, running=record.id is not None)
        self._held, self._next = 0.0, self.run
        self._blunders = session.store.losing_moves.of_run(record.id) if record.id else []
        self._stored_blunders = len(self._blunders)
        best = self.runs.top(record.untimed)
        self.to_beat = best[0].score if best and record.ranked else None
        if self.run.finishing:
            self.send(PlayOut(self.run.finishing))
        else:
            self._look_for_the_finish()

    @property
    def allows(self) -> Collection[Command]:
        return Command.PAUSE, Command.PASTE

    @property
    def seconds_left(self) -> float:
        return self.run.seconds_at(self._ms)

    @property
    def in_play(self) -> bool:
        """Whether it is the player's move."""
        return not (self.run.ending or self.run.choosing or self.run.finishing)

    def score(self, tally: Tally) -> int:
        return self.run.standing.score

    def chain(self, tally: Tally) -> int:
        return self.run.standing.chain

    def scoring(self, move: Move, tally: Tally) -> Scoring:
        """What the move is about to earn, with the charms. A losing one earns nothing."""
        if self._judged(move) is not Act.PLAY:
            return Scoring()
        return _as_scoring(self._run_after(Act.PLAY, str(move)).change, tally)

    def denial(self, move: Move, game: Game) -> Denial | None:
        if not self.in_play:
            return Denial.OVER if self.run.ending else Denial.PLAYING_ITSELF
        return Denial.ALREADY_TRIED if move in self.run.barred else None

    def react(self, event: Event) -> None:
        if not isinstance(event, events.Moved):
            return
        if not self.clock.running:
            self.clock.running, self.record = True, replace(self.record, started=self.session.now())
        act, stings = self._judged(event.move), len(self.run.stings)
        if act is not Act.PLAY:
            reason = RevertedMove(event.game, describe(event.before, event.move))
            self.send(TakeBack(event.game.cursor - 1, reason))
        self._log(act, str(event.move))
        if act is Act.PLAY:
            self._held = 0.0
            self._look_for_the_finish()
        elif len(self.run.stings) > stings:
            self._held = STING_SECONDS
            self._blunders.append(StoredLoss(event.game, Blame.BLUNDER))
        else:
            self._held = REASON_SECONDS

    def tick(self, elapsed: float) -> None:
        if self._held > 0:
            self._held -= elapsed
        elif self.in_play and self.clock.running:
            if self.clock.tick(elapsed) and self.record.id:
                self.runs.save_clock(self.record.id, self._ms)
            if not self.seconds_left:
                self._log(Act.TIME_UP)

    def take(self, charm: str) -> None:
        """Take a charm of the offer, and deal the next board."""
        with self.session.playing(self):
            self._log(Act.TAKE, charm)
            self._held = DEALING_SECONDS
            self.send(Load(self.run.game))

    def give_up(self) -> None:
        with self.session.playing(self):
            if not self.run.ending:
                self._log(Act.GIVE_UP)

    def save(self) -> None:
        if not self.clock.running or self.record.finished:
            return
        record = replace(self.record.of(self.run), played=self._ms)
        if record != self.record:
            self.record = self.runs.save(record)
        if self.record.id and len(self._blunders) > self._stored_blunders:
            # They come back as puzzles once the run is over.
            self.session.store.losing_moves.save_for_run(self.record.id, self._blunders)
            self._stored_blunders = len(self._blunders)

    @property
    def _ms(self) -> int:
        return round(self.clock.seconds * 1000)

    def _judged(self, move: Move) -> Act:
        return Act.PLAY if self.run.finishing else referee.judge(self.run.game.position, move)

    def _run_after(self, act: Act, what: str) -> Run:
        """A move is scored before it is logged, so the last answer is kept."""
        entry, log = LogEntry(self._ms, act, what), self._next.log
        if len(log) != len(self.run.log) + 1 or log[-1] != entry:
            self._next = self.run.after(entry)
        return self._next

    def _log(self, act: Act, what: str = "") -> None:
        self.run, self.unsaved = self._run_after(act, what), True
        self.send(Logged(act, self.run))

    def _look_for_the_finish(self) -> None:
        self.tasks.cancel()
        run = self.run
        wanted = self.in_play and not order_is_at_stake(run.standing.board)
        if wanted and referee.is_nearly_clear(run.game.position):
            self.tasks.start(self._finish_if_safe())

    async def _finish_if_safe(self) -> None:
        position, analysis = self.run.game.position, self.session.analysis
        line = referee.short_finish(position)
        if line is None:
            line = await analysis.submit(Job(safe_line, (position,)), (), Priority.AHEAD)
        if line and self.in_play:
            self._log(Act.SAFE, " ".join(map(str, line)))
            self.send(PlayOut(line))


def _as_scoring(change: RunChange, tally: Tally) -> Scoring:
    """The rules' awards at Sting's values. What charms add goes to the first."""
    if not change.points:
        return Scoring()
    first, *rest = (
        award._replace(points=ledger.POINTS[award.kind] * change.times)
        for award in tally.last.awards
    )
    first = first._replace(points=change.points - sum(award.points for award in rest))
    return Scoring(change.points, change.standing.chain, change.times, (first, *rest))
