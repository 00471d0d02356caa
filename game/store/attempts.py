"""The statements that save, find and list attempts."""

import time
from sqlite3 import Connection

from game.rules import Variant
from game.store.records import COLUMNS, SUMMARY_COLUMNS, Row, Summary, to_summary

_PLACES = ", ".join("?" for _ in COLUMNS.split(","))
_RESULT_COLUMN = COLUMNS.split(", ").index("result")
_UPSERT = f"""
    INSERT INTO attempts ({COLUMNS}) VALUES ({_PLACES})
    ON CONFLICT (id) DO UPDATE SET
        result = excluded.result, seconds = excluded.seconds, cursor = excluded.cursor,
        assisted = excluded.assisted, level = excluded.level, daily = excluded.daily,
        winnable = coalesce(excluded.winnable, winnable), moves = excluded.moves
    WHERE result = 'playing'
"""


def latest_id(connection: Connection) -> int:
    return int(connection.execute("SELECT max(id) FROM attempts").fetchone()[0] or 0)


def new_id(connection: Connection) -> int:
    """From the clock, so that one given out while the file is unreadable is still unique."""
    return max(latest_id(connection) + 1, time.time_ns() // 1000)


def write(connection: Connection, row: Row) -> bool:
    """False if that attempt is finished already."""
    if row[_RESULT_COLUMN] == "playing":
        # Starting an attempt is leaving the one before it.
        connection.execute(
            "UPDATE attempts SET result = 'lost' WHERE result = 'playing'"
            " AND NOT EXISTS (SELECT 1 FROM attempts WHERE id = ?)",
            row[:1],
        )
    return connection.execute(_UPSERT, row).rowcount > 0


def mark_unreadable(connection: Connection, id_: int) -> bool:
    """The row stays in the file, but is neither listed nor counted."""
    statement = "UPDATE attempts SET result = 'unreadable' WHERE id = ?"
    return connection.execute(statement, (id_,)).rowcount > 0


def set_winnable(connection: Connection, variant: Variant, number: int, winnable: bool) -> bool:
    statement = "UPDATE attempts SET winnable = ? WHERE variant = ? AND number = ?"
    return connection.execute(statement, (winnable, variant.name, number)).rowcount > 0


def finished_ids(connection: Connection) -> set[int]:
    query = "SELECT id FROM attempts INDEXED BY timeline WHERE result IS NOT 'playing'"
    return {id_ for (id_,) in connection.execute(query)}


def erase_finished(connection: Connection) -> bool:
    # Emptying the table and putting one row back is far quicker than deleting row by row.
    under_way = row_under_way(connection)
    connection.execute("DELETE FROM attempts")
    if under_way:
        write(connection, under_way)
    return True


def row_under_way(connection: Connection) -> Row | None:
    query = f"SELECT {COLUMNS} FROM attempts WHERE result = 'playing'"
    return next(connection.execute(query), None)


def row_by_id(connection: Connection, id_: int) -> Row | None:
    return next(connection.execute(f"SELECT {COLUMNS} FROM attempts WHERE id = ?", (id_,)), None)


def undecided_losses(connection: Connection, limit: int) -> list[tuple[Variant, int]]:
    rows = connection.execute(
        f"SELECT {SUMMARY_COLUMNS} FROM attempts INDEXED BY undecided"
        " WHERE result = 'lost' AND level = 'any' AND winnable IS NULL ORDER BY id DESC"
    )
    deals: dict[tuple[Variant, int], None] = {}
    while len(deals) < limit and (row := rows.fetchone()):
        if loss := to_summary(row):
            deals[loss.variant, loss.number] = None
    return list(deals)


def count(connection: Connection, variant: Variant | None, result: str | None) -> int:
    rows, values = _matching(variant, result)
    return int(connection.execute(f"SELECT count(*) {rows}", values).fetchone()[0])


def page(
    connection: Connection, variant: Variant | None, result: str | None, offset: int, limit: int
) -> list[Summary]:
    # Skipping is done in the narrow index; only the page itself is read from the table.
    rows, values = _matching(variant, result)
    ids = f"SELECT id {rows} ORDER BY id DESC LIMIT ? OFFSET ?"
    query = f"SELECT {SUMMARY_COLUMNS} FROM attempts WHERE id IN ({ids}) ORDER BY id DESC"
    found = connection.execute(query, (*values, max(limit, 0), offset))
    return [summary for summary in map(to_summary, found) if summary]


def _matching(variant: Variant | None, result: str | None) -> tuple[str, list[str]]:
    test, values = ("result = ?", [result]) if result else ("result != 'unreadable'", [])
    if variant:
        test, values = f"{test} AND variant = ?", [*values, variant.name]
    return f"FROM attempts INDEXED BY timeline WHERE {test}", values


def has_played(connection: Connection, variant: Variant, number: int) -> bool:
    query = "SELECT 1 FROM attempts WHERE variant = ? AND number = ? LIMIT 1"
    return connection.execute(query, (variant.name, number)).fetchone() is not None


def numbers_played(connection: Connection, variant: Variant) -> list[int]:
    query = "SELECT DISTINCT number FROM attempts WHERE variant = ? AND typeof(number) = 'integer'"
    return [number for (number,) in connection.execute(query, (variant.name,))]
