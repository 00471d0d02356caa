import re
from itertools import combinations

import pygame
import pytest

from game.coach import Blame, picture_loss
from game.rules import format_game, parse_game
from game.rules.cards import BY_NAME
from game.ui.table.showing import Showing
from tests.support.known import LOSSES
from tests.support.plays import advice, moves
from tests.support.sample_games import KNOTTED, TOO_SOON
from tests.ui.test_looks import index_shows

KNOT, SOON = parse_game(KNOTTED), parse_game(TOO_SOON)


@pytest.fixture
def player(launch):
    with launch(animation="none") as driver:
        yield driver


def reviewed(player):
    player.key("v")
    reviewer = player.app.scene.reviewer
    player.until(lambda: reviewer.report)
    player.frame()
    return reviewer


def test_the_count_in_the_sentence_is_that_of_the_marks_and_each_arrow_has_words(player):
    player.open(KNOTTED)
    player.key("w")
    advice(player)
    player.settle()
    marks = player.table.board.showing.marks()
    assert marks.spotlight
    assert set(marks.cards) == {BY_NAME[name] for name in ("JC", "QC", "KC")}
    assert "A knot of 3 cards." in player.words
    assert player.words.endswith("K♣ needs an empty column J♣ needs Q♣ Q♣ is under K♣")


def test_in_the_smallest_window_no_caption_hides_the_knot_or_another_caption(player):
    drawn = 0
    for case in LOSSES[::7]:
        game = parse_game(case["game"])
        picture = picture_loss(game.position)
        if not picture.knot or len(picture.knot.links) > 8:
            continue
        player.open(case["game"])
        board = player.table.board
        board.show(showing := Showing(game.position, picture, reveal=True, stays=True))
        player.settle()
        captions = board.knot.captions
        cards = [board.layout.index_rect(card) for card in showing.cards]
        assert all(player.app.window.surface.get_rect().contains(rect) for rect in captions)
        assert all(caption.collidelist(cards) < 0 for caption in captions), case["game"]
        assert not any(one.colliderect(other) for one, other in combinations(captions, 2))
        drawn += 1
    assert drawn >= 5


def test_a_face_down_card_that_is_shown_can_be_read_and_is_not_taken_for_a_face_up_one(player):
    player.open("scorpion 5")
    table = player.table
    table.controller.mode.shows_hidden = True
    table.refresh()
    player.frame()
    down, up = table.position.columns[0][2:4]
    assert index_shows(player, down)
    assert table.board.card_at(player.card(down)) is None

    def brightness(card):
        strip = table.board.layout.index_rect(card)
        right = strip.move(strip.w * 0.72, 0).clip(strip)
        return sum(pygame.transform.average_color(player.app.window.surface, right)[:3]) / 3

    assert brightness(up) - brightness(down) > 80


def test_enter_presses_rewind_until_the_player_goes_back_to_the_cards(player):
    player.open(KNOTTED)
    player.key("w")
    advice(player)
    assert player.find("bar-rewind").helps
    assert player.table.focus is None
    player.key("return")
    assert moves(player) == "2D-5 AD-5"
    player.key("r")
    player.key("w")
    advice(player)
    player.key("tab")
    card = player.table.keys.card
    player.key("return")
    assert moves(player).startswith(f"2D-5 AD-5 JC-6 {card}")


def guarded(player):
    player.open(format_game(KNOT.undo()))
    player.app.change(guard=True)
    player.drag_move(KNOT.moves[-1])
    player.until(lambda: player.table.controller.answers.reverted)
    player.wait(1.5)


def test_the_guard_draws_the_knot_and_the_move_slides_back(player):
    guarded(player)
    board = player.table.board
    assert moves(player) == "2D-5 AD-5"
    assert board.layout.position == KNOT.position
    assert "The move was taken back." in player.words
    assert "J♣ needs Q♣ Q♣ is under K♣" in player.words
    player.settle()
    assert board.layout.position == KNOT.undo().position
    player.press("bar-show-why")
    assert board.layout.position == KNOT.position


@pytest.mark.parametrize("way", ["click", "key"])
def test_input_never_waits_for_the_picture(player, way):
    guarded(player)
    if way == "click":
        player.click(player.card(BY_NAME["5D"]), pause=0.1)
    else:
        player.key("4")
    assert moves(player) == "2D-5 AD-5 5D-4"
    assert player.table.board.layout.position == player.table.position


def test_a_click_on_a_card_that_is_only_in_the_picture_plays_nothing(player):
    guarded(player)
    player.click(player.card(BY_NAME["KC"]), pause=0.1)
    assert moves(player) == "2D-5 AD-5"
    assert not player.table.board.showing


def test_the_guard_is_chosen_in_new_deal(player):
    player.key("n")
    player.press("guard")
    player.press("deal")
    assert player.table.controller.mode.checks_moves


def test_the_review_says_why_the_order_mattered_and_plays_the_forced_moves_out(player):
    player.open(TOO_SOON + " 9H-1")
    reviewer = reviewed(player)
    assert reviewer.shown.position == SOON.undo().position
    assert re.search(r"Instead: 9♥ .* A♥ came too soon: .* 8♥ first", player.words)
    player.key("right")
    board, line = player.app.scene.board, reviewer.slip.picture.line
    assert line
    assert board.layout.position == SOON.position
    player.settle()
    assert board.layout.position == SOON.play(*line).position
    assert board.showing.at_knot
    player.key("return")
    assert player.table.position == SOON.undo().position
    assert not player.table.controller.mode.counted


def test_no_button_of_the_bar_moves_from_under_a_click_as_the_focus_changes(player):
    player.open(TOO_SOON)
    reviewed(player)
    place = player.find("bar-show-why").rect
    player.key("tab")
    assert player.find("bar-show-why").rect == place
    player.press("bar-show-why")
    assert player.app.scene.shown.position == SOON.position


def test_a_losing_move_that_was_rewound_and_played_over_is_still_on_the_timeline(player):
    player.open(TOO_SOON)
    player.key("u")
    player.key("1")
    reviewer = reviewed(player)
    (slip,) = reviewer.slips
    assert "No mistakes" not in player.words
    assert (
        "You took back 1 mistake." if slip.blame is Blame.MISTAKE else "bad luck"
    ) in player.words
    assert player.find("slip-1").label.endswith("at move 10, undone")
    player.press("slip-1")
    assert "You played: A♥ to column 4." in player.words
    player.press("bar-my-moves")
    player.key("end")
    assert str(reviewer.shown.played[-1]) == "9H-1"


def test_a_hint_marks_the_tempting_move_that_it_warns_of(player):
    for case in LOSSES:
        game = parse_game(case["game"])
        knot = picture_loss(game.position).knot
        if game.moves[-1].card and knot and len(knot.cards) <= 4 and not knot.has_hidden:
            player.open(format_game(game.undo()))
            player.key("h")
            if tempting := advice(player).hint.tempting:
                assert f"Beware: {tempting.card.label}" in player.words
                assert player.table.marks().cards[tempting.card].badge == "cross"
                return
    pytest.fail("no hint warned of anything")
