"""Answers the player's questions about a position, and speaks up at a dead end."""

from dataclasses import replace

from game.coach import Hint, effect_of, find_knot, guess
from game.play.answers import Answers, Guess, Loss, RevertedMove
from game.play.findings import Findings
from game.rules import Game
from game.solver import Verdict

PATIENCE_SECONDS = 2.0


class Adviser:
    """For one position. Set what is wanted, then `update` until `answers` is not thinking."""

    def __init__(self, game: Game, findings: Findings, first_move: int = 0) -> None:
        self._game, self._findings, self._first_move = game, findings, first_move
        self.dead_end = game.position.dead_end
        self.answers = Answers()
        self.wants_hint = self.wants_verdict = self.revealed = False
        self.setback: RevertedMove | None = None
        self._waited = 0.0
        self._settled_on: object = None

    @property
    def asked(self) -> bool:
        return self.wants_hint or self.wants_verdict

    def dismiss(self) -> None:
        self.wants_hint = self.wants_verdict = self.revealed = False
        self.setback = None

    def update(self, setting: str, elapsed: float = 0.0) -> None:
        """`setting` says when verdicts are given: "always", on "request" or "never"."""
        wants = setting, self.wants_hint, self.wants_verdict, self.revealed, self.setback
        if wants != self._settled_on:
            self._waited += elapsed * self.answers.thinking
            answers = self._answer(setting)
            self.answers = replace(answers, setback=self.setback, revealed=self.revealed)
            self._settled_on = None if answers.thinking else wants

    def _answer(self, setting: str) -> Answers:
        position, always = self._game.position, setting == "always"
        if position.won:
            return Answers()
        if self.dead_end and setting == "never" and not self.asked:
            return Answers(loss=Loss(explained=False))
        if self.dead_end:
            return self._explain_loss(Verdict.LOST if self.asked or always else None)
        if not self.asked and not always:
            return Answers()
        verdict = self._findings.verdict(position)
        if verdict is Verdict.LOST and self.asked:
            return self._explain_loss(verdict)
        hint = self._hint(verdict) if self.wants_hint else None
        thinking = verdict is None or (self.wants_hint and hint is None)
        return Answers(thinking, verdict if self.wants_verdict or always else None, hint)

    def _hint(self, verdict: Verdict | None) -> Hint | Guess | None:
        game, shown, patient = self._game, self.answers.hint, self._waited < PATIENCE_SECONDS
        if isinstance(shown, Hint):
            return shown
        if self._findings.winning_line(game.position):
            return self._findings.hint(game, patient)
        if shown or (verdict is None and patient):
            return shown
        view, seen = game.position.view(), game.positions[: game.cursor + 1]
        move = guess(view, {position.view() for position in seen}) or view.legal_moves()[0]
        return Guess(move, effect_of(view, move))

    def _explain_loss(self, verdict: Verdict | None) -> Answers:
        game, loss = self._game, self.answers.loss or Loss()
        if not loss.review:
            if (review := self._findings.review(game)) is None:
                return Answers(thinking=True, verdict=verdict, loss=Loss())
            safe = review.winnable_until
            rewind_to = safe if safe >= self._first_move else None
            loss = Loss(review=review, knot=find_knot(game.position), rewind_to=rewind_to)
        if loss.review and (lost_at := loss.review.lost_at) and not loss.slip:
            loss = replace(loss, slip=self._findings.examine(game.at(lost_at)))
            return Answers(thinking=loss.slip is None, verdict=verdict, loss=loss)
        return Answers(verdict=verdict, loss=loss)
