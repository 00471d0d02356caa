"""Sting runs: the one under way, and the scores of those that are over."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any

from game.store import values
from game.store.database import Database

TOP_RUNS = 10

_COLUMNS = (
    "id, number, started, daily, untimed, score, deals, stings, longest_chain, initials, finished,"
    " seconds, state"
)
_PLACES = ", ".join("?" for _ in _COLUMNS.split(","))
_UPDATES = ", ".join(f"{name} = excluded.{name}" for name in _COLUMNS.split(", ")[1:])
_UPSERT = f"""INSERT INTO runs ({_COLUMNS}) VALUES ({_PLACES})
    ON CONFLICT (id) DO UPDATE SET {_UPDATES} WHERE finished = 0"""


@dataclass(frozen=True, slots=True)
class Run:
    """`deals` counts those cleared. `seconds` is the clock, and `state` whatever else resuming
    needs, as anything that JSON can hold."""

    number: int
    started: datetime
    daily: date | None = None
    untimed: bool = False
    score: int = 0
    deals: int = 0
    stings: int = 0
    longest_chain: int = 0
    initials: str = ""
    finished: bool = False
    seconds: float = 0
    state: Mapping[str, Any] = field(default_factory=dict)
    id: int | None = None


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, run: Run) -> Run:
        """A new run under way ends the one before at the score that it had. Finished is final."""
        if run.id is None:
            if not run.finished and (before := self.under_way()):
                self.save(replace(before, finished=True))
            run = replace(run, id=self._database.read(_new_id))
        row = _to_row(run)
        self._database.write(
            ("run", run.id), lambda db: db.execute(_UPSERT, row).rowcount > 0, run.finished
        )
        return run

    def save_clock(self, id: int, seconds: float) -> None:
        """Cheap enough to call several times a second."""
        statement = "UPDATE runs SET seconds = ? WHERE id = ? AND finished = 0"
        self._database.write_in_passing(
            ("run clock", id), lambda db: db.execute(statement, (seconds, id)).rowcount > 0
        )

    def set_initials(self, id: int, initials: str) -> None:
        if not values.are_initials(initials):
            raise ValueError(f"initials are at most {values.INITIALS} printable characters")
        statement = "UPDATE runs SET initials = ? WHERE id = ?"
        self._database.write(
            ("initials", id), lambda db: db.execute(statement, (initials, id)).rowcount > 0, True
        )

    def load(self, id: int) -> Run | None:
        return next(iter(self._find("id = ?", id)), None)

    def under_way(self) -> Run | None:
        return next(iter(self._find("finished = 0 ORDER BY id DESC")), None)

    def top(self, untimed: bool = False, daily: date | None = None) -> list[Run]:
        """The ten best, of all runs or of one date's. Of equal scores the earlier ranks higher."""
        test = "finished = 1 AND untimed = ? AND coalesce(daily = ?, ?)"
        day = values.write_day(daily)
        return self._find(
            f"{test} ORDER BY score DESC, id LIMIT ?", untimed, day, not day, TOP_RUNS
        )

    def finished(self) -> list[Run | None]:
        """Oldest first. None stands for one that cannot be read."""
        query = f"SELECT {_COLUMNS} FROM runs WHERE finished IS NOT 0 ORDER BY id"
        return list(map(_to_run, self._database.rows(query)))

    def _find(self, clauses: str, *parameters: Any) -> list[Run]:
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM runs WHERE {clauses}", *parameters)
        return [run for run in map(_to_run, rows) if run]


def _new_id(connection: Connection) -> int:
    return values.stamp_after(connection, "SELECT max(id) FROM runs")


def _to_row(run: Run) -> tuple[Any, ...]:
    return (
        run.id, run.number, values.write_moment(run.started), values.write_day(run.daily),
        run.untimed, run.score, run.deals, run.stings, run.longest_chain, run.initials,
        run.finished, max(run.seconds, 0), json.dumps(dict(run.state)),
    )  # fmt: skip


def _to_run(row: tuple[Any, ...]) -> Run | None:
    id_, number, started, daily, untimed, *counts, initials, finished, seconds, state = row
    try:
        moment, day, state = values.read_moment(started), values.read_day(daily), json.loads(state)
    except (TypeError, ValueError, RecursionError):
        return None
    if not (
        all(map(values.is_count, (number, *counts)))
        and isinstance(seconds, float)
        and abs(seconds) <= values.MAX_SECONDS
        and isinstance(state, dict)
    ):
        return None
    score, deals, stings, chain = counts
    initials = initials if values.are_initials(initials) else ""
    return Run(
        number, moment, day, bool(untimed), score, deals, stings, chain, initials, bool(finished),
        seconds, state, id_,
    )  # fmt: skip
