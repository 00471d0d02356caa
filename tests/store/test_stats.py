import csv
import itertools
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from game.i18n.troubles import error_words, export_words
from game.rules import SCORPION, WASP, format_game
from game.rules.score import score
from game.store import AttemptFigures, DailyMark, Store, StoreError
from tests.store.samples import NOON, WASP_GAME, WINNING, lost, playing, sql, won
from tests.support.history import fill

DAY = NOON.date()


def test_no_games(store):
    report = store.report(WASP)
    assert {report.overall, *report.splits.values()} == {AttemptFigures(0, 0, 0, 0, 0, None)}
    assert report.best_times == report.winning_times == []


def test_a_short_record_worked_out_by_hand(store):
    for attempt in (
        won(300, level="easy"),
        won(200, level="easy", daily=DAY),
        won(50, level="hard", assisted=True),
        lost(winnable=False),
        lost(),
        won(250),
        lost(game=WASP_GAME),
        playing(),
    ):
        store.save(attempt)
    report = store.report(SCORPION, NOON)
    assert report.overall == store.figures(SCORPION) == AttemptFigures(6, 4, 4 / 6, 1, 3, 200)
    assert report.splits == {
        "easy": AttemptFigures(2, 2, 1, 2, 2, 200),
        "medium": AttemptFigures(0, 0, 0, 0, 0, None),
        "hard": AttemptFigures(1, 1, 1, 1, 1, None),
        "daily": AttemptFigures(1, 1, 1, 1, 1, 200),
        "any": AttemptFigures(3, 1, 1 / 3, 1, 1, 250),
        "unassisted": AttemptFigures(5, 3, 0.6, 1, 2, 200),
    }
    assert [row.seconds for row in report.best_times] == [200, 250, 300]
    assert report.winning_times == [300, 200, 50, 250]
    assert (report.any_losses, report.unwinnable_losses) == (2, 1)


def counted_plainly(rows, is_win=lambda row: row.result == "won"):
    streaks = list(itertools.accumulate(map(is_win, rows), lambda run, win: (run + 1) * win))
    wins = [row for row in rows if is_win(row)]
    best = min(row.seconds for row in wins if not row.assisted)
    return AttemptFigures(
        len(rows), len(wins), len(wins) / len(rows), streaks[-1], max(streaks), best
    )


@pytest.fixture(scope="module")
def long_record(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("long"), 1500, until=NOON)
    return folder


@pytest.mark.parametrize("variant", [SCORPION, WASP], ids=lambda variant: variant.name)
def test_a_long_record_agrees_with_plain_counting(long_record, variant):
    with Store.read(long_record) as store:
        rows, report = store.history(variant, None, 0, 1500)[::-1], store.report(variant)
        assert store.figures(variant) == report.overall == counted_plainly(rows)
        assert all(store.load(row.id).game.position.won for row in report.best_times)
        dailies = store.dailies(variant)
    for level in ("easy", "medium", "hard", "any"):
        assert report.splits[level] == counted_plainly([row for row in rows if row.level == level])
    assert report.splits["daily"] == counted_plainly([row for row in rows if row.daily])._replace(
        streak=dailies.streak,
        best_streak=dailies.best_streak,
    )
    wins = [row for row in rows if row.result == "won"]
    clean = [row for row in wins if not row.assisted]
    unaided = sum(not row.assisted for row in rows)
    assert report.splits["unassisted"] == counted_plainly(rows, lambda row: row in clean)._replace(
        played=unaided,
        win_rate=len(clean) / unaided,
    )
    assert report.best_times == sorted(clean, key=lambda row: row.seconds)[:10]
    assert report.winning_times == [row.seconds for row in wins[-60:]]


def test_a_daily_belongs_to_the_date_it_was_dealt_for(store):
    days = [DAY - timedelta(back) for back in range(4)]
    for attempt in (
        lost(daily=days[0]),
        won(daily=days[0], started=NOON.replace(hour=23, minute=59)),
        won(daily=days[0], started=NOON + timedelta(1)),
        won(daily=days[1], started=NOON.replace(hour=0, minute=1)),
        lost(daily=days[1], started=NOON - timedelta(1)),
        lost(daily=days[2]),
        playing(daily=days[3]),
    ):
        store.save(attempt)
    marks = [DailyMark.ON_THE_DAY, DailyMark.LATER, DailyMark.TRIED, DailyMark.TRIED]
    assert store.dailies(SCORPION).marks == dict(zip(days, marks, strict=True))
    assert store.dailies(WASP).marks == {}


def test_export_from_another_thread_never_overwrites(store, data_folder):
    store.save(won(161.7, level="easy", daily=DAY, assisted=True))
    store.save(playing(2))
    with ThreadPoolExecutor() as pool:
        first, second = pool.submit(store.export_csv).result().path, store.export_csv().path
    assert first != second
    assert first.parent == data_folder
    assert first.read_bytes().decode().split("\r\n") == [
        "started,variant,deal,level,daily,result,seconds,moves,assisted,game,score,stars",
        f"2026-07-26 12:00:00,scorpion,5,easy,2026-07-26,won,161,50,true,{format_game(WINNING)}"
        f",{score(WINNING)},1",
        "2026-07-26 12:00:00,scorpion,5,any,,playing,0,2,false,scorpion 5 6S-6 5S-6,60,0",
        "",
    ]


@pytest.mark.parametrize("column", ["variant", "number", "started", "level", "seconds", "moves"])
def test_no_cell_is_a_formula_whatever_the_file_holds(store, data_folder, column):
    bad = store.save(won())
    store.save(lost())
    sql(data_folder, f"UPDATE attempts SET {column} = '=1+1' WHERE id = ?", bad.id)
    _, row = csv.reader(store.export_csv().path.read_text().splitlines())
    assert all(cell[0].isalnum() for cell in row if cell)


def exported(store, name):
    store.export_csv()
    (path,) = store.folder.glob(f"scorpion-{name}-*.csv")
    return path.read_bytes().decode().split("\r\n")


@pytest.mark.parametrize(
    ("initials", "cell"),
    [("ЁЖ", "ЁЖ"), ("", ""), ("=A1", "'=A1"), ("007", "'007"), ("1E5", "'1E5"), ("-1", "'-1")],
)
def test_runs_are_exported_with_initials_that_stay_text(store, initials, cell):
    columns = "number, started, untimed, finished, score, deals, stings, longest_chain, initials"
    values = (7, NOON.isoformat(), 0, 1, 4200, 3, "=2", 6, initials)
    sql(store.folder, f"INSERT INTO runs ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *values)
    headings, row, _ = exported(store, "runs")
    assert headings.startswith("\ufeffstarted,run,daily,untimed,finished,score,deals,stings,")
    assert f"{row},".startswith(f"2026-07-26 12:00:00,7,,false,true,4200,3,0,6,{cell},")


def test_puzzles_are_exported(store):
    columns = "kind, id, tries, solved, first_try, moment"
    statement = f"INSERT INTO progress ({columns}) VALUES ('puzzle', 'v68zs', 2, 1, 0, ?)"
    sql(store.folder, statement, NOON.isoformat())
    headings, row, _ = exported(store, "puzzles")
    assert headings.startswith("\ufefftried,kind,id,tries,solved,first_try")
    assert row.startswith("2026-07-26 12:00:00,puzzle,v68zs,2,true,false")


def test_an_export_that_fails_leaves_no_file(store):
    sql(store.folder, "DROP TABLE progress")
    with pytest.raises(StoreError, match="Could not export"):
        store.export_csv()
    assert not list(store.folder.glob("*.csv"))


def test_export_says_what_it_left_out(store):
    bad = [store.save(won()) for _ in range(3)][:2]
    assert "left out" not in export_words(store.export_csv())
    sql(store.folder, "UPDATE attempts SET moves = '?' WHERE id = ?", bad[0].id)
    sql(store.folder, "UPDATE attempts SET started = '?' WHERE id = ?", bad[1].id)
    export = store.export_csv()
    assert len(export.path.read_text().splitlines()) == 2
    assert export_words(export).startswith("2 unreadable games were left out.")


def test_export_goes_to_documents_if_there_is_one(store, tmp_path, monkeypatch):
    documents = tmp_path / "Documents"
    monkeypatch.delenv("SCORPION_DATA_DIR")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: documents)
    assert store.export_csv().path.parent == store.folder
    with pytest.raises(StoreError, match="Could not export") as caught:
        store.export_csv(documents)
    assert error_words(caught.value).endswith("The folder or the file has gone.")
    documents.mkdir()
    assert store.export_csv().path.parent == documents
