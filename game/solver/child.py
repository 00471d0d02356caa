"""The solver's own process: pickled requests on standard input, answers on standard output."""

import gc
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO, NamedTuple

from game.rules import Game, Move, Position, Variant
from game.solver.hindsight import Review, review
from game.solver.solution import Solution, solve

_NICENESS = 10


class Request(NamedTuple):
    """A position to solve, or the variant, deal number and moves of a game to review."""

    serial: int
    subject: Position | tuple[Variant, int, tuple[Move, ...]]
    seconds: float


def serve() -> None:
    """Answer requests until standard input closes. Any message ends the search under way."""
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
                    pickle.dump((request.serial, _answer(request, inbox)), answers)
                    answers.flush()
                if inbox.empty():
                    # Clears the free lists, whose scattered objects pin a search's memory.
                    gc.collect()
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


def _answer(request: Request, inbox: SimpleQueue[Request | None]) -> Solution | Review:
    def replaced() -> bool:
        return not inbox.empty()

    if isinstance(request.subject, Position):
        return solve(request.subject, request.seconds, replaced)
    return review(Game.start(*request.subject), request.seconds, replaced)
