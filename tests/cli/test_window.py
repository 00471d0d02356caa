"""What the options ask of the window."""

import pytest

from game.rules import SCORPION, WASP, format_game
from game.ui.shell import launch
from game.ui.shell.launch import Launch
from tests.known import WON


@pytest.fixture
def launched(scorpion, monkeypatch):
    def call(*arguments):
        launches = []
        monkeypatch.setattr(launch, "play", lambda options: launches.append(options) or 7)
        assert scorpion(*arguments) == (7, [], [])
        return launches[0]

    return call


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", Launch()),
        ("--variant wasp --daily --fullscreen", Launch(WASP, daily=True, fullscreen=True)),
        ("--windowed", Launch(fullscreen=False)),
        ("--size 800×600", Launch(fullscreen=False, size=(800, 600))),
    ],
)
def test_options(launched, arguments, expected):
    assert launched(*arguments.split()) == expected


def test_a_deal_opens_in_the_current_variant_unless_it_names_one(launched):
    assert format_game(launched("--deal", "#3,919,521,456").opening(WASP)) == "wasp 3919521456"
    assert format_game(launched("--deal", "0").opening(SCORPION)) == "scorpion 0"
    assert format_game(launched("--deal", "Wasp 7").opening(SCORPION)) == "wasp 7"


def test_open_takes_the_first_game(launched, tmp_path):
    file = tmp_path / "蠍.txt"
    file.write_text("\n20260726 10♠-4\nnonsense\n", "utf-16")
    opening = launched("--open", file).opening
    assert format_game(opening(WASP)) == "wasp 20260726 TS-4"
    assert format_game(opening(SCORPION)) == "scorpion 20260726 TS-4"


def test_moves_legal_in_one_variant_only_settle_the_variant(launched, scorpion):
    game = next(line for line in WON if line.startswith("wasp"))
    unnamed = game.removeprefix("wasp")
    assert format_game(launched("--deal", unnamed).opening(SCORPION)) == game
    assert scorpion("--variant", "scorpion", "--deal", unnamed).status == 2
