"""The questions that the game puts to the solver and the coach, and a cache of their verdicts."""

from game import coach
from game.analysis import jobs
from game.analysis.job import Job
from game.analysis.queue import JobQueue, Priority
from game.analysis.worker import Worker
from game.coach import Audit, Explanation, GameReport, Hint, effect_of, explain_blunder
from game.rules import Game, Move, Position
from game.rules.position import Line
from game.solver import Review, Solution, Verdict, review, solve

SOLVE_SECONDS = 10.0
REVIEW_SECONDS = 10.0
REMEMBERED_POSITIONS = 1500


class Analysis(JobQueue):
    """The solver and the coach, as questions to await inside a `Tasks`, which can cancel them.

    `submit` runs any other job.
    """

    def __init__(self, worker: Worker | None = None) -> None:
        super().__init__(worker or Worker())
        self._verdicts: dict[Position, Verdict] = {}
        self._lines: dict[Position, Line] = {}

    def winning_line(self, position: Position) -> Line:
        """A way to win from here, if one is known already."""
        return self._lines.get(position, ())

    async def verdict(self, position: Position, priority: Priority = Priority.NOW) -> Verdict:
        if position.won:
            return Verdict.WINNABLE
        if position not in self._verdicts:
            job = Job(solve, (position, SOLVE_SECONDS))
            solution = await self.submit(job, Solution(Verdict.UNKNOWN, (), 0), priority)
            self._note(position, solution.verdict, solution.line)
        verdict = self._verdicts[position]
        if line := self.winning_line(position):
            self._note(position.play(line[0]), Verdict.WINNABLE, line[1:], replace=False)
        return verdict

    async def losing_moves(self, position: Position) -> list[Move]:
        """The moves that are quickly found to lose. The verdicts of the others are kept too."""
        none: dict[Move, Solution] = {}
        found = await self.submit(Job(jobs.look_ahead, (position,)), none, Priority.AHEAD)
        for move, solution in found.items():
            self._note(position.play(move), solution.verdict, solution.line, replace=False)
        return [move for move, solution in found.items() if solution.verdict is Verdict.LOST]

    async def review(self, game: Game) -> Review:
        """Where the game, up to its cursor, was lost."""
        line = self.winning_line(game.undo().position)
        if line and self._verdicts.get(game.position) is Verdict.LOST:
            return Review(game.cursor - 1, game.cursor, line)
        job = Job(review, (game.play(), REVIEW_SECONDS), {"known": self._known_in(game)})
        found = await self.submit(job, Review(-1, None, ()))
        if found.winnable_until >= 0:
            position = game.positions[found.winnable_until]
            self._note(position, Verdict.WINNABLE, found.line, replace=False)
        if found.lost_from is not None:
            for position in (game.positions[found.lost_from], game.position):
                self._note(position, Verdict.LOST)
        return found

    def quick_hint(self, position: Position) -> Hint:
        """The first move of the position's `winning_line`, whatever its odds."""
        line = self.winning_line(position)
        return self._follow(position, Hint(line[0], line, effect_of(position.view(), line[0])))

    async def hint(self, game: Game) -> Hint:
        """The winning move with the best odds, for a position that has a `winning_line`."""
        position, earlier = game.position, frozenset(game.positions[: game.cursor])
        quick = self.quick_hint(position)
        hint = await self.submit(Job(jobs.hint, (position, quick.line, earlier)), quick)
        return self._follow(position, hint)

    async def explain(
        self,
        position: Position,
        move: Move,
        barred: frozenset[Move] = frozenset(),
        priority: Priority = Priority.NOW,
    ) -> Explanation:
        """For a move that is known to lose. The player already knew that the `barred` moves do."""
        job = Job(jobs.explain, (position, move, barred), {"line": self.winning_line(position)})
        fallback = explain_blunder(position, move) or Explanation(position, move)
        return await self.submit(job, fallback, priority)

    async def audit(
        self,
        game: Game,
        undone: tuple[Line, ...] | None,
        brief: bool = False,
        priority: Priority = Priority.NOW,
    ) -> Audit:
        """Every losing move of a game, in undone lines too. A brief audit has only their blame."""
        job = Job(jobs.audit, (game, undone or (), brief), {"known": self._known_in(game)})
        return await self.submit(job, Audit((), complete=False), priority)

    async def report(self, game: Game, audit: Audit) -> GameReport:
        """What is worth telling of a game that has been audited."""
        bare = GameReport(game.position.won, audit, None, False, 0, None, None)
        return await self.submit(Job(coach.report, (game, audit)), bare)

    def _follow(self, position: Position, hint: Hint) -> Hint:
        """The next hint must start from the rest of this one's line, or hints could loop."""
        self._note(position.play(hint.move), Verdict.WINNABLE, hint.line[1:])
        return hint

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
