"""The tables, their version, and the steps from each version to the next."""

from contextlib import closing
from sqlite3 import Connection, connect

from game.store.errors import DamagedError, NewerReleaseError

APPLICATION_ID = int.from_bytes(b"Scrp")
# Beyond this it is a scrambled header, which must not pass for a newer release and stop all saving.
LAST_CREDIBLE_VERSION = 1_000_000

# A file at version n has had the first n steps. Append a step; never edit one that has shipped.
# Values are checked when they are read, not by constraints, so a bad one costs only its own row.
MIGRATIONS = (
    f"""
    PRAGMA application_id = {APPLICATION_ID};
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        variant TEXT,
        number INTEGER,
        started TEXT,
        result TEXT,
        seconds REAL,
        cursor INTEGER,
        assisted INTEGER,
        level TEXT,
        daily TEXT,
        winnable INTEGER,
        moves TEXT
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
    CREATE UNIQUE INDEX under_way ON attempts (result) WHERE result = 'playing';
    CREATE INDEX timeline ON attempts (id, variant, result, assisted, level, daily, winnable);
    CREATE INDEX deals ON attempts (variant, number);
    CREATE INDEX best_times ON attempts (variant, seconds, id, level, daily, result, assisted)
        WHERE result = 'won' AND assisted = 0;
    CREATE INDEX dailies ON attempts (variant, daily, result, started) WHERE daily IS NOT NULL;
    CREATE INDEX undecided ON attempts (id)
        WHERE result = 'lost' AND level = 'any' AND winnable IS NULL;
    """,
)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_outdated(connection: Connection) -> bool:
    return version_of(connection) < len(MIGRATIONS)


def migrate(connection: Connection, target: int | None = None) -> None:
    """Each step is one transaction, so a kill leaves the file at a whole version."""
    start = version_of(connection)
    for version, step in enumerate(MIGRATIONS[start:target], start + 1):
        with connection:
            connection.executescript(f"BEGIN; {step}; PRAGMA user_version = {version};")


def check_layout(connection: Connection) -> None:
    """Takes the same time however many attempts there are."""
    version = version_of(connection)
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID or not 1 <= version <= LAST_CREDIBLE_VERSION:
        raise DamagedError("it is not a Scorpion data file")
    if version > len(MIGRATIONS):
        raise NewerReleaseError(f"its format is version {version}")
    with closing(connect(":memory:")) as model:
        migrate(model, version)
        if not _layout(model) <= _layout(connection):
            raise DamagedError("its tables are not the expected ones")


def check_contents(connection: Connection) -> None:
    """Reads the whole file."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamagedError("it fails SQLite's integrity check")


def _layout(connection: Connection) -> set[str]:
    rows = connection.execute("SELECT sql FROM sqlite_master")
    return {"".join(str(sql).split()) for (sql,) in rows}
