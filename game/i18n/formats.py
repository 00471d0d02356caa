"""Numbers and dates as the language writes them."""

import json
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from game.i18n.language import ENGLISH, FOLDER, current
from game.paths import asset

TABLE = f"{FOLDER}/formats.json"


class LocaleFormats(NamedTuple):
    """How one language writes numbers and dates.

    A date has a template for each month, since a month's name may change with its place.
    """

    name: str
    thousands: str
    percent: str
    clock: str
    weekdays: list[str]
    days: list[str]
    short_days: list[str]
    months: list[str]


_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_ENGLISH = LocaleFormats(
    name="English",
    thousands=",",
    percent="{percent}%",
    clock="{hour:02}:{minute:02}",
    weekdays=["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"],
    days=[f"{{day}} {month[:3]} {{year}}" for month in _MONTHS],
    short_days=[f"{{day}} {month[:3]}" for month in _MONTHS],
    months=[f"{month} {{year}}" for month in _MONTHS],
)


@cache
def _table() -> dict[str, LocaleFormats]:
    rows = json.loads(asset(TABLE).read_bytes())
    return {code: LocaleFormats(**row) for code, row in rows.items()}


def _formats(code: str = "") -> LocaleFormats:
    code = code or current()
    return _ENGLISH if code == ENGLISH else _table()[code]


def language_name(code: str) -> str:
    """In that language itself."""
    return _formats(code).name


def number_words(number: int) -> str:
    return f"{number:,}".replace(",", _formats().thousands)


def percent_words(share: float) -> str:
    """A share as a percentage. Only the whole rounds to 100%, and only nothing to 0%."""
    percent = round(share * 100)
    return _formats().percent.format(percent=min(99, max(1, percent)) if 0 < share < 1 else percent)


def day_words(day: date) -> str:
    return _formats().days[day.month - 1].format(day=day.day, year=day.year)


def short_day_words(day: date) -> str:
    return _formats().short_days[day.month - 1].format(day=day.day)


def clock_words(moment: datetime) -> str:
    return _formats().clock.format(hour=moment.hour, minute=moment.minute)


def month_words(day: date) -> str:
    return _formats().months[day.month - 1].format(year=day.year)


def weekday_words(weekday: int) -> str:
    """Monday is 0."""
    return _formats().weekdays[weekday]
