"""Playing time."""

from datetime import UTC, datetime

# The most that a kill can take off a stored clock.
SAVE_SECONDS = 0.25


def utc_now() -> datetime:
    return datetime.now(UTC)


class Clock:
    """Counts only the time that it is handed, so sleep and a changed date add nothing."""

    def __init__(self, seconds: float = 0.0, running: bool = False) -> None:
        self.seconds = seconds
        self.running = running
        self._saved = seconds

    def tick(self, elapsed: float) -> bool:
        """Returns whether it is time to store it again."""
        self.seconds += elapsed * self.running
        due = abs(self.seconds - self._saved) >= SAVE_SECONDS
        if due:
            self._saved = self.seconds
        return due
