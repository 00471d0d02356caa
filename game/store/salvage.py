"""Carrying rows from one database to another, whatever tables and columns they have."""

from collections.abc import Iterator
from contextlib import closing, suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from game.store import files, records, schema
from game.store.errors import FAULTS

Values = tuple[Any, ...]

_TYPES: dict[str, type] = {"INTEGER": int, "REAL": float, "TEXT": str}


class _Column(NamedTuple):
    name: str
    type: str
    in_key: int


def salvage(damaged: Connection, rescued: Connection) -> None:
    """Bring `rescued` up to date with every row that `damaged` still yields."""
    with closing(files.connect()) as readable:
        # The rows are gathered in the format that they were written in, and migrated like any.
        schema.migrate(readable, schema.likeliest_version(damaged))
        for table in _share_tables(damaged, readable):
            with suppress(*FAULTS):
                _gather(damaged, readable, table)
        with suppress(*FAULTS):
            schema.migrate(readable)
        for table in _share_tables(readable, rescued):
            _overlay(readable, rescued, table)


def add_missing(source: Connection, target: Connection) -> bool:
    """Copy the rows that `target` has no row for."""
    for table in _share_tables(source, target):
        names = _common_names(source, target, table)
        rows = source.execute(f"SELECT {_listed(names)} FROM {_quoted(table)}")
        target.executemany(_insert("IGNORE", table, names), rows)
    return True


def _gather(damaged: Connection, readable: Connection, table: str) -> None:
    found, expected = _columns(damaged, table), _columns(readable, table)
    # Taking the columns by position survives a garbled name.
    names = "*"
    if len(found) != len(expected):
        expected = [column for column in found if column in expected]
        names = _listed([column.name for column in expected])
    statement = _insert("IGNORE", table, [column.name for column in expected])
    for row in _readable_rows(damaged, table, names, len(expected)):
        if all(map(_fits, row, expected)):
            with suppress(*FAULTS):
                readable.execute(statement, row)


def _readable_rows(damaged: Connection, table: str, names: str, width: int) -> Iterator[Values]:
    """The readable rows. A bad page ends a scan, so both ends and each index are tried."""
    source = f"FROM {_quoted(table)}"

    def select(key: str, clauses: str, *values: Any) -> Iterator[Values]:
        # The columns are renamed, since Python refuses a result whose names are not UTF-8.
        aliases = ", ".join(f"c{place}" for place in range(1 + width))
        query = f"WITH found ({aliases}) AS (SELECT {key}, {names} {source} {clauses})"
        return _until_fault(damaged, f"{query} SELECT * FROM found", *values)

    if not list(_until_fault(damaged, f"SELECT count(rowid) {source} WHERE 0")):
        yield from (row[1:] for row in select("NULL", ""))
        return
    seen = set()
    for order in ("ASC", "DESC"):
        for row in select("rowid", f"NOT INDEXED ORDER BY rowid {order}"):
            if row[0] in seen:
                break
            seen.add(row[0])
            yield row[1:]
    indexes = list(_until_fault(damaged, "SELECT name FROM pragma_index_list(?)", table))
    for (index,) in indexes:
        listing = f"SELECT rowid {source} INDEXED BY {_quoted(index)}"
        for rowid in {rowid for (rowid,) in _until_fault(damaged, listing)} - seen:
            seen.add(rowid)
            yield from (row[1:] for row in select("rowid", "WHERE rowid = ?", rowid))


def _overlay(readable: Connection, rescued: Connection, table: str) -> None:
    """Put the damaged file's rows over the backup's, which are older, unless they are spoilt."""
    names = _common_names(readable, rescued, table)
    key = [column.name for column in _columns(rescued, table) if column.in_key] or names
    test = " AND ".join(f"{_quoted(name)} IS ?" for name in key)
    query = f"SELECT {_listed(names)} FROM {_quoted(table)}"
    statement = _insert("REPLACE", table, names)
    for row in readable.execute(query):
        cells = dict(zip(names, row, strict=True))
        old = rescued.execute(f"{query} WHERE {test}", list(map(cells.get, key))).fetchone()
        if row != old and not _is_spoilt(table, cells, replay=old is not None):
            with suppress(*FAULTS):
                rescued.execute(statement, row)


def _is_spoilt(table: str, cells: dict[str, Any], replay: bool) -> bool:
    """Whether a row is an attempt that makes no sense. Replaying them all would be too slow."""
    if table != "attempts":
        return False
    row = records.Row._make(map(cells.get, records.Row._fields))
    return not (records.to_attempt(row) if replay else records.is_readable(row))


def _share_tables(source: Connection, target: Connection) -> list[str]:
    """The source's tables, each made in the target too if it is new there."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"
    known = dict(target.execute(query))
    tables = []
    for name, definition in list(_until_fault(source, query)):
        with suppress(*FAULTS):
            if name not in known and str(definition).upper().startswith("CREATE TABLE"):
                target.execute(definition)
            if _columns(target, name):
                tables.append(name)
    return tables


def _columns(connection: Connection, table: str) -> list[_Column]:
    query = "SELECT name, type, pk FROM pragma_table_info(?)"
    return list(map(_Column._make, connection.execute(query, (table,))))


def _common_names(source: Connection, target: Connection, table: str) -> list[str]:
    wanted = {column.name for column in _columns(target, table)}
    return [column.name for column in _columns(source, table) if column.name in wanted]


def _fits(value: Any, column: _Column) -> bool:
    return value is None or isinstance(value, _TYPES.get(column.type, object))


def _insert(on_conflict: str, table: str, names: list[str]) -> str:
    places = ", ".join("?" * len(names))
    return f"INSERT OR {on_conflict} INTO {_quoted(table)} ({_listed(names)}) VALUES ({places})"


def _listed(names: list[str]) -> str:
    return ", ".join(map(_quoted, names))


def _quoted(name: object) -> str:
    # In double quotes, a name that matches no column would be taken for a string.
    return "`" + str(name).replace("`", "``") + "`"


def _until_fault(damaged: Connection, query: str, *values: Any) -> Iterator[Values]:
    with suppress(*FAULTS):
        yield from damaged.execute(query, values)
