"""What the solver and the coach have found. Every question returns at once: None is "not yet"."""

from game.analysis.job import Job
from game.coach import Audit, Hint, Judgement, LosingMove, LossPicture, Report, effect_of, report
from game.play import jobs
from game.play.jobqueue import JobQueue, Urgency
from game.play.undone import Line
from game.rules import Game, Move, Position
from game.solver import Review, Solution, Verdict, review, solve

SOLVE_SECONDS = 10.0
REVIEW_SECONDS = 10.0
REMEMBERED_POSITIONS = 1500


class Findings:
    def __init__(self, queue: JobQueue | None = None) -> None:
        self.queue = queue or JobQueue()
        self._verdicts: dict[Position, Verdict] = {}
        self._lines: dict[Position, Line] = {}

    def known(self, position: Position) -> Verdict | None:
        """Asks nothing."""
        return Verdict.WINNABLE if position.won else self._verdicts.get(position)

    def winning_line(self, position: Position) -> Line:
        """The known way to win from here, if there is one."""
        return self._lines.get(position, ())

    def verdict(self, position: Position, urgency: Urgency = Urgency.NOW) -> Verdict | None:
        if self.known(position) is None:
            job: Job[Solution | None] = Job(solve, (position, SOLVE_SECONDS))
            if solution := self.queue.answer(job, Solution(Verdict.UNKNOWN, (), 0), urgency):
                self._note(position, solution.verdict, solution.line)
        if line := self.winning_line(position):
            self._note(position.play(line[0]), Verdict.WINNABLE, line[1:], replace=False)
        return self.known(position)

    def look_ahead(self, position: Position) -> list[Move] | None:
        """The moves that are known to lose. The verdicts of the others become known too."""
        job: Job[dict[Move, Solution] | None] = Job(jobs.look_ahead, (position,))
        if (found := self.queue.answer(job, {}, Urgency.AHEAD)) is None:
            return None
        for move, solution in found.items():
            self._note(position.play(move), solution.verdict, solution.line, replace=False)
        return [move for move, solution in found.items() if solution.verdict is Verdict.LOST]

    def review(self, game: Game) -> Review | None:
        """Where the game, up to its cursor, was lost."""
        before = game.undo().position
        if self.known(game.position) is Verdict.LOST and (line := self.winning_line(before)):
            return Review(game.cursor - 1, game.cursor, line)
        known = {"known": self._known_in(game)}
        job: Job[Review | None] = Job(review, (game.play(), REVIEW_SECONDS), known)
        found = self.queue.answer(job, Review(-1, None, ()))
        if found and found.winnable_until >= 0:
            position = game.positions[found.winnable_until]
            self._note(position, Verdict.WINNABLE, found.line, replace=False)
        if found and found.lost_from is not None:
            for position in (game.positions[found.lost_from], game.position):
                self._note(position, Verdict.LOST)
        return found

    def hint(self, game: Game, patient: bool) -> Hint | None:
        """For a position with a `winning_line`. Unless `patient`, it does not wait for the odds."""
        position = game.position
        line = self.winning_line(position)
        hint: Hint | None = Hint(line[0], line, effect_of(position.view(), line[0]))
        if patient:
            avoid = {"avoid": game.positions[: game.cursor]}
            hint = self.queue.answer(Job(jobs.hint, (position, line), avoid), hint)
        if hint:
            # The next hint must start from the rest of this one's line, or hints could loop.
            self._note(position.play(hint.move), Verdict.WINNABLE, hint.line[1:])
        return hint

    def weigh(
        self, position: Position, move: Move, urgency: Urgency = Urgency.NOW
    ) -> tuple[Judgement, LossPicture] | None:
        """The blame and the picture of a losing move."""
        failed = Judgement(None, move), LossPicture((), None)
        return self.queue.answer(Job(jobs.weigh, (position, move)), failed, urgency)

    def examine(self, game: Game) -> LosingMove | None:
        """All that can be said of the move before the cursor, which is known to have lost."""
        game, line = game.play(), self.winning_line(game.undo().position)
        failed = LosingMove(game, Judgement(None, game.played[-1]), game.cursor)
        return self.queue.answer(Job(jobs.examine, (game,), {"line": line}), failed)

    def audit(
        self,
        game: Game,
        undone: tuple[Line, ...] | None,
        brief: bool = False,
        urgency: Urgency = Urgency.NOW,
    ) -> Audit | None:
        """Every slip of a game, in undone lines too. A brief one has only their blame."""
        known = {"known": self._known_in(game)}
        job: Job[Audit | None] = Job(jobs.audit, (game, undone or (), brief), known)
        return self.queue.answer(job, Audit((), complete=False), urgency)

    def report(self, game: Game, undone: tuple[Line, ...] | None) -> Report | None:
        """What is worth telling of a finished game. It stays None if the coach fails."""
        found = self.audit(game, undone, brief=True)
        job: Job[Report | None] = Job(report, (game, found))
        return self.queue.answer(job, None) if found else None

    def _known_in(self, game: Game) -> dict[Position, Verdict]:
        latest = game.positions[: game.cursor + 1][-REMEMBERED_POSITIONS:]
        found = ((position, self._verdicts.get(position)) for position in latest)
        return {each: verdict for each, verdict in found if verdict and verdict != Verdict.UNKNOWN}

    def _note(
        self, position: Position, verdict: Verdict, line: Line = (), replace: bool = True
    ) -> None:
        self._verdicts[position] = verdict
        if line and (replace or position not in self._lines):
            self._lines[position] = line
        if len(self._verdicts) > REMEMBERED_POSITIONS:
            del self._verdicts[oldest := next(iter(self._verdicts))]
            self._lines.pop(oldest, None)
