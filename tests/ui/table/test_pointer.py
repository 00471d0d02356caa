import pygame
import pytest

from game.rules import format_game
from game.rules.cards import BY_NAME
from game.ui.table import marks
from tests.support.plays import DEAL, TEN, WON_GAME, WON_WASP, figures, moves


@pytest.fixture
def player(player):
    player.open(DEAL)
    player.settle()
    return player


def shifted(at, x, y=0):
    return at[0] + x, at[1] + y


def at_rest(player):
    player.settle()
    board = player.table.board
    sprites = board.motion.sprites
    return all((sprites[c].x, sprites[c].y) == s[:2] for c, s in board.layout.slots.items())


@pytest.mark.parametrize("game", [WON_GAME, WON_WASP], ids=["scorpion", "wasp"])
def test_a_whole_game_from_first_launch_with_no_keyboard(launch, game):
    with launch() as player:
        player.press("new-deal")
        player.press("variant", game.variant.name)
        player.press("by-number")
        for digit in str(game.number):
            player.press(digit)
        player.press("play")
        for move in game.moves:
            player.drag_move(move)
        player.until(lambda: "Next deal" in player.words, 0.1)
        assert f"{game.cursor} moves" in player.words
        assert figures(player, game.variant).won == 1


def test_one_click_sends_a_card_home(player):
    player.click(player.card(TEN))
    assert moves(player) == "TS-4"


def test_a_click_that_wobbles_8_pixels_is_a_click(player):
    start = player.card(TEN)
    player.drag(start, shifted(start, 8 / player.app.canvas.scale))
    assert moves(player) == "TS-4"


def test_an_accidental_double_click_is_one_move(player):
    player.open(format_game(WON_GAME.at(1)))
    card = WON_GAME.moves[1].card
    at = player.card(card)
    player.click(at)
    player.click(at, pause=0.1)
    assert player.table.controller.game.cursor == 2
    assert player.table.selection.selected is None


def test_a_double_click_on_a_button_does_not_reach_the_next_scene(player):
    player.key("p")
    at = player.app.scene.find("menu").rect.center
    player.click(at)
    player.click(at, pause=0.1)
    assert player.scene == "MenuScene"
    assert player.session.settings.variant == "scorpion"


def test_without_one_click_moves_a_click_selects_and_a_second_places(player):
    player.app.change(one_click=False)
    player.click(player.card(TEN))
    assert (moves(player), player.table.selection.selected) == ("", TEN)
    player.click(player.column(3))
    assert moves(player) == "TS-4"


def test_shift_click_only_selects(player):
    player.key(pygame.K_LSHIFT, pygame.KMOD_LSHIFT, pygame.KSCAN_LSHIFT, hold=True)
    player.click(player.card(TEN))
    assert (moves(player), player.table.selection.selected) == ("", TEN)


def test_a_drop_that_only_overlaps_the_column_is_accepted(player):
    width = player.table.board.deck.width / player.app.canvas.scale
    player.drag(player.card(TEN), shifted(player.column(3), -0.9 * width))
    assert moves(player) == "TS-4"


def test_a_wrong_drop_glides_home_with_a_reason(player):
    player.drag(player.card(BY_NAME["7C"]), player.column(5))
    assert moves(player) == ""
    assert "7♣ needs the 8♣" in player.words
    assert player.app.animating
    assert at_rest(player)


def test_the_pile_follows_the_pointer_without_a_jump_and_its_target_lights_up(player):
    board, scale = player.table.board, player.app.canvas.scale
    home = board.layout.rect(TEN)
    grip = (home.x + 3) / scale, (home.y + 3) / scale
    player.drag(grip, shifted(grip, 120 / scale, 60 / scale), drop=False)
    sprite = board.motion.sprites[TEN]
    assert (sprite.x, sprite.y) == pytest.approx((home.x + 120, home.y + 60))
    assert board.motion.held == (TEN, BY_NAME["4D"])
    assert player.table.marks().cards[BY_NAME["JS"]] == marks.TARGET


def test_a_face_down_card_cannot_be_picked_up(player):
    player.drag(player.card(BY_NAME["7H"]), player.column(5), drop=False)
    assert not player.table.board.motion.held


@pytest.mark.parametrize("upset", ["focus", "escape", "resize", "full screen", "stock"])
def test_an_interrupted_drag_strands_nothing_and_its_late_release_does_nothing(player, upset):
    player.drag(player.card(TEN), player.column(3), drop=False)
    {
        "focus": lambda: player.post(pygame.WINDOWFOCUSLOST),
        "escape": lambda: player.key("escape"),
        "resize": lambda: player.resize((1000, 700)),
        "full screen": lambda: player.key("f"),
        "stock": lambda: player.key("space"),
    }[upset]()
    player.frame()
    player.mouse(pygame.MOUSEBUTTONUP, player.column(3))
    assert "TS" not in moves(player)
    assert at_rest(player)


def test_cards_can_be_played_while_the_deal_is_still_in_the_air(player):
    player.open("scorpion 5")
    assert player.app.animating
    player.click(player.card(WON_GAME.moves[0].card), pause=0)
    assert moves(player) == "6S-6"


def test_undo_on_each_frame_of_a_move(player):
    for frames in range(25):
        player.key("4")
        for _ in range(frames):
            player.frame()
        player.key("u")
        assert moves(player) == ""
    assert at_rest(player)


def test_pointing_marks_only_face_up_partners(player):
    player.hover(player.card(BY_NAME["6H"]))
    shown = player.table.marks().cards
    assert shown[BY_NAME["5H"]] == marks.FOLLOWER
    assert BY_NAME["7H"] not in shown
    player.hover(player.card(TEN))
    assert player.table.marks().cards[BY_NAME["JS"]] == marks.HOME
    player.app.change(mark_partners=False)
    assert BY_NAME["JS"] not in player.table.marks().cards


def test_a_setting_marks_every_card_that_can_move(player):
    player.app.change(mark_movable=True)
    player.frame()
    marked = {card for card, mark in player.table.marks().cards.items() if mark == marks.MOVABLE}
    assert marked == {move.card for move in player.table.position.legal_moves()} - {None}


def test_motion_is_the_same_at_any_frame_rate(launch):
    places = []
    for rate in (30, 60, 144):
        with launch() as player:
            player.open(DEAL + " TS-4")
            player.table.presenter.restart()
            player.table.board.motion.settle()
            player.table.play(player.table.controller.game.moves[0])
            for _ in range(rate // 6):
                player.frame(1 / rate)
            sprite = player.table.board.motion.sprites[TEN]
            assert sprite.flying
            places.append(sprite.place(player.app.blend)[0])
    assert max(places) - min(places) <= 1
