"""What the options ask of the window."""

import textwrap

import pytest

from game.app import launch
from game.app.options import Launch
from game.rules import SCORPION, STOCK, WASP, Game, deal, format_game
from game.rules.sharing import format_run_result
from game.ui.routes import OpenMode, OpenRun
from tests.support.known import WON


@pytest.fixture
def launched(scorpion, monkeypatch):
    def call(*arguments):
        launches = []
        monkeypatch.setattr(launch, "play", lambda options: launches.append(options) or 7)
        assert scorpion(*arguments) == (7, [], [])
        return launches[0]

    return call


def asked(launch):
    return launch._replace(route=launch.route and launch.route(SCORPION))


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", Launch()),
        (
            "--variant wasp --daily --fullscreen",
            Launch(WASP, OpenMode("classic", "daily"), fullscreen=True),
        ),
        ("--windowed", Launch(fullscreen=False)),
        ("--size 800×600", Launch(fullscreen=False, size=(800, 600))),
    ],
)
def test_options(launched, arguments, expected):
    assert asked(launched(*arguments.split())) == expected


def test_a_deal_opens_in_the_current_variant_unless_it_names_one(launched):
    assert format_game(launched("--deal", "#3,919,521,456").route(WASP).game) == "wasp 3919521456"
    assert format_game(launched("--deal", "0").route(SCORPION).game) == "scorpion 0"
    assert format_game(launched("--deal", "Wasp 7").route(SCORPION).game) == "wasp 7"


def test_open_takes_the_first_game(launched, tmp_path):
    file = tmp_path / "蠍.txt"
    file.write_text("\n20260726 10♠-4\nnonsense\n", "utf-16")
    route = launched("--open", file).route
    assert format_game(route(WASP).game) == "wasp 20260726 TS-4"
    assert format_game(route(SCORPION).game) == "scorpion 20260726 TS-4"


def test_moves_legal_in_one_variant_only_settle_the_variant(launched, scorpion):
    game = next(line for line in WON if line.startswith("wasp"))
    unnamed = game.removeprefix("wasp")
    assert format_game(launched("--deal", unnamed).route(SCORPION).game) == game
    assert scorpion("--variant", "scorpion", "--deal", unnamed).status == 2


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("--sting", Launch(route=OpenRun())),
        ("--sting 0", Launch(route=OpenRun(0))),
        ("--sting #20,260,726", Launch(route=OpenRun(20260726))),
        ("--language pt-br", Launch(language="pt_BR")),
    ],
)
def test_sting_and_language(launched, arguments, expected):
    assert asked(launched(*arguments.split())) == expected


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--sting 4294967296", "not a run number"),
        ("--sting 5x", "not a run number"),
        ("--sting 0 --daily", "not allowed"),
        ("--sting 0 stats", "--sting is for the window"),
        ("--puzzle ../x", "not a puzzle"),
        ("--language ../x", "not a language"),
    ],
)
def test_bad_openings(scorpion, arguments, cause):
    status, _, (error,) = scorpion(*arguments.split())
    assert status == 2
    assert cause in error


def test_open_reads_a_wrapped_set_table_and_a_shared_run(launched, tmp_path):
    game, file = Game.set_out(deal(WASP, 5), [STOCK]), tmp_path / "shared.txt"
    file.write_text(textwrap.fill(format_game(game), 40))
    assert launched("--open", file).route(SCORPION).game == game
    file.write_text(format_run_result(7, 100, 1, 3), "utf-8")
    assert asked(launched("--open", file)) == Launch(route=OpenRun(7))


def test_with_no_console_a_bad_option_is_shown_in_a_window(scorpion, monkeypatch):
    shown = []
    monkeypatch.setattr("game.app.failures.say_refused", shown.append)
    assert scorpion("--size", "1").status == 2
    with monkeypatch.context() as patch:
        patch.setattr("sys.stderr", None)
        assert (scorpion("--size", "2").status, scorpion("show", "--size").status) == (2, 2)
    assert shown == ['argument --size: "2" is not a size like 1280x800 (see scorpion --help)']
