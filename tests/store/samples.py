"""Attempts to save, and ways to look at a data folder from outside."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime

from game.i18n.troubles import notice_words
from game.rules import WASP, Game, parse_game
from game.store import Attempt
from game.store.files import FILE_NAME
from tests.support.known import WON

NOON = datetime(2026, 7, 26, 12, tzinfo=UTC)
WINNING = parse_game(WON[0])
WASP_GAME = Game.start(WASP, 7)


def playing(cursor=1, **fields):
    return Attempt(**{"game": WINNING.at(cursor), "started": NOON} | fields)


def won(seconds=100, **fields):
    return playing(WINNING.cursor, result="won", seconds=seconds, **fields)


def lost(**fields):
    return playing(result="lost", **fields)


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (outcome := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return outcome


def told(store):
    return list(map(notice_words, store.take_notices()))


def dump(path):
    """Every row of every table, as dictionaries."""
    with closing(sqlite3.connect(path)) as connection:
        tables = connection.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
        ).fetchall()
        connection.row_factory = sqlite3.Row
        return {
            name: sorted(map(dict, connection.execute(f'SELECT * FROM "{name}"')), key=str)
            for (name,) in tables
        }
