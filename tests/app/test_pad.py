import pygame
import pytest

from game.app.pads import Pads
from game.rules import STOCK
from game.solver import solve
from tests.support.plays import DEAL, WON_GAME, WON_WASP, figures, moves
from tests.support.sample_games import KNOTTED
from tests.support.sting import good_move, move_toward_a_knot, runs_in
from tests.support.tour.sting import mode_of
from tests.support.virtual_pad import FULL, VirtualPad


@pytest.fixture
def player(launch):
    with launch(animation="none", draws=False) as driver:
        yield driver


@pytest.fixture
def pad(player):
    with VirtualPad(player.frame) as plugged_in:
        yield plugged_in


def choose(player, pad, id):
    for _ in player.app.scene.controls:
        if player.app.scene.focus != id:
            pad.press("rightshoulder")
    assert player.app.scene.focus == id
    pad.press("a")


def play(player, pad, move):
    """Shoulder to the card. Then A, or where that is not enough: select it and carry it over."""
    if move == STOCK:
        pad.press("x")
        return
    table = player.table
    for _ in range(52):
        pad.press("rightshoulder")
        if table.keys.card == move.card:
            break
    if table.position.columns[move.column]:
        pad.press("a")
        return
    pad.press("leftstick")
    for _ in range((move.column - table.keys.cursor.column) % len(table.position.columns)):
        pad.press("dpad_right")
    pad.press("a")


@pytest.mark.parametrize("game", [WON_GAME, WON_WASP], ids=["scorpion", "wasp"])
def test_a_whole_win_from_the_menu_by_pad_alone(player, pad, game):
    player.app.change(variant=game.variant.name)
    choose(player, pad, "new-deal")
    choose(player, pad, "by-number")
    for digit in str(game.number):
        choose(player, pad, digit)
        assert player.app.scene.focus == digit
    choose(player, pad, "play")
    for move in solve(game.positions[0]).line:
        play(player, pad, move)
    player.until(lambda: player.scene == "WinScene", 0.1)
    assert figures(player, game.variant).won == 1


def test_a_sting_run_by_pad_alone_with_a_rumble_and_initials(player, pad, monkeypatch):
    rumbles = []
    monkeypatch.setattr(Pads, "rumble", lambda pads: rumbles.append(pads))
    choose(player, pad, "sting")
    pad.press("a")
    mode = mode_of(player)
    while not mode.run.ending:
        # Or the board might start to finish itself while the pad is on its way to a card.
        player.until(lambda: not mode.tasks.busy, 0)
        if player.scene == "ChoiceScene":
            player.wait(0.5)
            pad.press("dpad_right", "dpad_left", "a")
        elif mode_of(player).in_play:
            play(player, pad, (move_toward_a_knot if mode.run.cleared else good_move)(mode.run))
        else:
            player.wait(0.3)
    assert mode.run.standing.charms
    pad.press("a")
    player.until(lambda: player.scene == "ResultScene", 0.1)
    player.wait(0.5)
    pad.press("dpad_up", "dpad_right", "dpad_down", "a")
    assert (len(rumbles), runs_in(player.session.store).top()[0].initials) == (3, "B9A")
    pad.press("a")
    assert mode_of(player).run.standing.lives == 3


def test_triggers_undo_and_redo_and_a_held_stick_repeats_but_drift_is_nothing(player, pad):
    player.open(DEAL + " TS-4")
    for trigger, played in (("triggerleft", ""), ("triggerright", "TS-4")):
        pad.push(trigger, FULL)
        pad.push(trigger, -FULL)
        assert moves(player) == played
    player.wait(1)
    column = player.table.keys.cursor.column
    pad.push("leftx", 6_000)
    assert (player.table.keys.cursor.column, player.app.idle > 1) == (column, True)
    for wobble in (20_000, 15_000, 21_000):
        pad.push("leftx", wobble)
    assert player.table.keys.cursor.column == column + 1
    player.wait(0.4)
    assert player.table.keys.cursor.column == column + 2


def test_b_never_leaves_full_screen_and_the_screen_stays_awake(player, pad):
    player.open(DEAL)
    player.key("f")
    pad.press("b")
    assert (player.scene, player.app.fullscreen) == ("MenuScene", True)
    assert not pygame.display.get_allow_screensaver()
    player.wait(61)
    assert pygame.display.get_allow_screensaver()


def test_prompts_follow_the_device_last_used(player, pad):
    player.open(DEAL)
    pad.press("dpad_left")
    assert "Stock X" in player.words
    player.key("left")
    assert "Stock Space" in player.words


def test_unplugging_pauses_and_another_pad_carries_on(player):
    player.open(DEAL + " TS-4")
    with VirtualPad(player.frame) as pad:
        pad.hold("dpad_left")
    assert (player.scene, player.app.devices.holding) == ("PauseScene", False)
    with VirtualPad(player.frame) as pad:
        pad.press("a", "x")
        assert moves(player) == "TS-4 stock"


def test_with_pads_turned_off_a_press_does_nothing(player, pad):
    player.open(DEAL)
    player.app.change(pads=False)
    player.frame()
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X)
    player.frame()
    assert (moves(player), player.scene) == ("", "TableScene")


@pytest.mark.parametrize("lag", [0, 1 / 60, 0.3])
def test_a_pad_that_shows_twice_acts_once_and_a_second_player_is_heard(player, lag):
    player.open(DEAL)
    player.key("left")
    with VirtualPad(player.frame) as one, VirtualPad(player.frame) as twin:
        column = player.table.keys.cursor.column
        for first, second in ((one, twin), (twin, one)):
            first.hold("dpad_right")
            player.frame(lag)
            second.hold("dpad_right")
            first.hold("dpad_right", False)
            second.hold("dpad_right", False)
            player.wait(0.2)
        assert player.table.keys.cursor.column == (column + 2) % 7
        one.push("leftx", FULL)
        twin.push("leftx", FULL)
        assert player.table.keys.cursor.column == (column + 3) % 7


def test_the_pad_steps_through_a_knot(player, pad):
    player.open(KNOTTED)
    pad.press("y")
    player.until(lambda: player.table.board.slideshow)
    slides = player.table.board.slideshow
    pad.press("back")
    choose(player, pad, "bar-next-step")
    for button, index in (("a", 2), ("dpad_right", 3), ("dpad_left", 2)):
        pad.press(button)
        assert slides.index == index
    pad.press("b")
    assert not player.table.board.showing and moves(player) == "3H-7"
