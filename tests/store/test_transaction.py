"""Everything that one action writes is one commit."""

import os
import shutil
import signal
import sqlite3

import pytest

from game.rules import SCORPION
from game.store import Settings, Store
from tests.store.processes import fork
from tests.store.samples import WINNING, playing, sql, told

TABLES = ("attempts", "helped", "undecidable", "earned", "settings")


def write_everywhere(store):
    store.save(playing())
    store.mark_helped(SCORPION, 5)
    with store.transaction():
        store.set_winnable(SCORPION, 9, None)
        store.earned.add("badge")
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


def test_a_move_is_one_statement_in_one_commit(store):
    attempt, statements = store.save(playing()), statements_of(store)
    store.save(attempt._replace(game=WINNING.at(2)))
    assert [statement.split()[0] for statement in statements] == ["BEGIN", "INSERT", "COMMIT"]


def refuse_once(store):
    errors = [sqlite3.OperationalError("the disk hiccuped")]

    def query(_connection):
        if errors:
            raise errors.pop()

    store.database.read(query)


TROUBLES = {
    "none": lambda store: None,
    "a refusal": refuse_once,
    "a deleted folder": lambda store: shutil.rmtree(store.folder),
}


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)
@pytest.mark.parametrize("killed", ["inside", "after"])
def test_a_kill_leaves_all_or_nothing(data_folder, trouble, killed):
    def play():
        store = Store.open(data_folder)
        with store.transaction():
            store.earned.add("first")
            trouble(store)
            write_everywhere(store)
            store.take_notices()
            if killed == "inside":
                os.kill(os.getpid(), signal.SIGKILL)
        os.kill(os.getpid(), signal.SIGKILL)

    assert os.waitpid(fork(play), 0)[1] == signal.SIGKILL
    with Store.open(data_folder) as store:
        assert store.earned.ids() == ({"first", "badge"} if killed == "after" else set())
    assert filled_tables(data_folder) == (list(TABLES) if killed == "after" else [])


@pytest.mark.parametrize(
    "bad_sql", ["SELECT nonsense", "INSERT INTO helped VALUES ('scorpion', 5)"]
)
def test_a_bug_in_our_own_sql_is_not_damage_and_costs_only_itself(store, data_folder, bad_sql):
    def change(connection):
        connection.execute("DELETE FROM attempts")
        return connection.execute(bad_sql)

    with store.transaction():
        write_everywhere(store)
        with pytest.raises(sqlite3.Error):
            store.database.write("bad", change)
    assert (store.saving, told(store), list(data_folder.glob("damaged-*"))) == (True, [], [])
    assert filled_tables(data_folder) == list(TABLES)
