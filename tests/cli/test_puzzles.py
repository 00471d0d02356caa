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
