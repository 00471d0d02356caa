import math
import time
from array import array
from itertools import pairwise
from types import SimpleNamespace
from typing import get_args

import pygame
import pytest

from game.app import sound
from game.app.sound import RETRY_SECONDS, SAMPLE_RATE, Sounds, effect_file, track_file
from game.paths import asset
from game.ui.kit.sounds import STEPS, SoundName, Track

EFFECT_FILES = [
    effect_file(e, step) for e in get_args(SoundName) for step in range(STEPS.get(e, 1))
]


@pytest.fixture
def now():
    return [0.0]


@pytest.fixture
def sounds(now):
    pygame.mixer.quit()
    sounds = Sounds(clock=lambda: now[0])
    yield sounds
    sounds.close()


def decoded(sounds, file):
    """The left channel, as the game's own mixer reads it."""
    sounds.prepare()
    return array("h", pygame.mixer.Sound(asset(file)).get_raw())[::2]


def loudness(samples):
    return math.hypot(*samples) / math.sqrt(len(samples)) / 32768


def wait_for_the_fade():
    deadline = time.monotonic() + 20
    while pygame.mixer.music.get_busy():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_each_effect_is_quiet_and_free_of_clicks_at_its_ends(sounds):
    for file in EFFECT_FILES:
        levels = [abs(sample) / 32768 for sample in decoded(sounds, file)]
        assert 0.1 < max(levels) < 0.35, file
        assert max(levels[:4] + levels[-40:]) < 0.002, file


def test_the_folder_holds_what_is_played_and_stays_small():
    files = list(asset("sounds").iterdir())
    played = EFFECT_FILES + [track_file(track) for track in get_args(Track)]
    assert sorted(f"sounds/{file.name}" for file in files) == sorted(played)
    assert sum(file.stat().st_size for file in files) < 1_500_000


def test_a_chain_rises_in_pitch_and_then_stays_at_the_top(sounds):
    def crossings(step):
        start = decoded(sounds, effect_file("chain", step))[400:1000]
        return sum(a < 0 <= b or b < 0 <= a for a, b in pairwise(start))

    pitches = [crossings(step) for step in range(STEPS["chain"])]
    assert pitches == sorted(set(pitches))
    assert crossings(99) == pitches[-1]


@pytest.mark.parametrize("track", get_args(Track))
def test_music_is_quiet_and_loops_without_a_click_or_a_gap(sounds, track):
    samples = decoded(sounds, track_file(track))
    assert max(max(samples), -min(samples)) / 32768 < 0.35
    seam = samples[-SAMPLE_RATE // 2 :] + samples[: SAMPLE_RATE // 2]
    jumps = [abs(b - a) for a, b in pairwise(seam)]
    assert abs(samples[0] - samples[-1]) < max(jumps) / 4
    moments = [loudness(seam[start : start + 441]) for start in range(0, len(seam), 441)]
    assert min(moments) > 0.002


def test_music_has_its_own_volume_and_keeps_the_device_until_it_has_faded(sounds):
    sounds.volume, sounds.music_volume = 0, 0.25
    sounds.music("menu")
    sounds.rest()
    assert (pygame.mixer.music.get_busy(), pygame.mixer.music.get_volume()) == (True, 0.25)
    sounds.music_volume = 0.5
    sounds.music("menu")
    assert pygame.mixer.music.get_volume() == 0.5
    sounds.music(None)
    wait_for_the_fade()
    sounds.rest()
    sounds.music(None)
    assert not pygame.mixer.get_init()


def test_one_loop_follows_another(sounds):
    sounds.music_volume = 1
    sounds.music("sting")
    sounds.music("sting-tense")
    wait_for_the_fade()
    sounds.music("sting-tense")
    assert (sounds.track, pygame.mixer.music.get_busy()) == ("sting-tense", True)


def test_one_failed_reopening_does_not_mute_the_game_for_good(sounds, now, monkeypatch):
    sounds.prepare()
    sounds.rest()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds.play("win")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("win")
    assert not pygame.mixer.get_init()
    now[0] += RETRY_SECONDS
    sounds.play("win")
    assert pygame.mixer.get_busy()


def test_an_effect_plays_at_the_chosen_volume(sounds):
    sounds.volume = 0.5
    sounds.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.5


def test_a_muted_game_leaves_the_device_alone(sounds):
    sounds.volume = 0
    sounds.prepare()
    sounds.play("win")
    sounds.music("menu")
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


def test_windows_with_no_speaker_is_not_waited_for(sounds, monkeypatch):
    monkeypatch.setattr(sound, "sys", SimpleNamespace(platform="win32"))
    with monkeypatch.context() as unplugged:
        unplugged.setattr(sound.sdl.library(), "SDL_GetNumAudioDevices", lambda _capture: 0)
        sound.Sounds().prepare()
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
    sounds.music_volume = 1
    sounds.music("menu")
    assert not pygame.mixer.get_busy()
    assert not pygame.mixer.music.get_busy()
