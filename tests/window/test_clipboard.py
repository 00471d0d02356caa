"""Pasting from another program, and copying to it."""

import random

import pytest

from game.rules import format_game
from tests.support.desktop import until
from tests.window.support import DEAL, SMALL, WINNER, keys_for


@pytest.fixture
def offer(desktop, tmp_path):
    def offer(content, kind="UTF8_STRING"):
        file = tmp_path / "clipboard"
        file.write_bytes(content)
        desktop.start("xclip", "-quiet", "-selection", "clipboard", "-target", kind, file)
        until(lambda: kind in desktop.clipboard("TARGETS"), "xclip")

    return offer


def test_a_game_typed_loosely_is_pasted_played_and_copied_tidily(desktop, launch, offer):
    live = launch(*SMALL)
    offer(f"Deal\u00a0#{WINNER.number} 6♠–6, 5♠–6\r\n".encode())
    desktop.keys("ctrl+v", *keys_for(WINNER.at(3))[2:], "ctrl+c")
    until(lambda: desktop.clipboard() == format_game(WINNER.at(3)), "the copy")
    assert live.attempt() is None


def test_pasting_what_is_not_a_game_leaves_the_table_playable(desktop, launch, offer):
    live, keys = launch(*DEAL, *SMALL), keys_for(WINNER.at(3))
    junk = [(2000, "UTF8_STRING"), (2000, "image/png"), (5_000_000, "UTF8_STRING")]
    for played, (size, kind) in enumerate(junk):
        offer(random.Random(1).randbytes(size), kind)
        desktop.keys("ctrl+v", keys[played])
        live.saved(WINNER.at(played + 1))
