from itertools import product

import pygame
import pytest

from game.ui.kit.art import icons
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.badges import BADGES, badge
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.emblem import creature, medallion
from game.ui.kit.art.scorpion import AT_REST, Pose
from game.ui.kit.art.strike import FRAMES, STRIKE_LANDS, STRIKE_TIP, cropped_strike, strike
from game.ui.kit.art.theme import THEMES
from tests.ui.kit.test_art import GROUND, TRIM, pixels

VARIANT_NAMES = ("scorpion", "wasp", "scorpion-ii", "three-blind-mice")


def all_differ(images):
    return len({pixels(image) for image in images}) == len(images)


def is_whole(image):
    return image.get_rect().inflate(-2, -2).contains(image.get_bounding_rect(64))


def test_every_icon_shows_and_no_two_are_alike():
    drawn = [icons.icon(name, 20, TRIM) for name in icons.NAMES]
    assert all_differ(drawn)
    assert min(pygame.mask.from_surface(image).count() for image in drawn) > 25


def test_an_unknown_icon_is_an_error_and_not_a_blank():
    with pytest.raises(KeyError):
        icons.icon("no such icon", 20, TRIM)


def test_each_variant_has_its_own_emblem_and_back_and_wears_any_chosen_back():
    assert all_differ([medallion(64, TRIM, GROUND, name) for name in VARIANT_NAMES])
    choices = product(VARIANT_NAMES, ["", *BACKS])
    assert all_differ([Deck(60, THEMES["emerald"], True, *each).back() for each in choices])


def test_a_back_that_this_release_does_not_know_is_the_variants_own():
    own, unknown = (Deck(60, THEMES["dune"], True, "wasp", name).back() for name in ("", "new"))
    assert pixels(own) == pixels(unknown)


@pytest.mark.parametrize("variant", VARIANT_NAMES)
def test_a_creature_moves_and_stays_in_its_picture(variant):
    poses = [AT_REST, Pose(1, 1, 1, 1, 1), Pose(-1, -1, -1, -1, -1)]
    drawn = [creature(120, TRIM, variant, pose) for pose in poses]
    assert all_differ(drawn)
    assert all(map(is_whole, drawn))


def test_the_strike_stays_in_its_picture_and_lands_where_it_says():
    assert all(is_whole(strike(100, TRIM, frame / FRAMES)) for frame in range(FRAMES + 1))
    tip = pygame.Rect(STRIKE_TIP[0] * 200 - 3, STRIKE_TIP[1] * 200 - 3, 6, 6)
    assert strike(200, TRIM, STRIKE_LANDS).subsurface(tip).get_bounding_rect(128)
    assert not strike(200, TRIM, 0).subsurface(tip).get_bounding_rect(128)


def test_badges_differ_from_each_other_and_from_their_locked_look():
    assert all_differ([badge(name, 48, earned) for name in BADGES for earned in (True, False)])


@pytest.mark.parametrize("progress", [0, 0.3, 0.5, 0.8])
def test_a_cropped_strike_is_the_same_scorpion_in_the_same_place(progress):
    whole = strike(400, (255, 0, 0), progress)
    part, (x, y) = cropped_strike(400, (255, 0, 0), progress)
    corner = part.get_rect(center=(round(400 * x), round(400 * y))).topleft
    assert part.get_bounding_rect().move(corner) == whole.get_bounding_rect()
    assert part.width * part.height < 0.6 * 400**2
