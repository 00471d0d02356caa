"""A puzzle: one move is the answer. A wrong one is taken back; after a right one, play is free."""

from collections.abc import Collection
from dataclasses import dataclass

from game.analysis.job import Job
from game.coach.choices import is_detour
from game.coach.trials import Trial, try_move
from game.modes.journey.puzzle import Puzzle, Task, options
from game.play.commands import HELP, UNDOING, Command, TakeBack
from game.play.events import Change, Event, ModeEvent
from game.play.free_play import FreePlay
from game.play.session import Session
from game.rules import Game, Move, Position
from game.solver import Verdict
from game.store.losing_moves import Mistake
from game.store.progress import ProgressKind, Standing


@dataclass(frozen=True, slots=True)
class Reply(ModeEvent):
    """Sent for each answer. With a right one come the losing moves that show why."""

    trial: Trial
    right: bool
    rivals: tuple[Trial, ...] = ()


class Quiz(FreePlay):
    """What the built-in puzzles and the player's own mistakes share."""

    shows_hidden = True
    kind: ProgressKind
    task = Task.SAVE

    def __init__(self, session: Session, start: Game, id: str) -> None:
        super().__init__(session, start)
        self.id = id
        self.first_move = start.cursor
        self.solution: Reply | None = None
        self.wrong: set[Move] = set()
        self._game = start
        # The moves up to here are not the answer.
        self._judged = start.cursor

    @property
    def standing(self) -> Standing | None:
        return self.session.store.progress.of(self.kind, self.id)

    @property
    def checking(self) -> bool:
        return not self.solution and self._game.cursor > self._judged

    @property
    def verdicts(self) -> str:
        return "request" if self.solution else "never"

    @property
    def allows(self) -> Collection[Command]:
        helps = {*HELP, Command.FINISH} if self.solution else set()
        return {*UNDOING, Command.COPY, Command.PASTE, *helps}

    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Change):
            self._game = event.game
            self._judged = min(self._judged, event.game.cursor)
            self.tasks.cancel()
            self.tasks.start(self._judge())

    async def _try(self, position: Position, move: Move) -> Trial:
        raise NotImplementedError

    def _rival_moves(self) -> list[Move]:
        """The losing moves at the start, the most telling first."""
        raise NotImplementedError

    async def _judge(self) -> None:
        while self.checking:
            position, move = self._game.positions[self._judged], self._game.moves[self._judged]
            trial = await self._try(position, move)
            keeps_the_win = trial.verdict is Verdict.WINNABLE
            if keeps_the_win and is_detour(position, move):
                # It could be undone by the next move, so it answers nothing.
                self._judged += 1
                continue
            right = trial.verdict is Verdict.LOST if self.task is Task.TRAP else keeps_the_win
            rivals = self._rival_moves() if right else []
            trials = [await self._try(self.start.position, each) for each in rivals]
            reply = Reply(trial, right, tuple(trials))
            self._record(reply)
            if not (right and keeps_the_win):
                self._game = self._game.at(self._judged)
                self.send(TakeBack(self._judged))
            self.send(reply)

    def _record(self, reply: Reply) -> None:
        if reply.trial.verdict is Verdict.UNKNOWN:
            return
        self.session.store.progress.record_try(self.kind, self.id, reply.right, self.session.now())
        if reply.right:
            self.solution = reply
        else:
            self.wrong.add(reply.trial.move)


class PuzzleMode(Quiz):
    """Every move of these is decided in a few milliseconds, so there is no waiting."""

    kind = ProgressKind.PUZZLE

    def __init__(self, session: Session, puzzle: Puzzle) -> None:
        super().__init__(session, puzzle.game, puzzle.id)
        self.puzzle, self.task = puzzle, puzzle.task

    async def _try(self, position: Position, move: Move) -> Trial:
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

    kind = ProgressKind.MISTAKE

    def __init__(self, session: Session, mistake: Mistake) -> None:
        super().__init__(session, mistake.game.undo().play(), mistake.id)
        self.played = mistake.game.played[-1]
        session.give_help(mistake.game)

    async def _try(self, position: Position, move: Move) -> Trial:
        undecided = Trial(position, move, Verdict.UNKNOWN)
        return await self.session.analysis.submit(Job(try_move, (position, move)), undecided)

    def _rival_moves(self) -> list[Move]:
        return [self.played]
