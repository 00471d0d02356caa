"""Game controllers. pygame marks their module experimental, so no other file touches it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame import Event
from pygame._sdl2 import controller

from game.ui.kit.input import REPEAT_DELAY
from game.ui.kit.keys import DIRECTIONS, REPEATING, Action, Buttons, Key

REPEAT_EVERY = 0.11
# An axis presses beyond the first and lets go within the second, so that a wobble is one press.
PRESSED_AT, RELEASED_AT = 18_000, 11_000
RUMBLE_STRENGTH, RUMBLE_MILLISECONDS = 0.35, 220
# Steam Input shows a pad as two. No other pad is heard for this long after a press.
TWIN_SECONDS = 0.15

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "leftshoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rightshoulder",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
}
# The button that each end of an axis counts as, the negative one first.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lefttrigger", "lefttrigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("righttrigger", "righttrigger"),
}
_DIRECTIONS = {action.name.lower(): Key(action) for action in DIRECTIONS}
_STICK = {pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY}
# SDL makes a controller's events out of these, so they cannot be blocked, only dropped.
_ECHOES = {
    *(pygame.JOYAXISMOTION, pygame.JOYBALLMOTION, pygame.JOYHATMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED),
    *(pygame.CONTROLLERTOUCHPADDOWN, pygame.CONTROLLERTOUCHPADMOTION, pygame.CONTROLLERTOUCHPADUP),
}
_SHAPED = ("ps3", "ps4", "ps5", "playstation", "dualsense", "dualshock")

PRESS, UNPLUGGED = pygame.event.custom_type(), pygame.event.custom_type()


class _Source(NamedTuple):
    pad: int
    is_axis: bool
    number: int


class Pads:
    """The controllers that are plugged in. `sift` turns their events into PRESS and UNPLUGGED."""

    def __init__(self) -> None:
        self._on = False
        self._meanings: Mapping[str, Key] = {}
        self._pads: dict[int, controller.Controller] = {}
        self._last_used: int | None = None
        self._pushed: dict[_Source, str] = {}
        self._held: tuple[_Source, Key] | None = None
        self._down: set[_Source] = set()
        self._until_repeat = self._since_press = 0.0

    @property
    def holding(self) -> bool:
        return self._held is not None

    @property
    def buttons(self) -> Buttons:
        """How those of the pad last used are marked."""
        pad = self._pads.get(-1 if self._last_used is None else self._last_used)
        shaped = pad and any(word in pad.name.lower() for word in _SHAPED)
        return Buttons.SHAPES if shaped else Buttons.LETTERS

    def switch(self, on: bool) -> None:
        """Those that are plugged in already then announce themselves."""
        if on == self._on:
            return
        self._on = on
        with suppress(pygame.error):
            if on:
                controller.init()
            else:
                for id_ in list(self._pads):
                    self._close(id_)
                controller.quit()

    def sift(self, events: list[Event], meanings: Mapping[str, Key]) -> list[Event]:
        """Stick drift and the like are dropped, so that they do not count as the player's input."""
        self._meanings = meanings
        return [kept for event in events if (kept := self._read(event))]

    def repeat(self, elapsed: float) -> Key | None:
        self._until_repeat -= elapsed
        self._since_press += elapsed
        if not self._held or self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_EVERY
        return self._held[1]

    def stop_repeating(self) -> None:
        self._held = None

    def rumble(self) -> None:
        if self._last_used in self._pads:
            self._pads[self._last_used].rumble(
                RUMBLE_STRENGTH, RUMBLE_STRENGTH, RUMBLE_MILLISECONDS
            )

    def _read(self, event: Event) -> Event | None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._open(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._pads:
                self._close(event.instance_id)
                return Event(UNPLUGGED)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _BUTTONS:
                return self._press(
                    _Source(event.instance_id, False, event.button), _BUTTONS[event.button]
                )
            case pygame.CONTROLLERBUTTONUP:
                self._release(_Source(event.instance_id, False, event.button))
            case pygame.CONTROLLERAXISMOTION:
                return self._push(_Source(event.instance_id, True, event.axis), event.value)
            case other if other not in _ECHOES:
                return event
        return None

    def _open(self, index: int) -> None:
        # It may be gone again already.
        with suppress(pygame.error):
            pad = controller.Controller(index)
            self._pads[pad.as_joystick().get_instance_id()] = pad

    def _close(self, id_: int) -> None:
        self._pads.pop(id_).quit()
        self._pushed = {source: way for source, way in self._pushed.items() if source.pad != id_}
        self._down = {source for source in self._down if source.pad != id_}
        self._held = None

    def _push(self, source: _Source, value: int) -> Event | None:
        if source.number not in _AXES:
            return None
        way = _AXES[source.number][value > 0]
        if abs(value) < RELEASED_AT or self._pushed.get(source, way) != way:
            self._pushed.pop(source, None)
            self._release(source)
        # A stick pushed on the slant is one direction, not two.
        rivals = _STICK if source.number in _STICK else {source.number}
        if abs(value) < PRESSED_AT or any(
            source._replace(number=i) in self._pushed for i in rivals
        ):
            return None
        self._pushed[source] = way
        return self._press(source, way)

    def _press(self, source: _Source, button: str) -> Event | None:
        if source.pad not in self._pads or self._is_twin(source):
            return None
        meaning = self._meanings.get(button, Key(Action.OTHER))
        key = _DIRECTIONS.get(button) or meaning._replace(name=button)
        self._down.add(source)
        self._last_used, self._until_repeat, self._since_press = source.pad, REPEAT_DELAY, 0.0
        self._held = (source, key) if key.action in REPEATING else None
        return Event(PRESS, key=key)

    def _is_twin(self, source: _Source) -> bool:
        """Whether it only repeats what another pad has just done, or is still doing."""
        if self._last_used not in self._pads or self._last_used == source.pad:
            return False
        return (
            self._since_press < TWIN_SECONDS or source._replace(pad=self._last_used) in self._down
        )

    def _release(self, source: _Source) -> None:
        self._down.discard(source)
        if self._held and self._held[0] == source:
            self._held = None
