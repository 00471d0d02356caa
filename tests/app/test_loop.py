"""The real loop on a pretend clock, which moves only when the loop sleeps."""

from types import SimpleNamespace

import pygame
import pytest

from game.app import awake_clock
from game.app.awake_clock import AwakeClock
from game.rules.cards import BY_NAME
from tests.support.desktop import until
from tests.support.listening import Listener
from tests.support.plays import DEAL


def run_for(player, monkeypatch, seconds, press_at=None):
    """The length of every sleep, and how long a press of Space waited to be played."""
    now, sleeps, waited = 0.0, [], None

    def sleep(length):
        nonlocal now, waited
        if press_at is not None and now <= press_at < now + length:
            player.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, scancode=0, unicode=" ")
            player.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0, scancode=0)
        if waited is None and not player.table.position.stock:
            waited = now - press_at
        now += length
        sleeps.append(length)
        if now > seconds:
            player.app.quit()

    with monkeypatch.context() as patch:
        patch.setattr("game.app.loop.time", SimpleNamespace(sleep=sleep))
        player.loop.run(lambda: now)
    return sleeps, waited


def test_an_idle_table_wakes_seldom_and_paints_only_its_clock(player, monkeypatch):
    player.open("wasp 5")
    player.table.play(player.table.position.legal_moves()[0])
    player.settle()
    player.wait(30)
    painted, seconds = player.app.frames_painted, player.table.controller.seconds
    sleeps, _ = run_for(player, monkeypatch, 10)
    assert len(sleeps) < 130
    assert player.table.controller.seconds - seconds == pytest.approx(10, abs=0.3)
    assert 9 <= player.app.frames_painted - painted <= 12


@pytest.mark.parametrize(("quiet", "longest"), [(1.001, 1 / 240), (10.001, 0.05), (30.001, 0.085)])
def test_a_key_wakes_the_loop_however_long_it_has_been_quiet(player, monkeypatch, quiet, longest):
    player.open("wasp 5")
    player.settle()
    player.hover((5, 5))
    _, waited = run_for(player, monkeypatch, quiet + 1, press_at=quiet)
    assert 0 <= waited <= longest


def test_left_alone_it_paints_at_most_once_a_second_and_allows_the_screensaver(player):
    player.open(DEAL + " TS-4")
    player.settle()
    painted = player.app.frames_painted
    player.wait(60)
    assert 59 <= player.app.frames_painted - painted <= 60
    assert pygame.display.get_allow_screensaver()


def test_with_a_screen_reader_every_wait_answers_the_system(player, monkeypatch):
    player.open("wasp 5")
    player.settle()
    Listener(player)
    waits = []

    def wait_for_event(seconds):
        waits.append(seconds)
        if sum(waits) > 5:
            player.app.quit()

    monkeypatch.setattr("game.app.loop.time", None)
    monkeypatch.setattr("game.app.sdl.wait_for_event", wait_for_event)
    player.loop.run(lambda: sum(waits))
    assert (waits[0], waits[-1]) == pytest.approx((1 / 240, 0.05))


@pytest.mark.parametrize(("gaps", "counted"), [([1] * 30, 30), ([3600], 0)], ids=["held", "asleep"])
def test_a_held_title_bar_is_playing_time_and_sleep_is_not(player, monkeypatch, gaps, counted):
    """Windows keeps SDL's pump for as long as the bar is held. Only the clock's thread runs."""
    player.open(DEAL + " TS-4")
    now, waiting, before = 0, list(gaps), player.table.controller.seconds
    clock = AwakeClock(lambda: now)

    def pump():
        nonlocal now
        player.app.quit()
        while waiting:
            now += waiting.pop()
            clock()

    monkeypatch.setattr("game.app.sdl.pump_events", pump)
    player.loop.run(clock)
    assert player.table.controller.seconds - before == pytest.approx(counted)


def test_the_clock_is_read_while_the_loop_is_held(monkeypatch):
    monkeypatch.setattr(awake_clock, "LONGEST_GAP", 0.002)
    readings = []
    with AwakeClock(lambda: readings.append(0) or len(readings) / 1000) as clock:
        until(lambda: len(readings) > 10, "its thread")
    assert clock() >= 0.01


def test_a_card_is_seen_to_move_in_the_frame_that_takes_the_key(player):
    player.open(DEAL)
    player.settle()
    sprite = player.table.board.motion.sprites[BY_NAME["TS"]]
    before = sprite.place(player.app.blend)
    player.key("4")
    assert sprite.place(player.app.blend) != before
