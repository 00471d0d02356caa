"""Stored runs: each one's log, and the figures that the lists of runs show."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from datetime import date, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple, Self

from game.modes.sting.boards import daily_run
from game.modes.sting.head_start import read_head_start
from game.modes.sting.run import Act, LogEntry, Run
from game.modes.sting.standing import LIVES
from game.play.session import Session, Stake
from game.rules import Game
from game.store import values
from game.store.database import Database

TOP_RUNS = 10


@dataclass(frozen=True, slots=True)
class RunRecord:
    """A row of the table `runs`. The figures repeat what the `log` comes to, for lists.

    `deals` counts the boards cleared, and `played` the milliseconds for which the clock has run.
    A run that ended in data format 2 has no log. One that was then under way has a `head_start`.
    """

    number: int
    started: datetime
    daily: date | None = None
    untimed: bool = False
    score: int = 0
    deals: int = 0
    stings: int = 0
    longest_chain: int = 0
    lives: int = LIVES
    played: int = 0
    won: bool = False
    finished: bool = False
    initials: str = ""
    log: str | None = "[]"
    head_start: str | None = None
    id: int | None = None
    ranked: bool = True

    @property
    def old(self) -> bool:
        """Whether it was played by the rules of data format 2."""
        return self.log is None

    def start(self) -> Run:
        head_start = read_head_start(self.head_start) if self.head_start else None
        return Run.start(self.number, self.untimed, head_start)

    def replayed(self) -> Run:
        return self.start().replay(_entries(self.log or "[]"))

    def of(self, run: Run) -> Self:
        """The record brought up to date with the run."""
        standing = run.standing
        return replace(
            self,
            score=standing.score,
            deals=run.cleared,
            stings=standing.stings,
            longest_chain=standing.longest_chain,
            lives=standing.lives,
            played=max(self.played, run.ms),
            won=standing.won,
            finished=run.ending is not None,
            log=json.dumps(run.log, separators=(",", ":")),
        )


_STORED = [each.name for each in fields(RunRecord)][:-1]
_UPSERT = f"""INSERT INTO runs ({", ".join(_STORED)}) VALUES ({", ".join("?" * len(_STORED))})
    ON CONFLICT (id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _STORED)}
    WHERE finished = 0"""
# Only the first run of a number is ranked, since a later one knows the boards.
_RANKED = """(log IS NOT NULL AND NOT EXISTS (SELECT 1 FROM runs AS earlier
    WHERE earlier.number = runs.number AND earlier.id < runs.id AND earlier.log IS NOT NULL))"""
_SELECT = f"SELECT {', '.join(_STORED)}, {_RANKED} FROM runs WHERE"


class RunFigures(NamedTuple):
    """Of the finished runs against the clock, old ones aside. The score is of ranked runs."""

    played: int
    won: int
    most_boards: int
    best_score: int


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def new(self, number: int, untimed: bool, now: datetime, today: date) -> RunRecord:
        """A run that is not stored yet."""
        daily = today if number == daily_run(today) else None
        return RunRecord(number, now, daily, untimed, ranked=self.first_of(number) is None)

    def save(self, record: RunRecord) -> RunRecord:
        """One write. A run that is finished is never written over."""
        if record.id is None:
            record = replace(record, id=self._database.read(_new_id))
        number, started, daily, *rest = (getattr(record, name) for name in _STORED)
        row = number, values.write_moment(started), values.write_day(daily), *rest
        self._database.execute(("run", record.id), _UPSERT, *row, backup=record.finished)
        return record

    def save_clock(self, id: int, played: int) -> None:
        """Cheap enough to call several times a second."""
        statement = "UPDATE runs SET played = ? WHERE id = ? AND finished = 0"
        self._database.write_in_passing(
            ("run clock", id), lambda db: db.execute(statement, (played, id)).rowcount > 0
        )

    def set_initials(self, id: int, initials: str) -> None:
        statement = "UPDATE runs SET initials = ? WHERE id = ?"
        self._database.execute(("initials", id), statement, initials, id, backup=True)

    def give_up(self, record: RunRecord) -> None:
        run = record.replayed()
        if not run.ending:
            run = run.after(LogEntry(max(run.ms, record.played), Act.GIVE_UP))
        self.save(record.of(run))

    def under_way(self) -> RunRecord | None:
        return next(iter(self._find("finished = 0 ORDER BY id DESC")), None)

    def first_of(self, number: int) -> RunRecord | None:
        """The run of that number that is ranked, finished or not."""
        return next(iter(self._find(f"number = ? AND {_RANKED}", number)), None)

    def top(self, untimed: bool = False, old: bool = False) -> list[RunRecord]:
        """The ten best ranked runs, or old ones. Of equal scores the earlier ranks higher."""
        test = f"finished = 1 AND untimed = ? AND {'log IS NULL' if old else _RANKED}"
        return self._find(f"{test} ORDER BY score DESC, id LIMIT ?", untimed, TOP_RUNS)

    def is_furthest(self, record: RunRecord) -> bool:
        """Whether the run cleared more boards than each earlier one, of which there is one."""
        query = "SELECT max(deals) < ? FROM runs WHERE id < ? AND untimed = ? AND log IS NOT NULL"
        return self._database.rows(query, record.deals, record.id, record.untimed) == [(1,)]

    def finished(self) -> list[RunRecord | None]:
        """Oldest first. None stands for one that cannot be read."""
        return list(map(_record, self._database.rows(f"{_SELECT} finished IS NOT 0 ORDER BY id")))

    def figures(self) -> RunFigures:
        query = """SELECT count(*), sum(won = 1), max(deals) FROM runs
            WHERE finished = 1 AND untimed = 0 AND log IS NOT NULL"""
        (row,) = self._database.rows(query)
        played, won, boards = (each if values.is_count(each) else 0 for each in row)
        return RunFigures(played, won, boards, next((run.score for run in self.top()), 0))

    def boards_by_day(self) -> dict[date, int]:
        """The most boards cleared in each date's run, whenever and however it was played."""
        query = "SELECT number, max(deals) FROM runs WHERE log IS NOT NULL GROUP BY number"
        found = {}
        for number, boards in self._database.rows(query):
            with suppress(TypeError, ValueError, OverflowError):
                found[date(number // 10_000, number // 100 % 100, number % 100)] = int(boards)
        return found

    def _find(self, clauses: str, *parameters: Any) -> list[RunRecord]:
        rows = self._database.rows(f"{_SELECT} {clauses}", *parameters)
        return [record for record in map(_record, rows) if record]


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    """No board of the run under way gets help, wherever it is opened and however far played."""
    record = Runs(session.store.database).under_way()
    if record and record.start().holds(game.positions[0]):
        yield Stake(None, under_way=True)


def _new_id(connection: Connection) -> int:
    return values.next_stamp(connection.execute("SELECT max(id) FROM runs").fetchone()[0])


def _entries(log: str) -> Iterator[LogEntry]:
    """The entries of a log, as far as they can be read."""
    try:
        for ms, act, what in json.loads(log):
            yield LogEntry(int(ms), Act(act), str(what))
    except (TypeError, ValueError, OverflowError, RecursionError):
        return


def _record(row: tuple[Any, ...]) -> RunRecord | None:
    number, started, daily, untimed, *counts, won, finished, initials, log, start, id_, ranked = row
    try:
        moment, day = values.read_moment(started), values.read_day(daily)
    except ValueError:
        return None
    texts = all(isinstance(each, str | None) for each in (log, start))
    if not (texts and all(map(values.is_count, (number, *counts)))):
        return None
    score, deals, stings, longest_chain, lives, played = counts
    initials = initials if values.are_initials(initials) else ""
    return RunRecord(
        number, moment, day, bool(untimed), score, deals, stings, longest_chain, lives, played,
        bool(won), bool(finished), initials, log, start, id_, bool(ranked),
    )  # fmt: skip
