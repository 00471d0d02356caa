"""A progress bar on standard error, for a batch that keeps a person waiting."""

import sys
from time import monotonic
from typing import Self, TextIO

from game.cli import console
from game.rules.notation import format_time

QUIET_SECONDS = 0.5
REDRAW_SECONDS = 0.1
BAR_WIDTH = 24


class Progress:
    def __init__(self, wanted: bool) -> None:
        self._wanted = wanted and console.is_terminal(sys.stderr)
        self._began = monotonic()
        self._due = self._began + QUIET_SECONDS
        self._drawn = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.make_way(sys.stderr)

    def show(self, done: int, expected: int) -> None:
        if not self._wanted or (now := monotonic()) < self._due:
            return
        total = max(done, expected)
        bar = ("#" * (BAR_WIDTH * done // total)).ljust(BAR_WIDTH, ".")
        left = format_time((now - self._began) * (total - done) / done)
        text = f"[{bar}] {done:,} of {total:,}, {left} left".ljust(self._drawn)
        console.aside(f"\r{text}")
        self._drawn, self._due = len(text), now + REDRAW_SECONDS

    def make_way(self, stream: TextIO | None) -> None:
        """Rub the bar out if `stream` is about to write over it."""
        if self._drawn and console.is_terminal(stream):
            # Spaces, because older Windows consoles print escape codes as they are.
            console.aside(f"\r{' ' * self._drawn}\r")
            self._drawn, self._due = 0, 0.0
