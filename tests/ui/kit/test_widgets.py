"""The controls: what they say of themselves, and what the keys do to them."""

import random

import pytest
from pygame import FRect

from game.ui import routes
from game.ui.kit.keys import Action
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.buttons import Button, IconButton


class Samples(Scene):
    def build(self, canvas):
        self.add(Button(FRect(20, 20, 120, 44), "long", "Take over from here", list, Action.NEW))
        self.add(IconButton(FRect(20, 90, 44, 44), "undo", "Undo", "undo", list, Action.UNDO))
        self.add(IconButton(FRect(900, 670, 44, 44), "hint", "Hint", "hint", list, helps=True))


@pytest.fixture
def samples(player):
    player.app.stage.show([Samples(player.app)], False, calm=True, thin=False)
    player.hover((500, 300))
    return player


def test_a_long_label_wraps_rather_than_shrinks(samples):
    assert "Take over from here" in samples.words
    assert not samples.app.canvas.clipped


def test_an_icon_shows_its_tip_and_key_to_the_pointer_and_to_the_focus(samples):
    assert "Undo" not in samples.words
    samples.hover(samples.find("undo").rect.center)
    assert "Undo U" in samples.words
    samples.hover((500, 300))
    assert "Undo" not in samples.words
    samples.key("tab")
    assert "Undo U" in samples.words


def test_a_button_that_helps_says_so_and_its_tip_stays_on_the_screen(samples):
    samples.hover(samples.find("hint").rect.center)
    assert "Hint Marks this deal as assisted" in samples.words
    screen = samples.app.window.surface.get_rect()
    assert all(screen.contains(line.rect) for line in samples.app.canvas.text_lines)


@pytest.fixture
def settings(launch):
    with launch(animation="none") as player:
        player.app.open(routes.OpenSettings())
        player.wait(1)
        yield player


def test_arrowing_through_the_settings_changes_nothing(settings):
    before, rng, scene = settings.session.settings, random.Random(1), settings.app.scene
    for page in settings.find("page").parts:
        settings.press("page", page.id)
        passed, controls = set(), {widget.id for widget in scene.controls}
        for _ in controls:
            settings.key("tab")
            passed.add(focus := scene.focus)
            for _ in range(4 * (focus not in ("page", "back"))):
                scene.focus = focus
                settings.key(rng.choice(("left", "right")))
                assert settings.session.settings == before, focus
            scene.focus = focus
        assert passed == controls


def test_enter_picks_the_option_that_the_arrows_have_reached(settings):
    settings.press("page", "play")
    while settings.app.scene.focus != "verdict":
        settings.key("down")
    settings.key("right")
    settings.key("return")
    assert settings.session.settings.verdict == "never"
    assert settings.find("verdict").value == "Never"


def test_enter_takes_hold_of_a_slider_and_escape_lets_go(settings):
    while settings.app.scene.focus != "volume":
        settings.key("down")
    for key in ("left", "return", "left", "left", "escape", "left"):
        settings.key(key)
    assert (settings.scene, settings.session.settings.volume) == ("SettingsScene", 50)


def test_a_locked_look_says_how_to_earn_it_and_the_old_ones_are_free(settings):
    settings.press("page", "look")
    settings.press("card_back-gold")
    assert "To unlock" in settings.app.toast.text
    assert settings.session.settings.card_back == ""
    for theme in ("midnight", "claret", "dune", "contrast", "emerald"):
        settings.press(f"theme-{theme}")
        assert settings.session.settings.theme == theme
