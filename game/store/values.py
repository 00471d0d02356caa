"""Checks and conversions for stored values, which are never trusted when they are read."""

import time
from datetime import UTC, date, datetime
from typing import Any

MAX_SECONDS = 1e9
MAX_COUNT = 2**62
INITIALS = 3


def is_within(value: Any, kind: type[float], limit: float) -> bool:
    return isinstance(value, kind) and 0 <= value <= limit


def is_count(value: Any) -> bool:
    return is_within(value, int, MAX_COUNT)


def are_initials(value: Any) -> bool:
    return isinstance(value, str) and len(value) <= INITIALS and value.isprintable()


def flag(value: Any) -> bool | None:
    return bool(value) if value in (0, 1) else None


def write_moment(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat()


def read_moment(text: Any) -> datetime:
    """The moment, in UTC. Like `read_day`, it raises ValueError whatever is wrong."""
    try:
        return datetime.fromisoformat(text).astimezone(UTC)
    except (TypeError, OverflowError, OSError) as error:
        raise ValueError(error) from error


def write_day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def read_day(text: Any) -> date | None:
    if not isinstance(text, str | None):
        raise ValueError("a date is text")
    return None if text is None else date.fromisoformat(text)


def next_stamp(last: Any) -> int:
    """A number above `last`, to put events in order.

    It is from the clock, so that one given out while the file is unreadable is still unique.
    """
    return max(last + 1 if is_count(last) else 0, time.time_ns() // 1000)
