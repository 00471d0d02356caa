import pygame
import pytest

from game.rules.cards import BY_NAME
from game.ui import routes
from game.ui.kit.input import FINGER
from game.ui.kit.widgets.rowlist import ROW_HEIGHT
from game.ui.table.marks import POINTED
from game.ui.table.selection import movable_cards
from tests.support.driver import NOON
from tests.support.fingers import Finger
from tests.support.history import fill
from tests.support.plays import DEAL, TEN, moves
from tests.support.sample_games import TALL


@pytest.fixture
def player(launch):
    with launch((800, 540), animation="none") as driver:
        driver.open(DEAL)
        yield driver


@pytest.fixture
def finger(player):
    return Finger(player)


def strip(player, card):
    board = player.table.board
    return pygame.FRect([side / board.scale for side in board.layout.rect(card)])


def test_a_tap_plays_a_card_and_a_drag_carries_one(player, finger):
    finger.tap(player.card(TEN))
    finger.swipe(player.card(BY_NAME["AD"]), player.column(5))
    finger.tap(player.find("stock").rect.center)
    assert moves(player) == "TS-4 AD-6 stock"
    assert (player.app.mouse.at, player.app.pointing) == (None, False)


def test_a_double_tap_is_one_move(player, finger):
    at = player.card(TEN)
    finger.tap(at)
    finger.tap(at, pause=0.1)
    assert (moves(player), player.table.selection.selected) == ("TS-4", None)


def test_a_card_that_can_move_is_a_finger_tall_but_only_for_a_finger(player, finger):
    player.open(TALL)
    position = player.table.position
    card = min(movable_cards(position), key=lambda each: strip(player, each).h)
    rect, before = strip(player, card), moves(player)
    assert rect.h < FINGER - 8
    miss = rect.centerx, rect.centery + FINGER / 2 - 2
    assert player.table.board.card_at(miss) != card
    player.app.change(one_click=False)
    finger.tap(miss)
    assert (player.table.selection.selected, moves(player)) == (card, before)


def test_a_near_miss_presses_the_nearest_control_and_a_far_one_nothing(player, finger):
    player.app.open(routes.OpenSettings())
    back = player.find("back").rect
    finger.tap((back.left - FINGER, back.centery))
    assert player.scene == "SettingsScene"
    finger.tap((back.left - FINGER / 3, back.centery))
    assert player.scene == "TableScene"


def test_a_long_press_shows_partners_and_plays_nothing(player, finger):
    bare = player.table.marks().cards
    player.hover(player.card(TEN))
    pointed_at = player.table.marks().cards
    assert pointed_at != bare
    player.key("x")
    finger.hold(player.card(TEN))
    assert player.table.marks().cards == pointed_at
    finger.slide(player.column(3))
    assert player.table.marks().cards[BY_NAME["JS"]] == POINTED
    finger.lift()
    assert (moves(player), player.table.marks().cards) == ("", bare)


def test_a_long_press_spreads_a_crowded_column_until_the_finger_lifts(player, finger):
    player.open(TALL)
    column = max(player.table.position.columns, key=len)
    card = min(column[len(column) // 2 :], key=lambda each: strip(player, each).h)
    closed = strip(player, card)
    finger.hold(closed.center)
    assert strip(player, card).h > closed.h
    finger.lift()
    assert strip(player, card) == closed


def test_a_long_press_shows_a_tip_and_presses_nothing(player, finger):
    finger.hold(player.find("hint").rect.center)
    assert "Marks this deal as assisted" in player.words
    finger.lift()
    assert "Marks this deal as assisted" not in player.words
    assert not player.table.controller.assisted


def test_a_palm_does_nothing(player):
    palm = [Finger(player, id) for id in range(3)]
    places = player.card(TEN), player.find("stock").rect.center, player.card(BY_NAME["AD"])
    for part, at in zip(palm, places, strict=True):
        part.land(at)
    for part in palm:
        part.lift()
    assert moves(player) == ""


def test_a_finger_plays_beside_a_resting_hand_and_a_second_does_not_spoil_a_drag(player, finger):
    resting, second = Finger(player, 2), Finger(player, 3)
    resting.hold(player.find("stock").rect.center)
    finger.land(player.card(TEN))
    finger.slide(player.column(3))
    second.tap(player.card(BY_NAME["AD"]))
    finger.lift()
    resting.lift()
    assert moves(player) == "TS-4"


def test_a_drag_ends_when_the_focus_is_lost(player, finger):
    finger.land(player.card(TEN))
    finger.slide(player.column(3))
    player.post(pygame.WINDOWFOCUSLOST)
    finger.lift()
    assert (moves(player), player.table.pointer.held) == ("", None)


def test_the_touch_that_uncovers_a_timed_table_plays_nothing(player, finger):
    finger.tap(player.card(TEN))
    player.post(pygame.WINDOWFOCUSLOST)
    player.frame()
    finger.land(player.find("stock").rect.center)
    player.frame(0.4)
    finger.lift()
    assert (moves(player), player.app.stage.cover) == ("TS-4", None)


def test_a_swipe_turns_the_page_and_presses_nothing(player, finger):
    player.app.open(routes.OpenSettings())
    x, y = player.find("large_text").rect.center
    finger.swipe((x + 50, y), (x - 50, y))
    assert (player.find("page").value, player.session.settings.large_text) == ("Look", False)
    player.app.open(routes.Help())
    finger.swipe((600, 400), (600, 300))
    assert player.find("page").value == "Scorpion"
    finger.swipe((500, 400), (700, 400))
    assert player.find("page").value == "Rules"
    player.app.open(routes.OpenMode("journey"))
    stones = {each.id for each in player.app.scene.controls}
    finger.swipe(player.find("next").rect.center, (100, 600))
    assert player.scene == "MapScene"
    assert {each.id for each in player.app.scene.controls} != stones


def test_a_slider_is_dragged(player, finger):
    player.app.open(routes.OpenSettings())
    rect = player.find("volume").rect
    finger.swipe(rect.center, rect.midleft)
    assert (player.session.settings.volume, player.find("page").value) == (0, "General")


def test_a_list_follows_the_finger_runs_on_and_stops_at_a_touch(launch, data_folder):
    fill(data_folder, 120, until=NOON)
    with launch() as player:
        player.app.open(routes.History())
        player.settle()
        finger, (x, y) = Finger(player), player.find("attempts").rect.move(0, -20).midbottom

        def top():
            return int(player.find("attempts").parts[0].id)

        finger.land((x, y))
        finger.slide((x, y - 5 * ROW_HEIGHT))
        player.wait(0.3)
        finger.lift()
        player.wait(0.3)
        assert top() == 5
        finger.swipe((x, y), (x, y - 3 * ROW_HEIGHT))
        player.wait(0.2)
        assert top() > 8
        finger.tap(player.find("back").rect.center, pause=0)
        stopped = top()
        player.wait(0.5)
        assert (player.scene, top()) == ("HistoryScene", stopped)
