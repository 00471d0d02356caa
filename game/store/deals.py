"""What is remembered of a deal, whichever attempt it came from: play, help and the verdict."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from sqlite3 import Connection

from game.rules import VARIANTS, Variant
from game.rules.deals import MAX_DEAL
from game.store.database import Database
from game.store.values import is_within

_DEAL = "WHERE variant = ? AND number = ?"


def mark_helped(connection: Connection, variant: Variant, number: int) -> bool:
    deal = (variant.name, number)
    connection.execute(f"UPDATE attempts SET assisted = 1 {_DEAL} AND result = 'playing'", deal)
    return _add(connection, "helped", variant, number)


def is_helped(connection: Connection, variant: Variant, number: int) -> bool:
    return _is_in(connection, "helped", variant, number)


def set_winnable(
    connection: Connection, variant: Variant, number: int, winnable: bool | None
) -> bool:
    if winnable is None:
        return _add(connection, "undecidable", variant, number)
    statement = f"UPDATE attempts SET winnable = ? {_DEAL}"
    return connection.execute(statement, (winnable, variant.name, number)).rowcount > 0


def undecided_losses(connection: Connection, limit: int) -> list[tuple[Variant, int]]:
    rows = connection.execute(
        """SELECT variant, number FROM attempts AS loss INDEXED BY undecided
        WHERE result = 'lost' AND level = 'any' AND winnable IS NULL AND NOT EXISTS
            (SELECT 1 FROM undecidable WHERE variant = loss.variant AND number = loss.number)
        ORDER BY id DESC"""
    )
    deals: dict[tuple[Variant, int], None] = {}
    while len(deals) < limit and (row := rows.fetchone()):
        if row[0] in VARIANTS and is_within(row[1], int, MAX_DEAL):
            deals[VARIANTS[row[0]], row[1]] = None
    return list(deals)


def _add(connection: Connection, table: str, variant: Variant, number: int) -> bool:
    statement = f"INSERT OR IGNORE INTO {table} (variant, number) VALUES (?, ?)"
    return connection.execute(statement, (variant.name, number)).rowcount > 0


def _is_in(connection: Connection, table: str, variant: Variant, number: int) -> bool:
    query = f"SELECT 1 FROM {table} {_DEAL} LIMIT 1"
    return connection.execute(query, (variant.name, number)).fetchone() is not None


@dataclass(frozen=True)
class PlayedNumbers(Collection[int]):
    """Asks the index about one number at a time, so picking a deal never reads them all."""

    database: Database
    variant: Variant

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and self.database.read(
            lambda db: _is_in(db, "attempts", self.variant, number)
        )

    def __iter__(self) -> Iterator[int]:
        query = """SELECT DISTINCT number FROM attempts
            WHERE variant = ? AND typeof(number) = 'integer'"""
        return (number for (number,) in self.database.rows(query, self.variant.name))

    def __len__(self) -> int:
        return sum(1 for _ in self)
