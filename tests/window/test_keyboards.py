"""Real keyboard layouts, pressed by key code so that only the layout decides what a key means."""

import pytest

from game.rules import SCORPION, STOCK, Game, format_game
from tests.support.desktop import until
from tests.window.support import DEAL, SMALL, WINNER, keys_for, place_of

TOP_ROW = dict(zip("1234567890", range(10, 20), strict=True))
KEYPAD = dict(zip("1234567890", (87, 88, 89, 83, 84, 85, 79, 80, 81, 90), strict=True))
SHIFTED_TOP_ROW = {digit: f"50+{code}" for digit, code in TOP_ROW.items()}
CONTROL, CAPS_LOCK, NUM_LOCK = 37, 66, 77
QWERTY = {"u": 30, "r": 27, "z": 52, "y": 29, "c": 54}
AZERTY = QWERTY | {"z": 25}

KEYBOARDS = {
    "AZERTY": ("fr", None, TOP_ROW, AZERTY),
    "AZERTY with Shift for digits": ("fr", None, SHIFTED_TOP_ROW, AZERTY),
    "Russian": ("ru", None, TOP_ROW, QWERTY),
    "Caps Lock": ("us", CAPS_LOCK, TOP_ROW, QWERTY),
    "keypad": ("us", NUM_LOCK, KEYPAD, QWERTY),
}


@pytest.fixture(params=KEYBOARDS.values(), ids=KEYBOARDS)
def keyboard(request, desktop):
    layout, lock, digits, letters = request.param
    desktop.run("setxkbmap", layout)
    if lock:
        desktop.keys(lock)
    return digits, letters


def test_a_deal_is_typed_played_undone_redone_and_copied(desktop, launch, keyboard):
    digits, letters = keyboard
    typed = Game.start(SCORPION, 1234567890)
    typed = typed.play(typed.position.legal_moves()[0])
    live = launch(*SMALL)
    undimmed = until(lambda: live.fills_window() and live.corner(), "the menu")
    desktop.click(place_of(live, "new-deal"))
    until(lambda: live.corner() != undimmed, "the dialog")
    desktop.click(place_of(live, "by-number", behind="new-deal"))
    desktop.keys(*(digits[digit] for digit in str(typed.number)), "Return")
    desktop.keys(*(digits.get(key, key) for key in keys_for(typed)))
    live.saved(typed)
    u, z, r, y, c = (letters[letter] for letter in "uzryc")
    for undo, redo in ((u, r), (z, r), (f"{CONTROL}+{z}", f"{CONTROL}+{y}")):
        desktop.keys(undo)
        live.saved(typed.undo())
        desktop.keys(redo)
        live.saved(typed)
    desktop.keys(f"{CONTROL}+{c}")
    until(lambda: desktop.clipboard() == format_game(typed), "the copy")


def test_with_num_lock_off_the_keypad_moves_the_cursor_and_plays_no_card(desktop, launch):
    live = launch(*DEAL, *SMALL)
    desktop.keys(*KEYPAD.values(), "space")
    dealt = WINNER.at(0).play(STOCK)
    live.saved(dealt)
    desktop.keys("u", NUM_LOCK, *(KEYPAD[digit] for digit in keys_for(WINNER.at(2))))
    live.saved(WINNER.at(2))


@pytest.mark.parametrize("option", ["caps:ctrl_modifier", "ctrl:nocaps", "ctrl:swapcaps"])
def test_caps_lock_as_control(desktop, launch, option):
    desktop.run("setxkbmap", "us", "-option", option)
    live = launch(*DEAL, *SMALL)
    desktop.keys(*keys_for(WINNER.at(2)), f"{CAPS_LOCK}+{QWERTY['c']}")
    until(lambda: desktop.clipboard() == format_game(WINNER.at(2)), "the copy")
    for letter, cursor in (("z", 1), ("y", 2)):
        desktop.keys(f"{CAPS_LOCK}+{QWERTY[letter]}")
        live.saved(WINNER.at(cursor))
