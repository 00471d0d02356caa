from itertools import combinations, pairwise

import pygame
import pytest

from game.rules.cards import JACK, PACK, SUITS, Card
from game.ui.kit.art.back import card_back
from game.ui.kit.art.backdrop import felt
from game.ui.kit.art.colours import PAPER
from game.ui.kit.art.emblem import app_icon, creature, medallion
from game.ui.kit.art.faces import INDEX_BAND, blank_face, card_face
from game.ui.kit.art.paint import new_shadow
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.scorpion import AT_REST
from game.ui.kit.art.suits import glyph, suit_colour
from game.ui.kit.art.svg import shape, symmetric
from game.ui.kit.art.text import passing_text
from game.ui.kit.art.theme import THEMES

GROUND, TRIM = (122, 32, 40), (232, 186, 96)
NORMAL = (190, 262)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def where(surface, colour):
    return pygame.mask.from_threshold(surface, colour, (30, 30, 30, 255))


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (7, 3), (77, 106), (191, 263)])
def test_everything_comes_at_the_asked_size_with_alpha(size):
    side = size[0]
    cards = [card_face(Card(rank, "S"), size, True) for rank in (1, 7, 13)]
    cards += [blank_face(size), card_back(size, GROUND, TRIM)]
    squares = [creature(side, TRIM, "wasp", AT_REST), medallion(side, TRIM, GROUND)]
    squares += [app_icon(side), glyph("C", side, TRIM)]
    assert {card.get_size() for card in cards} == {size}
    assert {square.get_size() for square in squares} == {(side, side)}
    assert all(surface.get_flags() & pygame.SRCALPHA for surface in cards + squares)


def test_a_symmetric_shape_fills_its_view_and_keeps_its_colour_at_soft_edges():
    body = f'<g transform="translate(5 0)">{shape(symmetric("M0 0Q5 0 5 5L0 10"), TRIM)}</g>'
    surface = render_svg(body, (10, 10), (60, 20))
    assert surface.get_bounding_rect() == surface.get_rect()
    soft = [c for x in range(60) if 100 < (c := surface.get_at((x, 15))).a < 230]
    assert len(soft) >= 2
    assert all(abs(colour.r - TRIM[0]) < 6 for colour in soft)


@pytest.mark.parametrize("size", [(76, 105), NORMAL, (190, 230)])
def test_the_index_band_is_blank(size):
    band = (0, 0, size[0], round(size[0] * INDEX_BAND))
    blank = pixels(blank_face(size).subsurface(band))
    marked = [c for c in PACK if pixels(card_face(c, size, True).subsurface(band)) != blank]
    assert marked == []


@pytest.mark.parametrize("width", [76, 190])
def test_number_cards_show_their_number_of_separate_pips(width):
    for card in PACK:
        if 1 < card.rank < JACK:
            face = card_face(card, (width, round(width * 1.38)), True)
            pips = where(face, suit_colour(card.suit, True)).connected_components(width // 4)
            assert len(pips) == card.rank, card


@pytest.mark.parametrize("four_colour", [True, False])
def test_no_two_cards_look_alike(four_colour):
    assert len({pixels(card_face(card, (76, 105), four_colour)) for card in PACK}) == 52


@pytest.mark.parametrize(("four_colour", "count"), [(True, 4), (False, 2)])
def test_suit_colours_stand_out_on_the_paper(four_colour, count):
    def brightness(colour):
        linear = (v / 3294.6 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour)
        return 0.05 + sum(v * w for v, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    colours = {suit_colour(suit, four_colour) for suit in SUITS}
    assert len(colours) == count
    assert min(brightness(PAPER) / brightness(colour) for colour in colours) >= 5.5
    strong = {suit_colour(suit, four_colour, strong=True) for suit in SUITS}
    assert len(strong) == count
    assert min(brightness(PAPER) / brightness(colour) for colour in strong) >= 7


def test_suits_differ_in_shape_at_ten_pixels():
    shapes = [pygame.mask.from_surface(glyph(suit, 10, TRIM)) for suit in SUITS]
    for one, other in combinations(shapes, 2):
        assert one.count() + other.count() - 2 * one.overlap_area(other, (0, 0)) >= 10


def test_a_sliver_of_a_back_shows_its_ground():
    sliver = card_back(NORMAL, GROUND, TRIM).subsurface((0, 0, 190, 6))
    assert where(sliver, GROUND).count() > 190 * 6 * 0.4


def test_the_medallion_shows_the_variant():
    assert pixels(medallion(64, TRIM, GROUND)) != pixels(medallion(64, TRIM, GROUND, "wasp"))


@pytest.mark.parametrize("width", [800, 801, 1366, 1923])
def test_the_felt_fades_from_its_colour_to_its_edge_with_no_step(width):
    theme = THEMES["claret"]
    image = felt((width, 600), theme)
    reds = [image.get_at((x, 228)).r for x in range(width)]
    assert 0 <= reds[round(width * 0.52)] - theme.felt[0] <= 3
    assert 0 <= image.get_at((0, 599)).r - theme.felt_edge[0] <= 3
    assert 3 <= max(abs(one - other) for one, other in pairwise(reds)) <= 5
    assert set(pygame.image.tobytes(felt((width, 600), THEMES["contrast"]), "RGB")) == {0}


@pytest.mark.parametrize("blur", [4, 9, 33, 100])
def test_a_shadow_is_solid_in_the_middle_and_fades_to_nothing(blur):
    image = new_shadow((400, 600), 20, blur, 0.5)
    assert image.size == (400 + 2 * blur, 600 + 2 * blur)
    fade = [image.get_at((x, image.height // 2)).a for x in range(image.width // 2)]
    assert fade[0] <= 6 and fade[-1] >= 122 and 45 < fade[blur] < 85
    assert all(other >= one - 1 for one, other in pairwise(fade))


def test_sharing_a_font_between_sizes_changes_no_line():
    def line(size):
        return pixels(passing_text("Deal #5 ♠ 配札", size, "Bold", TRIM))

    first = line(21)
    assert line(48) != first == line(21)
