"""`stats`, `history` and `scores`, beyond the first release's figures."""

import csv
import json

from game.rules.score import score
from game.store import Store
from tests.store.samples import NOON, WINNING, lost, playing, sql, won
from tests.support.sting import save_run


def test_only_a_record_with_no_loss_is_a_hundred_percent(scorpion, data_folder):
    with Store.open(data_folder) as store:
        for attempt in (lost(), *[won(game=WINNING.at(0))] * 200):
            store.save(attempt)
    _, row = scorpion("stats", "--variant", "scorpion").lines
    assert row.split()[1:4] == ["201", "200", "99%"]


def test_history_has_scores_and_stars(scorpion, data_folder):
    with Store.open(data_folder) as store:
        store.save(won(undone=(), flawless=True))
        store.save(playing(2))
    expected = [(score(WINNING), 3), (score(WINNING.at(2)), 0)]
    rows = map(json.loads, scorpion("history", "--json").lines)
    assert [(row["score"], row["stars"]) for row in rows] == expected
    headings, *cells = csv.reader(scorpion("history", "--csv").lines)
    assert headings[-3:] == ["game", "score", "stars"]
    assert [tuple(map(int, row[-2:])) for row in cells] == expected
    assert scorpion("history").lines[1].split()[-2:] == [str(score(WINNING)), "***"]


def test_scores_lists_finished_runs_oldest_first(scorpion, data_folder):
    assert (scorpion("scores").lines, scorpion("scores", "--json").lines) == (
        ["No Sting runs yet."],
        [],
    )
    with Store.open(data_folder) as store:
        save_run(store, 7, score=10, deals=2, stings=3, initials="ZED", finished=True)
        save_run(store, 8, daily=NOON.date(), untimed=True, score=99, finished=True)
        save_run(store, 7, score=50, finished=True)
        save_run(store, 7, score=5, finished=True, log=None)
        save_run(store, 9)
    first, second, again, old = map(json.loads, scorpion("scores", "--json").lines)
    keys = ("run", "started", "score", "deals", "stings", "initials")
    assert [first[key] for key in keys] == [7, NOON.isoformat(), 10, 2, 3, "ZED"]
    assert (second["run"], second["untimed"]) == (8, True)
    assert [(each["ranked"], each["old"]) for each in (first, again, old)] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert scorpion("scores").lines[2].endswith("daily 2026-07-26, untimed")
    sql(data_folder, "UPDATE runs SET score = 'x' WHERE score = 10")
    status, lines, errors = scorpion("scores", "--json")
    assert (status, len(lines), errors) == (0, 3, ["scorpion: left out 1 unreadable run"])
