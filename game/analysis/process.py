"""Starting the worker process, and the pipes to it."""

import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from time import monotonic
from typing import IO, Any

from game.analysis import CHILD_FLAG
from game.analysis.child import Request
from game.analysis.job import Job

_SERVE = "import sys; sys.path.insert(0, sys.argv[1]); import game.analysis.child as c; c.serve()"
_PATIENCE = 2.0
# Without it Windows shows the busy cursor until the child opens a window, which it never does.
# `subprocess` names this flag only from Python 3.13.
_STARTF_FORCEOFFFEEDBACK = 0x80


class WorkerProcess:
    """One run of the process, and the two threads that wait on its pipes.

    Only `pid` and `close` ever wait. `dead` turns true once the process is gone.
    """

    def __init__(self) -> None:
        self.dead = False
        self.heard_at = monotonic()
        self.latest: tuple[int, object] | None = None
        self._closing = False
        self._process: subprocess.Popen[bytes] | None = None
        self._started = threading.Event()
        self._outbox: SimpleQueue[Request | None] = SimpleQueue()
        self._runner = threading.Thread(target=self._run, daemon=True)
        self._runner.start()

    @property
    def pid(self) -> int | None:
        self._started.wait(_PATIENCE)
        return self._process.pid if self._process and not self.dead else None

    def send(self, serial: int, job: Job[Any]) -> None:
        """Replace whatever the process is working on."""
        self._outbox.put(Request(serial, job))

    def cancel(self) -> None:
        self._outbox.put(None)

    def kill(self) -> None:
        if self._process:
            self._process.kill()

    def close(self) -> None:
        self._closing = True
        self._outbox.put(None)
        self._started.wait(_PATIENCE)
        self.kill()
        self._runner.join(_PATIENCE)

    def _run(self) -> None:
        try:
            with suppress(OSError):
                self._process = _start()
            self._started.set()
            if self._process:
                self._read(self._process)
        finally:
            self.dead = True
            self._started.set()
            self._outbox.put(None)

    def _read(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        threading.Thread(target=self._write, args=(process.stdin,), daemon=True).start()
        # A process that dies in mid-answer leaves a broken pickle, which can raise anything.
        with suppress(Exception), process.stdout as answers:
            while True:
                self.latest = pickle.load(answers) or self.latest
                self.heard_at = monotonic()
        process.kill()
        process.wait()

    def _write(self, requests: IO[bytes]) -> None:
        with suppress(OSError), requests:
            while not (self.dead or self._closing):
                request = self._outbox.get()
                if self._outbox.empty():
                    pickle.dump(request, requests)
                    requests.flush()


def _start() -> subprocess.Popen[bytes]:
    if getattr(sys, "frozen", False):
        arguments = [CHILD_FLAG]
    else:
        # Isolated and without site-packages: the solver needs only this package.
        arguments = ["-I", "-S", "-c", _SERVE, str(Path(__file__).resolve().parents[2])]
    flags, startup = 0, None
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        startup = subprocess.STARTUPINFO(dwFlags=_STARTF_FORCEOFFFEEDBACK)
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=flags,
        startupinfo=startup,
        start_new_session=True,
    )
