"""A lesson: its marked moves first, then free play in which a losing move is taken back."""

from collections.abc import Collection
from dataclasses import dataclass

from game.coach.trials import Trial, try_move
from game.modes.journey.lessons import KNOT, Lesson
from game.play.commands import HELP, UNDOING, Command, TakeBack
from game.play.events import Change, Denial, Event, ModeEvent, Moved, Won
from game.play.free_play import FreePlay
from game.play.session import Session
from game.rules import Game, Move
from game.store.progress import ProgressKind


@dataclass(frozen=True, slots=True)
class Refuted(ModeEvent):
    trial: Trial


class LessonMode(FreePlay):
    """Each losing move is `Refuted`. The tables are too small to need waiting for.

    An `aside` was opened from a game, and leads back to it.
    """

    def __init__(self, session: Session, lesson: Lesson, aside: bool = False) -> None:
        super().__init__(session, lesson.game)
        self.lesson, self.aside = lesson, aside
        self._marked = lesson.marked_moves
        # A marked move that ties a knot counts as a step, although it does not stand.
        self._knots_shown = 0
        self._game = self.start

    @property
    def verdicts(self) -> str:
        return "never"

    def step(self, game: Game) -> int:
        """How far the lesson has come, from 0."""
        return game.cursor + self._knots_shown

    def suggestion(self, game: Game) -> Move | None:
        return next(iter(self._marked[self.step(game) :]), None)

    @property
    def allows(self) -> Collection[Command]:
        free = self._game.cursor and not self.suggestion(self._game)
        return {*UNDOING, *HELP, Command.COPY, Command.PASTE, *[Command.FINISH] * bool(free)}

    def denial(self, move: Move, game: Game) -> Denial | None:
        return Denial.NOT_THE_MARKED_MOVE if self.suggestion(game) not in (None, move) else None

    def react(self, event: Event) -> None:
        super().react(event)
        self._game = event.game if isinstance(event, Change) else self._game
        match event:
            case Moved(game, before, move) if (trial := try_move(before, move)).explanation:
                self._knots_shown += move == self.suggestion(game.undo())
                self.send(TakeBack(game.cursor - 1), Refuted(trial))
            case Won():
                progress = self.session.store.progress
                progress.record_try(ProgressKind.LESSON, self.lesson.id, True, self.session.now())
                if self.lesson is KNOT:
                    self.session.change(knot_lesson_offered=True)
