"""The game's side of the solver's process."""

from time import monotonic
from typing import TYPE_CHECKING, Any

from game.analysis.job import Job

if TYPE_CHECKING:
    from game.analysis.pipes import Pipes

MAX_DEATHS = 3
# Many heartbeats, since the process gives way to everything else on a busy computer.
STALL_SECONDS = 8.0


class SolverProcess:
    """One job at a time. The process starts on first use, and again if it dies or stalls."""

    def __init__(self) -> None:
        self._pipes: Pipes | None = None
        self._job: Job[Any] | None = None
        self._serial = 0
        self._deaths = 0
        self._owing_since: float | None = None

    @property
    def busy(self) -> bool:
        """Whether `poll` still owes an answer."""
        return self._job is not None

    @property
    def pid(self) -> int | None:
        """The process, if one is running. Waits for one that is just starting."""
        return self._pipes.pid if self._pipes else None

    def ask(self, job: Job[Any]) -> None:
        """Replace any earlier job."""
        self._job = job
        self._serial += 1
        self._deaths = 0
        self._send(job)

    def cancel(self) -> None:
        if self._job and self._pipes:
            self._pipes.send(None)
        self._job = self._owing_since = None

    def poll(self) -> tuple[Job[Any], Any] | None:
        """The latest job and its answer, once. The answer is None if no process could give one."""
        job, pipes = self._job, self._pipes
        if job is None or pipes is None:
            return None
        # Read before the answer, which may arrive just ahead of a death.
        dead, latest = pipes.dead, pipes.latest
        if latest and latest[0] == self._serial:
            self._job = self._owing_since = None
            return job, latest[1]
        if dead:
            self._deaths += 1
            if self._deaths == MAX_DEATHS:
                self._job = self._owing_since = None
                return job, None
            self._send(job)
        elif monotonic() - max(pipes.heard_at, self._owing_since or 0) > STALL_SECONDS:
            pipes.kill()
        return None

    def close(self) -> None:
        """End the process. A later job would start another."""
        if self._pipes:
            self._pipes.close()
        self._pipes = self._job = self._owing_since = None

    def _send(self, job: Job[Any]) -> None:
        # Imported here to keep subprocess and pickle out of the launch.
        from game.analysis.child import Request
        from game.analysis.pipes import Pipes

        if self._pipes is None or self._pipes.dead:
            self._pipes = Pipes()
        # A stream of new jobs must not keep a stalled process alive.
        self._owing_since = self._owing_since or monotonic()
        self._pipes.send(Request(self._serial, job))
