"""Fingers on a driven game, by the events that SDL sends for a touch screen."""

import pygame
from pygame import Vector2

from game.app.touch import LONG_PRESS_SECONDS
from game.ui.kit.art.points import Point
from tests.support.driver import Driver


class Finger:
    """Places are in points. A frame runs after each event, unless `frames` is off."""

    def __init__(self, player: Driver, id: int = 1, frames: bool = True) -> None:
        self._player, self._id, self._frames = player, id, frames
        self._at: Point = (0, 0)

    def _post(self, kind: int, at: Point) -> None:
        area, self._at = self._player.app.canvas.area, at
        self._player.post(kind, touch_id=7, finger_id=self._id, x=at[0] / area.w, y=at[1] / area.h)
        if self._frames:
            self._player.frame()

    def land(self, at: Point) -> None:
        self._post(pygame.FINGERDOWN, at)

    def slide(self, to: Point, steps: int = 4) -> None:
        start = Vector2(self._at)
        for step in range(1, steps + 1):
            x, y = start.lerp(to, step / steps)
            self._post(pygame.FINGERMOTION, (x, y))

    def lift(self) -> None:
        self._post(pygame.FINGERUP, self._at)

    def tap(self, at: Point, pause: float = 0.6) -> None:
        """The pause keeps it from being the second half of a double tap."""
        self._player.frame(pause)
        self.land(at)
        self.lift()

    def swipe(self, start: Point, end: Point) -> None:
        self._player.frame(0.6)
        self.land(start)
        self.slide(end)
        self.lift()

    def hold(self, at: Point) -> None:
        self.land(at)
        self._player.frame(LONG_PRESS_SECONDS)
