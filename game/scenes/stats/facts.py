"""What the statistics page shows."""

from typing import NamedTuple

from game.modes.journey import trail
from game.modes.sting.records import RunFigures, Runs
from game.play.session import Session
from game.rules import Variant
from game.store import StatsReport
from game.store.weeks import WeeklyReport, weekly_report


class ProgressFacts(NamedTuple):
    weekly: WeeklyReport
    sting: RunFigures
    journey: trail.JourneyFigures


class StatsFacts(NamedTuple):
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
