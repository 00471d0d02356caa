"""The image cache keeps what is shown, and makes room from the rest."""

import pygame
import pytest

from game.ui import routes
from game.ui.kit.art import cache


@pytest.mark.parametrize("route", [routes.Menu, routes.Puzzles, routes.Lessons, routes.Trophies])
def test_a_rich_scene_is_not_drawn_anew_in_every_frame(launch, route):
    with launch((1920, 1080), animation="none") as player:
        app = player.app
        app.open(route())
        app.compose(afresh=True)
        first = app.canvas.strokes
        app.compose(afresh=True)
        assert app.canvas.strokes == first


def test_images_that_are_no_longer_shown_make_room():
    def remember(number):
        cache.begin_frame((800, 600))
        return cache.remember(("test", number), lambda: pygame.Surface((1024, 1024)))

    images = [remember(number) for number in range(6)]
    assert remember(5) is images[5]
    assert remember(0) is not images[0]


def test_an_image_on_the_screen_stays_though_nothing_asks_for_it():
    def remember(number, showing):
        cache.begin_frame((800, 600), showing)
        return cache.remember(("shown", number), lambda: pygame.Surface((1024, 1024)))

    resting = remember(0, ())
    for number in range(1, 9):
        remember(number, {resting})
    assert remember(0, ()) is resting


def test_a_passing_figure_looks_the_same_and_is_not_kept(player):
    canvas = player.app.canvas
    canvas.begin()
    for passing in (False, False, True, True):
        canvas.text("8,390", (100, 100), passing=passing)
    images = [stroke[0] for stroke in canvas.strokes]
    assert len(set(images)) == 3
    assert len({(stroke[0].get_buffer().raw, stroke[1:]) for stroke in canvas.strokes}) == 1
