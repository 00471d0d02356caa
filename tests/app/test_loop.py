"""The real loop on a pretend clock, which moves only when the loop sleeps."""

from types import SimpleNamespace

import pygame
import pytest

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
        patch.setattr("game.app.app.time", SimpleNamespace(sleep=sleep))
        player.app.run(lambda: now)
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


@pytest.mark.parametrize(("quiet", "longest"), [(1.001, 1 / 60), (10.001, 0.05), (30.001, 0.085)])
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
