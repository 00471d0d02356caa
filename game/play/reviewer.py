"""Going back over a game: along its moves, into the lines that were undone, or through a win."""

from game.analysis.service import Analysis
from game.analysis.tasks import Tasks
from game.coach import Audit, GameReport, LosingMove
from game.rules import Game
from game.rules.game import MAX_MOVES
from game.rules.position import Line
from game.solver import Review, Verdict

WATCH_PACE = 0.8


class Reviewer:
    """The state of a review: which move is on show, and what the coach has found.

    `game` is the whole record. `shown` is that at some move, or a line that branches from it.
    `review`, `audit` and `report` fill in, in that order, as the analysis replies.
    """

    def __init__(self, game: Game, undone: tuple[Line, ...] | None, analysis: Analysis) -> None:
        self.game, self.shown = game.at(len(game.moves)), game
        self.review: Review | None = None
        self.audit: Audit | None = None
        self.report: GameReport | None = None
        # Where the line on show leaves the record, and if it was undone, the loss that it ends in.
        self.branch: int | None = None
        self.undone_loss: LosingMove | None = None
        self.found_no_solution = False
        self._undone, self._analysis = undone, analysis
        self._until_next: float | None = None
        self._changed = self._touched = False
        self._learning, self._solving = Tasks(), Tasks()
        self._learning.start(self._learn())

    @property
    def losses(self) -> tuple[LosingMove, ...]:
        return self.audit.losing_moves if self.audit else ()

    @property
    def in_solution(self) -> bool:
        return self.branch is not None and not self.undone_loss

    @property
    def playing(self) -> bool:
        return self._until_next is not None

    @property
    def solvable(self) -> bool:
        return self.review is not None and self.review.winnable_until >= 0

    @property
    def loss(self) -> LosingMove | None:
        """The losing move that is about to be shown or has just been, if any."""
        if self.in_solution:
            return None
        loss = self.undone_loss or next((loss for loss in self.losses if not loss.undone), None)
        return loss if loss and 0 <= loss.game.cursor - self.shown.cursor <= 1 else None

    @property
    def span(self) -> tuple[int, int | None]:
        """On the line that shows: the last move with a win left, and the first without."""
        last = len(self.shown.moves)
        if self.branch is not None:
            return (last - 1, last) if self.undone_loss else (last, None)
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
        """Returns whether anything has changed since the last call."""
        if self._until_next is not None:
            self._until_next -= elapsed
            if self._until_next <= 0:
                self.shown, self._changed = self.shown.redo(), True
                self._until_next = WATCH_PACE if self.shown.can_redo else None
        changed, self._changed = self._changed, False
        return changed

    def close(self) -> None:
        self._learning.cancel()
        self._solving.cancel()

    async def _learn(self) -> None:
        self.review, self._changed = await self._analysis.review(self.game), True
        if self.review.lost_at and not self._touched:
            self.shown = self.game.at(self.review.lost_at)
        audit = await self._analysis.audit(self.game, self._undone)
        # Where the undone lines are not known, nobody can say that the game was flawless.
        self.audit = audit._replace(complete=False) if self._undone is None else audit
        self._changed = True
        self.report, self._changed = await self._analysis.report(self.game, self.audit), True

    def go_to(self, cursor: int) -> None:
        self.shown = self.shown.at(cursor)
        self._until_next, self._touched = None, True
        self._solving.cancel()

    def leave_branch(self) -> None:
        cursor = self.shown.cursor if self.branch is None else self.branch
        self.shown, self.branch, self.undone_loss = self.game, None, None
        self.go_to(cursor)

    def go_to_loss(self, loss: LosingMove) -> None:
        """Go to just after the losing move, where its reason can be seen on the table."""
        self.leave_branch()
        if loss.undone:
            self.shown, self.branch, self.undone_loss = loss.game, loss.branch, loss
        self.go_to(loss.game.cursor)

    def step_loss(self, step: int = 1) -> None:
        """Go to the next losing move, or the one before. After the last comes the first."""
        if losses := self.losses:
            index = losses.index(self.loss) + step if self.loss else min(step, 0)
            self.go_to_loss(losses[index % len(losses)])

    def watch(self) -> None:
        """Start a solution, or pause it, or play it on."""
        if not self.in_solution:
            self._touched = True
            self._solving.cancel()
            self._solving.start(self._begin_solution())
        elif self._until_next is None:
            self.shown = self.shown if self.shown.can_redo else self.shown.at(self.branch or 0)
            self._until_next = WATCH_PACE
        else:
            self._until_next = None

    async def _begin_solution(self) -> None:
        """Find a win and play it: from the move on show, or else from the last winnable one."""
        cursor = 0 if self.shown.position.won else min(self.shown.cursor, self.span[0])
        start, loss = self.shown.at(cursor), self.loss
        safer = loss.explanation.safer if loss and loss.before.position == start.position else None
        first = (safer,) if safer else ()
        position = start.play(*first).position
        await self._analysis.verdict(position)
        line = self._analysis.winning_line(position)
        line = (*first, *line) if line or position.won else ()
        self._changed = True
        self.found_no_solution = not line or cursor + len(line) > MAX_MOVES
        if not self.found_no_solution:
            self.shown, self.branch, self.undone_loss = start.play(*line).at(cursor), cursor, None
            self._until_next = WATCH_PACE
