"""The clock runs exactly while the cards can be read."""

from itertools import pairwise

import pygame
import pytest

from game.rules import Card
from game.ui import routes
from tests.support.listening import Listener
from tests.support.plays import DEAL, moves
from tests.support.virtual_pad import VirtualPad

CAN_MOVE = Card(4, "C")


@pytest.fixture
def player(launch):
    with launch(animation="none") as driver:
        driver.open(DEAL + " TS-4")
        yield driver


def is_readable(player, table=None):
    """Whether the first column's cards have sharp edges on the screen."""
    table = table or player.table
    strip = table.board.layout.rect(table.position.face_up(0)[0])
    row = [
        player.app.window.surface.get_at((x, strip.centery))
        for x in range(strip.x - 4, strip.right)
    ]
    return any(abs(sum(one) - sum(other)) > 30 for one, other in pairwise(row))


def leave(player, event=pygame.WINDOWFOCUSLOST):
    player.post(event)
    player.frame()


def seconds_in(player, waiting):
    before = player.table.controller.seconds
    player.wait(waiting)
    return round(player.table.controller.seconds - before)


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_away_the_cards_are_hidden_and_back_they_show_at_once(player, event):
    assert is_readable(player)
    leave(player, event)
    assert (is_readable(player), seconds_in(player, 3)) == (False, 0)
    assert "The clock is stopped" in player.words
    player.post(pygame.WINDOWFOCUSGAINED)
    player.key("space")
    assert (moves(player), is_readable(player), seconds_in(player, 3)) == ("TS-4 stock", True, 3)


def test_a_run_is_hidden_too(player):
    player.app.open(routes.OpenRun(30))
    player.until(lambda: player.table.position.legal_moves())
    player.table.play(player.table.position.legal_moves()[0])
    player.frame()
    leave(player)
    assert (is_readable(player), seconds_in(player, 3)) == (False, 0)


@pytest.mark.parametrize("lag", [None, 0, 0.1], ids=["click first", "together", "click later"])
def test_the_click_that_brings_the_cards_back_plays_none_even_if_double(player, lag):
    at = player.card(CAN_MOVE)
    leave(player)
    if lag is not None:
        player.post(pygame.WINDOWFOCUSGAINED)
    if lag:
        player.wait(lag)
    player.mouse(pygame.MOUSEBUTTONDOWN, at)
    player.mouse(pygame.MOUSEBUTTONUP, at)
    player.click(at, 0.4)
    assert (moves(player), is_readable(player)) == ("TS-4", True)
    player.click(at)
    assert moves(player) == "TS-4 4C-1"


def test_before_the_clock_starts_the_cards_stay_and_the_first_click_acts(player):
    player.open("wasp 5")
    move = next(move for move in player.table.position.legal_moves() if move.card)
    leave(player)
    assert is_readable(player)
    player.post(pygame.WINDOWFOCUSGAINED)
    player.click(player.card(move.card), 0)
    assert moves(player) == str(move)


def test_a_pad_first_brings_the_cards_and_the_clock_back(player):
    with VirtualPad(player.frame) as pad:
        leave(player)
        pad.press("x")
        assert (moves(player), is_readable(player), seconds_in(player, 2)) == ("TS-4", True, 2)


def test_a_screen_reader_finds_no_card_while_the_clock_is_stopped(player):
    reader = Listener(player)
    leave(player)
    assert not [name for name in reader.names if " of " in name]
    player.post(pygame.WINDOWFOCUSGAINED)
    player.frame()
    assert reader.find("4 of clubs")


def test_the_cards_do_not_linger_while_a_pause_slides_in(player):
    player.app.change(animation="slow")
    player.frame()
    table = player.table
    player.key("p")
    assert player.app.animating and not is_readable(player, table)
