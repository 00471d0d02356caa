"""A puzzle: one move is the answer. A wrong one is taken back; after a right one, play is free."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.analysis.job import Job
from game.coach.choices import is_detour
from game.coach.trials import Trial, try_move
from game.modes.journey.puzzle import Puzzle, Task, options
from game.play import commands
from game.play.commands import Command, Order
from game.play.events import Change, Denial, Event
from game.play.findings import Findings
from game.play.practice import Practice
from game.play.profile import Profile
from game.rules import Game, Move, Position
from game.solver import Verdict
from game.store.progress import Kind, Standing
from game.store.slips import Mistake


@dataclass(frozen=True, slots=True)
class Reply:
    """Announced for each answer. With a right one come the losing moves that show why."""

    trial: Trial
    right: bool
    rivals: tuple[Trial, ...] = ()


class Quiz(Practice):
    """What the built-in puzzles and the player's own mistakes share."""

    shows_hidden = True
    kind: Kind
    task = Task.SAVE

    def __init__(self, profile: Profile, start: Game, id: str) -> None:
        super().__init__(profile, start)
        self.id = id
        self.first_move = start.cursor
        self.solution: Reply | None = None
        self.wrong: set[Move] = set()
        self._game = start
        # The moves up to here are not the answer.
        self._judged = start.cursor

    @property
    def standing(self) -> Standing | None:
        return self.profile.store.progress.of(self.kind, self.id)

    @property
    def checking(self) -> bool:
        return not self.solution and self._game.cursor > self._judged

    @property
    def verdicts(self) -> str:
        return "request" if self.solution else "never"

    def denial(self, command: Command, game: Game) -> Denial | None:
        if not self.solution and isinstance(command, commands.Help | commands.Finish):
            return Denial.NO_HELP
        return super().denial(command, game)

    def react(self, event: Event) -> Iterator[Order]:
        yield from super().react(event)
        if isinstance(event, Change):
            self._game = event.game
            self._judged = min(self._judged, event.game.cursor)
            yield from self._judge()

    def tick(self, elapsed: float) -> Iterator[Order]:
        yield from super().tick(elapsed)
        yield from self._judge()

    def _try(self, position: Position, move: Move) -> Trial | None:
        """None means "not yet"."""
        raise NotImplementedError

    def _rival_moves(self) -> list[Move]:
        """The losing moves at the start, the most telling first."""
        raise NotImplementedError

    def _judge(self) -> Iterator[Order]:
        if not self.checking:
            return
        position, move = self._game.positions[self._judged], self._game.moves[self._judged]
        if not (trial := self._try(position, move)):
            return
        keeps_the_win = trial.verdict is Verdict.WINNABLE
        if keeps_the_win and is_detour(position, move):
            # It could be undone by the next move, so it answers nothing.
            self._judged += 1
            return
        right = trial.verdict is Verdict.LOST if self.task is Task.TRAP else keeps_the_win
        rivals = [self._try(self.start.position, each) for each in self._rival_moves() if right]
        if not all(rivals):
            return
        reply = Reply(trial, right, tuple(filter(None, rivals)))
        self._record(reply)
        if not (right and keeps_the_win):
            self._game = self._game.at(self._judged)
            yield commands.TakeBack(self._judged)
        yield commands.Announce(reply)

    def _record(self, reply: Reply) -> None:
        if reply.trial.verdict is Verdict.UNKNOWN:
            return
        self.profile.store.progress.record_try(self.kind, self.id, reply.right, self.profile.now())
        if reply.right:
            self.solution = reply
        else:
            self.wrong.add(reply.trial.move)


class PuzzleMode(Quiz):
    """Every move of these is decided in a few milliseconds, so there is no waiting."""

    kind = Kind.PUZZLE

    def __init__(self, profile: Profile, puzzle: Puzzle) -> None:
        super().__init__(profile, puzzle.game, puzzle.id)
        self.puzzle, self.task = puzzle, puzzle.task

    def _try(self, position: Position, move: Move) -> Trial:
        return try_move(position, move)

    def _rival_moves(self) -> list[Move]:
        if self.task is Task.TRAP:
            return []
        firsts = (moves[0] for moves in options(self.start.position).values())
        rivals = [move for move in firsts if move not in self.puzzle.answers]
        # One that the player tried has been shown already.
        return sorted(rivals, key=lambda move: move in self.wrong)


class OwnMistake(Quiz):
    """Any move that keeps the win is right. It shows the deal's hidden cards, which is help."""

    kind = Kind.MISTAKE

    def __init__(self, profile: Profile, mistake: Mistake, findings: Findings) -> None:
        super().__init__(profile, mistake.game.undo().play(), mistake.id)
        self.played = mistake.game.played[-1]
        self._findings = findings
        profile.note_help(mistake.game)

    def _try(self, position: Position, move: Move) -> Trial | None:
        undecided = Trial(position, move, Verdict.UNKNOWN)
        return self._findings.queue.answer(Job(try_move, (position, move)), undecided)

    def _rival_moves(self) -> list[Move]:
        return [self.played]
