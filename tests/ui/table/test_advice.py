import re

import pytest

from game.i18n.cards import card_label, move_words
from game.i18n.play import suggestion_words
from game.rules import format_game, parse_game
from game.rules.cards import PACK
from game.solver import Verdict, review, solve
from tests.support.known import WON
from tests.support.plays import advice, figures
from tests.support.sample_games import careless_loss

LOSS = careless_loss()
LOST_AT = review(LOSS).lost_at
MISTAKE = move_words(LOSS.moves[LOST_AT - 1])


def assisted(player):
    return player.session.store.current().assisted


@pytest.mark.parametrize("deal", ["scorpion 10", "scorpion 16", "wasp 2", "wasp 3"])
def test_hints_alone_win_without_repeating_a_position(launch, deal):
    with launch(animation="none") as player:
        player.open(deal)
        controller = player.table.controller
        while not controller.game.position.won:
            player.key("h")
            assert suggestion_words(advice(player).hint) in player.words
            player.key("h")
        assert len(set(controller.game.positions)) == len(controller.game.positions)
        player.until(lambda: player.scene == "WinScene")
        assert player.app.scene.facts.stars == 1
        won = figures(player, controller.mode.deal.variant)
        assert (won.won, won.best_seconds) == (1, None)


def test_with_no_answer_in_time_the_hint_says_that_it_is_a_guess(player, monkeypatch):
    monkeypatch.setattr(player.session.analysis.worker, "take_result", lambda: None)
    player.open("scorpion 5")
    player.key("h")
    assert "Thinking" in player.words
    player.wait(2.5)
    assert "Only a guess" in player.words
    player.key("h")
    assert player.table.controller.game.cursor == 1


def test_a_question_out_of_time_is_not_sure_rather_than_lost(player, monkeypatch):
    monkeypatch.setattr("game.analysis.service.SOLVE_SECONDS", 0.0)
    player.open("scorpion 5")
    player.key("w")
    assert advice(player).verdict is Verdict.UNKNOWN
    assert "Not sure" in player.words


def test_the_verdict_holds_for_one_position_and_marks_the_attempt(player):
    player.open("scorpion 5 6S-6")
    assert not assisted(player)
    player.key("w")
    advice(player)
    assert "Still winnable" in player.words
    assert assisted(player)
    player.key("u")
    assert "Still winnable" not in player.words


def test_a_hint_before_the_first_move_still_marks_the_attempt(player):
    player.open("scorpion 5")
    player.key("h")
    player.key("m")
    player.paste("5")
    player.key("space")
    assert assisted(player)


@pytest.mark.parametrize(("mode", "shown"), [("always", True), ("never", False)])
def test_the_verdict_setting(launch, mode, shown):
    with launch(verdict=mode) as player:
        player.open("scorpion 5 6S-6")
        if mode == "never":
            player.key("w")
        advice(player)
        assert ("Still winnable" in player.words, assisted(player)) == (shown, shown)


def test_a_dead_end_says_when_it_was_lost_without_covering_cards_or_marking_the_attempt(player):
    player.app.change(knot_lesson_offered=True)
    player.open(format_game(LOSS))
    advice(player)
    assert f"No moves left. Move {LOST_AT}, {MISTAKE}, was a risk" in player.words
    table = player.table
    buttons = [widget for widget in table.controls if widget.id.startswith("bar-")]
    assert {"Undo", "Restart", "New deal"} <= {widget.label for widget in buttons}
    lowest_card = max(table.board.layout.rect(card).bottom for card in PACK)
    headline = next(line.rect for line in player.app.canvas.text_lines if "No moves" in line.text)
    assert lowest_card < headline.top
    assert table.focus is None
    assert player.session.store.current().result == "playing"
    assert not assisted(player)


@pytest.mark.parametrize("key", ["h", "w"])
def test_a_lost_game_rewinds_to_just_before_the_mistake_and_redo_comes_back(player, key):
    player.open(format_game(LOSS.at(LOST_AT + 2)))
    player.key(key)
    advice(player)
    player.key("f6")
    player.key("return")
    game = player.table.controller.game
    assert game.cursor == LOST_AT - 1
    assert solve(game.position).verdict is Verdict.WINNABLE
    player.key("r")
    assert player.table.position == LOSS.positions[LOST_AT]


def test_a_deal_that_never_had_a_win_says_so_and_hides_its_cards_until_asked(player):
    for number in range(1, 5):
        player.open(f"scorpion {number}")
        player.key("w")
        loss = advice(player).loss
        assert "This deal never had a win." in player.words
        assert loss.rewind_to is None
        position, sprites = player.table.position, player.table.board.motion.sprites
        hidden = [card for card in PACK if not position.is_face_up(card)]
        named = re.findall(r"\w+[♣♦♥♠]", player.words)
        assert not any(card_label(card) in named or sprites[card].face_up for card in hidden)
        if advice(player).can_reveal:
            player.press("bar-show-hidden")
            assert set(advice(player).loss.knot.cards) & set(hidden)
            return
    pytest.fail("none of these locks has a hidden card")


def test_finish_plays_out_a_short_win_and_is_not_assistance(player):
    game = next(g for g in map(parse_game, WON) if not any(g.positions[-10].hidden))
    player.open(format_game(game.at(game.cursor - 9)))
    assert not player.table.find("finish")
    player.table.play(game.moves[-9])
    player.press("finish")
    player.until(lambda: player.scene == "WinScene", 0.1)
    assert figures(player).best_seconds is not None


@pytest.fixture
def reviewing(player):
    player.open(format_game(LOSS))
    player.press("more")
    player.press("review")
    player.until(lambda: player.app.scene.reviewer.loss)
    player.frame()
    return player


def test_review_opens_on_the_losing_move_beside_a_winning_one(reviewing):
    assert reviewing.app.scene.shown.cursor == LOST_AT
    assert f"{MISTAKE} was a risk" in reviewing.words and "Lost" in reviewing.words
    reviewing.key("left")
    assert "keeps the win." in reviewing.words and "Winnable" in reviewing.words
    assert assisted(reviewing)


def test_review_scrubs_by_mouse_and_keys(reviewing):
    scene = reviewing.app.scene
    track = scene.find("timeline").track
    reviewing.drag(track.center, track.midright)
    assert scene.shown.cursor == LOSS.cursor
    reviewing.key("home")
    assert scene.shown.cursor == 0


def test_review_plays_a_solution_out(reviewing):
    scene = reviewing.app.scene
    reviewing.key("end")
    reviewing.press("watch")
    reviewing.until(lambda: scene.shown.position.won, 0.9)
    assert scene.shown.moves[: LOST_AT - 1] == LOSS.moves[: LOST_AT - 1]


def test_taking_over_is_practice(reviewing):
    reviewing.press("take-over")
    assert reviewing.table.position == LOSS.positions[LOST_AT - 1]
    reviewing.key("u")
    assert reviewing.session.store.current().game == LOSS
