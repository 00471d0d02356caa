"""What the tests of real windows share."""

import os
import sysconfig
import tempfile
from pathlib import Path

import pytest

from game.rules import format_game, parse_game
from tests.support.desktop import missing_programs
from tests.support.driver import Driver
from tests.support.known import WON

COMMAND = str(Path(sysconfig.get_path("scripts")) / "scorpion")
SCREEN = (1440, 900)
WINNER = parse_game(WON[0])
DEAL = ("--deal", str(WINNER.number))
SMALL = ("--size", "800x600")


def require(missing):
    if missing:
        # Where CI runs on Linux, a skip would hide that these tests no longer run.
        required = os.environ.get("CI") and sysconfig.get_platform().startswith("linux")
        (pytest.fail if required else pytest.skip)(f"a real window needs {', '.join(missing)}")


def require_desktop():
    require(missing_programs("pgrep", "setxkbmap", "xclip"))


def keys_for(game):
    """The keys that play a game's moves up to its cursor."""
    keys = []
    for position, move in zip(game.positions, game.played, strict=False):
        if move.card is None:
            keys.append("space")
            continue
        digit = str(move.column + 1)
        rivals = [m for m in position.legal_moves() if m.card and m.column == move.column]
        rivals.sort(key=position.is_shift)
        keys += [digit] if len(rivals) == 1 else [*digit * (rivals.index(move) + 1), "Return"]
    return keys


def place_of(live, name, on_the_table=False, behind=""):
    """Only a scene knows where it puts a control, so this asks an unseen one of the same size."""
    area = live.area
    with tempfile.TemporaryDirectory() as folder, Driver(Path(folder), area.size) as unseen:
        if on_the_table:
            unseen.open(format_game(WINNER.at(0)))
        if behind:
            unseen.press(behind)
        rect = unseen.app.canvas.to_pixels(unseen.app.scene.find(name).rect)
    return rect.move(area.topleft).center
