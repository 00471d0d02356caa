"""The Journey's one mode: it judges each move against the exercise's goal, and keeps the stars."""

from collections.abc import Collection
from dataclasses import dataclass

from game.analysis.job import Job
from game.coach.choices import is_detour
from game.coach.trials import Trial, try_move
from game.modes.journey.challenges import challenge_stars
from game.modes.journey.exercise import Exercise
from game.modes.journey.puzzle import Task, options
from game.modes.journey.saving import read_moves, write_moves
from game.play.commands import HELP, UNDOING, Command, TakeBack
from game.play.events import Denial, Event, Helped, Lost, ModeEvent, Moved, TableChange
from game.play.free_play import FreePlay
from game.play.session import Session
from game.rules import Game, Move, Position
from game.rules.notation import parse_move
from game.rules.score import score
from game.solver import Verdict
from game.solver.goals import Goal
from game.solver.shortest import Way, shortest_way
from game.store.progress import MOST_STARS, ProgressKind, StepStanding


@dataclass(frozen=True, slots=True)
class Reached(ModeEvent):
    """The goal is reached. A puzzle's right answer is its `trial`, and `rivals` would have lost."""

    stars: int = 0
    trial: Trial | None = None
    rivals: tuple[Trial, ...] = ()


@dataclass(frozen=True, slots=True)
class Missed(ModeEvent):
    """A wrong answer, or a lesson's losing move. It has been taken back."""

    trial: Trial


class Updated(ModeEvent):
    """An answer of the analysis has come: a way to the goal, a hint, or a third star."""


class JourneyMode(FreePlay):
    """Plays one exercise.

    `result` is set while the goal is reached. `way` is a shortest way from the present position
    to a challenge's goal, once the search for one has ended.
    """

    def __init__(self, session: Session, exercise: Exercise) -> None:
        self.exercise, self.step, self.goal = exercise, exercise.step, exercise.goal
        self.standing = session.store.progress.of(*self.step) or StepStanding.untried(session.now())
        self.game, undone = read_moves(exercise.start, self.standing.moves)
        super().__init__(session, self.game)
        self.undone = undone
        self.resumed_by = "journey" if self.is_whole_deal else ""
        self.shows_hidden, self.first_move = exercise.shows_hidden, exercise.start.cursor
        self.result: Reached | None = None
        self.way = Way(exercise.line) if exercise.line else None
        self.wants_hint = False
        self.wrong = {exercise.played} if exercise.played else set()
        challenges = session.store.progress.all(ProgressKind.CHALLENGE).values()
        self.is_first_challenge = not any(each.solved for each in challenges)
        # A marked move that ties a knot moves the lesson on, although it does not stand.
        self._knots_shown = 0

    @property
    def is_whole_deal(self) -> bool:
        return self.step.kind is ProgressKind.DEAL

    @property
    def stage(self) -> int:
        """How far a lesson has come, from 0."""
        return self.game.cursor + self._knots_shown

    @property
    def out_of_reach(self) -> bool:
        return bool(self.way and self.way.impossible)

    @property
    def allows(self) -> Collection[Command]:
        allowed = {Command.COPY, Command.PASTE}
        if self.is_whole_deal:
            return allowed | UNDOING | HELP | {Command.FINISH, Command.REVIEW}
        if isinstance(self.goal, Task):
            return allowed if self.result else allowed | UNDOING
        return allowed | UNDOING | (set() if self.result or self.out_of_reach else {Command.HINT})

    @property
    def checks_moves(self) -> bool:
        return self.is_whole_deal and self.session.settings.guard

    def hint(self) -> bool:
        self.wants_hint = isinstance(self.goal, Goal)
        self._show_way()
        return self.wants_hint

    def suggestion(self, game: Game) -> Move | None:
        hinted = self.way.moves if self.wants_hint and self.way else None
        return self._marked_move or (hinted[0] if hinted else None)

    def denial(self, move: Move, game: Game) -> Denial | None:
        if self.result:
            return Denial.OVER
        return None if self._marked_move in (None, move) else Denial.NOT_THE_MARKED_MOVE

    def react(self, event: Event) -> None:
        super().react(event)
        self.clock.running = False
        if isinstance(event, Helped | TableChange):
            # Help can also come from elsewhere, such as a review.
            self.standing = self.session.store.progress.of(*self.step) or self.standing
        if isinstance(event, Lost):
            self.send(TakeBack(event.safe_cursor, event.reason))
        elif isinstance(event, TableChange):
            self._follow(event)

    def save(self) -> None:
        moves = "" if self.result else write_moves(self.game, self.undone)
        if self.is_whole_deal and moves != self.standing.moves:
            self.standing = self.session.store.progress.save_moves(
                *self.step, self.session.now(), moves
            )

    @property
    def _marked_move(self) -> Move | None:
        marked = self.exercise.lesson.marked.split() if self.exercise.lesson else []
        return parse_move(marked[self.stage]) if self.stage < len(marked) else None

    def _follow(self, change: TableChange) -> None:
        """Judge the table as it now is, and drop whatever was awaited for the last."""
        was_marked = isinstance(change, Moved) and change.move == self._marked_move
        self.game, self.way, self.wants_hint = change.game, None, False
        self.unsaved = self.is_whole_deal
        self.tasks.cancel()
        if isinstance(self.goal, Task):
            self.tasks.start(self._judge_answer(self.goal))
            return
        self.result = None
        if isinstance(self.goal, Goal):
            self.tasks.start(self._measure(self.goal))
        elif self.game.position.won:
            self.tasks.start(self._reward_win())
        elif isinstance(change, Moved) and self.exercise.lesson:
            self._refute(change, was_marked)

    def _refute(self, moved: Moved, was_marked: bool) -> None:
        """Take a lesson's move back if it loses. Its table is small enough to solve on the spot."""
        if (trial := try_move(moved.before, moved.move)).verdict is Verdict.LOST:
            self._knots_shown += was_marked
            self.send(TakeBack(moved.game.cursor - 1), Missed(trial))

    async def _measure(self, goal: Goal) -> None:
        game, line = self.game.play(), self.exercise.line
        if not goal.moves_needed(game.position, score(game)):
            self._reach(
                challenge_stars(len(line), game.cursor, self.standing.helped) if line else 0
            )
        elif line and game.moves == line[: game.cursor]:
            self.way = Way(line[game.cursor :])
        else:
            job = Job(shortest_way, (game, goal))
            self.way = await self.session.analysis.submit(job, Way(None, proved=False))
            self._show_way()

    def _show_way(self) -> None:
        """Tell what the search has found. A hint costs stars only if there is a move to show."""
        if self.wants_hint and self.suggestion(self.game) and self.session.give_help(self.game):
            self.standing = self.session.store.progress.of(*self.step) or self.standing
        self.send(Updated())

    async def _reward_win(self) -> None:
        """Give a win its stars. A whole deal's third star waits for the coach's audit."""
        self._reach(2 - self.standing.helped if self.is_whole_deal else 0)
        if self.is_whole_deal and not self.standing.helped and self.undone is not None:
            analysis = self.session.analysis
            if not self.undone or (await analysis.audit(self.game, self.undone, True)).flawless:
                self.result = Reached(MOST_STARS)
                self._record_stars(MOST_STARS)
                self.send(Updated())

    async def _judge_answer(self, task: Task) -> None:
        """Judge the player's answer to a puzzle.

        A safe move that the next could undo is no answer.
        """
        game = self.game
        if self.result or game.cursor == self.first_move:
            return
        for cursor in range(self.first_move, game.cursor):
            trial = await self._try(game.positions[cursor], game.moves[cursor])
            keeps_the_win = trial.verdict is Verdict.WINNABLE
            if not (keeps_the_win and is_detour(trial.before, trial.move)):
                break
        else:
            return
        right = trial.verdict is Verdict.LOST if task is Task.TRAP else keeps_the_win
        losing = self._rival_moves(trial.move) if right and keeps_the_win else []
        rivals = tuple([await self._try(self.start.position, move) for move in losing])
        was_solved, progress = self.standing.solved, self.session.store.progress
        if trial.verdict is not Verdict.UNKNOWN:
            self.standing = progress.record_try(*self.step, right, self.session.now())
            self.wrong |= set() if right else {trial.move}
        if right:
            self.result = Reached(0 if was_solved else self.standing.stars, trial, rivals)
        kept = cursor + (right and keeps_the_win)
        self.send(*[TakeBack(kept)] * (kept < game.cursor), self.result or Missed(trial))

    def _rival_moves(self, answer: Move) -> list[Move]:
        """The moves that are known to lose. Those that the player has seen refuted come last."""
        if self.exercise.played:
            return [self.exercise.played]
        others = (each[0] for each in options(self.start.position).values() if answer not in each)
        return sorted(others, key=self.wrong.__contains__)

    async def _try(self, position: Position, move: Move) -> Trial:
        """Find out whether the move loses.

        A player's own mistake can be slow, so the worker does it.
        """
        if self.step.kind is ProgressKind.PUZZLE:
            return try_move(position, move)
        undecided = Trial(position, move, Verdict.UNKNOWN)
        return await self.session.analysis.submit(Job(try_move, (position, move)), undecided)

    def _reach(self, stars: int) -> None:
        self.result = Reached(stars)
        if stars:
            self._record_stars(stars)
        else:
            progress = self.session.store.progress
            self.standing = progress.record_try(*self.step, True, self.session.now())
        self.send(self.result)

    def _record_stars(self, stars: int) -> None:
        progress = self.session.store.progress
        self.standing = progress.record_stars(*self.step, stars, self.session.now())
