"""How a variant's games went week by week, and whether that shows a trend."""

import math
from datetime import date, timedelta
from typing import NamedTuple

from game.coach.patterns import Pattern
from game.rules import Variant
from game.store.database import Database

WEEKS = 12
# A week is plotted once it has this many games, or this many knots, which are rarer than games.
LEAST_GAMES, LEAST_KNOTS = 5, 3
# A trend takes this many such weeks.
LEAST_WEEKS = 3
# A change is clear when it is this many standard errors, which chance gives about 1 time in 20.
CLEAR_CHANGE = 2

_WEEK = "CAST((julianday(started) - julianday(:monday)) / 7 AS INTEGER)"
_RECENT = f"""variant = :variant AND result IN ('won', 'lost') AND started >= :monday
    AND {_WEEK} < {WEEKS}"""
_WINS = f"""SELECT {_WEEK}, sum(result = 'won'), count(*)
    FROM attempts INDEXED BY weeks WHERE {_RECENT} GROUP BY 1"""
_KNOTS = f"""SELECT {_WEEK}, pattern, total(tied), total(offered)
    FROM attempts INDEXED BY weeks CROSS JOIN knots ON attempt = id WHERE {_RECENT} GROUP BY 1, 2"""


class Ratio(NamedTuple):
    part: int = 0
    whole: int = 0

    @property
    def share(self) -> float:
        return self.part / self.whole


class Trend(NamedTuple):
    """A ratio for each week, oldest first. Those out of fewer than `least` are not plotted."""

    weeks: tuple[Ratio, ...]
    least: int

    @property
    def plotted(self) -> dict[int, Ratio]:
        return {n: week for n, week in enumerate(self.weeks) if week.whole >= self.least}

    @property
    def too_few(self) -> bool:
        return len(self.plotted) < LEAST_WEEKS

    @property
    def halves(self) -> tuple[Ratio, Ratio]:
        """The totals of the earlier and of the later plotted weeks."""
        weeks = list(self.plotted.values())
        return _total(weeks[: len(weeks) // 2]), _total(weeks[len(weeks) // 2 :])

    @property
    def direction(self) -> int:
        """1 for a clear rise, -1 for a clear fall, and otherwise 0: a two-proportion z-test."""
        before, after = self.halves
        pooled, change = _total([before, after]).share, after.share - before.share
        error = math.sqrt(pooled * (1 - pooled) * (1 / before.whole + 1 / after.whole))
        return (1 if change > 0 else -1) if abs(change) > CLEAR_CHANGE * error else 0


class WeeklyReport(NamedTuple):
    """Wins and knots avoided, for the weeks from `monday` on.

    `weak_spot` is the pattern tied most often, with its times tied out of its times on offer.
    """

    monday: date
    wins: Trend
    knots_avoided: Trend
    weak_spot: tuple[Pattern, Ratio] | None


def weekly_report(database: Database, variant: Variant, today: date) -> WeeklyReport:
    """A game counts in the week, Monday to Sunday in UTC, in which it started."""
    monday = today - timedelta(days=today.weekday(), weeks=WEEKS - 1)
    values = {"variant": variant.name, "monday": monday.isoformat()}
    wins, avoided, tied_by_pattern = [Ratio()] * WEEKS, [Ratio()] * WEEKS, dict[Pattern, Ratio]()
    for week, won, played in database.read(lambda db: db.execute(_WINS, values).fetchall()):
        wins[week] = Ratio(won, played)
    for week, name, tied, offered in database.read(
        lambda db: db.execute(_KNOTS, values).fetchall()
    ):
        if name in list(Pattern) and 0 <= tied <= offered < math.inf:
            avoided[week] = _total([avoided[week], Ratio(int(offered - tied), int(offered))])
            so_far = tied_by_pattern.get(Pattern(name), Ratio())
            tied_by_pattern[Pattern(name)] = _total([so_far, Ratio(int(tied), int(offered))])
    worst = max(tied_by_pattern.items(), key=lambda each: each[1].part, default=None)
    weak_spot = worst if worst and worst[1].part else None
    trends = Trend(tuple(wins), LEAST_GAMES), Trend(tuple(avoided), LEAST_KNOTS)
    return WeeklyReport(monday, *trends, weak_spot)


def _total(ratios: list[Ratio]) -> Ratio:
    return Ratio(sum(each.part for each in ratios), sum(each.whole for each in ratios))
