"""Every format opens, and nothing that carries data needs to know what is in it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from game.rules import SCORPION, WASP
from game.rules.score import score
from game.store import (
    AttemptFigures,
    ProgressKind,
    StepStanding,
    Store,
    StoredLoss,
    StoreError,
    backups,
    database,
    schema,
)
from game.store.files import FILE_NAME
from game.store.notices import Damaged, NotUpgraded
from tests.store.make_fixture import LUCK, SETTINGS, fill_every_table, fixture_of
from tests.store.samples import NOON, WINNING, contents, dump, lost, playing, sql, told, won
from tests.support.history import as_first_release, fill
from tests.support.sample_games import BURIED, KNOTTED, WRONG_KING
from tests.support.sting import runs_in

SAMPLES = sorted(fixture_of(1).parent.glob("version-*"))
FUTURE = """
    ALTER TABLE attempts ADD note TEXT;
    ALTER TABLE runs ADD ghost BLOB;
    CREATE TABLE friends (name TEXT PRIMARY KEY, wins INTEGER);
    CREATE TABLE "odd `name" (a, b);
    CREATE TABLE keyed (a TEXT PRIMARY KEY, b) WITHOUT ROWID
"""


@pytest.fixture
def place(data_folder, data_file):
    data_folder.mkdir()
    return lambda version: shutil.copy(fixture_of(version), data_file)


def test_the_newest_sample_file_has_every_column_filled(tmp_path):
    tables = dump(shutil.copy(SAMPLES[-1], tmp_path))
    for name, rows in tables.items():
        assert rows, name
        assert all(any(row[column] is not None for row in rows) for column in rows[0]), name


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_every_sample_file_opens_with_all_its_rows(data_folder, data_file, sample):
    data_folder.mkdir()
    before = dump(shutil.copy(sample, data_file))
    with Store.open(data_folder) as store:
        assert (store.saving, told(store)) == (True, [])
    assert sum(map(len, dump(data_file).values())) >= sum(map(len, before.values()))


@pytest.mark.parametrize("opener", [Store.read, Store.open])
def test_a_version_2_file_opens(data_folder, place, opener):
    place(2)
    with opener(data_folder) as store:
        assert (told(store), store.settings()) == ([], SETTINGS._replace(last_mode="sting"))
        assert store.figures(SCORPION) == AttemptFigures(2, 1, 0.5, 0, 1, 161.5)
        daily, wasp = store.under_way()
        assert (store.current(), daily.game, daily.seconds) == (daily, WINNING.at(2), 8.25)
        assert (wasp.assisted, store.is_helped(WASP, 7), store.undecided_losses(9)) == (1, 1, [])
        (win,) = store.history(None, "won", 0, 9)
        assert (win.stars, win.score, store.dailies(SCORPION, NOON).streak) == (
            3,
            score(WINNING),
            1,
        )
        assert store.load(win.id).undone == (WINNING.moves[:4],)
        assert store.losing_moves.of_attempt(win.id) == [LUCK]
        assert [each.game.variant for each in store.unaudited(9)] == [WASP]
        (run,) = runs_in(store).finished()
        figures = run.number, run.daily, run.score, run.deals, run.stings, run.longest_chain
        assert (*figures, run.initials) == (11, NOON.date(), 4200, 3, 2, 6, "ZED")
        assert store.losing_moves.of_run(run.id) == [LUCK, StoredLoss(WINNING.at(3).play(), "risk")]
        assert runs_in(store).under_way().number == 12
        assert store.progress.of(ProgressKind.PUZZLE, "save-1") == StepStanding(
            1, True, True, NOON, stars=1
        )
        assert [each.tries for each in store.progress.all(ProgressKind.MISTAKE).values()] == [1]


def test_the_mistakes_of_format_2_are_told_apart(data_folder):
    data_folder.mkdir(exist_ok=True)
    path = shutil.copy(fixture_of(2), data_folder / FILE_NAME)
    with closing(sqlite3.connect(path)) as old, old:
        for place, text in enumerate((KNOTTED, WRONG_KING, BURIED, "no game")):
            row = place, text, f"mine-{place}"
            old.execute("INSERT INTO slips VALUES ('attempt', 99, ?, ?, 'mistake', ?)", row)
    with Store.open(data_folder) as store:
        blames = [each.blame for each in store.losing_moves.of_attempt(99)]
        assert blames == ["blunder", "blunder", "risk"]
        assert [each.id for each in store.losing_moves.mistakes(9)] == ["mine-0"]


@pytest.mark.parametrize("score", [True, False])
@pytest.mark.parametrize("clock", [True, False])
def test_a_hidden_score_becomes_calm_and_the_clock_stays_as_it_was(
    data_folder, place, score, clock
):
    place(2)
    for name, value in (("show_score", score), ("show_clock", clock)):
        sql(data_folder, f"REPLACE INTO settings VALUES ('{name}', '{str(value).lower()}')")
    with Store.open(data_folder) as store:
        settings = store.settings()
    assert (settings.calm, settings.show_clock) == (not score, clock)
    assert settings.style_chosen is not (score and clock)
    assert (settings.clock == "arcade") is (score == clock)


def test_first_release_games_get_scores_help_and_trophies(tmp_path, data_folder):
    with Store.open(tmp_path / "new") as store:
        for attempt in (won(undone=(), flawless=True), won(assisted=True), lost(), playing(3)):
            store.save(attempt)
        expected = [
            row._replace(stars=min(row.stars, 2)) for row in store.history(None, None, 0, 9)
        ]
    as_first_release(tmp_path / "new", data_folder)
    with Store.open(data_folder) as store:
        assert store.history(None, None, 0, 9) == expected
        assert (store.best_score(SCORPION, 5), store.is_helped(SCORPION, 5)) == (score(WINNING), 1)
        assert (store.current().id, store.current().undone) == (expected[0].id, None)
        assert sql(data_folder, "SELECT result FROM attempts WHERE score IS NULL") == [("playing",)]
        have = {each.trophy.id: each.have for each in store.achievements()}
        assert (have["unaided"], have["flawless"], have["high-score"]) == (1, 0, score(WINNING))


@pytest.fixture
def future(data_folder, data_file, monkeypatch):
    """A later format, with rows that no backup has."""
    with Store.open(data_folder) as store:
        store.save(won(7))
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, FUTURE))
    newest = backups.automatic(data_folder)[0]
    stale = newest.read_bytes()
    with Store.open(data_folder) as store:
        fill_every_table(store)
    newest.write_bytes(stale)
    for statement in (
        "UPDATE attempts SET note = 'kept'",
        "UPDATE runs SET ghost = x'00ff'",
        "INSERT INTO friends VALUES ('a', 1), ('b', 2)",
        "INSERT INTO \"odd `name\" VALUES (1, NULL), (2.5, 'x')",
        "INSERT INTO keyed VALUES ('k', 3)",
        "CREATE TABLE by_hand (a INTEGER)",
        "INSERT INTO by_hand VALUES (4)",
    ):
        sql(data_folder, statement)
    return dump(data_file)


SPOILERS = {
    "a ragged end": lambda data: data + b"?",
    "format version": lambda data: data[:60] + b"\x55" + data[61:],
    "a column's name": lambda data: data.replace(b"cursor INT", b"curs\xffr INT"),
}


@pytest.mark.parametrize("backup", ["an older format's", "none"])
@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_salvage_carries_every_table_and_column(future, data_folder, data_file, spoil, backup):
    data_file.write_bytes(spoil(data_file.read_bytes()))
    if backup == "none":
        shutil.rmtree(data_folder / "backups")
    with Store.open(data_folder) as store:
        assert [type(notice) for notice in store.take_notices()] == [Damaged]
    assert dump(data_file) == future


def test_reset_and_backups_carry_every_table_and_column(future, data_folder, data_file):
    with Store.open(data_folder) as store:
        assert dump(store.reset()) == future
    left = future | {"attempts": [row for row in future["attempts"] if row["result"] == "playing"]}
    assert len(left["attempts"]) == 2
    assert dump(data_file) == dump(backups.automatic(data_folder)[0]) == left


def test_a_damaged_first_release_file_is_salvaged_and_upgraded(tmp_path, data_folder, data_file):
    fill(tmp_path / "new", 20)
    as_first_release(tmp_path / "new", data_folder)
    with Store.read(data_folder) as store:
        figures = store.figures(SCORPION)
        helped = next(row for row in store.history(None, None, 0, 20) if row.assisted)
    data_file.write_bytes(data_file.read_bytes() + b"?")
    with Store.open(data_folder) as store:
        assert "damaged" in told(store)[0]
        assert store.figures(SCORPION) == figures
        assert store.is_helped(helped.variant, helped.number)


def test_a_spoilt_row_does_not_replace_the_backups(data_folder, data_file):
    with Store.open(data_folder) as store:
        win = store.save(won())
    data_file.write_bytes(data_file.read_bytes().replace(b"6S-6", b"6S-1") + b"?")
    with Store.open(data_folder) as store:
        assert store.load(win.id) == win


@pytest.mark.parametrize("version", [1, 2])
def test_a_failed_upgrade_changes_nothing(data_folder, data_file, place, monkeypatch, version):
    """The last step fails on this file's rows, after others have gone well."""
    steps = ("CREATE TABLE fine (a)", "CREATE UNIQUE INDEX wrong ON attempts (variant)")
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + steps)
    monkeypatch.setattr(database, "POLL_SECONDS", 0)
    monkeypatch.setattr(database, "REST_FACTOR", 0)
    place(version)
    for _ in range(2):
        with Store.open(data_folder) as store:
            assert store.take_notices() == [NotUpgraded(data_folder)]
            store.save_settings(SETTINGS)
            assert (store.saving, store.take_notices(), store.settings()) == (False, [], SETTINGS)
    (backup,) = (data_folder / "backups").iterdir()
    assert set(contents(data_folder)) == {data_file, backup, data_folder / "lock"}
    assert data_file.read_bytes() == fixture_of(version).read_bytes()
    assert dump(backup) == dump(data_file)
    with pytest.raises(StoreError, match="cannot be upgraded"):
        Store.read(data_folder)
