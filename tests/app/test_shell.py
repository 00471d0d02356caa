"""Routes, the stack of scenes, and the input that reaches them."""

import gc
import weakref
from dataclasses import MISSING, fields, is_dataclass
from graphlib import TopologicalSorter
from itertools import pairwise

import grimp
import pygame
import pytest

from game.app import transitions
from game.ui import routes
from game.ui.kit.bindings import DEFAULT_BINDINGS
from game.ui.kit.keys import Action, read_key
from game.ui.routes import Route
from tests.support.plays import DEAL, moves

BARE_ROUTES = [
    route
    for route in Route.__subclasses__()
    if not is_dataclass(route) or all(field.default is not MISSING for field in fields(route))
]


def test_no_module_imports_itself_by_any_road():
    """Unlike the contracts in pyproject.toml, this sees circles through a package's own file."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules) > 100


def test_every_route_that_needs_nothing_opens(player):
    assert routes.Stats in BARE_ROUTES
    for route in BARE_ROUTES:
        player.open(DEAL + " TS-4")
        below = player.app.scene
        player.app.open(route())
        player.frame()
        assert player.app.scene is not below or player.app.toast.text, route


def test_closed_scenes_and_their_cards_are_freed_without_the_collector(player):
    player.open(DEAL)
    closed = []
    gc.disable()
    try:
        for _ in range(6):
            closed += map(weakref.ref, (*player.app.stack, player.table.board))
            player.key("n")
            player.app.compose()
            closed += map(weakref.ref, (player.app.scene, player.app.canvas))
            player.key("return")
        player.settle()
        assert [each() for each in closed if each()] == []
    finally:
        gc.enable()


def left_edge_of_title(player):
    (line,) = (line for line in player.app.canvas.text_lines if line.text == "How to play")
    return next(command[1] for command in player.app.canvas.commands if command[3] == line.rect.w)


def test_a_page_slides_in_and_takes_keys_meanwhile(player):
    player.open(DEAL)
    player.settle()
    player.key("f1")
    places = []
    while player.app.animating:
        places.append(left_edge_of_title(player))
        player.frame()
    assert places == sorted(places, reverse=True)
    # The frame that took the key has already brought it 155 of the 800 pixels.
    assert places[0] - left_edge_of_title(player) == 800 - 155
    assert len(places) <= transitions.SECONDS * 60 + 1
    for key in ("escape", "f1", "escape", "4"):
        player.key(key)
    assert moves(player) == "TS-4"


@pytest.mark.parametrize("calm", [{"reduced_motion": True}, {"animation": "none"}], ids=str)
def test_with_reduced_motion_a_page_is_there_at_once(launch, calm):
    with launch(**calm) as player:
        player.key("f1")
        assert player.app.reduced_motion
        assert not player.app.animating


def sharp_edges(surface, area):
    row = [sum(surface.get_at((x, area.centery))[:3]) for x in range(area.left, area.right)]
    return sum(abs(one - other) > 30 for one, other in pairwise(row))


def test_a_dialog_that_stops_the_clock_frosts_the_cards(player):
    player.open(DEAL + " TS-4")
    player.settle()
    layout, position = player.table.board.layout, player.table.position
    strips = [layout.rect(card) for card in position.face_up(6)[:-1]]
    assert all(sharp_edges(player.app.window.surface, strip) for strip in strips)
    controller, seconds = player.table.controller, player.table.controller.seconds
    player.key("n")
    assert not sharp_edges(player.app.window.surface, strips[0])
    player.wait(3)
    assert not any(sharp_edges(player.app.window.surface, strip) for strip in strips[:3])
    assert controller.seconds - seconds < 0.05


@pytest.mark.parametrize("pauses", [(0.1,), (0.38,), (0.48,), (0.1, 0.1), (0.45, 0.45, 0.45)])
def test_a_burst_of_clicks_is_one_move(player, pauses):
    player.open("scorpion 5 6S-6 5S-6")
    at = player.card(next(card for card in player.table.board.layout.slots if card.name == "6H"))
    player.click(at)
    for pause in pauses:
        player.click(at, pause)
    assert moves(player) == "6S-6 5S-6 6H-1"
    player.click(at)
    assert player.table.controller.game.cursor == 4


def test_no_click_of_a_burst_reaches_the_scene_that_the_first_opened(player):
    player.key("f1")
    player.app.open(routes.Stats())
    player.press("back")
    at = player.find("back").rect.center
    player.app.open(routes.Help())
    player.click(at)
    for _ in range(3):
        player.click(at, 0.4)
    assert player.scene == "HelpScene"


def meaning(key, scancode=0, mod=0, **options):
    event = pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod, unicode="")
    return read_key(event, DEFAULT_BINDINGS.keys.meanings, **options).action


@pytest.mark.parametrize(
    ("digit", "action"),
    {2: Action.DOWN, 4: Action.LEFT, 5: Action.OTHER, 6: Action.RIGHT, 8: Action.UP}.items(),
)
def test_the_keypad_is_arrows_without_num_lock_but_on_a_mac(monkeypatch, digit, action):
    key = pygame.K_KP_1 + digit - 1, pygame.KSCAN_KP_1 + digit - 1
    monkeypatch.setattr("game.ui.kit.keys.HAS_NUM_LOCK", True)
    assert (meaning(*key), meaning(*key, pygame.KMOD_NUM)) == (action, Action.DIGIT)
    monkeypatch.setattr("game.ui.kit.keys.HAS_NUM_LOCK", False)
    assert meaning(*key) is Action.DIGIT


def test_a_held_caps_lock_is_ctrl_only_for_keys_that_have_a_use_for_ctrl():
    keys = (pygame.K_c, pygame.K_v, pygame.K_h)
    assert [meaning(key, caps_held=True) for key in keys] == [
        Action.COPY,
        Action.PASTE,
        Action.HINT,
    ]


def test_keys_for_finish_review_and_restart():
    actions = [meaning(key) for key in (pygame.K_a, pygame.K_v, pygame.K_s)]
    assert actions == [Action.FINISH, Action.REVIEW, Action.RESTART]


@pytest.mark.parametrize("keys", [["f1"], ["f1", "escape"]], ids=["in", "out"])
def test_a_slow_machine_wipes_to_a_page_and_repaints_less(player, monkeypatch, keys):
    def area_repainted(thin):
        player.open(DEAL)
        player.app.canvas.thin = thin
        for key in keys:
            player.settle()
            areas.clear()
            player.key(key)
        while player.app.animating:
            player.frame()
        return sum(area.w * area.h for area in areas), player.app.window.surface.get_buffer().raw

    areas = []
    monkeypatch.setattr(player.app.window, "show", areas.extend)
    (slid, after_slide), (wiped, after_wipe) = area_repainted(False), area_repainted(True)
    assert wiped < 0.7 * slid
    assert after_wipe == after_slide


def test_a_page_that_was_slow_to_draw_still_slides_all_the_way(player):
    player.open(DEAL)
    player.settle()
    player.key("f1")
    player.frame(0.1)
    on_its_way = left_edge_of_title(player)
    player.settle()
    assert on_its_way - left_edge_of_title(player) > 400
