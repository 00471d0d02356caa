"""Trophies, derived from the records so that old games count. None is for mere numbers of games."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from game.rules import VARIANTS
from game.rules.levels import ANY, HARD, LEVELS
from game.store import stats
from game.store.daily import Dailies, DailyMark
from game.store.progress import Kind
from game.store.values import is_count

SWIFT_SECONDS = 180
LESSONS = 6


@dataclass(frozen=True, slots=True)
class Trophy:
    """`back` and `theme` name the card back and the table that it unlocks, if any."""

    id: str
    need: int = 1
    back: str = ""
    theme: str = ""


@dataclass(frozen=True, slots=True)
class Achievement:
    """How far the player is toward a trophy. `have` never passes its `need`."""

    trophy: Trophy
    have: int

    @property
    def earned(self) -> bool:
        return self.have == self.trophy.need


def variant_trophy(name: str) -> str:
    return f"win-{name}"


TROPHIES = (
    *(Trophy(variant_trophy(name)) for name in VARIANTS),
    Trophy("unaided"),
    Trophy("flawless"),
    Trophy("climber", len(LEVELS), theme="lagoon"),
    Trophy("flawless-hard", back="gold"),
    Trophy("all-rounder", len(VARIANTS), theme="aurora"),
    Trophy("chain", 8),
    Trophy("long-chain", 12, back="starlight"),
    Trophy("high-score", 20_000),
    Trophy("swift"),
    Trophy("streak", 5),
    Trophy("wild"),
    Trophy("comeback"),
    Trophy("daily-week", 7, back="sunrise"),
    Trophy("daily-month", 30, theme="moonlight"),
    Trophy("sting-survivor", 3),
    Trophy("sting-master", 8, theme="ember"),
    Trophy("sting-untouched", 3, back="venom"),
    Trophy("scholar", LESSONS),
    Trophy("sharp-eye", 25, back="knotwork"),
    Trophy("wiser", 5),
)

_UNAIDED = "FROM attempts INDEXED BY wins WHERE result = 'won' AND assisted = 0"
_COMEBACK = """SELECT 1 FROM attempts AS win INDEXED BY deals WHERE result = 'won' AND EXISTS (
    SELECT 1 FROM attempts INDEXED BY deals WHERE variant = win.variant AND number = win.number
    AND result = 'lost' AND finished < win.finished) LIMIT 1"""


def achievements(connection: Connection, dailies: list[Dailies]) -> list[Achievement]:
    """One for each of TROPHIES, in order. `dailies` has each variant's."""
    have = _from_attempts(connection) | _from_dailies(dailies) | _from_other_modes(connection)
    return [Achievement(trophy, min(have[trophy.id], trophy.need)) for trophy in TROPHIES]


def _from_attempts(connection: Connection) -> dict[str, int]:
    def found(query: str, *values: Any) -> bool:
        return connection.execute(f"{query} LIMIT 1", values).fetchone() is not None

    query = f"""SELECT level, variant, max(flawless = 1), max(longest_chain), max(score)
        {_UNAIDED} GROUP BY level, variant"""
    groups = [row for row in connection.execute(query) if row[1] in VARIANTS]
    levels = {level for level, *_ in groups}
    flawless_levels = {level for level, _, flawless, *_ in groups if flawless}
    chain = max((chain for *_, chain, _ in groups if is_count(chain)), default=0)
    times = (stats.best_time(connection, variant) for variant in VARIANTS.values())
    won = "SELECT 1 FROM attempts INDEXED BY deals WHERE variant = ? AND result = 'won'"
    return {variant_trophy(name): int(found(won, name)) for name in VARIANTS} | {
        "unaided": len(groups),
        "flawless": len(flawless_levels),
        "climber": len(levels & set(LEVELS)),
        "flawless-hard": int(HARD in flawless_levels),
        "all-rounder": sum(level == HARD for level, *_ in groups),
        "chain": chain,
        "long-chain": chain,
        "high-score": max((score for *_, score in groups if is_count(score)), default=0),
        "swift": sum(seconds is not None and seconds < SWIFT_SECONDS for seconds in times),
        "streak": max(stats.best_unassisted_streak(connection, each) for each in VARIANTS.values()),
        "wild": int(ANY in levels),
        "comeback": len(connection.execute(_COMEBACK).fetchall()),
    }


def _from_dailies(dailies: list[Dailies]) -> dict[str, int]:
    days = {
        day for each in dailies for day, mark in each.marks.items() if mark is DailyMark.ON_THE_DAY
    }
    return {"daily-week": max(each.best_streak for each in dailies), "daily-month": len(days)}


def _from_other_modes(connection: Connection) -> dict[str, int]:
    def number(query: str, *values: Any) -> int:
        (found,) = connection.execute(query, values).fetchone()
        return int(found) if is_count(found) else 0

    cleared = "SELECT max(deals) FROM runs WHERE typeof(deals) = 'integer'"
    solved = "SELECT count(*) FROM progress WHERE solved = 1 AND kind = ?"
    return dict.fromkeys(("sting-survivor", "sting-master"), number(cleared)) | {
        "sting-untouched": number(f"{cleared} AND finished = 1 AND stings = 0"),
        "scholar": number(solved, Kind.LESSON.value),
        "sharp-eye": number(f"{solved} AND first_try = 1", Kind.PUZZLE.value),
        "wiser": number(solved, Kind.MISTAKE.value),
    }
