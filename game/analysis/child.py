"""The worker process: pickled requests on standard input, answers on standard output."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, BinaryIO, NamedTuple

from game.analysis.job import Job

HEARTBEAT_SECONDS = 0.5
_NICENESS = 10


class Request(NamedTuple):
    serial: int
    job: Job[Any]


def serve() -> None:
    """Answer requests until standard input closes. Any message ends the job under way.

    An answer is its request's serial and the result. While it works, it also sends None now and
    then, to show that it has not stalled.
    """
    # Ctrl+C reaches every process in a terminal; the game decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    inbox: SimpleQueue[Request | None] = SimpleQueue()
    # By descriptor, since a windowed build has no sys.stdin or sys.stdout.
    with open(0, "rb", closefd=False) as requests, open(1, "wb", closefd=False) as answers:
        threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
        try:
            while True:
                request = inbox.get()
                if request and inbox.empty():
                    _answer(request, inbox, answers)
        finally:
            # Leave quietly: in a windowed build a traceback would open a dialog.
            os._exit(1)


def _listen(requests: BinaryIO, inbox: SimpleQueue[Request | None]) -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        # The pipe closes however the game ends, even when it is killed.
        os._exit(0)


def _answer(request: Request, inbox: SimpleQueue[Request | None], answers: BinaryIO) -> None:
    next_beat = time.monotonic() + HEARTBEAT_SECONDS

    def send(message: object) -> None:
        pickle.dump(message, answers)
        answers.flush()

    def replaced() -> bool:
        nonlocal next_beat
        if time.monotonic() > next_beat:
            send(None)
            next_beat = time.monotonic() + HEARTBEAT_SECONDS
        return not inbox.empty()

    send((request.serial, request.job.run(replaced)))
