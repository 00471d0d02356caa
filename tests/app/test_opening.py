"""Games that come from outside the window: dropped on it, or pasted."""

import pygame
import pytest

from game.rules import format_game
from game.rules.sharing import format_run_result
from tests.support.plays import DEAL


@pytest.fixture
def drop(player, tmp_path):
    def drop(*contents):
        for index, content in enumerate(contents):
            file = tmp_path / f"蠍 {index}.txt"
            if content is not None:
                file.write_bytes(content)
            player.post(pygame.DROPFILE, file=str(file))
        player.frame()

    return drop


def test_the_first_dropped_file_opens_as_by_the_option(player, drop):
    drop("20260726 10♠-4\n4C-1\n".encode("utf-16"), b"wasp 7")
    assert format_game(player.table.controller.game) == "scorpion 20260726 TS-4 4C-1"
    drop(format_run_result(7, 100, 1, 3).encode())
    assert player.table.controller.mode.run.number == 7


def test_a_dropped_deal_asks_before_it_ends_the_game_under_way(player, drop):
    player.open(DEAL + " TS-4")
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()
    drop(b"scorpion 7")
    assert player.scene == "ConfirmDialog"
    assert "Paused" not in player.words


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (bytes(999), "not text"), (b"20260726 9H-4", "move 1")],
)
def test_a_dropped_file_that_cannot_open_is_named_with_the_cause(player, drop, content, cause):
    drop(content)
    assert player.scene == "MenuScene"
    assert "蠍 0.txt" in player.app.toast.text and cause in player.app.toast.text


@pytest.mark.parametrize(
    ("error", "cause"),
    [(pygame.error("Selection timeout"), "Selection timeout"), (UnicodeError(), "is not text")],
)
def test_a_clipboard_that_cannot_be_read_shows_why(player, monkeypatch, error, cause):
    def fail():
        raise error

    monkeypatch.setattr(pygame.scrap, "get_text", fail)
    player.key("v", pygame.KMOD_LCTRL)
    assert cause in player.app.toast.text
