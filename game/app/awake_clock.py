"""A clock that stands still while the computer sleeps, but not while the loop is held up."""

import threading
import time
from collections.abc import Callable
from typing import Self

# Nothing of the program runs for longer than this only if the computer is asleep.
LONGEST_GAP = 2.0


class AwakeClock:
    """Counts seconds, but for those in which the computer sleeps.

    Call it for the seconds so far. Inside a `with`, a thread of its own keeps reading it. Windows
    and macOS hold the loop for as long as a title bar or a menu is held, with the cards in view. To
    the loop that looks like sleep, but sleep stops the thread too.
    """

    def __init__(self, now: Callable[[], float] = time.perf_counter) -> None:
        self._now, self._last, self._seconds = now, now(), 0.0
        self._lock, self._stopped = threading.Lock(), threading.Event()

    def __call__(self) -> float:
        with self._lock:
            earlier, self._last = self._last, self._now()
            if (gap := self._last - earlier) <= LONGEST_GAP:
                self._seconds += gap
            return self._seconds

    def __enter__(self) -> Self:
        threading.Thread(target=self._keep_reading, name="awake clock", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()

    def _keep_reading(self) -> None:
        while not self._stopped.wait(LONGEST_GAP / 2):
            self()
