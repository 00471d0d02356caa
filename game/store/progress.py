"""How far the player has come with lessons, puzzles, challenges and their own mistakes."""

from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, Self

from game.store import values
from game.store.database import Database

MOST_STARS = 3

_COLUMNS = "id, tries, solved, first_try, moment, stars, helped, moves"
_REPLACE = f"REPLACE INTO progress (kind, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


class ProgressKind(StrEnum):
    PUZZLE = "puzzle"
    LESSON = "lesson"
    MISTAKE = "mistake"
    CHALLENGE = "challenge"
    # The whole deal that ends a land of the Journey.
    DEAL = "deal"


class StepStanding(NamedTuple):
    """What the player has achieved at one lesson, puzzle, challenge or deal.

    `when` is the moment of its best result, or else of the last try. `stars` never falls. `moves`
    holds a whole deal that is under way.
    """

    tries: int
    solved: bool
    first_try: bool
    when: datetime
    stars: int = 0
    helped: bool = False
    moves: str = ""

    @classmethod
    def untried(cls, when: datetime) -> Self:
        return cls(0, False, False, when)


class ProgressRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record_try(self, kind: ProgressKind, id: str, solved: bool, when: datetime) -> StepStanding:
        """Count a try. Once one is right, later ones change nothing.

        A puzzle earns its star if the first try is right and had no help.
        """
        before = self._or_blank(kind, id, when)
        if before.solved:
            return before
        first_try = solved and not before.tries and not before.helped
        stars = int(first_try and kind is ProgressKind.PUZZLE)
        after = StepStanding(before.tries + 1, solved, first_try, when, stars, before.helped)
        return self._put(kind, id, before, after)

    def record_stars(self, kind: ProgressKind, id: str, stars: int, when: datetime) -> StepStanding:
        """The goal was reached. Only the best result is kept."""
        before = self._or_blank(kind, id, when)
        if stars <= before.stars:
            return before
        return self._put(kind, id, before, before._replace(solved=True, stars=stars, when=when))

    def mark_helped(self, kind: ProgressKind, id: str, when: datetime) -> StepStanding:
        before = self._or_blank(kind, id, when)
        return self._put(kind, id, before, before._replace(helped=True))

    def save_moves(self, kind: ProgressKind, id: str, when: datetime, moves: str) -> StepStanding:
        before = self._or_blank(kind, id, when)
        after = before._replace(when=before.when if before.solved else when, moves=moves)
        return self._put(kind, id, before, after)

    def of(self, kind: ProgressKind, id: str) -> StepStanding | None:
        return self._find("kind = ? AND id = ?", kind.value, id).get(id)

    def all(self, kind: ProgressKind) -> dict[str, StepStanding]:
        """Those that have a record, by id."""
        return self._find("kind = ?", kind.value)

    def _or_blank(self, kind: ProgressKind, id: str, when: datetime) -> StepStanding:
        return self.of(kind, id) or StepStanding.untried(when)

    def _put(
        self, kind: ProgressKind, id: str, before: StepStanding, new: StepStanding
    ) -> StepStanding:
        moment = values.write_moment(new.when)
        row = id, new.tries, new.solved, new.first_try, moment, new.stars, new.helped, new.moves
        gained = (new.solved, new.stars) > (before.solved, before.stars)
        self._database.execute((kind, id), _REPLACE, kind.value, *row, backup=gained)
        return new

    def stars(self, kind: ProgressKind) -> dict[str, int]:
        """Those that have any stars, by id. It is much quicker than `all`."""
        query = (
            f"SELECT id, stars FROM progress WHERE kind = ? AND stars BETWEEN 1 AND {MOST_STARS}"
        )
        return {str(id_): int(stars) for id_, stars in self._database.rows(query, kind.value)}

    def _find(self, test: str, *parameters: Any) -> dict[str, StepStanding]:
        """A row with a value that makes no sense is left out."""
        rows = self._database.rows(f"SELECT {_COLUMNS} FROM progress WHERE {test}", *parameters)
        found = {}
        for id_, tries, solved, first_try, moment, stars, helped, moves in rows:
            with suppress(ValueError):
                if values.is_count(tries) and stars in range(MOST_STARS + 1):
                    when = values.read_moment(moment)
                    found[str(id_)] = StepStanding(
                        tries, solved == 1, first_try == 1, when, stars, helped == 1, str(moves)
                    )
        return found
