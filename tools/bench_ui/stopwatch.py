"""Times frames of the game, which runs in this process, full screen on a desktop of its own."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import Rect

from tests.support.desktop import Desktop
from tests.support.driver import FRAME, Driver

_BARE_REPEATS = 9
_ACTION = pygame.event.custom_type()


class Method(NamedTuple):
    """By the clock at 60 frames a second, or else by this thread's processor time, unpaced."""

    size: tuple[int, int]
    cpu: bool


class Frame(NamedTuple):
    seconds: float
    repainted: list[Rect]
    thinned: bool


class Stopwatch:
    """Runs frames as the game's loop does, and keeps them until they are reported."""

    def __init__(self, player: Driver, cpu: bool) -> None:
        self.player = player
        self.frames: list[Frame] = []
        self._clock, self._paced = time.thread_time if cpu else time.perf_counter, not cpu
        self._late = 0.0

    def frame(self, action: Callable[[], object] | None = None) -> None:
        """`action` is what the frame's input does, and is called when the game takes its input."""
        app, clock, repainted = self.player.app, self._clock, list[Rect]()
        show, handle = app.window.show, app.devices.handle

        def note_and_show(areas: list[Rect]) -> None:
            repainted.extend(areas)
            show(areas)

        def act_or_handle(event: pygame.Event) -> object:
            return action() if action and event.type == _ACTION else handle(event)

        if action:
            self.player.post(_ACTION)
        with (
            patch.object(app.window, "show", note_and_show),
            patch.object(app.devices, "handle", act_or_handle),
        ):
            start = clock()
            self.player.frame()
            end = clock()
        # A frame that shows nothing new would only flatter the figures.
        if repainted:
            self.frames.append(Frame(end - start + self._late, repainted, app.canvas.thin))
        self.player.loop.use_spare_time(clock, start)
        due = max(end, start + FRAME)
        # Art that is drawn between frames counts as far as it holds up the next.
        self._late = max(0.0, clock() - due)
        if self._paced:
            time.sleep(max(0.0, due - clock()))

    def run(self, seconds: float, action: Callable[[], object] | None = None) -> None:
        self.frame(action)
        for _ in range(round(seconds / FRAME) - 1):
            self.frame()

    def until(self, done: Callable[[], object]) -> None:
        while not done():
            self.frame()

    def settle(self) -> None:
        self.until(lambda: not self.player.app.animating)

    def report(self, name: str) -> None:
        frames, self.frames = self.frames, []
        times = [1000 * frame.seconds for frame in frames]
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        frames.sort(key=lambda frame: sum(area.w * area.h for area in frame.repainted))
        usual, large = (frames[int(share * (len(frames) - 1))] for share in (0.5, 0.99))
        print(
            "{}, {}x{}:".format(name, *self.player.app.canvas.pixels),
            f"median {cuts[49]:.1f} ms (bare {self._bare(usual.repainted):.1f}),",
            f"p99 {cuts[98]:.1f} ms (bare {self._bare(large.repainted):.1f}),",
            f"worst {max(times):.1f} ms in {len(times)} frames,",
            f"{sum(frame.thinned for frame in frames)} of them thinned",
            flush=True,
        )

    def _bare(self, areas: list[Rect]) -> float:
        """The milliseconds that it takes just to copy these areas to the window and show them."""
        window, times = self.player.app.window, []
        picture = window.surface.copy()
        for _ in range(_BARE_REPEATS):
            start = self._clock()
            window.surface.blits([(picture, area, area) for area in areas])
            window.show(areas)
            times.append(self._clock() - start)
        return 1000 * statistics.median(times)


@contextmanager
def timed_game(method: Method) -> Iterator[Stopwatch]:
    """A new player's game, on its menu."""
    with Desktop(method.size) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=desktop.env["DISPLAY"], SDL_VIDEODRIVER="x11")
        with Driver(Path(folder), (800, 600)) as player:
            player.key("f")
            player.until(lambda: player.app.canvas.pixels == method.size)
            player.until(lambda: not player.app.window.changing, FRAME)
            yield Stopwatch(player, method.cpu)
        pygame.display.quit()
