"""Answers the player's questions about a position, and speaks up at a dead end."""

from typing import Any

from game.analysis.service import Analysis
from game.analysis.tasks import Tasks
from game.coach import Hint, effect_of, guess
from game.coach.knot import face_up, find_knot
from game.coach.links import EVERY_CARD
from game.play.answers import Answers, Guess, Loss, RevertedMove
from game.rules import Game
from game.solver import Verdict

# After this long, a hint is given from whatever is known.
PATIENCE_SECONDS = 2.0


class Adviser:
    """The adviser for one position. `answers` fills in as the analysis replies."""

    def __init__(self, game: Game, analysis: Analysis, first_move: int = 0) -> None:
        self._game, self._analysis, self._first_move = game, analysis, first_move
        self.dead_end = game.position.dead_end
        self.answers = Answers()
        self._wants_hint = self._wants_verdict = False
        self._setting = ""
        self._waited = 0.0
        self._tasks = Tasks()

    @property
    def asked(self) -> bool:
        return self._wants_hint or self._wants_verdict

    @property
    def can_dismiss(self) -> bool:
        answers = self.answers
        return bool(answers.reverted or (self.asked and (answers.hint or answers.loss)))

    def ask(self, *, hint: bool = False, verdict: bool = False) -> None:
        self._wants_hint |= hint
        self._wants_verdict |= verdict
        self._tell(reverted=None)
        self._begin()

    def explain(self, reverted: RevertedMove | None) -> None:
        self._tell(reverted=reverted)

    def reveal(self) -> None:
        self._tell(revealed=True)

    def dismiss(self) -> None:
        self._wants_hint = self._wants_verdict = False
        self.answers = Answers()
        self._begin()

    def update(self, setting: str, elapsed: float) -> None:
        """Let time pass. `setting` says when verdicts are given: "always", "request" or "never"."""
        if setting != self._setting:
            self._setting = setting
            self._begin()
        if self._wants_hint and self.answers.thinking and self._waited < PATIENCE_SECONDS:
            self._waited += elapsed
            if self._waited >= PATIENCE_SECONDS:
                self._begin()

    def close(self) -> None:
        self._tasks.cancel()

    def _tell(self, **changes: Any) -> None:
        self.answers = self.answers._replace(**changes)

    def _begin(self) -> None:
        self._tasks.cancel()
        self._tasks.start(self._answer())

    async def _answer(self) -> None:
        wanted = self.asked or self._setting == "always"
        self._tell(thinking=True, verdict=None, loss=None)
        if self._game.position.won:
            pass
        elif self.dead_end and self._setting == "never" and not wanted:
            self._tell(loss=Loss(explained=False))
        elif self.dead_end:
            await self._explain_loss(Verdict.LOST if wanted else None)
        elif wanted:
            await self._answer_questions()
        self._tell(thinking=False)

    async def _answer_questions(self) -> None:
        analysis, position = self._analysis, self._game.position
        impatient = self._waited >= PATIENCE_SECONDS
        if self._wants_hint and impatient and not self.answers.hint:
            self._tell(hint=self._guess())
        verdict = await analysis.verdict(position)
        if verdict is Verdict.LOST and self.asked:
            await self._explain_loss(verdict)
            return
        if self._wants_verdict or self._setting == "always":
            self._tell(verdict=verdict)
        if not self._wants_hint or isinstance(self.answers.hint, Hint):
            return
        if not analysis.winning_line(position):
            self._tell(hint=self._guess())
        elif impatient:
            self._tell(hint=analysis.quick_hint(position))
        else:
            self._tell(hint=await analysis.hint(self._game))

    def _guess(self) -> Guess:
        game = self._game
        view, seen = game.position.view(), game.positions[: game.cursor + 1]
        move = guess(view, {position.view() for position in seen}) or view.legal_moves()[0]
        return Guess(move, effect_of(view, move))

    async def _explain_loss(self, verdict: Verdict | None) -> None:
        game = self._game
        self._tell(verdict=verdict, hint=None, loss=Loss())
        review = await self._analysis.review(game)
        rewind_to = review.winnable_until if review.winnable_until >= self._first_move else None
        position, seen = game.position, face_up(game.position.view())
        loss = Loss(review=review, seen=seen, rewind_to=rewind_to)
        if not (lost_at := review.lost_at):
            knot = find_knot(position, seen) or find_knot(position, EVERY_CARD)
            self._tell(loss=loss._replace(knot=knot))
            return
        self._tell(loss=loss)
        why = await self._analysis.explain(game.positions[lost_at - 1], game.moves[lost_at - 1])
        self._tell(loss=loss._replace(explanation=why))
