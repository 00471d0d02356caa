"""A lesson: its marked moves first, then free play in which a losing move is taken back."""

from collections.abc import Iterator

from game.coach.trials import try_move
from game.modes.journey.lessons import Lesson
from game.play import commands
from game.play.commands import Command, Order
from game.play.events import Denial, Event, Moved, Won
from game.play.practice import Practice
from game.play.profile import Profile
from game.rules import Game, Move
from game.store.progress import Kind


class LessonMode(Practice):
    """It announces the `Trial` of each losing move. The tables are too small to need waiting for.

    An `aside` was opened from a game, and leads back to it.
    """

    def __init__(self, profile: Profile, lesson: Lesson, aside: bool = False) -> None:
        super().__init__(profile, lesson.game)
        self.lesson, self.aside = lesson, aside
        self._marked = lesson.marked_moves
        # A marked move that ties a knot counts as a step, although it does not stand.
        self._knots_shown = 0

    @property
    def verdicts(self) -> str:
        return "never"

    def step(self, game: Game) -> int:
        """How far the lesson has come, from 0."""
        return game.cursor + self._knots_shown

    def suggestion(self, game: Game) -> Move | None:
        return next(iter(self._marked[self.step(game) :]), None)

    def denial(self, command: Command, game: Game) -> Denial | None:
        marked = self.suggestion(game)
        if marked and isinstance(command, commands.Play) and command.move != marked:
            return Denial.NOT_THE_MARKED_MOVE
        if isinstance(command, commands.Finish) and (marked or not game.cursor):
            return Denial.NO_HELP
        return super().denial(command, game)

    def react(self, event: Event) -> Iterator[Order]:
        yield from super().react(event)
        match event:
            case Moved(game, before, move) if (trial := try_move(before, move)).picture:
                self._knots_shown += move == self.suggestion(game.undo())
                yield commands.TakeBack(game.cursor - 1)
                yield commands.Announce(trial)
            case Won():
                progress = self.profile.store.progress
                progress.record_try(Kind.LESSON, self.lesson.id, True, self.profile.now())
