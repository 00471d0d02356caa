import pygame
import pytest

from game.coach.choices import choices
from game.i18n.cards import card_label
from game.rules import format_game, parse_game
from game.rules.cards import BY_NAME
from game.solver import Verdict
from tests.support.plays import advice, moves
from tests.support.sample_games import BURIED, KNOTTED, TOO_SOON, WRONG_KING, careless_loss
from tests.support.sessions import RISKY
from tests.ui.table.test_looks import index_shows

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


def sentence(player):
    return player.find("message-detail")


def test_a_blunder_is_drawn_at_once_and_then_a_link_at_a_time_in_one_place(player):
    player.open(KNOTTED)
    player.key("w")
    why = advice(player).loss.explanation
    player.settle()
    slides = player.table.board.slideshow
    assert "Move 1, 3♥ to column 7, was a blunder." in player.words
    assert "Carried home" in player.words
    assert slides.marks().spotlight and set(slides.marks().cards) == set(why.knot.cards)
    player.press("bar-next-step")
    assert player.table.board.layout.position == why.before
    place = sentence(player).rect.topleft
    for step, link in zip(("return", "right"), why.knot.links, strict=True):
        player.key(step)
        assert slides.slide.threads == ((link.card, link.home),)
        assert (sentence(player).label, sentence(player).rect.topleft) == (
            slides.slide.sentence,
            place,
        )
    player.key("left")
    player.click(player.column(0))
    assert slides.slide.waiting == (why.knot.links[-1].card,)
    assert "in 10" not in player.words
    player.press("bar-details")
    assert "safe 0 times in 10" in player.words
    player.key("escape")
    assert player.table.board.layout.position == player.table.position == KNOT.position


def test_the_panel_never_says_cannot_be_won_beside_the_table_that_could_be(player):
    player.open(KNOTTED)
    player.key("w")
    why = advice(player).loss.explanation
    player.settle()
    assert "Cannot be won" in player.words
    player.press("bar-next-step")
    assert player.table.board.layout.position == why.before
    assert "Cannot be won" not in player.words
    player.key("escape")
    assert "Cannot be won" in player.words


def test_the_panel_never_says_still_winnable_beside_the_knot_that_the_guard_undid(player):
    player.app.change(guard=True, verdict="always")
    player.open(format_game(KNOT.undo()))
    player.table.play(KNOT.moves[-1])
    player.until(lambda: player.table.board.slideshow)
    assert advice(player).verdict is Verdict.WINNABLE
    player.settle()
    assert player.table.board.layout.position == KNOT.position
    assert "Still winnable" not in player.words
    player.press("bar-play-on")
    assert "Still winnable" in player.words


def test_a_dead_end_goes_back_to_the_move_and_marks_what_blocks_each_column(player):
    game = parse_game(WRONG_KING)
    end = game
    while moves_left := choices(end.position):
        end = end.play(moves_left[0])
    player.open(format_game(end))
    advice(player)
    player.wait(1.5)
    board = player.table.board
    assert board.layout.position == game.position
    locked = [card for card, mark in board.slideshow.marks().cards.items() if mark.badge == "lock"]
    assert sorted(game.position.locate(card)[0] for card in locked) == list(range(7))
    assert player.find("bar-knot-lesson") and player.find("bar-new-deal")
    assert not any(slide.safer for slide in board.slideshow.slides)
    assert not player.table.controller.assisted


def test_a_calm_dead_end_says_little_until_asked_and_names_no_blame(player):
    player.app.change(calm=True)
    player.open(format_game(careless_loss()))
    advice(player)
    player.wait(1.5)
    assert "There are no more moves." in player.words and not player.table.board.showing
    assert player.find("bar-undo").label == "Undo"
    player.press("bar-show-why")
    assert "lost the game." in player.words and "risk" not in player.words


def test_a_risk_names_the_face_down_card_only_on_request(player):
    player.open(BURIED)
    player.key("w")
    why = advice(player).loss.explanation
    (secret,) = (card for card in why.cards if not why.after.is_face_up(card))
    assert "was a risk" in player.words and card_label(secret) not in player.words
    player.press("bar-show-hidden")
    assert f"if {card_label(secret)} lies face down" in player.words
    assert player.table.board.layout.slots[secret].peeked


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
    player.open(format_game(RISKY))
    player.key("w")
    advice(player)
    assert player.find("bar-rewind").helps
    assert player.table.focus is None
    player.key("return")
    assert moves(player) == "TS-3 3S-1"
    player.key("r")
    player.key("w")
    advice(player)
    player.key("tab")
    card = player.table.keys.card
    player.key("return")
    assert moves(player).startswith(f"TS-3 3S-1 TC-5 {card or 'stock'}")


def guarded(player):
    player.open(format_game(RISKY.undo()))
    player.app.change(guard=True)
    player.drag_move(RISKY.moves[-1])
    player.until(lambda: player.table.controller.answers.reverted)
    player.wait(1.5)


def test_the_guard_shows_why_until_the_player_plays_on(player):
    guarded(player)
    board = player.table.board
    assert moves(player) == "TS-3 3S-1"
    assert board.layout.position == RISKY.position
    assert "The move was taken back. J♣ needs Q♣, which is in the pile" in player.words
    player.press("bar-play-on")
    assert board.layout.position == RISKY.undo().position
    player.press("bar-show-why")
    assert board.layout.position == RISKY.position


@pytest.mark.parametrize("way", ["click", "key"])
def test_input_never_waits_for_the_picture(player, way):
    guarded(player)
    safer = player.table.controller.answers.reverted.explanation.safer
    if way == "click":
        player.click(player.card(safer.card), pause=0.1)
    else:
        player.key(str(safer.column + 1))
    assert moves(player) == f"TS-3 3S-1 {safer}"
    assert player.table.board.layout.position == player.table.position


def test_a_click_on_a_card_that_is_only_in_the_picture_plays_nothing(player):
    guarded(player)
    player.click(player.card(BY_NAME["2S"]), pause=0.1)
    assert moves(player) == "TS-3 3S-1"
    assert not player.table.board.showing


def test_the_guard_is_chosen_in_new_deal(player):
    player.key("n")
    player.press("guard")
    player.press("deal")
    assert player.table.controller.mode.checks_moves


def test_the_review_steps_through_the_reason_and_enter_tries_again(player):
    player.open(TOO_SOON + " 9H-1")
    reviewer = reviewed(player)
    board = player.app.scene.board
    assert reviewer.shown.position == SOON.position and board.slideshow
    player.press("bar-next-step")
    while not board.slideshow.slide.safer:
        player.key("right")
    assert "keeps the win." in player.words and reviewer.shown.position == SOON.position
    player.key("return")
    assert not board.slideshow.stepping
    player.key("return")
    assert player.table.position == SOON.undo().position
    assert not player.table.controller.mode.counted


def test_no_button_of_the_bar_moves_from_under_a_click_as_the_focus_changes(player):
    player.open(TOO_SOON)
    reviewed(player)
    place = player.find("bar-next-step").rect
    player.key("tab")
    assert player.find("bar-next-step").rect == place


def test_a_losing_move_that_was_rewound_and_played_over_is_still_on_the_timeline(player):
    player.open(TOO_SOON)
    player.key("u")
    player.key("1")
    reviewer = reviewed(player)
    assert "You took back 1 risk that lost." in player.words
    assert player.find("loss-1").label == "Risk at move 10, undone"
    player.press("loss-1")
    assert "A♥ to column 4 was a risk, and it lost." in player.words
    player.press("bar-my-moves")
    player.key("end")
    assert str(reviewer.shown.played[-1]) == "9H-1"


def test_a_hint_marks_the_tempting_move_that_it_warns_of(player):
    player.open(format_game(KNOT.undo()))
    player.key("h")
    assert advice(player).hint.tempting == KNOT.moves[-1]
    assert "Beware: 3♥" in player.words
    assert player.table.marks().cards[BY_NAME["3H"]].badge == "cross"
