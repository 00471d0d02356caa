"""Shares the one worker process among all who wait for it."""

from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from game.analysis.job import Job
from game.analysis.tasks import Answer
from game.analysis.worker import Worker

T = TypeVar("T")

REMEMBERED_ANSWERS = 64


class Priority(IntEnum):
    BACKGROUND = 0
    AHEAD = 1
    NOW = 2


class _Waiting(NamedTuple):
    job: Job[Any]
    answer: Answer[Any]
    fallback: object
    priority: Priority


class JobQueue:
    """Runs the most urgent job, and of equally urgent ones the oldest."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._results: dict[Job[Any], Any] = {}
        self._waiting: list[_Waiting] = []

    @property
    def busy(self) -> bool:
        return any(not each.answer.done() for each in self._waiting)

    def submit(
        self, job: Job[T | None], fallback: T, priority: Priority = Priority.NOW
    ) -> Answer[T]:
        """Queue a job. `fallback` is the answer if it gives none, or its process keeps dying."""
        answer: Answer[T] = Answer()
        if job in self._results:
            answer.deliver(fallback if self._results[job] is None else self._results[job])
        else:
            self._waiting.append(_Waiting(job, answer, fallback, priority))
            self._schedule()
        return answer

    def deliver(self) -> None:
        """Resume whoever waits for a job that has finished. The loop calls this once a frame."""
        if reply := self.worker.take_result():
            job, result = reply
            self._results[job] = result
            if len(self._results) > REMEMBERED_ANSWERS:
                del self._results[next(iter(self._results))]
            finished = [each for each in self._waiting if each.job == job]
            self._waiting = [each for each in self._waiting if each.job != job]
            for each in finished:
                if not each.answer.cancelled():
                    each.answer.deliver(each.fallback if result is None else result)
        self._schedule()

    def _schedule(self) -> None:
        self._waiting = [each for each in self._waiting if not each.answer.cancelled()]
        running = self.worker.job
        first = max(
            self._waiting, key=lambda each: (each.priority, each.job == running), default=None
        )
        if first is None:
            self.worker.cancel()
        elif first.job != running:
            self.worker.ask(first.job)
