"""The image cache keeps what is shown, and makes room from the rest."""

import pygame
import pytest

from game.ui import routes
from game.ui.kit.art import cache


@pytest.mark.parametrize("route", [routes.Menu(), routes.OpenMode("journey"), routes.Trophies()])
def test_a_rich_scene_is_not_drawn_anew_in_every_frame(launch, route):
    with launch((1920, 1080), animation="none") as player:
        app = player.app
        app.open(route)
        app.compose(afresh=True)
        first = app.canvas.commands
        app.compose(afresh=True)
        assert app.canvas.commands == first


def test_the_image_unused_for_longest_makes_room():
    def remember(number):
        return cache.remember(("test", number), lambda: pygame.Surface((1024, 1024)))

    cache.fit_window((800, 600))
    used, unused = remember("used"), remember("unused")
    for number in range(8):
        remember(number)
        assert remember("used") is used
    assert remember("unused") is not unused


def test_a_passing_figure_looks_the_same_and_is_not_kept(player):
    canvas = player.app.canvas
    canvas.begin()
    for passing in (False, False, True, True):
        canvas.text("8,390", (100, 100), passing=passing)
    images = [command[0] for command in canvas.commands]
    assert len(set(images)) == 3
    assert len({(command[0].get_buffer().raw, command[1:]) for command in canvas.commands}) == 1
