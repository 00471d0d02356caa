"""Between frames the game draws the art to come, and on a slow machine it thins its effects."""

import gc
import weakref
from itertools import count

import pytest
from pygame import Surface

from game.app.pace import EASY_FRAMES, FRAME
from game.modes.sting import drawings
from game.modes.sting.run import Run
from game.rules import format_game, parse_game
from game.rules.cards import ACE, JACK, PACK
from game.ui.kit.ahead import AT_REST, ArtAhead
from game.ui.kit.art import deck, posters
from tests.support.sample_games import WON
from tests.support.sting import cleared
from tests.support.tour.sting import play_on, resume


@pytest.fixture(autouse=True)
def _thaw():
    thresholds = gc.get_threshold()
    yield
    gc.unfreeze()
    gc.set_threshold(*thresholds)


def spare_all_the_time_needed(player):
    player.loop.use_spare_time(lambda: 0.0, 0.0)


def frames_that_take(player, seconds, frames):
    for _ in range(frames):
        player.app.frames_painted += 1
        player.loop.use_spare_time(lambda: seconds, 0.0)


@pytest.fixture
def faces_drawn(monkeypatch):
    drawn, card_face = [], deck.card_face
    monkeypatch.setattr(deck, "card_face", lambda *args: drawn.append(args[0]) or card_face(*args))
    return drawn


def test_no_move_waits_for_a_picture(launch, faces_drawn):
    game = parse_game(WON)
    with launch((811, 607)) as player:
        player.open(format_game(game.at(0)))
        for move in game.moves[:15]:
            spare_all_the_time_needed(player)
            ahead = len(faces_drawn)
            player.settle()
            player.table.play(move)
            player.settle()
            assert len(faces_drawn) == ahead > 0


@pytest.mark.parametrize(("boards", "page"), [(1, "ChoiceScene"), (8, "VictoryScene")])
def test_the_page_after_a_board_of_sting_is_drawn_during_it(launch, monkeypatch, boards, page):
    with launch((829, 613), animation="none") as player:
        resume(player, cleared(Run.start(7), boards))
        play_on(player)
        player.wait(2)
        spare_all_the_time_needed(player)
        drawn, render = [], posters.render_svg
        monkeypatch.setattr(posters, "render_svg", lambda *a: drawn.append(a) or render(*a))
        while player.scene == "TableScene":
            play_on(player)
        assert player.scene == page
        assert not drawn


def test_the_next_deal_of_sting_is_drawn_during_the_choice(launch, faces_drawn, monkeypatch):
    with launch((837, 617)) as player:
        resume(player, cleared(Run.start(7), 1))
        player.wait(1)
        assert player.scene == "ChoiceScene"
        spare_all_the_time_needed(player)
        ahead, charms, render = len(faces_drawn), [], drawings.render_centred
        monkeypatch.setattr(drawings, "render_centred", lambda *a: charms.append(a) or render(*a))
        player.key("1")
        player.settle()
        assert player.scene == "TableScene"
        assert len(faces_drawn) == ahead > 0 and not charms


def test_art_is_held_until_it_is_drawn_anew_though_the_table_never_rests():
    def one_move():
        image = Surface((1, 1))
        ahead.start(iter([image, AT_REST, "slow art"]))
        return weakref.ref(image)

    def spare_time():
        while ahead.step(at_rest=False):
            pass

    ahead = ArtAhead()
    first = one_move()
    spare_time()
    second = one_move()
    assert first()
    spare_time()
    assert second() and not first()


def test_art_is_begun_only_while_the_frame_has_time_left(launch, faces_drawn):
    with launch((823, 611)) as player:
        player.open("scorpion 5")
        faces_drawn.clear()
        frames_that_take(player, FRAME * 0.9, 1)
        assert not faces_drawn
        player.loop.use_spare_time(count(0, FRAME / 4).__next__, 0.0)
        assert 1 <= len(faces_drawn) <= 2


def test_slow_frames_thin_the_sparks_until_frames_are_quick_again(player):
    def drawn():
        player.app.compose()
        return len(player.app.canvas.commands)

    player.open("scorpion 5")
    player.settle()
    at_rest = drawn()
    player.table.board.sparks.burst((300, 300), 30, 100, "star", (255, 0, 0))
    frames_that_take(player, 0.3, 1)
    assert drawn() == at_rest + 30
    frames_that_take(player, FRAME * 1.2, 20)
    assert drawn() == at_rest + 10
    frames_that_take(player, FRAME * 0.2, EASY_FRAMES + 20)
    assert drawn() == at_rest + 30


def test_every_court_and_ace_is_ready_once_the_table_has_rested(launch, faces_drawn):
    with launch((841, 619)) as player:
        player.open("scorpion 5")
        player.wait(3)
        spare_all_the_time_needed(player)
        faces_drawn.clear()
        for card in PACK:
            player.table.board.deck.face(card)
        assert faces_drawn and all(ACE < card.rank < JACK for card in faces_drawn)


def test_a_thinned_deal_turns_no_card_and_ends_on_the_same_picture(launch, monkeypatch):
    def deal(thin):
        player.open("scorpion 5")
        player.app.canvas.thin = thin
        player.settle()
        return player.app.window.surface.get_buffer().raw

    with launch() as player:
        whole = deal(thin=False)
        player.open("scorpion 6")
        monkeypatch.delattr(deck.Deck, "whole")
        assert deal(thin=True) == whole


def test_garbage_of_any_age_is_collected_between_frames(player):
    class Cycle:
        def __init__(self):
            self.itself = self

    player.open("scorpion 5")
    player.wait(3)
    spare_all_the_time_needed(player)
    old = Cycle()
    gc.collect()
    young, old = weakref.ref(Cycle()), weakref.ref(old)
    frames_that_take(player, FRAME, 1)
    assert old() and not young()
    frames_that_take(player, FRAME, 120)
    assert not old()
