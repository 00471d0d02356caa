import os
import random
import shutil
import time
from datetime import date
from pathlib import Path

import pytest

from game.i18n.formats import day_words
from game.rules import SCORPION, WASP, format_game
from game.store import AttemptFigures, Settings, Store, StoreError, backups, datafile, schema
from game.store.files import FILE_NAME
from tests.store.samples import NOON, contents, eventually, lost, playing, sql, told, won
from tests.support.history import fill

PAGE = 4096
TABLE_LEAF = 13
VERSION_1 = Path(__file__).parent / "version-1.sqlite3"


def scrambled(data, start, length=PAGE):
    return data[:start] + random.Random(start).randbytes(length) + data[start + length :]


def with_a_bad_leaf(data, month):
    """Scramble a page of rows, not some other page that still holds stale copies of them."""
    pages = {start: data[start : start + PAGE] for start in range(0, len(data), PAGE)}
    leaves = (at for at, page in pages.items() if page[0] == TABLE_LEAF and month in page)
    return scrambled(data, next(leaves))


DAMAGE = {
    "empty": lambda data: b"",
    "cut in half": lambda data: data[: len(data) // 2 // PAGE * PAGE],
    "cut by a byte": lambda data: data[:-1],
    "noise": lambda data: scrambled(data, 0, len(data)),
    "zeros": lambda data: bytes(len(data)),
    "one page": lambda data: scrambled(data, PAGE),
    "a column's name": lambda data: data.replace(b"cursor INT", b"curs\xffr INT"),
    "format version": lambda data: data[:60] + b"\x55" + data[61:],
    "schema format": lambda data: data[:47] + b"\7" + data[48:],
    "write version": lambda data: data[:18] + b"\7" + data[19:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_backup_restored(data_folder, data_file, damage):
    with Store.open(data_folder) as store:
        store.save_settings(Settings(volume=3))
        win, under_way = store.save(won()), store.save(playing(9))
    sound = data_file.read_bytes()
    for times in (1, 2):
        data_file.write_bytes(damage(sound))
        with Store.open(data_folder) as store:
            (notice,) = told(store)
            assert told(store) == []
            assert (store.load(win.id), store.current()) == (win, under_way)
            assert store.settings().volume == 3
            assert store.saving
        aside = list(data_folder.glob("damaged-*"))
        assert [path.read_bytes() for path in aside] == [damage(sound)] * times
        assert any(path.name in notice for path in aside)
        assert f"backup of {day_words(date.today())} was restored" in notice


@pytest.mark.parametrize("name", [name for name in DAMAGE if name != "write version"])
def test_reading_refuses_a_damaged_file_and_leaves_it(data_folder, data_file, name):
    fill(data_folder, 5)
    data_file.write_bytes(DAMAGE[name](data_file.read_bytes()))
    before = contents(data_folder)
    with pytest.raises(StoreError, match="is damaged"):
        Store.read(data_folder)
    assert contents(data_folder) == before


def test_no_damage_anywhere_stops_the_game(tmp_path, data_folder, data_file):
    fill(data_folder, 40, until=NOON)
    sound, rng = data_file.read_bytes(), random.Random(4)
    for trial in range(60):
        folder = tmp_path / str(trial)
        folder.mkdir()
        start = rng.choice([rng.randrange(100), rng.randrange(len(sound))])
        (folder / data_file.name).write_bytes(scrambled(sound, start, rng.choice([1, 8, 900])))
        with Store.open(folder) as store:
            store.current(), store.settings(), store.report(WASP), store.dailies(SCORPION).marks
            store.history(None, None, 0, 99), store.undecided_losses(9), store.export_csv()
            attempt = store.save(playing(3))
            assert store.current() == attempt
            assert store.saving or "newer release" in told(store)[0]
        shutil.rmtree(folder)


@pytest.mark.parametrize("name", ["cut in half", "one leaf"])
def test_what_is_newer_than_any_backup_is_salvaged(data_folder, data_file, name, monkeypatch):
    monkeypatch.setattr("game.store.recovery.SMALL_FILE", 2**30)
    fill(data_folder, 600, until=NOON)
    sound = data_file.read_bytes()
    data_file.write_bytes(
        DAMAGE[name](sound) if name in DAMAGE else with_a_bad_leaf(sound, b"2026-06-")
    )
    with Store.open(data_folder) as store:
        assert "no backup" in told(store)[0]
        assert (580 if name == "one leaf" else 160) < store.history_count(None, None) < 600


def test_a_damaged_backup_gives_way_to_an_older_one(data_folder, data_file):
    newest, *_ = places = backups.automatic(data_folder)
    for day in range(7):
        with Store.open(data_folder) as store:
            store.save(won())
            if not day:
                kept = store.reset()
        yesterday = time.time() - 86_400 * 2
        os.utime(newest, (yesterday, yesterday))
    assert set(newest.parent.iterdir()) == {*places, kept}
    newest.write_bytes(scrambled(newest.read_bytes(), PAGE))
    data_file.unlink()
    with Store.open(data_folder) as store:
        assert "was missing" in told(store)[0]
        assert store.figures(SCORPION).won == 5


@pytest.fixture(scope="module")
def deeply_damaged(tmp_path_factory):
    """Too far into too large a file for the check at launch to see."""
    folder = tmp_path_factory.mktemp("deep")
    fill(folder, 1500, until=NOON)
    with Store.open(folder) as store:
        store.save(lost())
    path = folder / FILE_NAME
    path.write_bytes(with_a_bad_leaf(path.read_bytes(), b"2025-10-"))
    return folder


@pytest.mark.parametrize("finder", ["a read", "the background check", "closing"])
def test_damage_found_later_loses_nothing(deeply_damaged, data_folder, monkeypatch, finder):
    shutil.copytree(deeply_damaged, data_folder)
    monkeypatch.setattr(
        datafile, "FIRST_BACKUP_DELAY", 0.05 if finder == "the background check" else 60
    )
    store = Store.open(data_folder)
    assert not list(data_folder.glob("damaged-*"))
    win, under_way = store.save(won()), store.save(playing(5))
    if finder == "a read":
        assert len(store.history(None, None, 0, 2000)) == 1503
    elif finder == "closing":
        store.close()
        monkeypatch.setattr(datafile, "FIRST_BACKUP_DELAY", 0)
        store = Store.open(data_folder)
    with store:
        assert "set aside" in eventually(lambda: told(store))[0]
        under_way = store.save(under_way._replace(seconds=9))
    with Store.read(data_folder) as store:
        assert (store.load(win.id), store.current()) == (win, under_way)
        assert store.history_count(None, None) == 1503


def test_a_file_wiped_in_mid_run_loses_nothing(data_folder, data_file, monkeypatch):
    monkeypatch.setattr(datafile, "FIRST_BACKUP_DELAY", 60)
    with Store.open(data_folder) as store:
        attempt = store.save(playing())
        data_file.write_bytes(b"")
        attempt = store.save(attempt._replace(seconds=3))
    with Store.open(data_folder) as store:
        assert store.current() == attempt


def test_reset_figures_stay_gone_after_a_restore(data_folder, data_file):
    with Store.open(data_folder) as store:
        store.save(won())
    with Store.open(data_folder) as store:
        store.save(won())
        store.reset()
    data_file.write_bytes(b"")
    with Store.open(data_folder) as store:
        assert store.history_count(None, None) == 0


def test_a_file_from_a_newer_release_is_left_untouched(data_folder):
    fill(data_folder, 5)
    sql(data_folder, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = contents(data_folder)
    with pytest.raises(StoreError, match="newer release"):
        Store.read(data_folder)
    with Store.open(data_folder) as store:
        store.save(won())
        (notice,) = told(store)
        assert "newer release" in notice
        assert (store.saving, store.figures(SCORPION).won) == (False, 1)
        with pytest.raises(StoreError):
            store.reset()
    assert contents(data_folder) == before


@pytest.mark.parametrize("opener", [Store.read, Store.open])
@pytest.mark.parametrize("later_steps", [(), ("ALTER TABLE attempts ADD note TEXT",)])
def test_a_version_1_file_opens(data_folder, data_file, monkeypatch, opener, later_steps):
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later_steps)
    data_folder.mkdir()
    shutil.copy(VERSION_1, data_file)
    with opener(data_folder) as store:
        assert told(store) == []
        assert store.figures(SCORPION) == AttemptFigures(3, 2, 2 / 3, 0, 2, 161.5)
        assert store.settings() == Settings(variant="wasp", window_position=(40, 30), volume=25)
        game = store.current().game
        assert (format_game(game), game.can_redo) == ("scorpion 5 6S-6 5S-6", True)
    if later_steps and opener == Store.open:
        assert sql(data_folder, "SELECT DISTINCT note FROM attempts") == [(None,)]
        assert len(list(data_folder.glob("backups/before-upgrade-*"))) == 1
    elif opener == Store.read:
        assert contents(data_folder) == {data_file: VERSION_1.read_bytes()}
