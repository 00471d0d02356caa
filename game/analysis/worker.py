"""Gives the worker process one job at a time, and replaces a process that dies or stalls."""

from time import monotonic
from typing import TYPE_CHECKING, Any

from game import late
from game.analysis.job import Job

if TYPE_CHECKING:
    from game.analysis.process import WorkerProcess

MAX_DEATHS = 3
# Many heartbeats, since the process gives way to everything else on a busy computer.
STALL_SECONDS = 8.0


class Worker:
    """The process starts on first use."""

    def __init__(self) -> None:
        self._running: WorkerProcess | None = None
        # The job that still owes a result.
        self.job: Job[Any] | None = None
        self._serial = 0
        self._deaths = 0
        self._owing_since: float | None = None

    @property
    def pid(self) -> int | None:
        """The process, if one is running. Waits for one that is just starting."""
        return self._running.pid if self._running else None

    def ask(self, job: Job[Any]) -> None:
        """Replace any earlier job."""
        self.job = job
        self._serial += 1
        self._deaths = 0
        self._send(job)

    def cancel(self) -> None:
        if self.job and self._running:
            self._running.cancel()
        self.job = self._owing_since = None

    def take_result(self) -> tuple[Job[Any], Any] | None:
        """The latest job and its answer, once. The answer is None if no process could give one."""
        job, running = self.job, self._running
        if job is None or running is None:
            return None
        # Read before the answer, which may arrive just ahead of a death.
        dead, latest = running.dead, running.latest
        if latest and latest[0] == self._serial:
            self.job = self._owing_since = None
            return job, latest[1]
        if dead:
            self._deaths += 1
            if self._deaths == MAX_DEATHS:
                self.job = self._owing_since = None
                return job, None
            self._send(job)
        elif monotonic() - max(running.heard_at, self._owing_since or 0) > STALL_SECONDS:
            running.kill()
        return None

    def close(self) -> None:
        """End the process. A later job would start another."""
        if self._running:
            self._running.close()
        self._running = self.job = self._owing_since = None

    def _send(self, job: Job[Any]) -> None:
        if self._running is None or self._running.dead:
            self._running = late.load("worker's pipes")()
        # A stream of new jobs must not keep a stalled process alive.
        self._owing_since = self._owing_since or monotonic()
        self._running.send(self._serial, job)
