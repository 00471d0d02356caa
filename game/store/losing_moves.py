"""The losing moves of attempts and runs, with their blame. Small knots come back as puzzles."""

from collections.abc import Iterable
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from game.coach import Blame
from game.coach.audits import KnotCount
from game.rules import Game, format_game
from game.store.culprits import culprit_of, read_game
from game.store.database import Database
from game.store.files import DataChange
from game.store.progress import ProgressKind

ATTEMPT, RUN = "attempt", "run"

_ID_DIGITS = 10
# A deal's number gives the same shuffle in every variant, so any game of it would be given away.
_MISTAKES = f"""WITH rings AS (
        SELECT puzzle, game, owner, place, culprit, coalesce(solved, 0) = 1 AS solved
        FROM losing_moves LEFT JOIN progress ON kind = '{ProgressKind.MISTAKE}' AND id = puzzle
        WHERE culprit IS NOT NULL
            AND NOT (source = '{RUN}' AND owner IN (SELECT id FROM runs
                WHERE number IN (SELECT number FROM runs WHERE finished = 0)))
            AND NOT EXISTS (SELECT 1 FROM attempts
                WHERE result = 'playing' AND attempts.number = losing_moves.number)),
    culprits AS (SELECT min(puzzle) AS puzzle, max(owner) AS latest, max(solved) AS done
        FROM rings GROUP BY culprit)
    SELECT puzzle, game FROM culprits JOIN rings USING (puzzle)
    WHERE NOT done GROUP BY puzzle ORDER BY latest DESC, min(place) LIMIT ?"""


class StoredLoss(NamedTuple):
    """A losing move and its blame. `game` ends in that move."""

    game: Game
    blame: Blame


class Mistake(NamedTuple):
    """A blunder to put right, as a puzzle. `game` ends in it, and tries are recorded under `id`."""

    id: str
    game: Game


class LosingMoves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_attempt(self, id: int) -> list[StoredLoss]:
        return self._of(ATTEMPT, id)

    def of_run(self, id: int) -> list[StoredLoss]:
        return self._of(RUN, id)

    def save_for_run(self, id: int, losses: Iterable[StoredLoss]) -> None:
        """All of the run's losing moves so far, in order."""
        self._database.write(("run losses", id), replacing(RUN, id, losses))

    def mistakes(self, limit: int) -> list[Mistake]:
        """The blunders that tied a ring and are not yet put right, newest first.

        Each card of a deal is listed once, and nothing of a deal or a run that is under way.
        """
        return [
            Mistake(str(id_), game)
            for id_, text in self._database.rows(_MISTAKES, max(limit, 0))
            if (game := read_game(text))
        ]

    def _of(self, source: str, owner: int) -> list[StoredLoss]:
        query = "SELECT game, blame FROM losing_moves WHERE source = ? AND owner = ? ORDER BY place"
        return [
            StoredLoss(game, Blame(blame))
            for text, blame in self._database.rows(query, source, owner)
            if blame in list(Blame) and (game := read_game(text))
        ]


def replacing(source: str, owner: int, losses: Iterable[StoredLoss]) -> DataChange:
    """The change that makes these the losing moves of one attempt or run."""
    rows = []
    for place, loss in enumerate(losses):
        game, blame, text = loss.game, Blame(loss.blame), format_game(loss.game)
        puzzle = f"mine-{sha256(text.encode()).hexdigest()[:_ID_DIGITS]}"
        culprit = culprit_of(game) if blame is Blame.BLUNDER else None
        rows.append((source, owner, place, text, blame.value, puzzle, game.number, culprit))

    def change(db: Connection) -> bool:
        db.execute("DELETE FROM losing_moves WHERE source = ? AND owner = ?", (source, owner))
        db.executemany("INSERT INTO losing_moves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        return True

    return change


def counting(attempt: int, knots: Iterable[KnotCount]) -> DataChange:
    """The change that makes these the knots that were on offer in an attempt."""
    rows = [(attempt, pattern.value, offered, tied) for pattern, offered, tied in knots]

    def change(db: Connection) -> bool:
        db.execute("DELETE FROM knots WHERE attempt = ?", (attempt,))
        db.executemany("INSERT INTO knots VALUES (?, ?, ?, ?)", rows)
        return True

    return change
