"""Trophies: progress toward each is worked out from the records, and what is earned is stored."""

from collections.abc import Collection, Mapping
from sqlite3 import Connection
from typing import NamedTuple

from game.rules import VARIANTS
from game.rules.levels import ANY, HARD, LEVELS
from game.store import stats
from game.store.daily import Dailies, DailyMark
from game.store.database import Database
from game.store.progress import ProgressKind
from game.store.values import is_count

SWIFT_SECONDS = 180


class Trophy(NamedTuple):
    """A goal that takes `need` of something. It may unlock a card `back` or a table `theme`."""

    id: str
    need: int = 1
    back: str = ""
    theme: str = ""


class Achievement(NamedTuple):
    """How far the player is toward a trophy. `have` never passes its `need`."""

    trophy: Trophy
    have: int

    @property
    def earned(self) -> bool:
        return self.have == self.trophy.need


def variant_trophy(name: str) -> str:
    return f"win-{name}"


_FIRST_WINS = (
    *(Trophy(variant_trophy(name)) for name in VARIANTS),
    Trophy("unaided"),
    Trophy("flawless"),
    Trophy("climber", len(LEVELS), theme="lagoon"),
    Trophy("flawless-hard", back="gold"),
)
_FEATS = (
    Trophy("all-rounder", len(VARIANTS), theme="aurora"),
    Trophy("chain", 8),
    Trophy("long-chain", 12, back="starlight"),
    Trophy("high-score", 20_000),
    Trophy("swift"),
    Trophy("streak", 5),
    Trophy("wild"),
    Trophy("comeback"),
)
TODAY_SHELF = (
    Trophy("daily-week", 7, back="sunrise"),
    Trophy("daily-month", 30, theme="moonlight"),
    Trophy("daily-hundred", 100),
    Trophy("full-days", 30),
    Trophy("gold-month"),
    Trophy("twelve-months", 12),
)
JOURNEY_SHELF = (
    Trophy("scholar", 6),
    Trophy("first-land"),
    Trophy("wiser", 5),
    Trophy("sharp-eye", 25, back="knotwork"),
    Trophy("at-par", 50),
    Trophy("last-land", 5),
    Trophy("journey-stars", 300),
)
STING_SHELF = (
    Trophy("sting-survivor", 3),
    Trophy("sting-untouched", 3, back="venom"),
    Trophy("sting-master", 8, theme="ember"),
    Trophy("sting-won"),
    Trophy("sting-perfect"),
    Trophy("sting-days", 10),
    Trophy("sting-champion", 25),
)
# The rows of the cabinet.
SHELVES = _FIRST_WINS, _FEATS, TODAY_SHELF, JOURNEY_SHELF, STING_SHELF
TROPHIES = tuple(trophy for shelf in SHELVES for trophy in shelf)

_WINS = "FROM attempts INDEXED BY wins WHERE result = 'won'"
_UNAIDED = f"{_WINS} AND assisted = 0"
_TIMED_RUNS = "FROM runs WHERE untimed = 0"
_SOLVED = "SELECT count(*) FROM progress WHERE solved = 1"
# Each query finds how far the player has come toward a trophy. No row means not at all.
_PROGRESS = {
    **{variant_trophy(name): f"SELECT 1 {_WINS} AND variant = '{name}'" for name in VARIANTS},
    "unaided": f"SELECT 1 {_UNAIDED}",
    "flawless": f"SELECT 1 {_UNAIDED} AND flawless = 1",
    "climber": f"SELECT count(DISTINCT level) {_UNAIDED} AND level IN {LEVELS}",
    "flawless-hard": f"SELECT 1 {_UNAIDED} AND level = '{HARD}' AND flawless = 1",
    "all-rounder": f"SELECT count(DISTINCT variant) {_UNAIDED} AND level = '{HARD}'",
    **dict.fromkeys(("chain", "long-chain"), f"SELECT max(longest_chain) {_UNAIDED}"),
    "high-score": f"SELECT max(score) {_UNAIDED}",
    "swift": f"""SELECT 1 FROM attempts INDEXED BY best_times
        WHERE result = 'won' AND assisted = 0 AND seconds < {SWIFT_SECONDS}""",
    "wild": f"SELECT 1 {_UNAIDED} AND level = '{ANY}'",
    "comeback": """SELECT 1 FROM attempts AS win INDEXED BY deals WHERE result = 'won' AND EXISTS (
        SELECT 1 FROM attempts INDEXED BY deals WHERE variant = win.variant AND number = win.number
        AND result = 'lost' AND finished < win.finished)""",
    **dict.fromkeys(("sting-survivor", "sting-master"), f"SELECT max(deals) {_TIMED_RUNS}"),
    "sting-untouched": f"SELECT max(deals) {_TIMED_RUNS} AND finished = 1 AND stings = 0",
    "sting-won": f"SELECT 1 {_TIMED_RUNS} AND won = 1",
    "sting-perfect": f"SELECT 1 {_TIMED_RUNS} AND won = 1 AND finished = 1 AND stings = 0",
    "sting-days": f"SELECT count(DISTINCT daily) {_TIMED_RUNS} AND won = 1",
    "sting-champion": f"SELECT count(DISTINCT number) {_TIMED_RUNS} AND won = 1",
    "scholar": f"{_SOLVED} AND kind = '{ProgressKind.LESSON}'",
    "sharp-eye": f"{_SOLVED} AND kind = '{ProgressKind.PUZZLE}' AND first_try = 1",
    "wiser": f"{_SOLVED} AND kind = '{ProgressKind.MISTAKE}'",
}


class Earned:
    """The ids of the trophies and badges that the player has earned. None is ever taken away."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self) -> set[str]:
        return {str(id_) for (id_,) in self._database.rows("SELECT id FROM earned")}

    def add(self, *ids: str) -> None:
        statement = "INSERT OR IGNORE INTO earned (id) VALUES (?)"
        with self._database.transaction():
            for id_ in ids:
                self._database.execute(("earned", id_), statement, id_, backup=True)


def achievements(
    connection: Connection,
    dailies: list[Dailies],
    earned: Collection[str],
    measured: Mapping[str, int],
) -> list[Achievement]:
    """One for each of TROPHIES, in order. `dailies` has each variant's."""

    def have(trophy: Trophy) -> int:
        if trophy.id in earned:
            return trophy.need
        return measured.get(trophy.id) or _progress(connection, trophy.id, dailies)

    return [Achievement(trophy, min(have(trophy), trophy.need)) for trophy in TROPHIES]


def _progress(connection: Connection, id_: str, dailies: list[Dailies]) -> int:
    match id_:
        case "streak":
            return max(stats.best_unassisted_streak(connection, each) for each in VARIANTS.values())
        case "daily-week":
            return max(each.best_streak for each in dailies)
        case "daily-month" | "daily-hundred":
            marks = (pair for each in dailies for pair in each.marks.items())
            return len({day for day, mark in marks if mark is DailyMark.ON_THE_DAY})
    row = connection.execute(f"{_PROGRESS[id_]} LIMIT 1").fetchone() if id_ in _PROGRESS else None
    return int(row[0]) if row and is_count(row[0]) else 0
