import csv
import json
from datetime import UTC, datetime

import pytest

from game import __version__
from game.rules import SCORPION, WASP, Game, format_game, parse_game
from game.rules.reader import MAX_INPUT
from game.solver import catalogue
from game.store import Store
from tests.store.samples import NOON, WASP_GAME, lost, playing, sql, won
from tests.support.known import POSITIONS, WON
from tests.support.sample_games import BURIED, KNOTTED


def objects(outcome):
    assert (outcome.status, outcome.errors) == (0, [])
    return [json.loads(line) for line in outcome.lines]


def test_show_agrees_with_the_known_positions(scorpion):
    games = "\n".join(case["game"] for case in POSITIONS)
    shown = objects(scorpion("show", "--json", "--reveal", stdin=games))
    for case, answer in zip(POSITIONS, shown, strict=True):
        assert (answer["game"], answer["table"]) == (case["game"], case["table"])
        assert sorted(answer["moves"]) == sorted(case["moves"])


def test_show_hides_face_down_cards_and_knows_a_win(scorpion):
    start, end = objects(scorpion("--json", "show", "-", stdin=f"20260726\n{WON[0]}"))
    assert start["table"][::7] == ["1: (??) (??) (??) KH 5C TS 4D", "stock: (??) (??) (??)"]
    assert (start["won"], end["won"]) == (False, True)
    assert scorpion("show", stdin=WON[0]).lines[-1] == "won"
    assert (start["score"], end["score"]) == (0, 8390)


def test_show_knows_a_dead_end(scorpion):
    stuck = "[(KC) QC JC TC 9C / KD QD JD TD 9D / KH QH JH TH 9H / KS QS JS TS 9S / / / /]"
    shown = objects(scorpion("show", "--json", stdin=f"{stuck}\n5"))
    assert [each["dead_end"] for each in shown] == [True, False]
    assert scorpion("show", stdin=stuck).lines[-1] == "dead end"


def test_show_and_solve_take_a_set_table(scorpion):
    game = parse_game(WON[0])
    table = format_game(Game.set_out(game.positions[30]))
    (shown,) = objects(scorpion("show", "--json", stdin=table))
    (solved,) = objects(scorpion("solve", "--json", stdin=table))
    assert (shown["game"], shown["score"]) == (table, 0)
    assert parse_game(" ".join([solved["game"], *solved["line"]])).position.won
    (mice,) = objects(scorpion("show", "--json", stdin="Three Blind Mice 20260726"))
    assert mice["table"][10:] == ["reserve: 4S 3D"]


@pytest.mark.parametrize("arguments", ["--variant wasp show", "show --variant WASP"])
def test_the_variant_goes_before_or_after_the_command(scorpion, arguments):
    shown = objects(scorpion(*arguments.split(), "--json", stdin="7\nscorpion 7"))
    assert [each["game"] for each in shown] == ["wasp 7", "scorpion 7"]


def test_good_lines_are_answered_around_a_bad_one(scorpion):
    status, lines, errors = scorpion("show", "--json", stdin="1\n20260726 9D-4\n2")
    assert (status, len(lines)) == (2, 2)
    assert errors == ["scorpion: line 2, move 1: 9D cannot go on column 4, which ends in JS"]


def test_a_flood_of_bad_lines_is_cut_short(scorpion):
    status, lines, errors = scorpion("show", "--json", stdin="x\n" * 150 + "1")
    assert (status, len(lines), len(errors)) == (2, 1, 101)
    assert "150 lines were refused" in errors[-1]
    status, lines, errors = scorpion("show", stdin="x\n" * 1_000_000 + "1")
    assert (status, lines, len(errors)) == (2, [], 101)
    assert "1,000 bad lines in a row" in errors[-1]


@pytest.mark.parametrize("command", ["show", "solve", "--open"])
def test_an_oversized_file_is_refused_unread(scorpion, tmp_path, command):
    with (tmp_path / "large").open("wb") as file:
        file.write(b"1\n" * 100_000)
        file.truncate(MAX_INPUT + 1)
    status, lines, (error,) = scorpion(command, tmp_path / "large")
    assert (status, lines) == (2, [])
    assert "64 MB" in error


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("shwo", "shwo"),
        ("show", "no deal number or game"),
        ("show --colour", "--colour"),
        ("show no\nsuch\x1b[2Jfile", "no?such?[2Jfile"),
        ("show .", "cannot read"),
        ("show " + "x" * 5000, "cannot read"),
        ("show --variant spider", "scorpion or wasp"),
        *((f"solve --seconds {value}", "above 0") for value in ("0", "-1", "nan", "inf", "1,5")),
        ("deal --count 0", "above 0"),
        ("deal --count 99999999", "99,999,999"),
        ("deal --level any", "easy"),
        ("deal --daily 2025-12-31", "2026-01-01"),
        ("deal --daily 2026-02-30", "not a date"),
        ("deal --daily 01/02/2026", "not a date"),
        ("deal --daily --count 2", "one deal"),
        ("history --csv --json", "choose one"),
        ("--daily deal", "for the window"),
        ("--json", "needs a command"),
        ("--deal 4294967296", "4,294,967,295"),
        ("--deal=", "no deal number"),
        ("--deal 1 --daily", "not allowed"),
        ("--open missing", "cannot read"),
        ("--size 799x600", "800x540"),
        ("--size 99999x600", "at most"),
        ("--size big", "1280x800"),
        ("--size 800x600 --fullscreen", "windowed"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_bad_input_gets_one_line_and_status_2(scorpion, arguments, cause):
    status, lines, (error,) = scorpion(*arguments.split(" "))
    assert (status, lines) == (2, [])
    assert cause in error
    assert len(error) < 500


def test_version_and_help(scorpion):
    assert scorpion("--version") == (0, [f"scorpion {__version__}"], [])
    for command in ("show", "solve", "deal", "stats", "history"):
        assert any(line.split()[:1] == [command] for line in scorpion("--help").lines)
        assert scorpion(command, "--help").lines[0].startswith(f"usage: scorpion {command}")


def test_solve_gives_a_line_that_wins(scorpion):
    winnable, hopeless, over = objects(scorpion("solve", "--json", stdin=f"5 stock\n1\n{WON[0]}"))
    assert parse_game(" ".join([winnable["game"], *winnable["line"]])).position.won
    assert set(winnable) == {"game", "verdict", "line", "seconds"}
    assert (hopeless["verdict"], hopeless["line"]) == ("lost", [])
    assert (over["verdict"], over["line"]) == ("winnable", [])


def test_solve_out_of_time_is_unknown(scorpion):
    (answer,) = objects(scorpion("solve", "--json", "--review", "--seconds", "1e-9", stdin="5"))
    assert (answer["verdict"], answer["lost_at"]) == ("unknown", None)


def test_review_finds_the_losing_move(scorpion):
    game = parse_game("15 3H-2 5D-5 stock TD-7")
    games = f"{format_game(game)}\n1\n1 stock\n5"
    ruined, *others = objects(scorpion("solve", "--review", "--json", stdin=games))
    assert [each["lost_at"] for each in others] == [0, 0, None]
    move = ruined["lost_at"]
    around = "\n".join(format_game(game.at(cursor)) for cursor in (move - 1, move))
    verdicts = [each["verdict"] for each in objects(scorpion("solve", "--json", stdin=around))]
    assert verdicts == ["winnable", "lost"]
    words = scorpion("solve", "--review", stdin=games).lines[1]
    assert words.endswith(f"after move {move}, {game.moves[move - 1]}")


def test_review_names_the_cards_of_a_blunder_and_of_no_other_loss(scorpion):
    games = f"{KNOTTED}\n{BURIED}\nscorpion 20413 5D-5 8S-3 3C-2\n1"
    answers = objects(scorpion("solve", "--review", "--json", stdin=games))
    assert [(each["blame"], each["knot"]) for each in answers] == [
        ("mistake", ["2H", "3H", "4H", "5H"]),
        ("mistake", None),
        ("luck", None),
        (None, None),
    ]


def test_deal_prints_distinct_winnable_deals_of_the_level(scorpion):
    lines = scorpion("deal", "--variant", "wasp", "--level", "hard", "--count", 3).lines
    assert len(set(lines)) == 3
    assert {catalogue.level_of(WASP, parse_game(line).number) for line in lines} == {"hard"}
    solved = objects(scorpion("solve", "--json", stdin="\n".join(lines + scorpion("deal").lines)))
    assert [each["verdict"] for each in solved] == ["winnable"] * 4


def test_the_daily_is_that_of_the_utc_date(scorpion):
    before = datetime.now(UTC).date()
    (today,) = objects(scorpion("deal", "--daily", "--json"))
    assert str(before) <= today["daily"] <= str(datetime.now(UTC).date())
    assert scorpion("deal", "--daily", today["daily"]).lines == [today["game"]]
    number = catalogue.daily_deal(SCORPION, NOON.date().replace(year=2099))
    assert scorpion("deal", "--daily", "2099-07-26").lines == [f"scorpion {number}"]


@pytest.fixture
def record(data_folder):
    """Left open, as by a window."""
    with Store.open(data_folder) as store:
        store.save(won(161.5, daily=NOON.date(), level="easy"))
        store.save(lost(game=WASP_GAME))
        store.save(won(20, assisted=True))
        store.save(lost())
        store.save(playing(2, seconds=8))
        yield store


def test_stats(scorpion, record):
    (figures,) = objects(scorpion("stats", "--json"))
    assert figures["scorpion"] == {
        "played": 3, "won": 2, "win_rate": 2 / 3, "streak": 0, "best_streak": 2,
        "best_seconds": 161.5,
    }  # fmt: skip
    assert figures["wasp"]["best_seconds"] is None
    _, row = scorpion("stats", "--variant", "scorpion").lines
    assert row.split() == ["scorpion", "3", "2", "67%", "0", "2", "2:41"]


def test_history(scorpion, record):
    rows = objects(scorpion("history", "--json"))
    assert [row["result"] for row in rows] == ["won", "lost", "won", "lost", "playing"]
    assert (rows[0]["game"], rows[0]["seconds"], rows[2]["assisted"]) == (WON[0], 161.5, True)
    assert datetime.fromisoformat(rows[0]["started"]) == NOON
    sheet = scorpion("history", "--csv").lines
    assert [row["game"] for row in csv.DictReader(sheet)] == [row["game"] for row in rows]
    assert sheet == record.export_csv().path.read_text().splitlines()
    _, wasp = scorpion("history", "--variant", "wasp").lines
    assert wasp.split() == ["2026-07-26", "12:00", "wasp", "7", "any", "lost", "0:00", "0", "0"]


def test_history_says_what_it_left_out(scorpion, record):
    sql(record.folder, "UPDATE attempts SET moves = '?' WHERE variant = 'wasp'")
    status, lines, errors = scorpion("history", "--json")
    assert (status, len(lines), errors) == (0, 4, ["scorpion: left out 1 unreadable attempt"])


def test_with_no_data_nothing_is_created(scorpion, data_folder):
    assert objects(scorpion("stats", "--json"))[0]["wasp"]["played"] == 0
    assert objects(scorpion("history", "--json")) == []
    assert not data_folder.exists()


@pytest.mark.parametrize("command", ["stats", "history"])
def test_a_damaged_file_is_named(scorpion, data_folder, command):
    data_folder.mkdir()
    (data_folder / "scorpion.sqlite3").write_bytes(b"?" * 4096)
    status, lines, (error,) = scorpion(command)
    assert (status, lines) == (2, [])
    assert "scorpion.sqlite3 is damaged" in error
