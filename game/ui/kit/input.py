"""Turns pygame's events into the few kinds of input that scenes understand."""

import math
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import Event

from game.ui.kit.art.points import Point
from game.ui.kit.keys import REPEATING, Action, Key, read_key

REPEAT_DELAY, REPEAT_EVERY = 0.38, 0.07
DOUBLE_CLICK_SECONDS = 0.35
# A press that wanders no further than this many points is still a click.
CLICK_SLOP = 14


@dataclass(frozen=True, slots=True)
class Pointer:
    kind: Literal["press", "move", "release"]
    at: Point
    shift: bool = False
    second_click: bool = False


class Keyboard:
    """Repeats only the keys that are safe to hold, and types digits on every layout."""

    def __init__(self) -> None:
        self.shift = False
        self._held: tuple[int, Key] | None = None
        self._until_repeat = 0.0
        self._digit: str | None = None

    @property
    def holding(self) -> bool:
        return self._held is not None

    def press(self, event: Event) -> Key | None:
        self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        key = read_key(event)
        is_digit = key and key.action is Action.DIGIT and not key.shift
        self._digit = str(key.digit) if key and is_digit else None
        self._held = (event.scancode, key) if key and key.action in REPEATING else None
        self._until_repeat = REPEAT_DELAY
        return key

    def release(self, event: Event) -> None:
        self.shift = bool(event.mod & pygame.KMOD_SHIFT)
        if self._held and self._held[0] == event.scancode:
            self._held = None

    def let_go(self) -> None:
        self.shift, self._held = False, None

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
    """Pairs presses with releases, and knows the second half of a double click."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self.down = self._second = False
        self._last_release: tuple[float, Point] | None = None

    def read(self, event: Event, at: Point, shift: bool, time: float) -> Pointer | None:
        self.at = at
        if event.type == pygame.MOUSEMOTION:
            return Pointer("move", at)
        if event.button != pygame.BUTTON_LEFT:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.down, last = True, self._last_release
            self._second = bool(
                last
                and time - last[0] < DOUBLE_CLICK_SECONDS
                and math.dist(at, last[1]) < CLICK_SLOP
            )
            return Pointer("press", at, shift, self._second)
        if not self.down:
            return None
        self.down, self._last_release = False, None if self._second else (time, at)
        return Pointer("release", at, shift)
