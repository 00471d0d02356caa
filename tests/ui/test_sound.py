import struct
import wave
from typing import get_args

import pygame
import pytest

from game.paths import asset
from game.ui.shell import sound
from game.ui.shell.sound import Effect, Sounds


@pytest.fixture
def sounds():
    pygame.mixer.quit()
    sounds = Sounds()
    yield sounds
    sounds.close()


@pytest.mark.parametrize("name", get_args(Effect))
def test_each_effect_is_quiet_and_free_of_clicks_at_its_ends(name):
    with wave.open(str(asset(f"sounds/{name}.wav"))) as file:
        count = file.getnframes()
        levels = [abs(s) / 32768 for s in struct.unpack(f"<{count}h", file.readframes(count))]
    assert 0.1 < max(levels) < 0.35
    assert max(levels[:4] + levels[-40:]) < 0.002


def test_an_effect_plays_at_the_chosen_volume(sounds):
    sounds.volume = 0.5
    sounds.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_a_muted_game_leaves_the_device_alone(sounds):
    sounds.volume = 0
    sounds.prepare()
    sounds.play("win")
    assert not pygame.mixer.get_init()


def test_a_burst_of_one_effect_does_not_pile_up(sounds):
    for _ in range(6):
        sounds.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_num_channels() == 2


def test_rest_waits_for_silence_and_the_next_effect_wakes_the_device(sounds):
    sounds.play("win")
    sounds.rest()
    assert pygame.mixer.get_busy()
    pygame.mixer.stop()
    sounds.rest()
    assert not pygame.mixer.get_init()
    sounds.play("win")
    assert pygame.mixer.get_busy()


def test_a_missing_device_is_tried_once(sounds, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds.prepare()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.rest()
    sounds.play("win")
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("name", ["damaged.wav", "missing.wav"])
def test_a_bad_file_is_silence(sounds, monkeypatch, tmp_path, name):
    (tmp_path / "damaged.wav").write_bytes(b"RIFF")
    monkeypatch.setattr(sound, "asset", lambda _: tmp_path / name)
    sounds.play("win")
    assert not pygame.mixer.get_busy()
