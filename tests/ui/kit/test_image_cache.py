"""The image cache keeps what is shown, and makes room from the rest."""

import weakref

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


def test_the_image_unused_for_longest_makes_room_unless_it_is_held():
    def remember(number):
        return cache.remember(("test", number), lambda: pygame.Surface((256, 512)))

    cache.fit_window((800, 600))
    used, unused = weakref.ref(remember("used")), weakref.ref(remember("unused"))
    held = remember("held")
    for number in range(60):
        remember(number)
        assert used() and remember("used")
    assert unused() is None
    assert remember("held") is held


def test_a_flood_of_large_images_leaves_the_small_ones():
    cache.fit_window((800, 600))
    small = weakref.ref(cache.remember(("small",), lambda: pygame.Surface((20, 20))))
    for number in range(30):
        cache.remember(("large", number), lambda: pygame.Surface((512, 512)))
    assert small()


def test_a_passing_figure_looks_the_same_and_is_not_kept(player):
    canvas = player.app.canvas
    canvas.begin()
    for passing in (False, True):
        canvas.text("8,390", (100, 100), 31, passing=passing)
    assert len({(command[0].get_buffer().raw, command[1:]) for command in canvas.commands}) == 1
    kept, passed = (weakref.ref(command[0]) for command in canvas.commands)
    canvas.begin()
    assert kept() and not passed()
