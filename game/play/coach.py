"""What to tell the player about the table: hints, verdicts, and when and why a game was lost."""

from dataclasses import dataclass

from game.play.oracle import Oracle
from game.play.sitting import Sitting
from game.rules import Card, Game, Move, Position
from game.solver import Review, Verdict
from game.solver.advice import describe, finish_line, guess
from game.solver.locks import find_lock

GUESS_AFTER_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    text: str


@dataclass(frozen=True, slots=True)
class Loss:
    headline: str
    why: str = ""
    locked: tuple[Card, ...] = ()
    can_reveal: bool = False
    rewind_to: int | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    thinking: bool = False
    verdict: Verdict | None = None
    hint: Hint | None = None
    loss: Loss | None = None


def move_words(position: Position, move: Move) -> str:
    """A move as a player would say it: 9♥ onto 10♥."""
    if move.card is None:
        return "dealing the stock"
    if cards := position.columns[move.column]:
        return f"{move.card.label} onto {cards[-1].label}"
    return f"{move.card.label} to column {move.column + 1}"


def when_lost(game: Game, review: Review) -> str:
    if review.lost_from is None:
        return "There is no way to win from here."
    if review.lost_from == 0:
        return "This deal never had a win."
    last = review.lost_from - 1
    words = f"move {review.lost_from}, {move_words(game.positions[last], game.moves[last])}"
    if review.lost_at is None:
        return f"There was no way to win after {words}, and perhaps sooner."
    return f"There was no way to win after {words}."


class Coach:
    """Questions hold for one position; `advice` is brought up to date by `update`."""

    def __init__(self, sitting: Sitting, oracle: Oracle) -> None:
        self._sitting = sitting
        self._oracle = oracle
        self._game = sitting.game
        self._mode = ""
        self._reset()

    def _reset(self) -> None:
        position = self._game.position
        self.advice = Advice()
        self.dead_end = position.dead_end
        self.finish = finish_line(position) or ()
        self.revealed = False
        self._wants_hint = self._wants_verdict = False
        self._waited = 0.0
        self._settled = False

    def ask_hint(self) -> None:
        self._ask()
        self._wants_hint = True

    def ask_verdict(self) -> None:
        self._ask()
        self._wants_verdict = True

    def reveal(self) -> None:
        self._ask()
        self.revealed = True

    def dismiss(self) -> bool:
        """Drop what was asked for, and say whether there was anything."""
        asked = self._wants_hint or self._wants_verdict
        self._wants_hint = self._wants_verdict = self._settled = self.revealed = False
        return asked

    def update(self, mode: str, elapsed: float = 0.0) -> bool:
        """`mode` is the verdict setting. Returns whether anything to show has changed."""
        moved = self._follow()
        if self._settled and mode == self._mode:
            return False
        self._mode = mode
        self._waited += elapsed * self.advice.thinking
        before, self.advice = self.advice, self._advise()
        self._settled = not self.advice.thinking
        return moved or self.advice != before

    def _follow(self) -> bool:
        if self._game is self._sitting.game:
            return False
        self._game = self._sitting.game
        self._oracle.rest()
        self._reset()
        return True

    def _ask(self) -> None:
        self._follow()
        self._sitting.assist()
        self._settled = False

    def _advise(self) -> Advice:
        game, asked = self._game, self._wants_hint or self._wants_verdict
        if game.position.won:
            return Advice()
        if self._mode == "always":
            self._sitting.assist()
        if self.dead_end:
            if self._mode == "never" and not asked:
                return Advice(loss=Loss(""))
            return self._explain_loss(asked)
        if not asked and self._mode != "always":
            return Advice()
        verdict = self._oracle.verdict(game)
        if verdict is Verdict.LOST and asked:
            return self._explain_loss(asked)
        shown = verdict if self._wants_verdict or self._mode == "always" else None
        return Advice(verdict is None, shown, self._hint(verdict) if self._wants_hint else None)

    def _hint(self, verdict: Verdict | None) -> Hint | None:
        position = self._game.position
        if line := self._oracle.winning_line(position):
            return Hint(line[0], self._explain(line[0]))
        if verdict is None and self._waited < GUESS_AFTER_SECONDS:
            return None
        if self.advice.hint:
            return self.advice.hint
        move = guess(position, set(self._game.positions[: self._game.cursor + 1]))
        move = move or position.legal_moves()[0]
        return Hint(move, f"Only a guess. {self._explain(move)}")

    def _explain(self, move: Move) -> str:
        effect = describe(self._game.position, move)
        if move.card is None:
            return effect[0].upper() + effect[1:]
        return f"{move_words(self._game.position, move)}: {effect}"

    def _explain_loss(self, asked: bool) -> Advice:
        game = self._game
        verdict = Verdict.LOST if asked or self._mode == "always" else None
        review = self._oracle.review(game)
        if review is None:
            waiting = Loss("Looking for the move that lost it…")
            return Advice(thinking=True, verdict=verdict, loss=waiting)
        rewind_to = review.winnable_until if review.winnable_until >= 0 else None
        why, locked, can_reveal = "", tuple[Card, ...](), False
        if lock := find_lock(game.position):
            why = lock.sentence(self.revealed)
            can_reveal = lock.has_hidden and not self.revealed
            # Even the face-up cards of such a lock would point to where the hidden one lies.
            locked = () if can_reveal else lock.cards
        loss = Loss(when_lost(game, review), why, locked, can_reveal, rewind_to)
        return Advice(verdict=verdict, loss=loss)
