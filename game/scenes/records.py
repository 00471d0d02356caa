"""What the statistics, the history, the calendar and the trophy cabinet show."""

from dataclasses import dataclass
from datetime import date, datetime

from game.play.session import Session
from game.rules import Variant
from game.store import Achievement, Dailies, Settings, StatsReport, Summary

# The history is read two pages at a time, which covers the view wherever it starts in the first.
HISTORY_PAGE = 40


@dataclass(frozen=True, slots=True)
class StatsFacts:
    variant: Variant
    report: StatsReport
    any_finished: bool


def gather_stats(session: Session, variant: Variant) -> StatsFacts:
    store = session.store
    any_finished = store.history_count(None, None) > len(store.under_way())
    return StatsFacts(variant, store.report(variant, session.now()), any_finished)


@dataclass(frozen=True, slots=True)
class HistoryFacts:
    """`count` attempts pass the two filters. `rows` has the readable ones nearby, by place."""

    variant: Variant | None
    result: str | None
    count: int
    rows: dict[int, Summary]


def gather_history(
    session: Session, variant: Variant | None = None, result: str | None = None, page: int = 0
) -> HistoryFacts:
    store, rows = session.store, dict[int, Summary]()
    for first in (page * HISTORY_PAGE, (page + 1) * HISTORY_PAGE):
        rows.update(enumerate(store.history(variant, result, first, HISTORY_PAGE), first))
    return HistoryFacts(variant, result, store.history_count(variant, result), rows)


@dataclass(frozen=True, slots=True)
class CalendarFacts:
    variant: Variant
    now: datetime
    today: date
    dailies: Dailies
    under_way: set[date | None]


def gather_calendar(session: Session, variant: Variant) -> CalendarFacts:
    store, now = session.store, session.now()
    under_way = {each.daily for each in store.under_way() if each.game.variant == variant}
    return CalendarFacts(variant, now, session.today(), store.dailies(variant, now), under_way)


@dataclass(frozen=True, slots=True)
class CabinetFacts:
    achievements: list[Achievement]
    settings: Settings


def gather_cabinet(session: Session) -> CabinetFacts:
    return CabinetFacts(session.store.achievements(session.now()), session.settings)
