"""Shares the solver's one process among all who wait for it."""

from enum import IntEnum
from typing import Any, TypeVar, cast

from game.analysis.job import Job
from game.analysis.worker import SolverProcess

T = TypeVar("T")

REMEMBERED_ANSWERS = 64


class Urgency(IntEnum):
    CHORE = 0
    AHEAD = 1
    NOW = 2


class JobQueue:
    """Ask for an answer on every frame until it comes. A job that nobody asks for is dropped."""

    def __init__(self, process: SolverProcess | None = None) -> None:
        self.process = process or SolverProcess()
        self._answers: dict[Job[Any], Any] = {}
        self._wanted: dict[Job[Any], Urgency] = {}
        self._running: tuple[Job[Any], Urgency] | None = None

    @property
    def busy(self) -> bool:
        return self._running is not None or bool(self._wanted)

    def answer(self, job: Job[T | None], failed: T, urgency: Urgency = Urgency.NOW) -> T | None:
        """None means "not yet". `failed` stands in where the job gives no answer."""
        if job in self._answers:
            answer = self._answers[job]
            return failed if answer is None else cast(T, answer)
        urgency = self._wanted[job] = max(urgency, self._wanted.get(job, urgency))
        if self._running is None or urgency > self._running[1]:
            self._run(job, urgency)
        return None

    def hurry(self) -> None:
        """The cards have moved, so whatever is asked for next comes before the job under way."""
        self._wanted.clear()
        if self._running:
            self._running = self._running[0], Urgency.CHORE

    def poll(self) -> None:
        """Call once a frame."""
        if self._running and (reply := self.process.poll()):
            self._running = None
            self._answers[reply[0]] = reply[1]
            self._wanted.pop(reply[0], None)
            if len(self._answers) > REMEMBERED_ANSWERS:
                del self._answers[next(iter(self._answers))]
        wanted, self._wanted = self._wanted, {}
        if self._running and self._running[0] in wanted:
            return
        if wanted:
            self._run(*max(wanted.items(), key=lambda each: each[1]))
        elif self._running:
            self._running = None
            self.process.cancel()

    def _run(self, job: Job[Any], urgency: Urgency) -> None:
        if self._running is None or self._running[0] != job:
            self.process.ask(job)
        self._running = job, urgency
