"""The work in a frame, with the game in this process and full screen on a desktop of its own."""

import math
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.analysis.job import Job
from game.modes.sting.run import Act
from game.rules import format_game, parse_game
from game.scenes.menu.showcase import DEMO_AFTER
from game.scenes.win.figures import FIGURES, SECONDS
from game.solver import solve
from game.ui import routes
from tests.support.desktop import Desktop
from tests.support.driver import FRAME, NOON, Driver
from tests.support.history import fill
from tests.support.sample_games import TALL, WON
from tests.support.sting import losing_move, move_toward_a_knot
from tests.support.tour.sting import mode_of, play_on
from tools.bench_ui import FULL_HD

HARD_DEAL = "wasp 664"
DRAG_FRAMES, DRAGGED_CARDS = 900, 20
MOVE_SECONDS = 0.4
STINGS, STING_SECONDS = 4, 3.0
TRANSITIONS = 10


class Method(NamedTuple):
    """By the clock at 60 frames a second, or else by this thread's processor time, unpaced."""

    sizes: Sequence[tuple[int, int]]
    cpu: bool


class Stopwatch:
    def __init__(self, player: Driver, cpu: bool) -> None:
        self.times: list[float] = []
        self._player, self._cpu = player, cpu

    def frame(self, first: Callable[[], object] = lambda: None) -> None:
        """`first` is what the frame's input would do."""
        clock = time.thread_time if self._cpu else time.perf_counter
        start = clock()
        first()
        self._player.frame()
        self.times.append(clock() - start)
        if not self._cpu:
            time.sleep(max(0, FRAME - self.times[-1]))

    def run(self, seconds: float, first: Callable[[], object] = lambda: None) -> None:
        self.frame(first)
        for _ in range(round(seconds / FRAME) - 1):
            self.frame()

    def report(self, name: str) -> None:
        cuts = statistics.quantiles(self.times, n=100, method="inclusive")
        median, p99, worst = (1000 * each for each in (cuts[49], cuts[98], max(self.times)))
        print(
            "{}, {}x{}:".format(name, *self._player.app.canvas.pixels),
            f"median {median:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms",
            f"in {len(self.times)} frames",
        )
        self.times = []


@contextmanager
def _player(size: tuple[int, int], attempts: int = 0) -> Iterator[Driver]:
    with Desktop(size) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=desktop.env["DISPLAY"], SDL_VIDEODRIVER="x11")
        if attempts:
            fill(Path(folder), attempts, until=NOON)
        with Driver(Path(folder), (800, 600)) as player:
            player.key("f")
            player.until(lambda: player.app.canvas.pixels == size)
            player.until(lambda: not player.app.window.changing, FRAME)
            yield player
        pygame.display.quit()


def _players(method: Method) -> Iterator[tuple[Driver, Stopwatch]]:
    for size in method.sizes:
        with _player(size) as player:
            yield player, Stopwatch(player, method.cpu)


def drag(method: Method) -> None:
    """Twenty cards swept across the table, while the solver searches."""
    for player, watch in _players(method):
        player.open(TALL)
        player.settle()
        card = player.table.position.columns[6][-DRAGGED_CARDS]
        player.drag(player.card(card), player.column(3), drop=False)
        assert len(player.table.board.motion.held) == DRAGGED_CARDS
        solver, area = player.session.analysis.worker, player.app.canvas.area
        hard, late = Job(solve, (parse_game(HARD_DEAL).position, 60)), 0
        for frame in range(DRAG_FRAMES):
            if solver.take_result() or not solver.job:
                solver.ask(hard)
            at = area.w * (0.58 + 0.3 * math.sin(frame / 25)), 110 + 70 * math.cos(frame / 11)
            player.mouse(pygame.MOUSEMOTION, at, frame=False)
            painted = player.app.frames_painted
            watch.frame()
            late += player.app.frames_painted == painted
        watch.report(f"drag ({late} motions not painted in their own frame)")


def chain(method: Method) -> None:
    """A whole game, won without a pause."""
    game = parse_game(WON)
    for player, watch in _players(method):
        player.open(format_game(game.at(0)))
        player.settle()
        for move in game.moves[:-1]:
            watch.run(MOVE_SECONDS, partial(player.table.play, move))
        watch.report("chain")


def _start_run(player: Driver, number: int) -> None:
    player.app.open(routes.OpenRun(number))
    if player.scene == "ConfirmDialog":
        player.press("confirm")
    player.settle()


def sting(method: Method) -> None:
    """From a blunder in Sting, through the strike, to the knot drawn on the table."""
    for player, watch in _players(method):
        for number in range(1, STINGS + 1):
            _start_run(player, number)
            mode = mode_of(player)
            while not (mode.in_play and (move := losing_move(mode.run))):
                play_on(player, move_toward_a_knot(mode.run) if mode.in_play else None)
                player.wait(MOVE_SECONDS)
            watch.run(STING_SECONDS, partial(player.table.play, move))
            assert mode.run.log[-1].act is Act.KNOT
        watch.report("sting")


def celebration(method: Method) -> None:
    """Each of the dances, and the result that follows it."""
    game = parse_game(WON)
    for player, watch in _players(method):
        for _ in FIGURES:
            player.open(format_game(game.at(0)))
            for move in game.moves:
                player.table.play(move)
                player.frame(0.1)
            while player.scene != "WinScene":
                watch.frame()
            watch.run(SECONDS + 2.5)
        watch.report("celebration")


def title(method: Method) -> None:
    """The living emblem, and then the game that plays itself."""
    for _, watch in _players(method):
        watch.run(DEMO_AFTER + 18)
        watch.report("title")


def pages(method: Method) -> None:
    """Going between scenes, and the first opening of the pages that read the whole history."""
    with _player(FULL_HD, 100_000) as player:
        watch = Stopwatch(player, method.cpu)
        for route in (
            routes.Stats(),
            routes.History(),
            routes.Trophies(),
            routes.OpenMode("journey"),
        ):
            player.settle()
            watch.frame(partial(player.app.open, route))
            name, seconds = type(route).__name__, watch.times.pop()
            print(f"opening {name}, with 100,000 attempts: {seconds * 1000:.0f} ms")
            player.key("escape")
        player.open(TALL)
        for name, key in (("a page's slide", "f1"), ("a dialog's rise", "n")):
            for press in (key, "escape") * TRANSITIONS:
                player.settle()
                player.key(press)
                while player.app.animating:
                    watch.frame()
            watch.report(name)
