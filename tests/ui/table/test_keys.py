import pygame
import pytest

from game.rules import format_game
from game.rules.cards import BY_NAME
from game.ui.kit.bindings import DEFAULT_BINDINGS
from game.ui.kit.keys import Action, read_key
from tests.support.plays import DEAL, TEN, WON_GAME, WON_WASP, figures, moves

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


def tab_to(player, name):
    for _ in player.app.scene.controls:
        if player.app.scene.focus == name:
            return
        player.key("tab")
    assert player.app.scene.focus == name


def cursor_to(player, card):
    keys, (column, row) = player.table.keys, player.table.position.locate(card)
    for _ in range(60):
        here = keys.cursor
        if here != (column, row):
            player.key("right" if here.column != column else "up" if here.row > row else "down")
    assert keys.card == card


@pytest.mark.parametrize("game", [WON_GAME, WON_WASP], ids=["scorpion", "wasp"])
def test_a_whole_game_from_first_launch_with_no_mouse(player, game):
    player.key("n")
    tab_to(player, "by-number")
    player.key("return")
    player.type(f"{game.variant.title} #{game.number}")
    player.key("return")
    player.key("down")
    for card, column in game.moves:
        if card is None:
            player.key("space")
            continue
        cursor_to(player, card)
        player.key("return", SHIFT)
        player.key(str(column + 1))
    player.until(lambda: player.scene == "WinScene", 0.1)
    assert figures(player, game.variant).won == 1


def test_a_digit_fetches_the_one_card_that_fits(player):
    player.open(DEAL)
    player.key("4")
    assert moves(player) == "TS-4"
    player.key("2")
    assert "J♣ takes the 10♣, which is hidden" in player.words


def test_where_several_fit_the_digit_cycles_and_enter_confirms(player):
    game = next(
        WON_WASP.at(n) for n, position in enumerate(WON_WASP.positions) if () in position.columns
    )
    gap = game.position.columns.index(())
    player.open(format_game(game))
    proposals = []
    for _ in range(2):
        player.key(str(gap + 1))
        proposals.append(player.table.keys.proposal)
    assert proposals[0] != proposals[1]
    assert player.table.controller.game == game.play()
    player.key("return")
    assert player.table.controller.game.played[-1] == proposals[1]


def test_tab_visits_every_card_that_can_move_and_enter_plays_it(player):
    player.open(DEAL)
    movable = {move.card for move in player.table.position.legal_moves()} - {None}
    visited = []
    for _ in movable:
        player.key("tab")
        visited.append(player.table.keys.card)
    assert set(visited) == movable
    player.key("tab", SHIFT)
    player.key("return")
    assert moves(player).startswith(visited[-2].name)


@pytest.mark.parametrize(
    ("undo", "redo"),
    [
        (("u", 0), ("r", 0)),
        (("z", pygame.KMOD_CAPS), ("y", CTRL)),
        (("z", pygame.KMOD_LGUI), ("z", CTRL | SHIFT)),
    ],
)
def test_undo_and_redo_keys(player, undo, redo):
    player.open(DEAL + " TS-4")
    player.key(*undo)
    assert moves(player) == ""
    player.key(*redo)
    assert moves(player) == "TS-4"


def test_holding_undo_then_redo_runs_the_whole_game_back_and_forth(player):
    game = WON_GAME.at(30)
    player.open(format_game(game))
    for key, cursor in (("u", 0), ("r", 30)):
        player.key(key, hold=True)
        player.wait(4)
        assert player.table.position == game.positions[cursor]


def test_holding_a_key_that_plays_does_not_repeat(player):
    player.open(DEAL)
    player.key("4", hold=True)
    player.wait(2)
    assert moves(player) == "TS-4"


def test_f6_reaches_the_panel_where_space_still_deals_the_stock(player):
    player.open(DEAL + " TS-4")
    player.key("f6")
    tab_to(player, "undo")
    player.key("return")
    player.key("space")
    assert moves(player) == "stock"
    player.key("f6")
    assert player.table.focus is None


def test_escape_backs_out_one_thing_at_a_time(player):
    player.open(DEAL)
    player.key("f")
    player.click(player.card(BY_NAME["7C"]))
    player.key("n")
    states = []
    for _ in range(4):
        player.key("escape")
        selected = player.scene == "TableScene" and player.table.selection.selected is not None
        states.append((player.scene, selected, player.app.window.fullscreen))
    assert states == [
        ("TableScene", True, True),
        ("TableScene", False, True),
        ("TableScene", False, False),
        ("MenuScene", False, False),
    ]


@pytest.mark.parametrize(
    ("key", "scene"),
    [("m", "MenuScene"), ("p", "PauseScene"), ("f1", "HelpScene"), ("n", "NewDealDialog")],
)
def test_keys_that_open_scenes(player, key, scene):
    player.open(DEAL)
    player.key(key)
    assert player.scene == scene


def test_copy_and_paste(player):
    player.open(DEAL + " TS-4 stock")
    player.key("c", CTRL)
    assert pygame.scrap.get_text() == DEAL + " TS-4 stock"
    player.paste("20260726 9D-4")
    assert "9♦ cannot go on column 4, which ends in J♠" in player.words
    player.paste("\x01\x02" * 500_000)
    assert "not text" in player.words
    assert player.table.position.locate(TEN)[0] == 3


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "action", "digit"),
    [
        (ord("г"), pygame.KSCAN_U, 0, Action.UNDO, 0),
        (ord("я"), pygame.KSCAN_Z, CTRL, Action.UNDO, 0),
        (pygame.K_z, pygame.KSCAN_W, 0, Action.UNDO, 0),
        (pygame.K_w, pygame.KSCAN_Z, 0, Action.VERDICT, 0),
        (ord("é"), pygame.KSCAN_2, 0, Action.DIGIT, 2),
        (pygame.K_KP_7, pygame.KSCAN_KP_7, pygame.KMOD_NUM, Action.DIGIT, 7),
        (pygame.K_KP_0, pygame.KSCAN_KP_0, pygame.KMOD_NUM, Action.DIGIT, 0),
        (pygame.K_SLASH, pygame.KSCAN_SLASH, SHIFT, Action.HELP, 0),
        (pygame.K_n, pygame.KSCAN_N, pygame.KMOD_LALT, Action.OTHER, 0),
    ],
)
def test_other_layouts(key, scancode, mod, action, digit):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode="")
    read = read_key(event, DEFAULT_BINDINGS.keys.meanings)
    assert (read.action, read.digit) == (action, digit)


def test_letters_typed_in_the_number_field_are_not_shortcuts(player):
    player.press("new-deal")
    player.press("by-number")
    player.type("fun")
    player.key("return")
    assert not player.app.window.fullscreen
    assert '"fun" is not a variant' in player.words
