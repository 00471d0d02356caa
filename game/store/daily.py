"""How each daily deal went, and the streak of those won on the day."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum
from sqlite3 import Connection

from game.rules import Variant


class DailyMark(StrEnum):
    ON_THE_DAY = "on the day"
    LATER = "later"
    TRIED = "tried"


def read_marks(connection: Connection, variant: Variant) -> dict[date, DailyMark]:
    # `started` is UTC text, so its first ten characters are the UTC date.
    query = """
        SELECT daily, max(result = 'won'), max(result = 'won' AND substr(started, 1, 10) = daily)
        FROM attempts INDEXED BY dailies
        WHERE variant = ? AND daily IS NOT NULL AND result != 'unreadable' GROUP BY daily
    """
    marks = {}
    for day, won, on_the_day in connection.execute(query, (variant.name,)):
        with suppress(TypeError, ValueError):
            marks[date.fromisoformat(day)] = (
                DailyMark.ON_THE_DAY if on_the_day else DailyMark.LATER if won else DailyMark.TRIED
            )
    return marks


def daily_streak(marks: Mapping[date, DailyMark], today: date) -> int:
    """Days in a row won on the day. Today does not break it until it is over."""
    last = today if marks.get(today) is DailyMark.ON_THE_DAY else today - timedelta(1)
    streak = 0
    while marks.get(last - timedelta(streak)) is DailyMark.ON_THE_DAY:
        streak += 1
    return streak
