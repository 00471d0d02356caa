"""What moves on the title screen: the emblem, which gives way to a game when left alone."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.scenes.menu.hero import Emblem
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP, toward
from game.ui.kit.host import Host

if TYPE_CHECKING:
    from game.scenes.menu.demo import Demo

DEMO_AFTER, REST_AFTER = 12.0, 60.0
FADE_SECONDS = 0.35


class Showcase:
    def __init__(self, host: Host) -> None:
        self.demo: Demo | None = None
        self._host, self._emblem = host, Emblem()
        self._seconds, self._opacity = 0.0, 1.0
        self._has_played = False

    @property
    def _awake(self) -> bool:
        host = self._host
        return host.focused and not host.reduced_motion and host.idle < REST_AFTER

    @property
    def lively(self) -> bool:
        """It brings the emblem back before it falls to rest."""
        return self._awake or self._opacity < 1

    def step(self) -> None:
        alone = self._awake and self._host.idle >= DEMO_AFTER
        self._has_played = alone and (self._has_played or bool(self.demo and self.demo.over))
        playing = alone and not self._has_played
        self._seconds += STEP * self._awake
        self._opacity = toward(self._opacity, not playing, STEP / FADE_SECONDS)
        if not playing:
            self.demo = None
        elif self.demo:
            self.demo.step(STEP)
        elif not self._opacity:
            from game.scenes.menu.demo import Demo

            self.demo = Demo(self._host.session.variant)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if self.demo:
            self.demo.draw(canvas, rect, self._host.blend)
        else:
            variant = self._host.session.variant
            self._emblem.draw(canvas, rect, variant, self._seconds, round(255 * self._opacity))
