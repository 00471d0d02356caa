"""Data from each released format opens whole.

The files in released/ were written by playing commits cc0b6d5 and 7ca5c1c. Beside each is what that
release itself said of it, through its commands and its store.
"""

import json
import os
import shutil
import signal
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from game.cli import run
from game.rules import VARIANTS, WASP, format_game, parse_game
from game.rules.score import score
from game.store import Store, files, format3, schema
from tests.store.processes import fork
from tests.store.samples import dump, sql, told

RELEASED = Path(__file__).parent / "released"
SAID = {each: json.loads((RELEASED / f"format-{each}.json").read_bytes()) for each in (1, 2)}
KEPT_SETTINGS = ("volume", "theme", "four_colour", "panel_side", "animation")


@pytest.fixture
def place(data_folder, data_file):
    data_folder.mkdir()
    return lambda version: shutil.copy(RELEASED / f"format-{version}.sqlite3", data_file)


def is_part_of(old, new):
    """Whether `new` says all that `old` did. An object may have gained keys."""
    if isinstance(old, dict):
        return all(is_part_of(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_part_of, old, new))
    return old == new


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("version", SAID)
def test_the_commands_say_what_the_release_said(place, data_folder, capsys, version, upgraded):
    place(version)
    if upgraded:
        Store.open(data_folder).close()
    # The first release showed no moves for a game that was undone to its start and then left.
    expected = SAID[version] | {"history": [row.copy() for row in SAID[version]["history"]]}
    expected["history"][1]["game"] = "scorpion 20260726 TS-4 4C-1 stock"
    for command in expected.keys() & {"stats", "history", "scores"}:
        assert run([command, "--json"]) == 0
        said = list(map(json.loads, capsys.readouterr().out.splitlines()))
        assert is_part_of(expected[command], said), command


@pytest.mark.parametrize("version", SAID)
def test_the_game_under_way_the_settings_and_the_help_are_there(place, data_folder, version):
    place(version)
    with Store.open(data_folder) as store:
        game, settings = store.current().game, store.settings()
        assert told(store) == []
        assert (format_game(game), game.can_redo) == (SAID[version]["under way"], True)
        for name in KEPT_SETTINGS:
            assert getattr(settings, name) == SAID[version]["settings"][name]
        assert settings.last_mode == {1: "classic", 2: "sting"}[version]
        assert not settings.sting_explained
        assert store.is_helped(WASP, 1)
        games = [parse_game(entry.game) for entry in store.entries()][:-1]
    scores = sql(data_folder, "SELECT score FROM attempts WHERE finished ORDER BY id")
    assert scores == [(score(game),) for game in games]
    (backup,) = data_folder.glob("backups/before-upgrade-*")
    assert dump(backup) == dump(shutil.copy(RELEASED / f"format-{version}.sqlite3", backup.parent))


def test_the_run_the_puzzles_and_the_trophies_are_there(place, data_folder, data_file):
    """Its Sting trophies were earned with no clock, which earns none today."""
    before = dump(place(2))
    with Store.open(data_folder) as store:
        store.reset()
        earned = store.earned.ids()
        shown = {each.trophy.id: each.earned for each in store.achievements()}
    assert earned >= set(SAID[2]["trophies"]) >= {"sting-survivor", "sting-untouched"}
    assert all(shown.get(id_, True) for id_ in SAID[2]["trophies"])
    after = dump(data_file)
    for table in ("runs", "progress"):
        assert is_part_of(before[table], after[table]), table
    tries = sql(data_folder, "SELECT id, tries, solved, first_try FROM progress")
    assert {id_: rest for id_, *rest in tries} == SAID[2]["puzzles"]
    ((number, state),) = sql(data_folder, "SELECT number, state FROM runs WHERE NOT finished")
    assert (number, json.loads(state)) == (SAID[2]["run"]["number"], SAID[2]["run"]["state"])


def test_the_upgrade_itself_finds_the_trophies_that_the_release_showed(place, data_folder):
    place(2)
    with Store.read(data_folder) as store:
        assert store.earned.ids() == set(SAID[2]["trophies"])


@pytest.mark.parametrize("state", ['{"set aside": true}', "{"])
def test_a_run_that_was_set_aside_or_is_unreadable_is_not_resumed(place, data_folder, state):
    place(2)
    sql(data_folder, "UPDATE runs SET state = ?", state)
    with Store.read(data_folder) as store:
        assert store.settings().last_mode == "classic"


def earned_under_format_2(short):
    """The trophies for records that meet every counted rule exactly, or fall `short` by one."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db, 2)
        stamps = count(1)

        def add(table, **row):
            places = ", ".join("?" * len(row))
            db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({places})", [*row.values()])

        def attempt(variant="scorpion", result="won", assisted=0, level="easy", **more):
            stamp = next(stamps)
            row = {"variant": variant, "result": result, "assisted": assisted, "level": level}
            add("attempts", **row | {"number": stamp, "finished": stamp, "score": 0} | more)

        # The week skips a UTC date, which the player's own days bridge.
        week = [(day + (day > 3), day) for day in range(1, 8 - short)]
        for day, own_day in week:
            daily, own = f"2026-03-{day:02}", f"2026-03-{own_day:02}"
            attempt(assisted=1, daily=daily, started=f"{daily}T01:00:00+00:00", local_day=own)
        for index in range(30 - short - len(week)):
            daily = f"2026-{5 + index // 12:02}-{1 + 2 * (index % 12):02}"
            attempt(assisted=1, daily=daily, started=f"{daily}T12:00:00+00:00", local_day=daily)
        for variant in [*VARIANTS][short:4]:
            attempt(variant, level="hard", flawless=1 - short)
        attempt(result="lost", number=0 - short)
        attempt(number=0, seconds=179 + short, score=20_000 - short, longest_chain=12 - short)
        for _ in range(4 - short):
            attempt(level="easy" if short else "medium")
        add("runs", deals=8 - short, stings=short, finished=1, untimed=1)
        for kind, need in {"lesson": 6, "puzzle": 25, "mistake": 5}.items():
            for id_ in range(need - short):
                add("progress", kind=kind, id=id_, solved=1, first_try=1)
        schema.migrate(db)
        return {id_ for (id_,) in db.execute("SELECT id FROM earned")}


def test_each_trophy_of_format_2_is_kept_by_the_rule_that_it_had():
    easy = {f"win-{name}" for name in [*VARIANTS][:4]} | {"unaided", "chain", "sting-survivor"}
    assert earned_under_format_2(short=1) == easy
    assert earned_under_format_2(short=0) - easy == {
        *("flawless", "climber", "flawless-hard", "all-rounder", "long-chain", "high-score"),
        *("swift", "streak", "comeback", "daily-week", "daily-month", "sting-master"),
        *("sting-untouched", "scholar", "sharp-eye", "wiser"),
    }


@pytest.mark.skipif(os.name != "posix", reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
@pytest.mark.parametrize("version", SAID)
@pytest.mark.parametrize("at", ["the backup", "score_of", "INTO earned", "COMMIT", "journal_mode"])
def test_a_kill_in_the_middle_of_the_upgrade_loses_nothing(
    place, data_folder, data_file, tmp_path, version, at
):
    def die(*_):
        os.kill(os.getpid(), signal.SIGKILL)

    def upgrade_until_killed():
        add_functions = format3.add_functions

        def watch(connection):
            add_functions(connection)
            if connection.execute("PRAGMA database_list").fetchone()[2]:
                # With no cache, what is half done reaches the disk.
                connection.execute("PRAGMA cache_size = 0")
                connection.set_trace_callback(lambda statement: at in statement and die())

        format3.add_functions = watch
        if at == "the backup":
            files.rename = die
        Store.open(data_folder)

    (tmp_path / "whole").mkdir()
    whole = Path(shutil.copy(place(version), tmp_path / "whole"))
    Store.open(whole.parent).close()
    assert os.waitpid(fork(upgrade_until_killed), 0)[1] == signal.SIGKILL
    with Store.open(data_folder) as store:
        assert (store.saving, told(store)) == (True, [])
    assert dump(data_file) == dump(whole)
