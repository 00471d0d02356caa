"""How far the player has come with puzzles, lessons and their own mistakes."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from game.store import values
from game.store.database import Database

_UPSERT = """INSERT INTO progress (kind, id, tries, solved, first_try, moment)
    VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (kind, id) DO UPDATE SET tries = excluded.tries,
    solved = excluded.solved, first_try = excluded.first_try, moment = excluded.moment"""


class Kind(StrEnum):
    PUZZLE = "puzzle"
    LESSON = "lesson"
    MISTAKE = "mistake"


@dataclass(frozen=True, slots=True)
class Standing:
    """`when` is the moment it was solved, or else last tried."""

    tries: int
    solved: bool
    first_try: bool
    when: datetime


class ProgressRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record_try(self, kind: Kind, id: str, solved: bool, when: datetime) -> Standing:
        """The first right answer is final: playing it again changes nothing."""
        before = self.of(kind, id)
        if before and before.solved:
            return before
        tries = before.tries + 1 if before else 1
        after = Standing(tries, solved, solved and tries == 1, when)
        row = (kind.value, id, tries, solved, after.first_try, values.write_moment(when))
        self._database.write((kind, id), lambda db: db.execute(_UPSERT, row).rowcount > 0, solved)
        return after

    def of(self, kind: Kind, id: str) -> Standing | None:
        return self._find("kind = ? AND id = ?", kind.value, id).get(id)

    def all(self, kind: Kind) -> dict[str, Standing]:
        """Those that have been tried, by id."""
        return self._find("kind = ?", kind.value)

    def _find(self, test: str, *parameters: Any) -> dict[str, Standing]:
        query = f"SELECT id, tries, solved, first_try, moment FROM progress WHERE {test}"
        found = {}
        for id_, tries, solved, first_try, moment in self._database.rows(query, *parameters):
            with suppress(ValueError):
                if values.is_count(tries):
                    when = values.read_moment(moment)
                    found[str(id_)] = Standing(tries, solved == 1, first_try == 1, when)
        return found
