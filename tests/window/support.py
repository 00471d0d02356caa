"""What the tests of real windows share."""

import os
import sysconfig
from pathlib import Path

import pytest

from game.rules import parse_game
from tests.known import WON
from tools.desktop import Desktop, missing_programs

COMMAND = str(Path(sysconfig.get_path("scripts")) / "scorpion")
SCREEN = (1440, 900)
WINNER = parse_game(WON[0])
DEAL = ("--deal", str(WINNER.number))
SMALL = ("--size", "800x600")


def open_desktop():
    if missing := missing_programs("pgrep", "setxkbmap", "wmctrl", "xclip"):
        # Where CI runs on Linux, a skip would hide that these tests no longer run.
        required = os.environ.get("CI") and sysconfig.get_platform().startswith("linux")
        (pytest.fail if required else pytest.skip)(f"a real window needs {', '.join(missing)}")
    return Desktop(SCREEN)


def keys_for(game, start=0):
    """The keys that play a game's moves from `start` up to its cursor."""
    keys = []
    for position, move in list(zip(game.positions, game.played, strict=False))[start:]:
        if move.card is None:
            keys.append("space")
            continue
        digit = str(move.column + 1)
        rivals = [m for m in position.legal_moves() if m.card and m.column == move.column]
        rivals.sort(key=position.is_shift)
        keys += [digit] if len(rivals) == 1 else [*digit * (rivals.index(move) + 1), "Return"]
    return keys
