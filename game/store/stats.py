"""Statistics, derived from the attempts every time.

SQLite turns a variant's finished attempts into a string with one letter each. Counts, streaks
and splits are then string operations, which keeps 100,000 attempts to a few milliseconds.
"""

from dataclasses import dataclass
from itertools import islice, product
from sqlite3 import Connection
from string import ascii_lowercase

from game.rules import Variant
from game.store.records import MAX_SECONDS, SUMMARY_COLUMNS, Summary, to_summary

GROUPS = ("easy", "medium", "hard", "daily", "any")
BEST_TIMES = 10
CHART_POINTS = 60
# Each point of the trend is the win rate over at least this many games, once there are as many.
TREND_WINDOW = 20

_WON, _LOST = "W", "L"
_OUTCOMES = ("unassisted", "assisted", "lost", "unwinnable")
_LETTERS = dict(zip(product(GROUPS, _OUTCOMES), ascii_lowercase, strict=False))

# Positions in GROUPS and _OUTCOMES.
_GROUP = """CASE WHEN daily IS NOT NULL THEN 3
    ELSE CASE level WHEN 'easy' THEN 0 WHEN 'medium' THEN 1 WHEN 'hard' THEN 2 ELSE 4 END END"""
_OUTCOME = "CASE WHEN result = 'won' THEN assisted IS NOT 0 ELSE 2 + (winnable IS 0) END"
_LETTER = f"char({ord('a')} + {len(_OUTCOMES)} * ({_GROUP}) + ({_OUTCOME}))"
_WON_OR_LOST = f"CASE result WHEN 'won' THEN '{_WON}' ELSE '{_LOST}' END"
_TIMED = f"seconds BETWEEN 0 AND {MAX_SECONDS}"
_UNASSISTED_WINS = f"""FROM attempts INDEXED BY best_times
    WHERE result = 'won' AND assisted = 0 AND variant = ? AND {_TIMED}"""


@dataclass(frozen=True, slots=True)
class Figures:
    """`played` counts finished attempts; `best_seconds` is from unassisted wins only."""

    played: int
    won: int
    win_rate: float
    streak: int
    best_streak: int
    best_seconds: float | None


@dataclass(frozen=True, slots=True)
class Report:
    """`splits` has GROUPS and "unassisted". The two series are oldest first."""

    overall: Figures
    splits: dict[str, Figures]
    best_times: list[Summary]
    win_rate_trend: list[float]
    winning_times: list[float]
    any_losses: int
    unwinnable_losses: int


def figures(connection: Connection, variant: Variant) -> Figures:
    return _figures(_spell(connection, variant, _WON_OR_LOST), _best(connection, variant))


def report(connection: Connection, variant: Variant) -> Report:
    letters = _spell(connection, variant, _LETTER)
    results, best = _results(letters, GROUPS), _best(connection, variant)
    splits = {}
    for group in GROUPS:
        # Looking for a best time where there is none would search every win.
        timed = _LETTERS[group, "unassisted"] in letters
        splits[group] = _figures(
            _results(letters, (group,)), _best(connection, variant, group) if timed else None
        )
    splits["unassisted"] = _figures(_results(letters, GROUPS, wins=("unassisted",)), best)
    fastest = connection.execute(
        f"SELECT {SUMMARY_COLUMNS} {_UNASSISTED_WINS} ORDER BY seconds, id", (variant.name,)
    )
    return Report(
        overall=_figures(results, best),
        splits=splits,
        best_times=list(islice(filter(None, map(to_summary, fastest)), BEST_TIMES)),
        win_rate_trend=_trend(results),
        winning_times=_winning_times(connection, variant),
        any_losses=splits["any"].played - splits["any"].won,
        unwinnable_losses=letters.count(_LETTERS["any", "unwinnable"]),
    )


def _spell(connection: Connection, variant: Variant, letter: str) -> str:
    query = f"""SELECT group_concat({letter}, '') FROM attempts INDEXED BY timeline
        WHERE variant = ? AND result IN ('won', 'lost')"""
    # The index, which leads with the id, is what puts the letters in order.
    return str(connection.execute(query, (variant.name,)).fetchone()[0] or "")


def _results(
    letters: str, groups: tuple[str, ...], wins: tuple[str, ...] = ("unassisted", "assisted")
) -> str:
    table = {
        ord(letter): (_WON if outcome in wins else _LOST) if group in groups else None
        for (group, outcome), letter in _LETTERS.items()
    }
    return letters.translate(table)


def _figures(results: str, best_seconds: float | None) -> Figures:
    played, won, streaks = len(results), results.count(_WON), results.split(_LOST)
    rate = won / played if played else 0.0
    return Figures(played, won, rate, len(streaks[-1]), max(map(len, streaks)), best_seconds)


def _best(connection: Connection, variant: Variant, group: str | None = None) -> float | None:
    within = f"AND ({_GROUP}) = {GROUPS.index(group)}" if group else ""
    query = f"SELECT seconds {_UNASSISTED_WINS} {within} ORDER BY seconds LIMIT 1"
    row = connection.execute(query, (variant.name,)).fetchone()
    return float(row[0]) if row else None


def _trend(results: str) -> list[float]:
    """A moving win rate, sampled evenly from the first game to the last."""
    points = min(len(results), CHART_POINTS)
    window = max(TREND_WINDOW, len(results) // CHART_POINTS)
    ends = (len(results) * point // points for point in range(1, points + 1))
    stretches = (results[max(0, end - window) : end] for end in ends)
    return [stretch.count(_WON) / len(stretch) for stretch in stretches]


def _winning_times(connection: Connection, variant: Variant) -> list[float]:
    query = f"""SELECT seconds FROM attempts INDEXED BY timeline
        WHERE variant = ? AND result = 'won' AND {_TIMED} ORDER BY id DESC LIMIT ?"""
    latest = connection.execute(query, (variant.name, CHART_POINTS)).fetchall()
    return [seconds for (seconds,) in reversed(latest)]
