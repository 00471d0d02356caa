"""Turns pygame's events into the few kinds of input that scenes understand."""

import math
from collections.abc import Mapping
from typing import Literal, NamedTuple

import pygame
from pygame import Event, FRect

from game.ui.kit.art.points import Point
from game.ui.kit.keys import REPEATING, Action, Key, read_key

REPEAT_DELAY, REPEAT_EVERY = 0.38, 0.07
# Windows and macOS take half a second; the rest allows for a frame's delay.
DOUBLE_CLICK_SECONDS = 0.55
# A press that wanders no further than this many points is still a click.
CLICK_SLOP = 14
# The least that a finger can be expected to hit, in points.
FINGER = 44

PointerKind = Literal["press", "move", "release"]


class Pointer(NamedTuple):
    kind: PointerKind
    at: Point
    shift: bool = False
    # The second of a double click, or any later one of the same burst.
    second_click: bool = False


def nearest_point(rect: FRect, at: Point) -> Point:
    """The point just inside a rectangle that is closest to another."""
    x, y = FRect(at, (0, 0)).clamp(rect.inflate(-2, -2)).topleft
    return x, y


class Keyboard:
    """Repeats only the keys that are safe to hold, and types digits on every layout."""

    def __init__(self) -> None:
        self.shift = self._caps_held = False
        self._held: tuple[int, Key] | None = None
        self._until_repeat = 0.0
        self._digit: str | None = None

    @property
    def holding(self) -> bool:
        return self._held is not None

    def press(self, event: Event, meanings: Mapping[str, Key]) -> Key | None:
        self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        self._caps_held |= event.key == pygame.K_CAPSLOCK
        key = read_key(event, meanings, self._caps_held)
        is_digit = key and key.action is Action.DIGIT and not key.shift
        self._digit = str(key.digit) if key and is_digit else None
        self._held = (event.scancode, key) if key and key.action in REPEATING else None
        self._until_repeat = REPEAT_DELAY
        return key

    def release(self, event: Event) -> None:
        self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        self._caps_held &= event.key != pygame.K_CAPSLOCK
        if self._held and self._held[0] == event.scancode:
            self._held = None

    def stop_repeating(self) -> None:
        self._held = None

    def let_go(self) -> None:
        """The releases will go to another window."""
        self.shift, self._caps_held, self._held = False, False, None

    def typed(self, event: Event) -> str:
        """The top row of an AZERTY keyboard types a digit here without Shift."""
        return self._digit if self._digit and len(event.text) == 1 else str(event.text)

    def repeat(self, elapsed: float) -> Key | None:
        self._until_repeat -= elapsed
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_EVERY
        return self._held[1]


class Mouse:
    """Pairs presses with releases, and knows a click that only repeats the one before."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self.down = False
        # Whether a finger, and not the mouse, was the last to point.
        self.by_finger = False
        self._last_click: tuple[float, Point] | None = None

    def forget_click(self) -> None:
        """Something else happened since, so the next click is meant."""
        self._last_click = None

    def read(self, kind: PointerKind, at: Point, shift: bool, time: float) -> Pointer | None:
        self.at = at
        if kind == "move":
            return Pointer("move", at)
        if kind == "press":
            last, self._last_click, self.down = self._last_click, (time, at), True
            again = last is not None and (
                time - last[0] < DOUBLE_CLICK_SECONDS and math.dist(at, last[1]) < CLICK_SLOP
            )
            return Pointer("press", at, shift, again)
        if not self.down:
            return None
        self.down, self._last_click = False, (time, at)
        return Pointer("release", at, shift)
