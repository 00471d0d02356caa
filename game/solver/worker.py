"""Questions to the solver, answered in another process so that no frame waits for them.

A frozen build starts its own executable with CHILD_FLAG as the only argument, and its entry
point must then call `game.solver.child.serve()` and nothing else.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from game.rules import Game
from game.solver import Review, Solution, Verdict

if TYPE_CHECKING:
    from game.solver.link import Link

CHILD_FLAG = "--solver-process"
MAX_DEATHS = 3


@dataclass(frozen=True, slots=True)
class Question:
    """Solve `game.position`, or review the game up to its cursor."""

    kind: Literal["solve", "review"]
    game: Game
    seconds: float


class SolverProcess:
    """One question at a time. The process starts on first use, and again if it dies."""

    def __init__(self) -> None:
        self._link: Link | None = None
        self._question: Question | None = None
        self._serial = 0
        self._deaths = 0

    @property
    def busy(self) -> bool:
        """Whether `poll` still owes an answer."""
        return self._question is not None

    @property
    def pid(self) -> int | None:
        """The process, if one is running. Waits for one that is just starting."""
        return self._link.pid if self._link else None

    def ask(self, question: Question) -> None:
        """Replace any earlier question."""
        self._question = question
        self._serial += 1
        self._deaths = 0
        self._send(question)

    def cancel(self) -> None:
        if self._question and self._link:
            self._link.send(None)
        self._question = None

    def poll(self) -> tuple[Question, Solution | Review] | None:
        """The latest question and its answer, once."""
        question, link = self._question, self._link
        if question is None or link is None:
            return None
        # Read before the answer, which may arrive just ahead of a death.
        dead = link.dead
        answer = link.answer_to(self._serial)
        if answer is None and dead:
            self._deaths += 1
            if self._deaths < MAX_DEATHS:
                self._send(question)
            else:
                answer = _unknown(question)
        if answer is None:
            return None
        self._question = None
        return question, answer

    def close(self) -> None:
        """End the process. A later question would start another."""
        if self._link:
            self._link.close()
        self._link = self._question = None

    def _send(self, question: Question) -> None:
        # Imported here to keep subprocess and pickle out of the launch.
        from game.solver.child import Request
        from game.solver.link import Link

        if self._link is None or self._link.dead:
            self._link = Link(CHILD_FLAG)
        game = question.game
        record = (game.variant, game.number, game.played)
        subject = game.position if question.kind == "solve" else record
        self._link.send(Request(self._serial, subject, question.seconds))


def _unknown(question: Question) -> Solution | Review:
    return Solution(Verdict.UNKNOWN, (), 0.0) if question.kind == "solve" else Review(-1, None, ())
