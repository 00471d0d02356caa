"""At every stop of the tour, words fit and stand out, and a screen reader gets them too."""

from statistics import median

import pytest
from pygame import FRect

from game.ui.kit.art.theme import THEMES
from game.ui.kit.canvas import Canvas
from tests.support.legibility import WHITE, contrast, faint_lines, faults, lowest_letter
from tests.support.listening import Listener, check_tree
from tests.support.tour import AREAS, Moving, tour

LONG = "Nothing that could be a move is ever dropped in silence"


@pytest.mark.parametrize(
    ("colour", "on_white"),
    [
        ((0, 0, 0), 21),
        ((119,) * 3, 4.48),
        ((118,) * 3, 4.54),
        ((255, 0, 0), 4),
        ((0, 0, 255), 8.59),
    ],
)
def test_the_measure_of_contrast_gives_the_known_ratios(colour, on_white):
    assert contrast(colour, WHITE) == pytest.approx(on_white, abs=0.005)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_contrast(theme):
    grounds = (theme.felt, theme.felt_edge, theme.panel, theme.control, theme.hover)
    for ink in (theme.text, theme.dim, theme.accent, theme.good, theme.bad):
        assert min(contrast(ink, ground) for ground in grounds) >= 4.5, ink
    assert contrast(theme.on_accent, theme.accent) >= 4.5
    assert contrast(theme.disabled, theme.panel) >= 4.5


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize(
    ("size", "least_letter", "settings"),
    [
        ((800, 540), 6, {}),
        ((800, 540), 6, {"large_text": True, "theme": "dune"}),
        ((800, 1400), 7, {"large_text": True, "theme": "contrast"}),
        ((1280, 800), 9, {"theme": "claret"}),
    ],
    ids=["smallest", "large text", "tall", "handheld"],
)
def test_words_fit_and_every_control_can_be_reached(area, size, least_letter, settings):
    found, reader = [], None
    for name, player in tour(size, [area], animation="none", **settings):
        if not isinstance(name, Moving):
            found += [(name, fault) for fault in faults(player, least_letter)]
        # A screen reader is told the same at any size, so it comes along on one tour.
        if not settings:
            reader = reader or Listener(player)
            check_tree(reader, name)
    assert not found, "\n".join(map(str, found))


@pytest.fixture
def canvas():
    return Canvas((1280, 800), THEMES["emerald"], True, False)


@pytest.mark.parametrize("weight", ["Regular", "Semibold", "Bold", "Black"])
@pytest.mark.parametrize("text", [LONG, "ABC 0123456789"])
def test_words_with_no_room_stop_shrinking_and_are_known_to_be_clipped(canvas, text, weight):
    canvas.text(text, (0, 20), 30, weight=weight, fit=70)
    (line,) = canvas.text_lines
    assert lowest_letter(line) >= 9
    assert line.rect.w <= canvas.px(70)
    assert canvas.clipped == [line.text]
    assert line.text.endswith("…")


def test_a_paragraph_that_outgrows_its_room_is_known_to_be_clipped(canvas):
    canvas.paragraph(LONG, FRect(0, 0, 220, 44))
    assert not canvas.clipped
    canvas.paragraph(LONG, FRect(0, 0, 120, 44))
    assert canvas.clipped


def test_a_label_wraps_to_two_lines_but_never_breaks_a_word(canvas):
    canvas.label("Take over from here", FRect(0, 0, 100, 40))
    assert ([line.text for line in canvas.text_lines], canvas.clipped) == (
        ["Take over", "from here"],
        [],
    )
    assert not canvas.fits("Take over from here", FRect(0, 0, 100, 24), 17)
    assert not canvas.fits("Zurücksetzungen", FRect(0, 0, 100, 40), 17)


def test_words_the_colour_of_their_ground_are_found_faint(canvas):
    canvas.fill(FRect(0, 0, 200, 40), WHITE)
    canvas.text("pale", (10, 20))
    canvas.text("clear", (10, 80))
    assert faint_lines(canvas, canvas.text_lines) == ["pale"]


def test_large_text_makes_every_word_of_a_page_larger(player):
    player.key("f1")
    usual = {line.text: line.pixels for line in player.app.canvas.text_lines}
    player.app.change(large_text=True)
    player.settle()
    large = {line.text: line.pixels for line in player.app.canvas.text_lines}
    growth = [large[text] / usual[text] for text in usual.keys() & large.keys()]
    assert len(growth) > 8
    assert min(growth) > 1
    assert median(growth) >= 1.12


def test_a_japanese_word_is_broken_only_where_it_would_be_clipped(canvas):
    narrow = FRect(0, 0, 50, 44)
    assert not canvas.fits("メニュー", narrow, 17)
    canvas.label("メニュー", narrow)
    assert "".join(line.text for line in canvas.text_lines) == "メニュー"
