"""Fingers on a touch screen: a tap, a drag, a swipe or a long press.

A scene hears nothing of a touch until it is known which of these it is. So neither a swipe nor
a long press can press what lies under the finger.
"""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto

import pygame
from pygame import Event, Vector2

from game.app.stage import Stage
from game.ui.kit.art.points import Point
from game.ui.kit.host import Host
from game.ui.kit.input import CLICK_SLOP, Pointer, PointerKind
from game.ui.kit.widgets.rowlist import ROW_HEIGHT

FINGER_EVENTS = {pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP}
LONG_PRESS_SECONDS = 0.5
# A swipe of this many points turns a page.
PAGE_SWIPE = 60
# A list that is let go runs on at the finger's last speed, in points a second, and slows down.
SPEED_SECONDS, SLOWING, SLOWEST = 0.1, 3.0, 90.0
_NOWHERE = (-10_000.0, -10_000.0)

_FingerId = tuple[int, int]


class _Gesture(Enum):
    UNDECIDED = auto()
    DRAG = auto()
    SWIPE = auto()
    LONG_PRESS = auto()


@dataclass(slots=True)
class _Finger:
    """The finger that is on the screen."""

    id: _FingerId
    start: Point
    # From where it landed to what it was aimed at.
    miss: Vector2
    gesture: _Gesture = _Gesture.UNDECIDED
    held: float = 0.0
    # The latest times and heights, which give its speed.
    trail: deque[tuple[float, float]] = field(default_factory=deque)


@dataclass(slots=True)
class _Scrolling:
    """A list that a swipe has set moving."""

    widget: str
    # The points that have been swiped, and do not yet make a whole row.
    owed: float = 0.0
    speed: float = 0.0


class Touch:
    """Follows one finger at a time. `point` takes its presses to the scene, as a mouse's are."""

    def __init__(self, host: Host, stage: Stage, point: Callable[[Pointer], None]) -> None:
        self._host, self._stage, self._point = host, stage, point
        self._landed: dict[_FingerId, float] = {}
        self._finger: _Finger | None = None
        self._scrolling: _Scrolling | None = None

    @property
    def active(self) -> bool:
        return bool(self._finger or self._scrolling)

    @property
    def dragging(self) -> bool:
        return self._finger is not None and self._finger.gesture is _Gesture.DRAG

    def handle(self, event: Event, unseen: bool) -> None:
        """A finger that lands on what could not be seen does nothing."""
        id, area, finger = (event.touch_id, event.finger_id), self._host.canvas.area, self._finger
        at = event.x * area.w, event.y * area.h
        if event.type == pygame.FINGERDOWN:
            self._land(id, at, unseen)
            return
        if finger and finger.id == id:
            self._move(finger, at)
        if event.type == pygame.FINGERUP:
            self._landed.pop(id, None)
            if finger and finger is self._finger and finger.id == id:
                self._lift(finger, at)

    def update(self, elapsed: float) -> None:
        finger, scrolling = self._finger, self._scrolling
        if finger and finger.gesture is _Gesture.UNDECIDED:
            finger.held += elapsed
            if finger.held >= LONG_PRESS_SECONDS:
                finger.gesture = _Gesture.LONG_PRESS
                self._look_at(finger.start)
        elif scrolling and not finger:
            self._scroll(scrolling, scrolling.speed * elapsed)
            scrolling.speed *= math.exp(-SLOWING * elapsed)
            if abs(scrolling.speed) < SLOWEST:
                self._scrolling = None

    def cancel(self) -> None:
        """Whatever the finger was doing is over, and its lifting will do nothing."""
        if self.dragging:
            self._stage.top.interrupt()
        self._scrolling = None
        self._let_go()

    def _land(self, id: _FingerId, at: Point, unseen: bool) -> None:
        host = self._host
        # Touches that land together are a palm. One that has lain still is a resting hand.
        crowded = any(host.time - time < LONG_PRESS_SECONDS for time in self._landed.values())
        self._landed[id] = host.time
        if host.mouse.down or (self._finger and self._scrolling):
            return
        stops_a_list = self._scrolling is not None
        self.cancel()
        if crowded or unseen:
            return
        aimed = self._stage.top.aim(at)
        self._finger = _Finger(id, at, Vector2(aimed) - at)
        self._finger.trail.append((host.time, at[1]))
        host.mouse.by_finger, host.pointing, host.using_keys = True, False, False
        if stops_a_list:
            self._finger.gesture = _Gesture.SWIPE
            self._take_hold_of_list(at)
        else:
            # The control lights up, so that the touch is seen to have landed.
            host.mouse.at = aimed

    def _move(self, finger: _Finger, at: Point) -> None:
        if finger.gesture is _Gesture.UNDECIDED and math.dist(at, finger.start) > CLICK_SLOP:
            self._decide(finger)
        if self.dragging:
            self._send("move", finger, at)
        elif finger.gesture is _Gesture.LONG_PRESS:
            self._look_at(at)
        elif self._scrolling:
            now, trail = self._host.time, finger.trail
            self._scroll(self._scrolling, trail[-1][1] - at[1])
            trail.append((now, at[1]))
            while now - trail[0][0] > SPEED_SECONDS:
                trail.popleft()

    def _decide(self, finger: _Finger) -> None:
        x, y = finger.miss + finger.start
        if self._stage.top.drags((x, y)):
            finger.gesture = _Gesture.DRAG
            self._send("press", finger, finger.start)
        else:
            finger.gesture, self._host.mouse.at = _Gesture.SWIPE, None
            self._take_hold_of_list((x, y))

    def _take_hold_of_list(self, at: Point) -> None:
        if (widget := self._stage.top.control_at(at)) and widget.scrolls:
            self._scrolling = _Scrolling(widget.id)

    def _lift(self, finger: _Finger, at: Point) -> None:
        if finger.gesture is _Gesture.UNDECIDED:
            self._send("press", finger, finger.start)
            self._send("release", finger, finger.start)
        elif finger.gesture is _Gesture.DRAG:
            self._send("release", finger, at)
        elif self._scrolling:
            (then, was), (now, y) = finger.trail[0], finger.trail[-1]
            speed = (was - y) / (now - then) if now > then else 0.0
            runs_on = abs(speed) >= SLOWEST and not self._host.reduced_motion
            self._scrolling = replace(self._scrolling, speed=speed) if runs_on else None
        elif finger.gesture is _Gesture.SWIPE:
            travel = max(finger.start[0] - at[0], finger.start[1] - at[1], key=abs)
            if abs(travel) >= PAGE_SWIPE:
                self._stage.top.turn_page(1 if travel > 0 else -1)
                self._stage.top.refresh()
        self._let_go()

    def _send(self, kind: PointerKind, finger: _Finger, at: Point) -> None:
        """A double tap is known by where the finger was, whatever each tap was aimed at."""
        if pointer := self._host.mouse.read(kind, at, False, self._host.time):
            x, y = finger.miss + at
            self._point(pointer._replace(at=(x, y)))

    def _look_at(self, at: Point) -> None:
        at = self._host.mouse.at = self._stage.top.aim(at, only_looking=True)
        self._point(Pointer("move", at))
        self._host.redraw()

    def _scroll(self, scrolling: _Scrolling, points: float) -> None:
        scrolling.owed += points
        rows = round(scrolling.owed / ROW_HEIGHT)
        if rows and (widget := self._stage.top.find(scrolling.widget)):
            scrolling.owed -= rows * ROW_HEIGHT
            if not widget.swipe(rows):
                scrolling.speed = 0.0
            self._stage.top.refresh()

    def _let_go(self) -> None:
        """Nothing is pointed at once the finger has gone."""
        if self._finger:
            host, self._finger = self._host, None
            self._stage.top.point(Pointer("move", _NOWHERE))
            host.mouse.at, host.mouse.down, host.pointing = None, False, False
            host.redraw()
