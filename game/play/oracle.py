"""What the solver has found out. Every question returns at once: None means "still thinking"."""

from game.rules import Game, Move, Position
from game.solver import Review, Solution, Verdict
from game.solver.worker import Question, SolverProcess

SOLVE_SECONDS = 10.0
REVIEW_SECONDS = 10.0
REMEMBERED_POSITIONS = 3000


class Oracle:
    def __init__(self, solver: SolverProcess | None = None) -> None:
        self.solver = solver or SolverProcess()
        self._verdicts: dict[Position, Verdict] = {}
        self._next_moves: dict[Position, Move] = {}
        self._review: tuple[Game, Review] | None = None
        self._asked: Question | None = None

    @property
    def busy(self) -> bool:
        return self._asked is not None

    def verdict(self, game: Game) -> Verdict | None:
        if game.position.won:
            return Verdict.WINNABLE
        known = self._verdicts.get(game.position)
        if known is None:
            self._ask(Question("solve", game, SOLVE_SECONDS))
        return known

    def winning_line(self, position: Position) -> tuple[Move, ...]:
        """The known way to win from here, if there is one."""
        line = []
        while move := self._next_moves.get(position):
            line.append(move)
            position = position.play(move)
        return tuple(line)

    def review(self, game: Game) -> Review | None:
        if self._review and self._review[0] == game:
            return self._review[1]
        self._ask(Question("review", game, REVIEW_SECONDS))
        return None

    def rest(self) -> None:
        """Nobody is waiting for the present question any more."""
        if self._asked:
            self._asked = None
            self.solver.cancel()

    def poll(self) -> None:
        """Take in the solver's answer, if it has one."""
        if not self._asked or not (reply := self.solver.poll()):
            return
        self._asked = None
        if len(self._verdicts) > REMEMBERED_POSITIONS:
            self._verdicts.clear()
            self._next_moves.clear()
        question, answer = reply
        game = question.game
        if isinstance(answer, Solution):
            self._verdicts[game.position] = answer.verdict
            self._learn(game.position, answer.line)
            return
        self._review = game, answer
        if answer.winnable_until >= 0:
            self._learn(game.positions[answer.winnable_until], answer.line)
        if answer.lost_from is not None:
            lost = game.positions[answer.lost_from :][:REMEMBERED_POSITIONS]
            self._verdicts.update(dict.fromkeys(lost, Verdict.LOST))

    def _ask(self, question: Question) -> None:
        if question != self._asked:
            self._asked = question
            self.solver.ask(question)

    def _learn(self, position: Position, line: tuple[Move, ...]) -> None:
        # The newest line overwrites every position on it. Hints can then pass only from an
        # older line to a newer one, so following them never loops.
        for move in line:
            self._verdicts[position] = Verdict.WINNABLE
            self._next_moves[position] = move
            position = position.play(move)
