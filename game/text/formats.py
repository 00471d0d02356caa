"""Numbers and dates as the language writes them."""

from datetime import date, datetime


def number_words(number: int) -> str:
    return f"{number:,}"


def percent_words(share: float) -> str:
    """Only all is 100%, and only none is 0%."""
    percent = round(share * 100)
    return f"{min(99, max(1, percent)) if 0 < share < 1 else percent}%"


def day_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def short_day_words(day: date) -> str:
    return f"{day.day} {day:%b}"


def clock_words(moment: datetime) -> str:
    return f"{moment:%H:%M}"


def month_words(day: date) -> str:
    return f"{day:%B %Y}"


def weekday_words(weekday: int) -> str:
    """Monday is 0."""
    return ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")[weekday]
