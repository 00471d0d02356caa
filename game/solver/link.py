"""One run of the solver's process, and the two threads that wait on its pipes."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, TYPE_CHECKING

from game.solver.child import Request
from game.solver.hindsight import Review
from game.solver.solution import Solution

if TYPE_CHECKING:
    import subprocess

_SERVE = "import sys; sys.path.insert(0, sys.argv[1]); import game.solver.child as c; c.serve()"
_PATIENCE = 2.0
# With a fixed threshold, glibc hands large blocks back to the system as soon as they are freed.
_RETURN_MEMORY = {"MALLOC_MMAP_THRESHOLD_": "131072"}


class Link:
    """Only `pid` and `close` ever wait. `dead` turns true once the process is gone."""

    def __init__(self, frozen_flag: str) -> None:
        self.dead = False
        self._closing = False
        self._process: subprocess.Popen[bytes] | None = None
        self._started = threading.Event()
        self._outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._latest: tuple[int, Solution | Review] | None = None
        self._runner = threading.Thread(target=self._run, args=(frozen_flag,), daemon=True)
        self._runner.start()

    @property
    def pid(self) -> int | None:
        self._started.wait(_PATIENCE)
        return self._process.pid if self._process and not self.dead else None

    def send(self, request: Request | None) -> None:
        """Replace whatever the process is working on; None leaves it idle."""
        self._outbox.put(request)

    def answer_to(self, serial: int) -> Solution | Review | None:
        latest = self._latest
        return latest[1] if latest and latest[0] == serial else None

    def close(self) -> None:
        self._closing = True
        self._outbox.put(None)
        self._started.wait(_PATIENCE)
        if self._process:
            self._process.kill()
        self._runner.join(_PATIENCE)

    def _run(self, frozen_flag: str) -> None:
        try:
            with suppress(OSError):
                self._process = _start(frozen_flag)
            self._started.set()
            if self._process:
                self._read(self._process)
        finally:
            self.dead = True
            self._started.set()
            self._outbox.put(None)

    def _read(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()
        # A process that dies in mid-answer leaves a broken pickle, which can raise anything.
        with suppress(Exception), process.stdout as answers:
            while True:
                self._latest = pickle.load(answers)
        process.kill()
        process.wait()

    def _write(self, requests: IO[bytes]) -> None:
        with suppress(OSError), requests:
            while not (self.dead or self._closing):
                request = self._outbox.get()
                if self._outbox.empty():
                    pickle.dump(request, requests)
                    requests.flush()


def _start(frozen_flag: str) -> "subprocess.Popen[bytes]":
    # Imported here, on the runner's thread, where no frame waits for it.
    import subprocess

    if getattr(sys, "frozen", False):
        arguments = [frozen_flag]
    else:
        # Isolated and without site-packages: the solver needs only this package.
        arguments = ["-I", "-S", "-c", _SERVE, str(Path(__file__).resolve().parents[2])]
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | _RETURN_MEMORY,
        creationflags=flags,
        start_new_session=True,
    )
