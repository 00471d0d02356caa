"""How each daily deal went, and the streak of those won on the day."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.rules import Variant
from game.solver import catalogue
from game.store.records import stars_for
from game.store.values import flag, read_day, read_moment

_DAY = timedelta(1)
_FACTS = "result, started, local_day, assisted, flawless"


class DailyMark(StrEnum):
    """How a daily went. LATER is a win on any other day, which for a pasted deal may be earlier."""

    ON_THE_DAY = "on the day"
    LATER = "later"
    TRIED = "tried"


class Dailies(NamedTuple):
    """A variant's dailies, with the most stars won on each date.

    A streak lasts while today's daily is still to be played.
    """

    marks: dict[date, DailyMark]
    stars: dict[date, int]
    streak: int
    best_streak: int


def read_dailies(connection: Connection, variant: Variant, now: datetime) -> Dailies:
    today = now.astimezone(UTC).date()
    stars: dict[date, int] = {}
    tried: set[date] = set()
    # The player's own dates on which each daily was won on the day.
    kept: dict[date, set[date]] = {}
    for day, (result, started, local_day, assisted, flawless) in _tries(connection, variant, today):
        tried.add(day)
        if result == "won":
            stars[day] = max(stars.get(day, 0), stars_for(result, assisted, flag(flawless)))
            with suppress(ValueError, OverflowError):
                moment = read_moment(started)
                if moment.date() == day:
                    own_day = read_day(local_day) or moment.astimezone().date()
                    kept.setdefault(day, set()).add(own_day)
    marks = (
        dict.fromkeys(tried, DailyMark.TRIED)
        | dict.fromkeys(stars, DailyMark.LATER)
        | dict.fromkeys(kept, DailyMark.ON_THE_DAY)
    )
    return Dailies(marks, stars, *_streaks(kept, today, now.astimezone().date()))


def _tries(
    connection: Connection, variant: Variant, today: date
) -> Iterator[tuple[date, list[Any]]]:
    dealt = f"""SELECT daily, {_FACTS} FROM attempts INDEXED BY dailies
        WHERE variant = ? AND daily IS NOT NULL AND result != 'unreadable'"""
    for text, *facts in connection.execute(dealt, (variant.name,)):
        with suppress(TypeError, ValueError):
            if (day := date.fromisoformat(text)) <= max(today, catalogue.FIRST_DAILY):
                yield day, facts
    # One pasted before its day has no date while it is under way, nor if the first release kept it.
    numbers = catalogue.daily_deals(variant, today)
    pasted = f"""SELECT key, {_FACTS} FROM json_each(?) CROSS JOIN attempts INDEXED BY deals
        WHERE variant = ? AND number = value AND daily IS NULL AND result != 'unreadable'"""
    for index, *facts in connection.execute(pasted, (json.dumps(numbers), variant.name)):
        yield catalogue.FIRST_DAILY + _DAY * index, facts


def _streaks(kept: Mapping[date, set[date]], today: date, own_today: date) -> tuple[int, int]:
    """The present and the best streak. One goes on to the next UTC date or the next local day."""
    streak = best = 0
    last: date | None = None
    for day in sorted(each for each in kept if each <= today):
        follows = last is not None and (
            day - last == _DAY or any(own - _DAY in kept[last] for own in kept[day])
        )
        streak, last = streak + 1 if follows else 1, day
        best = max(best, streak)
    alive = last is not None and min(today - last, own_today - max(kept[last])) <= _DAY
    return streak if alive else 0, best
