import json

from game.app import launch
from game.modes.journey import library
from game.rules import parse_game


def test_puzzles_lists_each_with_its_answers(scorpion):
    status, lines, errors = scorpion("puzzles", "--json")
    assert (status, errors) == (0, [])
    rows = list(map(json.loads, lines))
    assert [row["id"] for row in rows] == list(library.puzzles())
    for row in rows:
        assert set(row) == {"id", "game", "kind", "answers", "grade"}
        assert row["kind"] in ("save", "trap") and row["grade"] in range(1, 6)
        assert parse_game(f"{row['game']} {row['answers'][0]}").cursor == 1


def test_the_plain_list_has_a_line_each_and_can_be_narrowed_to_a_variant(scorpion):
    assert [line.split()[0] for line in scorpion("puzzles").lines] == list(library.puzzles())
    assert scorpion("puzzles", "--variant", "wasp") == (0, [], [])


def test_a_puzzle_is_opened_by_its_id_in_any_case(scorpion, monkeypatch):
    id_, launches = next(iter(library.puzzles())), []
    monkeypatch.setattr(
        launch, "play", lambda options: launches.append(options.route(None).what) or 0
    )
    assert scorpion("--puzzle", id_.upper()).status == 0 and launches == [f"puzzle:{id_}"]
    status, _, (error,) = scorpion("--puzzle", "aaaaa")
    assert status == 2 and '"aaaaa" is not a puzzle' in error and launches == [f"puzzle:{id_}"]


def test_challenges_lists_the_journeys_or_a_dates_three_with_a_line_that_makes_par(scorpion):
    journey, day = (
        list(map(json.loads, scorpion("challenges", "--json", *more).lines))
        for more in ((), ("--daily", "2031-03-09"))
    )
    assert len(journey) >= 100 and [row["id"] for row in day] == [f"2031-03-09-{n}" for n in "123"]
    for row in journey + day:
        assert set(row) == {"id", "game", "goal", "target", "par", "line"}
        assert isinstance(row["target"], int if row["goal"] in ("empty", "points") else str)
        assert parse_game(" ".join([row["game"], *row["line"]])).cursor == row["par"]
    assert len(scorpion("challenges", "--daily").lines) == 3
    status, _, (error,) = scorpion("challenges", "--daily", "2025-12-31")
    assert status == 2 and "start on 2026-01-01" in error


def test_a_challenge_is_opened_by_its_id(scorpion, monkeypatch):
    routes = []
    monkeypatch.setattr(launch, "play", lambda options: routes.append(options.route(None)) or 0)
    assert scorpion("--challenge", "2026-07-26-2").status == 0
    status, _, (error,) = scorpion("--challenge", "2026-07-26-4")
    assert status == 2 and "is not a challenge" in error
    assert [route.what for route in routes] == ["challenge:2026-07-26-2"]
