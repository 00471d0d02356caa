"""Saving, finding and listing attempts, and what is remembered of their deals."""

import json
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any, TypeVar, cast

from game.coach.audits import KnotCount
from game.rules import VARIANTS, Variant
from game.rules.deals import MAX_DEAL
from game.solver import catalogue
from game.store import losing_moves
from game.store.database import Database
from game.store.notices import BareNotice
from game.store.records import SELECT_ROWS, Attempt, Row, Summary, to_attempt, to_row, to_summary
from game.store.values import is_count, is_within, next_stamp, write_day

T = TypeVar("T")

_UPSERT = f"""
    INSERT INTO attempts ({", ".join(Row._fields)}, played, finished)
    VALUES ({", ".join(f":{name}" for name in Row._fields)}, :stamp, :finished)
    ON CONFLICT (id) DO UPDATE SET
        result = :result, seconds = :seconds, cursor = :cursor, assisted = :assisted,
        level = :level, daily = :daily, winnable = coalesce(:winnable, winnable), moves = :moves,
        undone = :undone, flawless = :flawless, score = :score, longest_chain = :longest_chain,
        played = CASE :result WHEN 'lost' THEN played ELSE :stamp END, finished = :finished
    WHERE result = 'playing'
"""
_LAST_STAMPS = """SELECT max(id) FROM attempts UNION ALL SELECT max(played) FROM attempts
    UNION ALL SELECT max(finished) FROM attempts WHERE variant = ? AND finished IS NOT NULL"""
_PLAYING = "INDEXED BY under_way WHERE result = 'playing'"
_DEAL = "WHERE variant = ? AND number = ?"


class AttemptRecords:
    """The counted games. What saving a move must know is kept in memory, so it reads nothing."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._epoch: int | None = None
        # Ids, and the order of playing and finishing, all come from this one rising number.
        self._last_stamp = 0
        # The variant and daily date of each attempt under way. No two may share both.
        self._slots: dict[int, tuple[str, str | None]] = {}
        self._helped: dict[tuple[Variant, int], bool] = {}
        self._derived: dict[Hashable, Any] = {}
        self._replays: dict[Row, Attempt | None] = {}
        # A won game may still be on the table after a reset, and saving must not bring it back.
        self._erased: set[int] = set()

    def save(self, attempt: Attempt) -> Attempt:
        """Store the attempt, and return it with its id, and assisted if its deal has had help.

        One under way becomes `current`, and gives up any other in its slot. Finished is final.
        """
        variant, number = attempt.game.variant, attempt.game.number
        if number is None:
            raise ValueError("a game from a set table is practice, and is not saved")
        self._catch_up()
        finished = attempt.result != "playing"
        id_ = attempt.id or self._new_stamp()
        assisted = attempt.assisted or self.is_helped(variant, number)
        # A daily that was pasted ahead of its date is played as a plain deal, but counts as itself.
        day = attempt.daily or (catalogue.daily_date(variant, number) if finished else None)
        attempt = attempt._replace(id=id_, assisted=assisted, daily=day)
        if id_ in self._slots or not self._is_final(id_):
            with self.database.transaction():
                self._update_slots(id_, variant, day, finished)
                row, stamp = to_row(attempt), self._new_stamp()
                self.database.write(id_, lambda db: write_row(db, row, stamp), finished)
        return attempt

    def save_clock(self, id: int, seconds: float) -> None:
        """For an attempt under way. Cheap enough to call several times a second."""
        statement = "UPDATE attempts SET seconds = ? WHERE id = ? AND result = 'playing'"
        self.database.write_in_passing(
            ("clock", id), lambda db: db.execute(statement, (seconds, id)).rowcount > 0
        )

    def give_up(self, id: int) -> None:
        """Count an attempt under way as a loss."""
        for row in self._rows("WHERE id = ? AND result = 'playing'", id):
            if attempt := self._resume(row):
                self.save(attempt._replace(result="lost"))

    def under_way(self) -> list[Attempt]:
        """At most one for each variant and one for each daily, last played first."""
        # Each is a replay, and all but one are as they were.
        rows, known = self._rows(f"{_PLAYING} ORDER BY played DESC"), self._replays
        self._replays = {row: known.get(row) or self._resume(row) for row in rows}
        return list(filter(None, self._replays.values()))

    def current(self) -> Attempt | None:
        """The attempt last played, if it is under way."""
        rows = self._rows("ORDER BY played DESC LIMIT 1")
        return self._resume(rows[0]) if rows and rows[0].result == "playing" else None

    def load(self, id: int) -> Attempt | None:
        """None if there is no such attempt, or it cannot be read."""
        return next(map(to_attempt, self._rows("WHERE id = ?", id)), None)

    def history_count(self, variant: Variant | None, result: str | None) -> int:
        matching, values = _matching(variant, result)
        return int(self.database.rows(f"SELECT count(*) {matching}", *values)[0][0])

    def history(
        self, variant: Variant | None, result: str | None, offset: int, limit: int
    ) -> list[Summary]:
        """Newest first. An unreadable row is left out, so a page can come up short."""
        # Skipping is done in the narrow index; only the page itself is read from the table.
        matching, values = _matching(variant, result)
        ids = f"SELECT id {matching} ORDER BY id DESC LIMIT ? OFFSET ?"
        rows = self._rows(f"WHERE id IN ({ids}) ORDER BY id DESC", *values, max(limit, 0), offset)
        return list(filter(None, map(to_summary, rows)))

    def unaudited(self, limit: int) -> list[Attempt]:
        """Finished attempts that the coach has yet to go through, last finished first."""
        waiting = """INDEXED BY unaudited WHERE finished IS NOT NULL AND audited IS NULL
            ORDER BY finished DESC LIMIT ?"""
        while True:
            found = {row.id: _auditable(row) for row in self._rows(waiting, max(limit, 0))}
            if all(found.values()):
                return list(filter(None, found.values()))
            for id_ in (id_ for id_, attempt in found.items() if not attempt):
                self.save_audit(id_, (), None)

    def save_audit(
        self,
        id: int,
        found: Iterable[losing_moves.StoredLoss],
        flawless: bool | None,
        knots: Iterable[KnotCount] = (),
    ) -> None:
        """Store what the coach found in a finished attempt.

        `flawless` is None if the audit could not tell. It cannot become true where the attempt's
        undone lines are not known.
        """
        write_losses = losing_moves.replacing(losing_moves.ATTEMPT, id, found)
        write_knots = losing_moves.counting(id, knots)
        statement = """UPDATE attempts SET audited = 1,
            flawless = CASE WHEN ? AND undone IS NULL THEN flawless ELSE ? END
            WHERE id = ? AND finished IS NOT NULL"""

        def change(db: Connection) -> bool:
            audited = db.execute(statement, (flawless, flawless, id)).rowcount > 0
            return audited and write_losses(db) and write_knots(db)

        self._derived.clear()
        self.database.write(("audit", id), change)

    def mark_helped(self, variant: Variant, number: int) -> None:
        """Every later win of this deal is assisted, also in an attempt that is under way."""
        deal = variant.name, number

        def change(db: Connection) -> bool:
            db.execute(f"UPDATE attempts SET assisted = 1 {_DEAL} AND result = 'playing'", deal)
            return db.execute("INSERT OR IGNORE INTO helped VALUES (?, ?)", deal).rowcount > 0

        self.database.write(("help", *deal), change)
        self._helped[variant, number] = True

    def is_helped(self, variant: Variant, number: int) -> bool:
        self._catch_up()
        if (variant, number) not in self._helped:
            found = self.database.rows(f"SELECT 1 FROM helped {_DEAL}", variant.name, number)
            self._helped[variant, number] = bool(found)
        return self._helped[variant, number]

    def helped_numbers(self, variant: Variant) -> set[int]:
        return self._numbers_in("helped", variant)

    def played_numbers(self, variant: Variant) -> set[int]:
        """The deals that are not new to the player: those with an attempt, or with help."""
        return self._numbers_in("attempts", variant) | self.helped_numbers(variant)

    def best_score(self, variant: Variant, number: int) -> int | None:
        """Of the deal's unassisted wins."""
        query = f"""SELECT max(score) FROM attempts INDEXED BY deals {_DEAL}
            AND result = 'won' AND assisted = 0 AND typeof(score) = 'integer'"""
        return cast(int | None, self.database.rows(query, variant.name, number)[0][0])

    def undecided_losses(self, limit: int) -> list[tuple[Variant, int]]:
        """Lost shuffles that the solver has yet to judge, newest first."""
        query = """SELECT DISTINCT variant, number FROM attempts AS loss INDEXED BY undecided
            WHERE result = 'lost' AND level = 'any' AND winnable IS NULL AND NOT EXISTS
                (SELECT 1 FROM undecidable WHERE variant = loss.variant AND number = loss.number)
            ORDER BY id DESC LIMIT ?"""
        return [
            (VARIANTS[name], number)
            for name, number in self.database.rows(query, limit)
            if name in VARIANTS and is_within(number, int, MAX_DEAL)
        ]

    def set_winnable(self, variant: Variant, number: int, winnable: bool | None) -> None:
        """None is for a deal that the solver gave up on: it is not asked about again."""
        deal = variant.name, number
        key = ("verdict", *deal)
        if winnable is None:
            self.database.execute(key, "INSERT OR IGNORE INTO undecidable VALUES (?, ?)", *deal)
        else:
            self.database.execute(key, f"UPDATE attempts SET winnable = ? {_DEAL}", winnable, *deal)

    def _derive(self, key: Hashable, query: Callable[[Connection], T]) -> T:
        """The query's answer, which is kept until an attempt starts, finishes or is audited."""
        self._catch_up()
        if key not in self._derived:
            self._derived[key] = self.database.read(query)
        return cast(T, self._derived[key])

    def _catch_up(self) -> None:
        """Reload what is kept in memory, if the database has changed other than by our writes."""
        if self._epoch == self.database.epoch:
            return
        self._epoch, self._helped, self._derived = self.database.epoch, {}, {}
        stamps = [stamp for name in VARIANTS for (stamp,) in self.database.rows(_LAST_STAMPS, name)]
        self._last_stamp = max([self._last_stamp, *filter(is_count, stamps)])
        self._slots = {row.id: (row.variant, row.daily) for row in self._rows(_PLAYING)}

    def _is_final(self, id_: int) -> bool:
        return id_ in self._erased or bool(self._rows("WHERE id = ? AND result != 'playing'", id_))

    def _new_stamp(self) -> int:
        self._last_stamp = next_stamp(self._last_stamp)
        return self._last_stamp

    def _update_slots(self, id_: int, variant: Variant, day: date | None, finished: bool) -> None:
        slot = variant.name, write_day(day)
        if finished:
            self._slots.pop(id_, None)
        elif self._slots.get(id_) == slot:
            return
        else:
            for other in [other for other, taken in self._slots.items() if taken == slot]:
                self.give_up(other)
            self._slots[id_] = slot
        self._derived.clear()

    def _resume(self, row: Row) -> Attempt | None:
        """The row's attempt.

        One that cannot be read is marked so, and is neither listed nor counted.
        """
        if (attempt := to_attempt(row)) is None:
            statement = "UPDATE attempts SET result = 'unreadable' WHERE id = ?"
            self.database.execute(row.id, statement, row.id)
            self.database.tell(BareNotice.UNREADABLE_GAME)
        return attempt

    def _numbers_in(self, table: str, variant: Variant) -> set[int]:
        # One long value is several times quicker to fetch than a row for each number.
        query = f"""SELECT json_group_array(number) FROM {table}
            WHERE variant = ? AND typeof(number) = 'integer'"""
        return set(json.loads(self.database.rows(query, variant.name)[0][0]))

    def _rows(self, clauses: str, *values: Any) -> list[Row]:
        return list(map(Row._make, self.database.rows(f"{SELECT_ROWS} {clauses}", *values)))


def write_row(connection: Connection, row: Row, stamp: int) -> bool:
    """False if that attempt is finished already."""
    finished = None if row.result == "playing" else stamp
    values = row._asdict() | {"stamp": stamp, "finished": finished}
    return connection.execute(_UPSERT, values).rowcount > 0


def erase_finished(connection: Connection) -> bool:
    # Emptying the table and putting a few rows back is far quicker than deleting row by row.
    kept = connection.execute(f"SELECT * FROM attempts {_PLAYING}").fetchall()
    connection.execute("DELETE FROM attempts")
    for row in kept:
        connection.execute(f"INSERT INTO attempts VALUES ({', '.join('?' * len(row))})", row)
    return True


def _matching(variant: Variant | None, result: str | None) -> tuple[str, list[str]]:
    test, values = ("result = ?", [result]) if result else ("result != 'unreadable'", [])
    if variant:
        test, values = f"{test} AND variant = ?", [*values, variant.name]
    return f"FROM attempts INDEXED BY timeline WHERE {test}", values


def _auditable(row: Row) -> Attempt | None:
    """The row's attempt, or None unless all of its lines replay."""
    with suppress(ValueError):
        if attempt := to_attempt(row):
            for line in attempt.undone or ():
                attempt.game.at(0).play(*line)
            return attempt
    return None
