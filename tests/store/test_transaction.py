"""Everything that one action writes is one commit."""

from game.rules import SCORPION
from game.store import Kind, Run, Settings
from tests.store.samples import NOON, playing, sql

TABLES = ("attempts", "helped", "runs", "progress", "settings")


def write_everywhere(store):
    store.save(playing())
    store.mark_helped(SCORPION, 5)
    with store.transaction():
        store.runs.save(Run(11, NOON))
        store.progress.record_try(Kind.PUZZLE, "save-1", True, NOON)
    store.save_settings(Settings(volume=5))


def filled_tables(folder):
    return [table for table in TABLES if sql(folder, f"SELECT * FROM {table}")]


def statements_of(store):
    statements = []
    store.database.read(lambda db: db.set_trace_callback(statements.append))
    return statements


def test_writes_are_seen_inside_at_once_and_outside_together(store, data_folder):
    with store.transaction():
        write_everywhere(store)
        assert (store.current().assisted, store.settings().volume) == (True, 5)
        assert filled_tables(data_folder) == []
    assert filled_tables(data_folder) == list(TABLES)


def test_a_transaction_without_writes_runs_no_sql(store):
    statements = statements_of(store)
    with store.transaction(), store.transaction():
        store.take_notices()
    assert statements == []
