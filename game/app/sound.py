"""Playing the effects and the music, or keeping quiet where there is no sound device."""

import math
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import get_args

import pygame

from game.app import sdl
from game.paths import asset
from game.ui.kit.sounds import STEPS, SoundName, Track

SAMPLE_RATE = 44100
RETRY_SECONDS = 5.0
# 23 ms of delay. Half as much would double what an open, silent mixer costs.
_BUFFER_SAMPLES = 1024
_CHANNELS = 16
_FADE_MS = 250


def effect_file(name: SoundName, step: int) -> str:
    suffix = f"-{min(max(step, 0), STEPS[name] - 1)}" if name in STEPS else ""
    return f"sounds/{name}{suffix}.ogg"


def _effect_files() -> list[str]:
    return [effect_file(name, n) for name in get_args(SoundName) for n in range(STEPS.get(name, 1))]


def track_file(track: Track) -> str:
    return f"sounds/music-{track}.ogg"


def _start_mixer() -> bool:
    # There SDL would hold up the game for eight seconds, waiting for a speaker to appear.
    if sys.platform == "win32" and sdl.lists_no_speaker():
        return False
    try:
        pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
    except (pygame.error, NotImplementedError):  # The second: a pygame without a mixer.
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


class Sounds:
    """Both volumes run from 0 to 1. The device is opened only when it may be needed."""

    def __init__(self, volume: float = 1.0, clock: Callable[[], float] = time.monotonic) -> None:
        self.volume = volume
        self.music_volume = 0.0
        self.track: Track | None = None
        self._clock = clock
        self._open = self._has_worked = False
        self._next_try = -math.inf
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._to_load: list[str] = []

    def prepare(self) -> None:
        """Open the device ahead of the next effect. Free if it is open, absent or muted."""
        if self.volume > 0:
            self._open_device()

    def load_one(self) -> bool:
        """Decode one more effect ahead of its use. Returns whether there was one."""
        if not (self._open and self._to_load and self.volume > 0):
            return False
        with suppress(pygame.error, OSError):
            self._sound(self._to_load.pop())
        return True

    def _sound(self, file: str) -> pygame.mixer.Sound:
        if file not in self._loaded:
            self._loaded[file] = pygame.mixer.Sound(asset(file))
        return self._loaded[file]

    def play(self, name: SoundName, step: int = 0) -> None:
        if self.volume <= 0 or not self._open_device():
            return
        # A damaged file or an unplugged device is no reason to stop a game.
        with suppress(pygame.error, OSError):
            sound = self._sound(effect_file(name, step))
            # A second copy on top would only be louder, as when many cards land together.
            if sound.get_num_channels() > 1:
                return
            sound.set_volume(min(self.volume, 1.0))
            sound.play()

    def music(self, wanted: Track | None) -> None:
        """Call it on every frame: one loop fades out, and only then does the next fade in."""
        wanted = wanted if self.music_volume > 0 else None
        if not (wanted or self.track) or not self._open_device():
            return
        player = pygame.mixer.music
        with suppress(pygame.error, OSError):
            if self.track and self.track != wanted:
                self.track = None
                player.fadeout(_FADE_MS)
            elif self.track:
                # SDL keeps 128 levels, and setting one in the middle of a fade would be heard.
                if abs(player.get_volume() - self.music_volume) > 1 / 128:
                    player.set_volume(self.music_volume)
            elif wanted and not player.get_busy():
                self.track = wanted
                player.load(asset(track_file(wanted)))
                player.set_volume(self.music_volume)
                player.play(-1, fade_ms=_FADE_MS)

    def rest(self) -> None:
        """Let go of a silent device, which wakes a thread 43 times a second while it is open.

        Closing waits for that thread, so call this only after a good while without input.
        """
        mixer = pygame.mixer
        if self._open and not (mixer.get_init() and (mixer.get_busy() or mixer.music.get_busy())):
            self._release()

    def close(self) -> None:
        """Stop for good."""
        self._next_try = math.inf
        if self._open:
            self._release()

    def _open_device(self) -> bool:
        if not self._open and self._clock() >= self._next_try:
            if _start_mixer():
                self._open = self._has_worked = True
                self._to_load = _effect_files()
            else:
                # A device that has worked may only be busy, or between headphones and speakers.
                self._next_try = self._clock() + RETRY_SECONDS if self._has_worked else math.inf
        return self._open

    def _release(self) -> None:
        self._loaded.clear()
        self._open, self.track = False, None
        pygame.mixer.quit()
