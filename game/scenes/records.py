"""What the statistics and the history show."""

from dataclasses import dataclass

from game.modes.journey import trail
from game.modes.sting.records import RunFigures, Runs
from game.play.session import Session
from game.rules import Variant
from game.store import StatsReport, Summary
from game.store.weeks import WeeklyReport, weekly_report

# The history is read two pages at a time, which covers the view wherever it starts in the first.
HISTORY_PAGE = 40


@dataclass(frozen=True, slots=True)
class ProgressFacts:
    weekly: WeeklyReport
    sting: RunFigures
    journey: trail.JourneyFigures


@dataclass(frozen=True, slots=True)
class StatsFacts:
    """What the statistics page shows. `progress` is gathered only while its tab is open."""

    variant: Variant
    report: StatsReport
    any_finished: bool
    progress: ProgressFacts | None


def gather_stats(session: Session, variant: Variant, tab: str = "games") -> StatsFacts:
    store, progress = session.store, None
    any_finished = store.history_count(None, None) > len(store.under_way())
    if tab == "progress":
        weekly = weekly_report(store.database, variant, session.today())
        runs, journey = Runs(store.database).figures(), trail.figures(store.progress)
        progress = ProgressFacts(weekly, runs, journey)
    return StatsFacts(variant, store.report(variant, session.now()), any_finished, progress)


@dataclass(frozen=True, slots=True)
class HistoryFacts:
    """What the history shows: `count` attempts pass the two filters.

    `rows` has the readable ones near the view, by their place in the list.
    """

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
