"""Statistics, derived from the attempts every time.

SQLite turns a variant's finished attempts into a string with one character each. Counts, streaks
and splits are then string operations, which keeps 100,000 attempts to a few milliseconds.
"""

from collections.abc import Callable
from itertools import islice, product
from sqlite3 import Connection
from typing import NamedTuple

from game.rules import Variant
from game.rules.levels import ANY, LEVELS, LEVELS_AND_ANY
from game.store.daily import Dailies
from game.store.records import SELECT_ROWS, Row, Summary, to_summary
from game.store.values import MAX_SECONDS

DAILY, UNASSISTED = "daily", "unassisted"
BEST_TIMES = BEST_SCORES = 10
CHART_POINTS = 60


class _Category(NamedTuple):
    level: str
    daily: bool
    assisted: bool
    outcome: str


_WON, _LOST, _UNWINNABLE = _OUTCOMES = "W", "L", "U"
_FIRST_CODE = ord("0")
_CATEGORIES = {
    code: _Category(*each)
    for code, each in enumerate(
        product(LEVELS_AND_ANY, (False, True), (False, True), _OUTCOMES), _FIRST_CODE
    )
}
_LEVEL = "CASE level {} ELSE {} END".format(
    " ".join(f"WHEN '{level}' THEN {index}" for index, level in enumerate(LEVELS)), len(LEVELS)
)
# A row's key in _CATEGORIES.
_CATEGORY = f"""char({_FIRST_CODE} + 12 * ({_LEVEL}) + 6 * (daily IS NOT NULL)
    + 3 * (assisted IS NOT 0) + CASE result WHEN 'won' THEN 0 ELSE 1 + (winnable IS 0) END)"""
_RESULT = f"CASE result WHEN 'won' THEN '{_WON}' ELSE '{_LOST}' END"
_UNAIDED_RESULT = f"CASE WHEN result = 'won' AND assisted = 0 THEN '{_WON}' ELSE '{_LOST}' END"
_TIMED = f"seconds BETWEEN 0 AND {MAX_SECONDS}"
_FINISHED = "FROM attempts INDEXED BY outcomes WHERE variant = ? AND finished IS NOT NULL"
_UNASSISTED_WINS = f"""INDEXED BY best_times
    WHERE result = 'won' AND assisted = 0 AND variant = ? AND {_TIMED}"""

_UNASSISTED_RESULTS = f"""FROM attempts INDEXED BY wins WHERE result = 'won' AND assisted = 0
    AND level IN {LEVELS_AND_ANY} AND variant = ?"""


class AttemptFigures(NamedTuple):
    """The headline figures of some finished attempts. `best_seconds` is of unassisted wins."""

    played: int
    won: int
    win_rate: float
    streak: int
    best_streak: int
    best_seconds: float | None


class StatsReport(NamedTuple):
    """What the statistics page shows of a variant. `winning_times` is oldest first.

    `splits` has each level and ANY, which add up to `overall`, and two that cut across them.
    DAILY's streaks are those of the calendar. UNASSISTED counts the games that had no help, and
    help ends its streak. `wins_by_stars` adds up to the games won, most stars first.
    """

    overall: AttemptFigures
    splits: dict[str, AttemptFigures]
    best_times: list[Summary]
    winning_times: list[float]
    any_losses: int
    unwinnable_losses: int
    best_scores: list[Summary]
    wins_by_stars: dict[int, int]


def figures(connection: Connection, variant: Variant, level: str | None = None) -> AttemptFigures:
    within = f"{_LEVEL} = {LEVELS_AND_ANY.index(level)}" if level else "1"
    results = _spell(connection, variant, f"CASE WHEN {within} THEN {_RESULT} END")
    return _figures(results, _best_time(connection, variant, within))


def best_unassisted_streak(connection: Connection, variant: Variant) -> int:
    return _figures(_spell(connection, variant, _UNAIDED_RESULT), None).best_streak


def report(connection: Connection, variant: Variant, dailies: Dailies) -> StatsReport:
    codes = _spell(connection, variant, _CATEGORY)

    def split(member: Callable[[_Category], bool], within: str = "1") -> AttemptFigures:
        # Looking for a best time where there is none would search every win.
        timed = _WON in _results(codes, lambda each: member(each) and not each.assisted)
        best = _best_time(connection, variant, within) if timed else None
        return _figures(_results(codes, member), best)

    def level_split(level: str) -> AttemptFigures:
        return split(lambda each: each.level == level, f"level = '{level}'")

    unaided = _figures(_results(codes, lambda _: True, help_loses=True), None)
    splits = {level: level_split(level) for level in LEVELS_AND_ANY}
    splits[DAILY] = _with_streaks(split(lambda each: each.daily, "daily IS NOT NULL"), dailies)
    splits[UNASSISTED] = _with_streaks(split(lambda each: not each.assisted), unaided)
    fastest = connection.execute(
        f"{SELECT_ROWS} {_UNASSISTED_WINS} ORDER BY seconds, id", (variant.name,)
    )
    unwinnable = _results(codes, lambda each: (each.level, each.outcome) == (ANY, _UNWINNABLE))
    overall, unassisted = split(lambda _: True), splits[UNASSISTED].won
    query = f"SELECT count(*) {_UNASSISTED_RESULTS} AND flawless = 1"
    (flawless,) = connection.execute(query, (variant.name,)).fetchone()
    return StatsReport(
        overall=overall,
        splits=splits,
        best_times=list(islice(filter(None, map(to_summary, map(Row._make, fastest))), BEST_TIMES)),
        winning_times=_winning_times(connection, variant),
        any_losses=splits[ANY].played - splits[ANY].won,
        unwinnable_losses=len(unwinnable),
        best_scores=_best_scores(connection, variant),
        wins_by_stars={3: flawless, 2: unassisted - flawless, 1: overall.won - unassisted},
    )


def _best_scores(connection: Connection, variant: Variant) -> list[Summary]:
    best = f"""SELECT id {_UNASSISTED_RESULTS} AND typeof(score) = 'integer'
        ORDER BY score DESC, id LIMIT {BEST_SCORES}"""
    query = f"{SELECT_ROWS} WHERE id IN ({best}) ORDER BY score DESC, id"
    rows = map(Row._make, connection.execute(query, (variant.name,)))
    return list(filter(None, map(to_summary, rows)))


def _best_time(connection: Connection, variant: Variant, within: str = "1") -> float | None:
    query = f"SELECT seconds FROM attempts {_UNASSISTED_WINS} AND {within} ORDER BY seconds LIMIT 1"
    row = connection.execute(query, (variant.name,)).fetchone()
    return float(row[0]) if row else None


def _spell(connection: Connection, variant: Variant, letter: str) -> str:
    query = f"SELECT group_concat({letter}, '') {_FINISHED} AND result IN ('won', 'lost')"
    # The index is what puts the letters in the order in which the attempts finished.
    return str(connection.execute(query, (variant.name,)).fetchone()[0] or "")


def _results(codes: str, member: Callable[[_Category], bool], help_loses: bool = False) -> str:
    def letter(each: _Category) -> str:
        return _WON if each.outcome == _WON and not (help_loses and each.assisted) else _LOST

    return codes.translate(
        {code: letter(each) if member(each) else None for code, each in _CATEGORIES.items()}
    )


def _figures(results: str, best_seconds: float | None) -> AttemptFigures:
    played, won, streaks = len(results), results.count(_WON), results.split(_LOST)
    rate = won / played if played else 0.0
    return AttemptFigures(played, won, rate, len(streaks[-1]), max(map(len, streaks)), best_seconds)


def _with_streaks(figures: AttemptFigures, source: AttemptFigures | Dailies) -> AttemptFigures:
    return figures._replace(streak=source.streak, best_streak=source.best_streak)


def _winning_times(connection: Connection, variant: Variant) -> list[float]:
    query = f"""SELECT seconds {_FINISHED} AND result = 'won' AND {_TIMED}
        ORDER BY finished DESC LIMIT ?"""
    latest = connection.execute(query, (variant.name, CHART_POINTS)).fetchall()
    return [seconds for (seconds,) in reversed(latest)]
