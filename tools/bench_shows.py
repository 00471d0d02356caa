"""Processor time for a frame of the title screen and of each celebration, without a display.

python -m tools.bench_shows [WIDTHxHEIGHT...]
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from game.rules import format_game, parse_game
from game.ui.scenes.menu.stage import DEMO_AFTER
from game.ui.scenes.win.figures import FIGURES, SECONDS
from tools.driver import FRAME, Driver
from tools.sample_games import WON


def measure(player: Driver, name: str, seconds: float) -> None:
    times = []
    for _ in range(round(seconds / FRAME)):
        start = time.thread_time()
        player.frame()
        times.append((time.thread_time() - start) * 1000)
    median, p99 = (statistics.quantiles(times, n=100)[n] for n in (49, 98))
    print(f"  {name}: median {median:.1f} ms, p99 {p99:.1f} ms, worst {max(times):.1f} ms")


def shows(player: Driver) -> None:
    measure(player, "emblem", DEMO_AFTER - 1)
    measure(player, "demo", 40)
    game = parse_game(WON)
    for figure in FIGURES:
        player.open(format_game(game.at(0)))
        for move in game.moves:
            player.table.play(move)
            player.frame(0.1)
        player.until(lambda: player.scene == "WinScene", 0.1)
        measure(player, figure.__name__, SECONDS - 0.1)
        measure(player, "its result", 3)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for size in sys.argv[1:] or ("1920x1080", "3840x2160"):
        print(size)
        width, height = map(int, size.split("x"))
        with (
            tempfile.TemporaryDirectory() as folder,
            Driver(Path(folder), (width, height)) as player,
        ):
            shows(player)


if __name__ == "__main__":
    main()
