"""Playing the sound effects, or keeping quiet where there is no sound device."""

from contextlib import suppress

import pygame

from game.paths import asset
from game.ui.kit.sounds import Effect

SAMPLE_RATE = 44100
# 23 ms of delay. Half as much would double what an open, silent mixer costs.
_BUFFER_SAMPLES = 1024


class Sounds:
    """The effects, at a `volume` from 0 to 1. The device is opened only when it may be needed."""

    def __init__(self, volume: float = 1.0) -> None:
        self.volume = volume
        self._open = False
        self._given_up = False
        self._loaded: dict[Effect, pygame.mixer.Sound] = {}

    def prepare(self) -> None:
        """Open the device ahead of the next effect. Free if it is open, absent or muted."""
        if self._open or self._given_up or self.volume <= 0:
            return
        try:
            pygame.mixer.init(SAMPLE_RATE, -16, 2, _BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):  # The second: a pygame without a mixer.
            self._given_up = True
        else:
            self._open = True

    def play(self, name: Effect) -> None:
        self.prepare()
        if not self._open or self.volume <= 0:
            return
        # A damaged file or an unplugged device is no reason to stop a game.
        with suppress(pygame.error, OSError):
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(asset(f"sounds/{name}.wav"))
            sound = self._loaded[name]
            # A second copy on top would only be louder, as when many cards land together.
            if sound.get_num_channels() > 1:
                return
            sound.set_volume(min(self.volume, 1.0))
            sound.play()

    def rest(self) -> None:
        """Let go of a silent device, which wakes a thread 43 times a second while it is open.

        Closing waits for that thread, so call this only after a good while without input.
        """
        if self._open and not (pygame.mixer.get_init() and pygame.mixer.get_busy()):
            self._release()

    def close(self) -> None:
        """Stop for good."""
        self._given_up = True
        if self._open:
            self._release()

    def _release(self) -> None:
        self._loaded.clear()
        self._open = False
        pygame.mixer.quit()
