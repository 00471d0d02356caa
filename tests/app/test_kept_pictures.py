"""What is kept on disk to make the next launch quick never changes what the player sees."""

from functools import partial

import pygame
import pytest

from game.app import preview
from game.app.running import next_preview
from game.app.window import Window
from game.store.files import FILE_NAME
from game.ui import routes


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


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
