"""Losing moves with their blame, from attempts and runs. The mistakes come back as puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from sqlite3 import Connection
from typing import Any

from game.rules import Game, format_game, parse_game
from game.store.database import Database
from game.store.files import Change
from game.store.progress import ProgressKind

MISTAKE, LUCK = BLAMES = ("mistake", "luck")
ATTEMPT, RUN = "attempt", "run"

_ID_DIGITS = 10
_MISTAKES = f"""SELECT puzzle, game, max(owner) AS latest, coalesce(solved, 0) = 1 AS done
    FROM slips INDEXED BY mistakes
    LEFT JOIN progress ON kind = '{ProgressKind.MISTAKE}' AND id = puzzle
    WHERE blame = '{MISTAKE}' GROUP BY puzzle HAVING coalesce(done = ?, 1)"""


@dataclass(frozen=True, slots=True)
class StoredLoss:
    """`game` ends in the losing move, and `blame` is "mistake" or "luck"."""

    game: Game
    blame: str


@dataclass(frozen=True, slots=True)
class Mistake:
    """`game` ends in the mistake. Tries at it are recorded under `id`, as ProgressKind.MISTAKE."""

    id: str
    game: Game
    solved: bool


class Slips:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_attempt(self, id: int) -> list[StoredLoss]:
        return self._of(ATTEMPT, id)

    def of_run(self, id: int) -> list[StoredLoss]:
        return self._of(RUN, id)

    def save_for_run(self, id: int, slips: Iterable[StoredLoss]) -> None:
        """All of the run's slips so far, in order."""
        self._database.write(("run slips", id), replacing(RUN, id, slips))

    def mistakes(self, limit: int, solved: bool | None = None) -> list[Mistake]:
        """Newest first, solved or not or both. One that was made twice is listed once."""
        query = f"{_MISTAKES} ORDER BY latest DESC, place LIMIT ?"
        return [
            Mistake(str(id_), game, bool(done))
            for id_, text, _, done in self._database.rows(query, solved, max(limit, 0))
            if (game := _read(text))
        ]

    def _of(self, source: str, owner: int) -> list[StoredLoss]:
        query = "SELECT game, blame FROM slips WHERE source = ? AND owner = ? ORDER BY place"
        rows = self._database.rows(query, source, owner)
        return [
            StoredLoss(game, blame)
            for text, blame in rows
            if blame in BLAMES and (game := _read(text))
        ]


def replacing(source: str, owner: int, slips: Iterable[StoredLoss]) -> Change:
    """The change that makes these the slips of one attempt or run."""
    rows = []
    for place, slip in enumerate(slips):
        if slip.blame not in BLAMES:
            raise ValueError(f"a slip's blame is {MISTAKE} or {LUCK}, not {slip.blame}")
        text = format_game(slip.game)
        puzzle = f"mine-{sha256(text.encode()).hexdigest()[:_ID_DIGITS]}"
        rows.append((source, owner, place, text, str(slip.blame), puzzle))

    def change(connection: Connection) -> bool:
        connection.execute("DELETE FROM slips WHERE source = ? AND owner = ?", (source, owner))
        columns = "source, owner, place, game, blame, puzzle"
        connection.executemany(f"INSERT INTO slips ({columns}) VALUES (?, ?, ?, ?, ?, ?)", rows)
        return True

    return change


def _read(text: Any) -> Game | None:
    try:
        game = parse_game(str(text))
    except ValueError:
        return None
    return game if game.cursor else None
