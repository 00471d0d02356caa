import random

import pygame
import pytest

from game.ui import routes
from game.ui.kit.bindings import FACE_BUTTONS, KEYBOARD, PAD, Scheme
from tests.support.fingers import Finger
from tests.support.listening import Listener
from tests.support.plays import DEAL, moves
from tests.support.virtual_pad import FULL, VirtualPad


@pytest.fixture
def player(launch):
    with launch(animation="none") as driver:
        driver.open(DEAL + " TS-4")
        driver.app.open(routes.OpenSettings("controls"))
        yield driver


def give(player, job, *key):
    player.press(f"job-{job}")
    player.key(*key)


def test_a_new_key_replaces_the_old_ones_is_shown_everywhere_and_is_kept(launch):
    with launch(animation="none") as player:
        player.open(DEAL + " TS-4")
        player.key("f1")
        player.press("page", "keys")
        player.press("change")
        give(player, "undo", "q")
        give(player, "stock", "d")
        player.key("escape")
        assert "Q Undo (also Ctrl+Z)" in player.words
    with launch() as player:
        player.open(DEAL + " TS-4")
        assert "Stock D" in player.words
        for old in ("u", "z", "space"):
            player.key(old)
        assert moves(player) == "TS-4"
        player.key("q")
        player.key("d")
        assert moves(player) == "stock"


def test_a_clash_is_shown_and_changes_nothing_until_the_key_is_taken(player):
    give(player, "undo", "f")
    assert "F is in use for “Full screen”" in player.words
    assert "will be on U" in player.words
    player.key("escape")
    assert (player.session.settings.keys, player.app.fullscreen) == ({}, False)
    give(player, "undo", "f")
    player.key("return")
    assert player.session.settings.keys == {"undo": "f", "fullscreen": "u"}
    player.press("restore")
    assert (player.session.settings.keys, player.find("job-undo").value) == ({}, "U")


def test_the_cursor_can_have_letters_and_keeps_its_arrows(player):
    give(player, "right", "w")
    player.press("take")
    assert player.session.settings.keys == {"right": "w", "verdict": "b"}
    player.key("escape")
    start = player.table.keys.cursor.column
    player.key("w")
    player.key("right")
    assert player.table.keys.cursor.column == start + 2


@pytest.mark.parametrize("key", [("4",), ("home",), ("c", pygame.KMOD_LCTRL)])
def test_a_fixed_key_is_refused(player, key):
    give(player, "hint", *key)
    assert "cannot be used" in player.words
    player.key("escape")
    assert (player.scene, player.session.settings.keys) == ("SettingsScene", {})


def test_a_key_chosen_on_a_russian_layout_works_on_any(player):
    give(player, "undo", ord("й"), 0, pygame.KSCAN_Q)
    give(player, "redo", ord("ö"), 0, pygame.KSCAN_SEMICOLON)
    assert (player.find("job-undo").value, player.find("job-redo").value) == ("Q", "Ö")
    player.key("escape")
    player.key("q")
    assert moves(player) == ""
    player.key(ord("ö"), 0, pygame.KSCAN_SEMICOLON)
    assert moves(player) == "TS-4"


def test_what_cannot_be_read_takes_its_default_and_the_rest_is_kept(launch):
    keys = {"undo": 7, "redo": "enter", "hint": "m", "new": "", "gone": "k", "stock": "d"}
    with launch(keys=keys, pad_buttons={"confirm": "start", "menu": "a", "hint": []}):
        pass
    with launch() as player:
        bindings = player.app.canvas.bindings
        assert (bindings.keys.changes, bindings.pad.changes) == ({"stock": "d"}, {})


@pytest.mark.parametrize("device", [KEYBOARD, PAD], ids=["keys", "pad"])
def test_no_run_of_changes_leaves_a_job_without_a_button(device):
    rng, scheme = random.Random(1), Scheme(device, {})
    names = [*filter(None, device.defaults.values()), *device.seconds.values(), *"bdegijkoq"]
    for _ in range(500):
        job, button = rng.choice(list(device.defaults)), rng.choice(names)
        if given := scheme.giving(job, button):
            scheme = Scheme(device, given.changes)
            assert scheme.jobs[button] == job
        else:
            assert device is PAD
        assert set(scheme.jobs.values()) >= {job for job, key in device.defaults.items() if key}
        if device is PAD:
            assert {scheme.buttons["confirm"], scheme.buttons["cancel"]} < set(FACE_BUTTONS)


def choose(player, pad, id):
    for _ in player.app.scene.controls:
        if player.app.scene.focus != id:
            pad.press("rightshoulder")
    pad.press("a")


def test_a_pad_changes_its_own_buttons_and_cannot_lock_itself_out(player):
    with VirtualPad(player.frame) as pad:
        choose(player, pad, "job-undo")
        assert player.scene == "ChangeDialog"
        pad.press("b")
        choose(player, pad, "device")
        pad.press("dpad_right", "a")
        choose(player, pad, "pads")
        assert player.session.settings.pads
        choose(player, pad, "job-undo")
        pad.press("a")
        assert "Click and Cancel stay" in player.words
        pad.press("x", "a")
        choose(player, pad, "job-confirm")
        pad.press("b", "a")
        assert player.find("job-cancel").value == "A"
        pad.press("a", "x")
        assert "Stock LT" in player.words
        pad.push("triggerleft", FULL)
        assert moves(player) == "stock"


def test_keys_and_a_finger_can_leave_the_wait_for_a_pad_and_turn_pads_off(player):
    finger = Finger(player)
    player.press("device", "pad")
    give(player, "hint", "escape")
    for id in ("job-hint", "cancel", "pads"):
        finger.tap(player.find(id).rect.center)
    assert (player.scene, player.session.settings.pads) == ("SettingsScene", False)


def test_a_screen_reader_changes_a_key_and_then_names_it(player):
    reader = Listener(player)
    assert "Press its new key, or L to keep that" in reader.click("Speak the moves, L")
    assert "C is in use" in reader.key("c")
    assert "“Speak the moves” is on C" in reader.key("return")
    assert "C reads the moves, L the column" in reader.key("escape")
    assert "moves" in reader.key("c")
