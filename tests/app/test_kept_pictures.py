"""What is kept on disk to make the next launch quick never changes what the player sees."""

import os
from functools import partial

import pygame
import pytest

from game.app import preview
from game.app.running import next_preview
from game.app.window import Window
from game.rules import Card
from game.store.files import FILE_NAME
from game.ui import routes
from game.ui.kit.art import disk
from game.ui.kit.art.faces import card_face


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def draw_queen():
    return pixels(card_face(Card(12, "H"), (90, 126), True))


def test_kept_art_is_the_same_and_is_not_drawn_again(tmp_path, monkeypatch):
    drawn = draw_queen()
    with disk.keeping_art_in(tmp_path):
        assert draw_queen() == drawn
        monkeypatch.delattr(pygame.image, "load_sized_svg")
        assert draw_queen() == drawn


@pytest.mark.parametrize("damage", [lambda _: b"", lambda old: old[:-9], lambda old: old[::-1]])
def test_damaged_art_is_drawn_again(tmp_path, damage):
    with disk.keeping_art_in(tmp_path):
        drawn = draw_queen()
        files = list(tmp_path.glob("*" + disk.SUFFIX))
        assert files
        for file in files:
            file.write_bytes(damage(file.read_bytes()))
        assert draw_queen() == drawn


def test_art_is_drawn_where_it_cannot_be_kept(tmp_path):
    drawn = draw_queen()
    (tmp_path / "file").touch()
    with disk.keeping_art_in(tmp_path / "file" / "folder"):
        assert draw_queen() == drawn


def test_the_oldest_art_goes_first(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "MOST_BYTES", 250)
    for recipe in (b"a", b"b", b"c"):
        for file in tmp_path.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))
        with disk.keeping_art_in(tmp_path):
            disk.kept(recipe, lambda recipe=recipe: recipe * 100)
    assert {file.read_bytes()[-1:] for file in tmp_path.iterdir()} == {b"b", b"c"}


@pytest.fixture
def quit_from_settings(launch, data_folder, tmp_path):
    def play(game="scorpion 5 6S-6"):
        with launch(fullscreen=False) as player:
            if game:
                player.open(game)
            player.app.open(routes.Settings())
            upcoming = next_preview(player.session, player.app.window)
        preview.save(upcoming, tmp_path, data_folder / FILE_NAME)

    return play


@pytest.mark.parametrize("game", ["", "scorpion 5 6S-6"])
def test_the_preview_is_the_next_launchs_first_frame(
    quit_from_settings, launch, data_folder, tmp_path, game
):
    quit_from_settings(game)
    window = preview.show(tmp_path, data_folder, partial(Window, size=(800, 600)))
    shown = pixels(window.surface)
    window.native.destroy()
    with launch() as player:
        assert shown == pixels(player.app.window.surface)


def test_there_is_no_preview_of_other_or_changed_data(
    quit_from_settings, launch, data_folder, tmp_path
):
    quit_from_settings()
    assert preview.show(tmp_path, tmp_path / "other", Window) is None
    with launch(theme="claret"):
        pass
    assert preview.show(tmp_path, data_folder, Window) is None


@pytest.mark.parametrize("keep", [0, 20])
def test_a_preview_cut_short_is_ignored(quit_from_settings, data_folder, tmp_path, keep):
    quit_from_settings()
    file = tmp_path / preview.FILE_NAME
    file.write_bytes(file.read_bytes()[:keep])
    assert preview.show(tmp_path, data_folder, Window) is None
