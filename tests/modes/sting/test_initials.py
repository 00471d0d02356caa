"""The field for initials, alone on a page, with the events that real keyboards send."""

import pygame
import pytest
from pygame import FRect

from game.modes.sting.initials import Initials, InitialsField
from game.ui.kit.scene import Scene


class Signing(Scene):
    def __init__(self, host):
        super().__init__(host)
        self.kept, self.accepted = ["AAA"], False
        self.initials = Initials("AAA", self.kept.append)

    def build(self, canvas):
        self.add(InitialsField(FRect(40, 40, 232, 94), self.initials, self.accept))

    def accept(self):
        self.accepted = True


@pytest.fixture
def page(player):
    player.app.stack[:] = [Signing(player.app)]
    player.frame()
    return player.app.scene


def enter(player, steps):
    """A step is the name of a key, or else text."""
    for step in steps.split():
        if step in ("backspace", "up", "down", "left", "right", "return"):
            player.key(step)
        else:
            player.post(pygame.TEXTINPUT, text=step)
            player.frame()


@pytest.mark.parametrize(
    ("steps", "kept"),
    [
        ("j k x backspace l", "JKL"),
        ("j k return", "JK"),
        ("j k l m", "JKL"),
        ("j k l left x", "JXL"),
        ("j backspace backspace", ""),
        ("ё left up", "Ж"),
        ("é left up up", "G"),
        ("ω up", "ΩΑ"),
        ("ß ç", "ßÇ"),
        ("ｊｋ１", "JK1"),
        ("ｶﾞ あ ー", "ガあー"),
        ("漢 = 😀 k", "K"),
        ("up right down", "B9A"),
    ],
)
def test_what_is_entered_is_kept_at_once(player, page, steps, kept):
    enter(player, steps)
    assert page.kept[-1] == kept == "".join(player.words.split())


def test_the_top_row_of_an_azerty_keyboard_types_its_letters(player, page):
    for letter, scancode in (("é", pygame.KSCAN_2), ("ç", pygame.KSCAN_9)):
        player.post(pygame.KEYDOWN, key=ord(letter), mod=0, scancode=scancode, unicode=letter)
        enter(player, letter)
    assert page.kept[-1] == "ÉÇ"


def test_a_composition_shows_and_keeps_enter_to_itself(player, page):
    for composed, shown in (("ｋ", "K"), ("か", "か"), ("かな", "か な")):
        player.post(pygame.TEXTEDITING, text=composed, start=0, length=0)
        player.frame()
        assert (player.words, page.kept) == (shown, ["AAA"])
    enter(player, "return かな")
    assert (page.kept[-1], page.accepted) == ("かな", False)
    enter(player, "return")
    assert page.accepted
