"""Frame work, idle cost, memory and launch time, in real windows under Xvfb (Linux).

python -m tools.bench_ui [drag] [effects] [transitions] [idle] [memory] [launch] [pages]
"""

import argparse
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from game.coach import picture_loss
from game.rules import format_game, parse_game
from game.solver import solve
from game.solver.process.job import Job
from game.ui import routes
from game.ui.table.showing import Showing
from tools.bench_store import fill
from tools.desktop import Desktop, until
from tools.driver import FRAME, NOON, Driver
from tools.live_game import LiveGame
from tools.sample_games import KNOTTED, TALL, WON

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
GAME = [str(Path(sys.executable).with_name("scorpion"))]
HARD_DEAL = "wasp 664"
DRAG_FRAMES, DRAGGED_CARDS = 900, 20
IDLE_SETTLING, IDLE_SECONDS = 22, 30
LAUNCHES = 9
QUICK_DEALS, QUICK_KEY_MS = 30, 150
TRANSITIONS = 10


@contextmanager
def _player(size: tuple[int, int], attempts: int = 0) -> Iterator[Driver]:
    """The game in this process, full screen on a desktop of its own."""
    with Desktop(size) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=desktop.env["DISPLAY"], SDL_VIDEODRIVER="x11")
        if attempts:
            fill(Path(folder), attempts, until=NOON)
        with Driver(Path(folder), (800, 600)) as player:
            player.key("f")
            player.until(lambda: player.app.canvas.pixels == size)
            yield player
        pygame.display.quit()


def _mib(pids: Sequence[int], field: str = "Rss") -> float:
    lines = (
        line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().split("\n")
    )
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


def _cpu_seconds(pids: Sequence[int]) -> float:
    tasks = (task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def drag() -> None:
    for size in (FULL_HD, ULTRA_HD):
        with _player(size) as player:
            player.open(TALL)
            player.settle()
            card = player.table.position.columns[6][-DRAGGED_CARDS]
            player.drag(player.card(card), player.column(3), drop=False)
            assert len(player.table.board.motion.held) == DRAGGED_CARDS
            solver, area = player.session.findings.queue.process, player.app.canvas.area
            times, late = [], 0
            for frame in range(DRAG_FRAMES):
                if solver.poll() or not solver.busy:
                    solver.ask(Job(solve, (parse_game(HARD_DEAL).position, 60)))
                at = area.w * (0.58 + 0.3 * math.sin(frame / 25)), 110 + 70 * math.cos(frame / 11)
                player.mouse(pygame.MOUSEMOTION, at, frame=False)
                painted = player.app.frames_painted
                times.append(_work(player.frame))
                late += player.app.frames_painted == painted
                time.sleep(max(0, FRAME - times[-1]))
            print(
                f"drag {size[0]}x{size[1]}: {_spread(times)}; "
                f"{late} of {DRAG_FRAMES} motions not painted in their own frame"
            )


def effects() -> None:
    """A whole win at two moves a second, then a strike and its knot, by this thread's CPU time."""

    def frames(player: Driver, count: int) -> list[float]:
        return [_work(player.frame, time.thread_time) for _ in range(count)]

    for size in (FULL_HD, ULTRA_HD):
        with _player(size) as player:
            game, times = parse_game(WON), []
            player.open(format_game(game.at(0)))
            player.settle()
            for move in game.moves[:-1]:
                player.table.play(move)
                times += frames(player, 30)
            print(f"chains {size[0]}x{size[1]}: {_spread(times)}")
            player.open(KNOTTED)
            player.settle()
            table, card, times = player.table, parse_game(KNOTTED).moves[-1].card, []
            for _ in range(3):
                table.presenter.moments.stung(card)
                picture = picture_loss(table.position)
                table.board.show(Showing(table.position, picture, delay=0.9, culprit=card))
                times += frames(player, 300)
            print(f"stings {size[0]}x{size[1]}: {_spread(times)}")


def idle() -> None:
    """Also the memory of a game that has been played and has asked the solver."""
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as folder:
        game = LiveGame(desktop, [*GAME, "--deal", "5", "--fullscreen"], Path(folder))

        def played_by_hints() -> bool:
            desktop.keys("h")
            attempt = game.attempt()
            return bool(attempt and attempt.game.cursor >= 40)

        until(played_by_hints, "forty moves", every=0.15)
        pids = [game.process.pid, *game.children()]
        time.sleep(IDLE_SETTLING)
        before = _cpu_seconds(pids)
        time.sleep(IDLE_SECONDS)
        share = (_cpu_seconds(pids) - before) / IDLE_SECONDS
        print(f"idle with the clock running: {share:.2%} of a core")
        rss, pss = _mib(pids), _mib(pids, "Pss")
        print(f"memory, {len(pids)} processes: RSS {rss:.0f} MiB, PSS {pss:.0f} MiB")


def memory() -> None:
    """The installed game, driven from outside at a quick player's pace, never left to settle."""
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as folder:
        game = LiveGame(desktop, [*GAME, "--deal", "5", "--fullscreen"], Path(folder))

        def reading(deals: int) -> int:
            """A hint brings the solver's process in, and the stock proves that all keys arrived."""
            desktop.keys("--delay", QUICK_KEY_MS, *["n", "Return"] * deals)
            before = game.attempt()
            desktop.keys("h", "space")
            until(lambda: game.attempt() != before and game.attempt(), "the last deal", every=0.2)
            return round(_mib([game.process.pid, *until(game.children, "the solver")]))

        readings = [reading(1), *(reading(QUICK_DEALS) for _ in range(5))]
        print(f"both processes' RSS at first and after each {QUICK_DEALS} deals: {readings} MiB")
        desktop.keys("f")
        until(lambda: not game.fullscreen, "a window")
        readings = []
        for _ in range(4):
            for count in range(49):
                size = 800 + count * 37 % 1100, 600 + count * 53 % 400
                desktop.run("xdotool", "windowsize", game.window, *size, "sleep", 0.05)
            desktop.run("xdotool", "windowsize", game.window, 1900, 1000)
            readings.append(reading(1))
        print(f"both processes' RSS after each 50 resizes: {readings} MiB")


def transitions() -> None:
    """The first frame also builds the new scene, so it is counted apart."""
    with _player(FULL_HD, 400) as player:
        player.open(TALL)
        for name, key in (("a page", "f1"), ("a dialog", "n")):
            firsts, frames = [], []
            for press in (key, "escape") * TRANSITIONS:
                player.settle()
                firsts.append(_work(partial(player.key, press)))
                while player.app.animating:
                    frames.append(_work(player.frame))
            print(f"{name} over the table, and back: {_spread(frames)}; first {_spread(firsts)}")


def _work(frame: Callable[[], None], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    frame()
    return clock() - start


def _spread(times: Sequence[float]) -> str:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"frame work median {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms"


def _launch(desktop: Desktop, command: Sequence[str], env: dict[str, str]) -> tuple[float, float]:
    """Seconds until a table shows on the screen, and the memory a moment later."""

    def table_shows() -> bool:
        # Both games paint a green table, where an empty desktop or window is black or grey.
        row = desktop.screenshot(Rect(0, 420, desktop.size[0], 1))
        colours = (row.get_at((x, 0)) for x in range(0, row.width, 16))
        return sum(colour.g > colour.r + 20 for colour in colours) > 3

    until(lambda: not table_shows(), "an empty desktop")
    start = time.perf_counter()
    process = desktop.start(*command, env=desktop.env | env)
    until(table_shows, "a table", every=0.004)
    seconds = time.perf_counter() - start
    time.sleep(1.5)
    used = _mib([process.pid])
    process.terminate()
    process.wait()
    return seconds, used


def launch() -> None:
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as home:
        commands = {}
        for attempts in (0, 100_000):
            folder = Path(home) / str(attempts)
            fill(folder, attempts)
            command = [*GAME, "--deal", "5", "--fullscreen"]
            commands[f"{attempts:,} attempts"] = command, {"SCORPION_DATA_DIR": str(folder)}
        if sol := shutil.which("sol", path=os.environ["PATH"] + ":/usr/games"):
            alone = {"HOME": home, "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
            commands["Aisleriot"] = [sol, "-v", "scorpion"], alone
        runs: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
        for _ in range(LAUNCHES):
            for name, (command, env) in commands.items():
                runs[name].append(_launch(desktop, command, env))
        for name, results in runs.items():
            seconds, used = map(statistics.median, zip(*results, strict=True))
            print(f"launch, {name}: {seconds:.2f} s, RSS {used:.0f} MiB (median of {LAUNCHES})")


def pages() -> None:
    for attempts in (10_000, 100_000):
        with _player(FULL_HD, attempts) as player:
            for name, route in (("stats", routes.Stats()), ("history", routes.History())):
                player.settle()
                start = time.perf_counter()
                player.app.open(route)
                player.frame()
                print(
                    f"{name}, {attempts:,} attempts: {(time.perf_counter() - start) * 1000:.0f} ms"
                )
                player.key("escape")


def main() -> None:
    parts = {
        part.__name__: part for part in (drag, effects, transitions, idle, memory, launch, pages)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; default: all")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    # An installed game is byte-compiled, so a checkout must be allowed to be as well.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if len(chosen) == 1:
        parts[next(iter(chosen))]()
        return
    # A process each, so that one part's memory is not counted in the next.
    for name in chosen:
        subprocess.run([sys.executable, "-m", "tools.bench_ui", name], check=True)


if __name__ == "__main__":
    main()
