"""The tables, their version, and the steps from each version to the next."""

from contextlib import closing
from functools import cache
from sqlite3 import Connection, Error, connect

from game.store import format3
from game.store.errors import (
    DamagedError,
    NewerReleaseError,
    UpgradeError,
    is_bad_sql,
)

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
    """
    DROP INDEX under_way;
    ALTER TABLE attempts ADD played INTEGER;
    ALTER TABLE attempts ADD finished INTEGER;
    ALTER TABLE attempts ADD local_day TEXT;
    ALTER TABLE attempts ADD undone TEXT;
    ALTER TABLE attempts ADD audited INTEGER;
    ALTER TABLE attempts ADD flawless INTEGER;
    ALTER TABLE attempts ADD score INTEGER;
    ALTER TABLE attempts ADD longest_chain INTEGER;
    UPDATE attempts SET played = id, finished = CASE WHEN result IN ('won', 'lost') THEN id END;
    CREATE INDEX under_way ON attempts (played) WHERE result = 'playing';
    CREATE INDEX last_played ON attempts (played);
    CREATE INDEX outcomes
        ON attempts (variant, finished, result, assisted, level, daily, winnable, seconds)
        WHERE finished IS NOT NULL;
    CREATE INDEX wins ON attempts (assisted, level, variant, flawless, longest_chain, score, result)
        WHERE result = 'won';
    CREATE INDEX unaudited ON attempts (finished) WHERE finished IS NOT NULL AND audited IS NULL;
    CREATE INDEX unscored ON attempts (result, id) WHERE finished IS NOT NULL AND score IS NULL;
    DROP INDEX dailies;
    CREATE INDEX dailies
        ON attempts (variant, daily, result, started, local_day, assisted, flawless)
        WHERE daily IS NOT NULL;
    DROP INDEX deals;
    CREATE INDEX deals ON attempts (variant, number, result, finished);
    CREATE TABLE helped (variant TEXT, number INTEGER, PRIMARY KEY (variant, number));
    INSERT INTO helped SELECT DISTINCT variant, number FROM attempts WHERE assisted = 1;
    CREATE TABLE undecidable (variant TEXT, number INTEGER, PRIMARY KEY (variant, number));
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        number INTEGER,
        started TEXT,
        daily TEXT,
        untimed INTEGER,
        score INTEGER,
        deals INTEGER,
        stings INTEGER,
        longest_chain INTEGER,
        initials TEXT,
        finished INTEGER,
        seconds REAL,
        state TEXT
    );
    CREATE INDEX ranking ON runs (finished, untimed, score DESC);
    CREATE TABLE slips (
        source TEXT,
        owner INTEGER,
        place INTEGER,
        game TEXT,
        blame TEXT,
        puzzle TEXT,
        PRIMARY KEY (source, owner, place)
    );
    CREATE INDEX mistakes ON slips (puzzle, owner, place) WHERE blame = 'mistake';
    CREATE TABLE progress (
        kind TEXT,
        id TEXT,
        tries INTEGER,
        solved INTEGER,
        first_try INTEGER,
        moment TEXT,
        PRIMARY KEY (kind, id)
    );
    """,
    format3.SCORES
    + format3.TROPHIES
    + format3.LOSING_MOVES
    + """
    -- Calm takes the place of "Show the score", and the clock stays as the player had it.
    REPLACE INTO settings SELECT 'calm', 'true' FROM settings
        WHERE name = 'show_score' AND value = 'false';
    REPLACE INTO settings SELECT 'clock', CASE value WHEN 'true' THEN '"always"' ELSE '"never"' END
        FROM settings WHERE name = 'show_clock' AND value IN ('true', 'false')
            AND (value = 'true') = EXISTS (SELECT 1 FROM settings WHERE name = 'calm');
    REPLACE INTO settings SELECT 'style_chosen', 'true' FROM settings
        WHERE name IN ('show_score', 'show_clock') AND value = 'false';
    DELETE FROM settings WHERE name IN ('show_score', 'show_clock');
    -- Sting has new rules, so it is explained again.
    DELETE FROM settings WHERE name = 'sting_explained';
    -- Format 2 opened on the run under way, unless the player had set it aside.
    REPLACE INTO settings SELECT 'last_mode', '"sting"' FROM runs WHERE finished = 0
        AND CASE WHEN json_valid(state) THEN json_type(state, '$."set aside"') IS NULL END;
    ALTER TABLE progress ADD stars INTEGER DEFAULT 0;
    ALTER TABLE progress ADD helped INTEGER DEFAULT 0;
    ALTER TABLE progress ADD moves TEXT DEFAULT '';
    UPDATE progress SET stars = 1 WHERE kind = 'puzzle' AND first_try = 1;
    ALTER TABLE runs ADD log TEXT;
    ALTER TABLE runs ADD played INTEGER DEFAULT 0;
    ALTER TABLE runs ADD lives INTEGER DEFAULT 0;
    ALTER TABLE runs ADD won INTEGER DEFAULT 0;
    ALTER TABLE runs ADD head_start TEXT;
    CREATE INDEX run_numbers ON runs (number);
    CREATE INDEX weeks ON attempts (variant, started);
    -- The run under way starts a log, from its table and its figures as they are now.
    UPDATE runs SET log = '[]', lives = max(1, 3 - stings), head_start = json_set(
        CASE WHEN json_valid(state) THEN state ELSE '{}' END,
        '$.seconds', CAST(seconds AS REAL), '$.score', CAST(score AS INTEGER),
        '$.deals', CAST(deals AS INTEGER), '$.stings', CAST(stings AS INTEGER),
        '$.longest_chain', CAST(longest_chain AS INTEGER)
    ) WHERE finished = 0;
    """,
)


def version_of(connection: Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: Connection, target: int | None = None) -> None:
    """Run the missing steps in one transaction, so that a failure or a kill changes nothing."""
    start = version_of(connection)
    if steps := MIGRATIONS[start:target]:
        format3.add_functions(connection)
        script = ";".join(["BEGIN", *steps, f"PRAGMA user_version = {start + len(steps)}"])
        with connection:
            connection.executescript(script)


def upgrade(connection: Connection) -> None:
    """Migrate a player's data, telling a step that fails from a file that is damaged."""
    try:
        migrate(connection)
    except Error as error:
        if not is_bad_sql(error):
            raise
        check(connection, thorough=True)
        raise UpgradeError(str(error)) from error


def check(connection: Connection, thorough: bool) -> None:
    """Raise unless the header and the tables are as expected. `thorough` reads every page."""
    try:
        version = version_of(connection)
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        if application != APPLICATION_ID or not 1 <= version <= LAST_CREDIBLE_VERSION:
            raise DamagedError("it is not a Scorpion data file")
        if version > len(MIGRATIONS):
            raise NewerReleaseError(f"its format is version {version}")
        found = _layout(connection)
        if thorough and connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedError("it fails SQLite's integrity check")
    except Error as error:
        # These statements work on any sound file, so here the file is to blame.
        if is_bad_sql(error):
            raise DamagedError(str(error)) from error
        raise
    if not _layout_after(MIGRATIONS[:version]) <= found:
        raise DamagedError("its tables are not the expected ones")


def likeliest_version(damaged: Connection) -> int:
    """A damaged file's format, judged by its tables first, since its header may be what is bad."""
    found, stated = _layout(damaged), version_of(damaged)
    versions = range(1, len(MIGRATIONS) + 1)
    unlike = {each: len(_layout_after(MIGRATIONS[:each]) ^ found) for each in versions}
    return min(versions, key=lambda each: (unlike[each], each != stated))


@cache
def _layout_after(steps: tuple[str, ...]) -> frozenset[str]:
    with closing(connect(":memory:")) as model:
        migrate(model, len(steps))
        return frozenset(_layout(model))


def _layout(connection: Connection) -> set[str]:
    rows = connection.execute("SELECT sql FROM sqlite_master")
    return {"".join(str(sql).split()) for (sql,) in rows}
