"""When frames run, and what is done in the time between them."""

import gc
import time
from collections.abc import Callable

import pygame

from game import late
from game.app import sdl
from game.app.app import IDLE_AFTER, App
from game.app.awake_clock import LONGEST_GAP
from game.app.pace import SPARE_UNTIL, Pace
from game.app.routing import load_the_win

ALERT_POLLS = 4
IDLE_FRAME, IDLE_POLLS = 0.25, 5
# Longer than an ordinary pause for thought, since reopening a sound device can be slow.
AWAY_AFTER, AWAY_FRAME, AWAY_POLLS = 20.0, 0.5, 4
# The seconds after which the launch is over, and there is time for chores.
LAUNCHING = 1.0
# Python collects by itself after so many new objects, which is more than a frame makes.
_COLLECT_ANYWAY = 10_000
# A generation is collected after so many collections of the one before.
_TURNS, _TURNS_IN_MOTION = 10, 100


class Loop:
    def __init__(self, app: App) -> None:
        self._app = app
        self._pace, self._frames_seen, self._settled_in = Pace(), 0, False

    def run(self, clock: Callable[[], float]) -> None:
        """All the time that `clock` counts is playing time, however long a frame was held up."""
        app, period = self._app, 1 / max(60, *pygame.display.get_desktop_refresh_rates())
        last = clock()
        while app.running:
            sdl.pump_events()
            now = clock()
            elapsed, last = now - last, now
            while elapsed > LONGEST_GAP:
                app.advance(LONGEST_GAP)
                elapsed -= LONGEST_GAP
            app.frame(elapsed)
            self.use_spare_time(clock, now)
            left = max(0.0, now + period - clock())
            if not self._quiet:
                self._wait(left)
            elif app.idle <= IDLE_AFTER:
                if not self._has_input():
                    self._doze(left, ALERT_POLLS)
            elif app.idle <= AWAY_AFTER:
                self._doze(IDLE_FRAME, IDLE_POLLS)
            else:
                app.sounds.rest()
                self._doze(AWAY_FRAME, AWAY_POLLS)

    @property
    def _quiet(self) -> bool:
        """Whether the last frame had neither input nor motion. Input then need not wait."""
        app = self._app
        return app.idle > 0 and not app.in_motion and not app.devices.holding

    def _has_input(self) -> bool:
        sdl.pump_events()
        return pygame.event.peek(pump=False) or self._app.reader.bridge.has_mail

    def use_spare_time(self, clock: Callable[[], float], began: float) -> None:
        """After the frame that `began` then, get ready for those to come."""
        app = self._app
        if painted := self._frames_seen != app.frames_painted:
            self._frames_seen = app.frames_painted
            self._pace.note(clock() - began)
            app.canvas.thin = self._pace.strained
        at_rest = not app.animating and not app.devices.holding and app.time > LAUNCHING
        if at_rest and not self._settled_in:
            self._settled_in = True
            # These are first needed in the middle of an effect, which an import would hold up.
            load_the_win()
            late.load("worker's pipes")
            # What is loaded by now stays for good, and searching it for garbage costs frames.
            gc.freeze()
            gc.set_threshold(_COLLECT_ANYWAY)
        if painted and self._settled_in:
            _collect_garbage(at_rest)
        while clock() < began + SPARE_UNTIL:
            if not (app.scene.prepare(at_rest) or app.sounds.load_one()):
                break
            if self._quiet and self._has_input():
                break

    def _doze(self, seconds: float, polls: int) -> None:
        """Waits so long, or until one of the `polls` finds input. Each costs half a frame."""
        for _ in range(polls):
            self._wait(seconds / polls)
            if self._has_input():
                return

    def _wait(self, seconds: float) -> None:
        """On Windows and macOS a screen reader's questions are answered only inside SDL's calls.

        SDL's wait can cost a fiftieth of a core, so with no reader the loop just sleeps.
        """
        (sdl.wait_for_event if self._app.reader.bridge.listening else time.sleep)(seconds)


def _collect_garbage(at_rest: bool) -> None:
    """A little after each frame. Left to itself, Python collects in the busiest ones."""
    _new, young_turns, middle_turns = gc.get_count()
    if middle_turns >= (_TURNS if at_rest else _TURNS_IN_MOTION):
        gc.collect()
    else:
        gc.collect(1 if young_turns >= _TURNS else 0)
