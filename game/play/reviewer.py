"""Going back over a game: along its moves, into the lines that were undone, or through a win."""

from dataclasses import replace

from game.analysis.job import Job
from game.coach import Audit, LosingMove, Report, report
from game.play.findings import Findings
from game.play.undone import Line
from game.rules import Game
from game.rules.game import MAX_MOVES
from game.solver import Review, Verdict

WATCH_PACE = 0.8


class Reviewer:
    """`game` is the whole record. `shown` is that at some move, or a line that branches from it.

    `review`, `audit` and `report` fill in, in that order, as `update` is called.
    """

    def __init__(self, game: Game, undone: tuple[Line, ...] | None, findings: Findings) -> None:
        self.game, self.shown = game.at(len(game.moves)), game
        self.review: Review | None = None
        self.audit: Audit | None = None
        self.report: Report | None = None
        # Where the line on show leaves the record, and if it was undone, the slip that it ends in.
        self.branch: int | None = None
        self.undone_slip: LosingMove | None = None
        self.found_no_solution = False
        self._undone, self._findings = undone, findings
        self._until_next: float | None = None
        self._wants_solution = self._touched = False

    @property
    def slips(self) -> tuple[LosingMove, ...]:
        return self.audit.slips if self.audit else ()

    @property
    def in_solution(self) -> bool:
        return self.branch is not None and not self.undone_slip

    @property
    def playing(self) -> bool:
        return self._until_next is not None

    @property
    def solvable(self) -> bool:
        return self.review is not None and self.review.winnable_until >= 0

    @property
    def slip(self) -> LosingMove | None:
        """The one whose move is next to be shown, or has just been."""
        if self.in_solution:
            return None
        slip = self.undone_slip or next((slip for slip in self.slips if not slip.undone), None)
        return slip if slip and 0 <= slip.game.cursor - self.shown.cursor <= 1 else None

    @property
    def span(self) -> tuple[int, int | None]:
        """On the line that shows: the last move with a win left, and the first without."""
        last = len(self.shown.moves)
        if self.branch is not None:
            return (last - 1, last) if self.undone_slip else (last, None)
        return (self.review.winnable_until, self.review.lost_from) if self.review else (-1, None)

    @property
    def verdict(self) -> Verdict | None:
        (winnable_until, lost_from), cursor = self.span, self.shown.cursor
        if not self.review:
            return None
        if cursor <= winnable_until:
            return Verdict.WINNABLE
        return Verdict.LOST if lost_from is not None and cursor >= lost_from else Verdict.UNKNOWN

    def update(self, elapsed: float) -> bool:
        """Returns whether anything has changed."""
        learned = self._learn()
        if self._wants_solution and self.review:
            return self._begin_solution() or learned
        if self._until_next is not None:
            self._until_next -= elapsed
            if self._until_next <= 0:
                self.shown = self.shown.redo()
                self._until_next = WATCH_PACE if self.shown.can_redo else None
                return True
        return learned

    def _learn(self) -> bool:
        if not self.review:
            self.review = self._findings.review(self.game)
            if self.review and self.review.lost_at and not self._touched:
                self.shown = self.game.at(self.review.lost_at - 1)
            return self.review is not None
        if not self.audit:
            self.audit = self._findings.audit(self.game, self._undone)
            if self.audit and self._undone is None:
                # What was undone is not known, so nobody can say that there was no mistake.
                self.audit = replace(self.audit, complete=False)
            return self.audit is not None
        if not self.report:
            bare = Report(self.game.position.won, self.audit, None, False, 0, None, None)
            job: Job[Report | None] = Job(report, (self.game, self.audit))
            self.report = self._findings.queue.answer(job, bare)
            return self.report is not None
        return False

    def go_to(self, cursor: int) -> None:
        self.shown = self.shown.at(cursor)
        self._until_next, self._wants_solution, self._touched = None, False, True

    def leave_branch(self) -> None:
        cursor = self.shown.cursor if self.branch is None else self.branch
        self.shown, self.branch, self.undone_slip = self.game, None, None
        self.go_to(cursor)

    def go_to_slip(self, slip: LosingMove) -> None:
        """To just before its move."""
        self.leave_branch()
        if slip.undone:
            self.shown, self.branch, self.undone_slip = slip.game, slip.branch, slip
        self.go_to(slip.game.cursor - 1)

    def step_slip(self, step: int = 1) -> None:
        """To the next losing move, or the one before, round and round."""
        if slips := self.slips:
            index = slips.index(self.slip) + step if self.slip else min(step, 0)
            self.go_to_slip(slips[index % len(slips)])

    def watch(self) -> None:
        """Start a solution, or pause it, or play it on."""
        if not self.in_solution:
            self._wants_solution = self._touched = True
        elif self._until_next is None:
            self.shown = self.shown if self.shown.can_redo else self.shown.at(self.branch or 0)
            self._until_next = WATCH_PACE
        else:
            self._until_next = None

    def _begin_solution(self) -> bool:
        """From the move on show, or from the last one at which there was still a win."""
        cursor = 0 if self.shown.position.won else min(self.shown.cursor, self.span[0])
        start, slip = self.shown.at(cursor), self.slip
        if slip and slip.instead and slip.before.position == start.position:
            line = slip.instead.line
        elif self._findings.verdict(start.position) is None:
            return False
        else:
            line = self._findings.winning_line(start.position)
        self._wants_solution = False
        self.found_no_solution = not line or cursor + len(line) > MAX_MOVES
        if not self.found_no_solution:
            self.shown, self.branch, self.undone_slip = start.play(*line).at(cursor), cursor, None
            self._until_next = WATCH_PACE
        return True
