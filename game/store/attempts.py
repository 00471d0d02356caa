"""The statements that save, find and list attempts."""

from sqlite3 import Connection
from typing import Any

from game.rules import Variant
from game.store.records import SELECT_ROWS, Row, Summary, tally_of, to_summary
from game.store.values import stamp_after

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
_PLAYING = "INDEXED BY under_way WHERE result = 'playing'"
_DEAL = "INDEXED BY deals WHERE variant = ? AND number = ?"


def rows(connection: Connection, clauses: str, *values: Any) -> list[Row]:
    return list(map(Row._make, connection.execute(f"{SELECT_ROWS} {clauses}", values)))


def new_id(connection: Connection) -> int:
    return stamp_after(connection, "SELECT max(id) FROM attempts")


def new_stamp(connection: Connection, variant: Variant) -> int:
    """Later than any attempt was played, and than any of this variant finished."""
    latest = """SELECT max(coalesce(max(played), 0), coalesce(
        (SELECT max(finished) FROM attempts WHERE variant = ? AND finished IS NOT NULL), 0))
        FROM (SELECT max(played) AS played FROM attempts)"""
    return stamp_after(connection, latest, variant.name)


def write(connection: Connection, row: Row, stamp: int) -> bool:
    """False if that attempt is finished already."""
    finished = None if row.result == "playing" else stamp
    values = row._asdict() | {"stamp": stamp, "finished": finished}
    return connection.execute(_UPSERT, values).rowcount > 0


def displaced_by(connection: Connection, row: Row) -> list[int]:
    """Those under way in the slot that it is about to take: its variant's, or one daily's."""
    query = f"""SELECT id FROM attempts {_PLAYING} AND variant = :variant AND daily IS :daily
        AND NOT EXISTS
            (SELECT 1 FROM attempts WHERE id = :id AND (result != 'playing' OR daily IS :daily))"""
    return [id_ for (id_,) in connection.execute(query, row._asdict())]


def set_seconds(connection: Connection, id_: int, seconds: float) -> bool:
    statement = "UPDATE attempts SET seconds = ? WHERE id = ? AND result = 'playing'"
    return connection.execute(statement, (seconds, id_)).rowcount > 0


def mark_unreadable(connection: Connection, id_: int) -> bool:
    """The row stays in the file, but is neither listed nor counted."""
    statement = "UPDATE attempts SET result = 'unreadable' WHERE id = ?"
    return connection.execute(statement, (id_,)).rowcount > 0


def finished_ids(connection: Connection) -> set[int]:
    query = "SELECT id FROM attempts INDEXED BY timeline WHERE result IS NOT 'playing'"
    return {id_ for (id_,) in connection.execute(query)}


def erase_finished(connection: Connection) -> bool:
    # Emptying the table and putting a few rows back is far quicker than deleting row by row.
    kept = connection.execute(f"SELECT * FROM attempts {_PLAYING}").fetchall()
    connection.execute("DELETE FROM attempts")
    for row in kept:
        connection.execute(f"INSERT INTO attempts VALUES ({', '.join('?' * len(row))})", row)
    return True


def under_way(connection: Connection) -> list[Row]:
    return rows(connection, f"{_PLAYING} ORDER BY played DESC")


def last_played(connection: Connection) -> Row | None:
    return next(iter(rows(connection, "ORDER BY played DESC LIMIT 1")), None)


def by_id(connection: Connection, id_: int) -> Row | None:
    return next(iter(rows(connection, "WHERE id = ?", id_)), None)


def unaudited(connection: Connection, limit: int) -> list[Row]:
    waiting = "INDEXED BY unaudited WHERE finished IS NOT NULL AND audited IS NULL"
    return rows(connection, f"{waiting} ORDER BY finished DESC LIMIT ?", max(limit, 0))


def mark_audited(connection: Connection, id_: int, flawless: bool | None) -> bool:
    """Where what was undone is not known, neither is that there was no mistake."""
    statement = """UPDATE attempts SET audited = 1,
        flawless = CASE WHEN :flawless AND undone IS NULL THEN flawless ELSE :flawless END
        WHERE id = :id AND finished IS NOT NULL"""
    return connection.execute(statement, {"id": id_, "flawless": flawless}).rowcount > 0


def unscored(connection: Connection, limit: int) -> list[Row]:
    """Wins come first, since trophies wait for them."""
    waiting = "INDEXED BY unscored WHERE finished IS NOT NULL AND score IS NULL"
    return rows(connection, f"{waiting} ORDER BY result DESC, id DESC LIMIT ?", limit)


def set_tallies(connection: Connection, tallies: list[tuple[int, int, int]]) -> bool:
    statement = "UPDATE attempts SET score = ?, longest_chain = ? WHERE id = ?"
    return connection.executemany(statement, tallies).rowcount > 0


def best_score(connection: Connection, variant: Variant, number: int) -> int | None:
    wins = rows(connection, f"{_DEAL} AND result = 'won' AND assisted = 0", variant.name, number)
    return max((tally_of(row)[0] for row in wins), default=None)


def count(connection: Connection, variant: Variant | None, result: str | None) -> int:
    matching, values = _matching(variant, result)
    return int(connection.execute(f"SELECT count(*) {matching}", values).fetchone()[0])


def page(
    connection: Connection, variant: Variant | None, result: str | None, offset: int, limit: int
) -> list[Summary]:
    # Skipping is done in the narrow index; only the page itself is read from the table.
    matching, values = _matching(variant, result)
    ids = f"SELECT id {matching} ORDER BY id DESC LIMIT ? OFFSET ?"
    clauses = f"WHERE id IN ({ids}) ORDER BY id DESC"
    found = rows(connection, clauses, *values, max(limit, 0), offset)
    return [summary for summary in map(to_summary, found) if summary]


def _matching(variant: Variant | None, result: str | None) -> tuple[str, list[str]]:
    test, values = ("result = ?", [result]) if result else ("result != 'unreadable'", [])
    if variant:
        test, values = f"{test} AND variant = ?", [*values, variant.name]
    return f"FROM attempts INDEXED BY timeline WHERE {test}", values
