from datetime import date, timedelta, timezone

import pytest

from game.rules import SCORPION, WASP, Game
from game.solver import catalogue
from game.store import Settings, Store, StoreError
from tests.store.samples import NOON, WASP_GAME, WINNING, lost, playing, sql, told, won


def test_the_attempt_under_way_comes_back_whole(tmp_path):
    folder = tmp_path / "é 蠍 100% #&'"
    started = NOON.astimezone(timezone(timedelta(hours=14)))
    attempt = playing(
        7, started=started, seconds=12.25, assisted=True, level="hard", daily=date(2026, 7, 1)
    )
    with Store.open(folder) as store:
        assert store.current() is None
        saved = store.save(attempt)
    with Store.open(folder) as store:
        assert store.current() == store.load(saved.id) == attempt._replace(id=saved.id)
        assert store.current().game.at(1000).position.won
        assert store.load(saved.id + 1) is None
        assert store.saving
        assert told(store) == []


def test_the_first_win_is_final(store):
    first = store.save(store.save(playing())._replace(game=WINNING, result="won", seconds=90))
    assert store.figures(SCORPION).won == 1
    store.save(first._replace(game=WINNING.undo(), result="playing"))
    assert store.current() is None
    store.save(first._replace(seconds=5, assisted=True))
    assert store.load(first.id) == first
    assert store.history_count(None, None) == 1


def test_starting_an_attempt_leaves_the_one_before(store):
    first = store.save(playing())
    assert store.figures(SCORPION).played == 0
    second = store.save(playing(game=Game.start(SCORPION, 7)))
    store.save(first)
    assert (store.load(first.id).result, store.current()) == ("lost", second)
    assert store.figures(SCORPION).played == 1


def test_history_is_newest_first_even_if_the_clock_goes_back(store, monkeypatch):
    first = store.save(won())
    monkeypatch.setattr("time.time_ns", lambda: 0)
    rest = [store.save(each) for each in (lost(game=WASP_GAME), lost(), playing(3))]
    ids = [each.id for each in (first, *rest)]

    def listed(variant, result, offset=0, limit=9):
        return [ids.index(row.id) for row in store.history(variant, result, offset, limit)]

    assert listed(None, None) == [3, 2, 1, 0]
    assert listed(None, None, 1, 2) == [2, 1]
    assert listed(SCORPION, None) == [3, 2, 0]
    assert listed(None, "lost") == [2, 1]
    assert listed(WASP, "won") == listed(None, "won' OR '1'='1") == listed(None, None, 4) == []
    assert [store.history_count(*each) for each in ((None, "lost"), (WASP, None))] == [2, 1]
    assert store.history(None, None, 0, 1)[0].moves == 3


def test_played_numbers_are_per_variant(store):
    for attempt in (won(), lost(), lost(game=WASP_GAME)):
        store.save(attempt)
    assert store.played_numbers(SCORPION) == {5}
    store.mark_helped(SCORPION, 8)
    assert (store.played_numbers(SCORPION), store.played_numbers(WASP)) == ({5, 8}, {7})


def test_lost_shuffles_wait_for_a_verdict(store):
    for attempt in (lost(), lost(), lost(game=WASP_GAME), won(game=Game.start(WASP, 1))):
        store.save(attempt)
    store.save(lost(game=Game.start(WASP, 2), level="easy"))
    assert store.undecided_losses(9) == [(WASP, 7), (SCORPION, 5)]
    assert store.undecided_losses(1) == [(WASP, 7)]
    under_way = store.save(playing())
    store.set_winnable(SCORPION, 5, False)
    store.save(under_way)
    assert store.undecided_losses(9) == [(WASP, 7)]
    assert store.current().winnable is False


@pytest.mark.parametrize(
    "spoil",
    [
        "moves = 'KS-9 what'",
        "moves = 'stock stock'",
        "moves = CAST(x'ff' AS TEXT)",
        "moves = NULL",
        "cursor = 999",
        "variant = 'spider'",
        "number = -1",
        "started = 'noon'",
        "seconds = 'slow'",
        "seconds = 9e999",
        "daily = 7",
    ],
)
def test_an_unreadable_attempt_costs_only_itself(data_folder, spoil):
    with Store.open(data_folder) as store:
        good, bad, _ = (store.save(each) for each in (won(50), won(10), playing()))
    sql(data_folder, f"UPDATE attempts SET {spoil} WHERE id >= ?", bad.id)
    with Store.open(data_folder) as store:
        assert store.current() is store.current() is store.load(bad.id) is None
        (notice,) = told(store)
        assert "could not be read" in notice
        assert store.load(good.id) == good
        assert store.history(None, None, 0, 9)[-1].id == store.report(SCORPION).best_times[-1].id
        assert store.dailies(SCORPION).marks == {}
        store.save(playing())
        assert store.figures(SCORPION).win_rate == 1
    assert sql(data_folder, "SELECT count(*) FROM attempts") == [(4,)]


CHOSEN = Settings(variant="wasp", window_position=(-1900, 20), theme="'); --", volume=0)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("variant", '"spider"'),
        ("variant", "[]"),
        ("volume", "101"),
        ("volume", "true"),
        ("volume", "{"),
        ("volume", None),
        ("sound", "0"),
        ("theme", "3"),
        ("theme", b"\xff"),
        ("theme", "[" * 5000),
        ("window_size", "[0, 600]"),
        ("window_position", "[1, 2, 3]"),
        ("window_position", "[1, 1e99]"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_setting_costs_only_itself(data_folder, name, value):
    with Store.open(data_folder) as store:
        assert store.settings() == Settings()
        store.save_settings(CHOSEN)
    sql(data_folder, "REPLACE INTO settings VALUES (?, ?), ('future', '1')", name, value)
    with Store.open(data_folder) as store:
        assert store.settings() == CHOSEN._replace(**{name: getattr(Settings(), name)})
        store.save_settings(CHOSEN)
        assert store.settings() == CHOSEN
    assert sql(data_folder, "SELECT value FROM settings WHERE name = 'future'") == [("1",)]


def test_reset_keeps_a_backup_the_settings_and_the_attempt_under_way(store, data_file, tmp_path):
    store.save_settings(CHOSEN)
    win, under_way = store.save(won()), store.save(playing(4))
    assert store.figures(SCORPION).won == 1
    backup = store.reset()
    store.save(win)
    assert store.figures(SCORPION).played == 0
    assert (store.current(), store.settings()) == (under_way, CHOSEN)
    assert store.reset() != backup
    backup.rename(tmp_path / data_file.name)
    with Store.read(tmp_path) as before:
        assert before.load(win.id) == win


def test_a_reset_that_fails_midway_deletes_nothing(store, data_folder):
    store.save(won()), store.save(playing())
    refusal = "BEFORE INSERT ON attempts BEGIN SELECT RAISE(ABORT, 'no room'); END"
    sql(data_folder, f"CREATE TRIGGER refuse {refusal}")
    with pytest.raises(StoreError, match="Nothing was reset"):
        store.reset()
    assert store.history_count(None, None) == 2


def test_reset_deletes_nothing_without_a_backup(store, data_folder):
    (data_folder / "backups").touch()
    store.save(won())
    with pytest.raises(StoreError, match="Nothing was reset"):
        store.reset()
    assert store.history_count(None, "won") == 1


@pytest.mark.parametrize("all_played", [False, True])
def test_new_deal_never_serves_a_helped_deal(session, data_folder, all_played):
    spared, *helped = numbers = catalogue.pick_deals(SCORPION, "easy", 4000)
    each = "SELECT 'scorpion', value FROM json_each(?)"
    sql(data_folder, f"INSERT INTO helped {each}", str(helped))
    sql(data_folder, f"INSERT INTO attempts (variant, number) {each}", str(numbers * all_played))
    assert session.fresh_deal(SCORPION, "easy").number == spared
