"""Kill the game in mid-play, again and again, and see what it kept: python -m tools.kills.

Each launch picks up the last one's folder, and plays a counted game or a Sting run through the
real loop. It says how far it has come after every frame that it paints. POSIX only.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from game.modes.sting.mode import StingMode
from game.modes.sting.records import Runs
from game.modes.sting.run import Run
from game.play.deals import Deal
from game.rules import SCORPION
from game.solver import solve
from game.store import Store
from game.ui import routes
from tests.support.driver import Driver

MODES = ("classic", "sting")
_MOST_FRAMES, _MOST_SECONDS = 40, 0.05

# Games won or deals cleared, and then the moves since. Winning moves only ever raise it.
Progress = tuple[int, int]


def stored(store: Store, mode: str) -> Progress:
    if mode == "sting":
        run = Runs(store.database).under_way()
        return _progress(run.replayed()) if run else (0, 0)
    moves = sum(attempt.game.cursor for attempt in store.under_way())
    return store.history_count(None, "won"), moves


def _progress(run: Run) -> Progress:
    return run.cleared, 0 if run.choosing else run.game.cursor


def play_for_ever(folder: Path, mode: str) -> None:
    """What it says is counted from the table, never from the store."""
    player = Driver(folder, (800, 600))
    session = player.session
    won, _ = stored(session.store, mode)
    while True:
        if mode == "sting":
            player.app.open(routes.OpenRun())
        elif under_way := session.store.under_way():
            player.app.open(routes.OpenDeal(Deal.of(under_way[0])))
        else:
            player.app.open(routes.OpenDeal(session.fresh_deal(SCORPION, "easy")))
        if player.scene == "PauseScene":
            player.app.back()
        table = player.table
        controller = table.controller
        if isinstance(sting := controller.mode, StingMode) and sting.run.choosing:
            sting.take(sting.run.offer[0])
            controller.update(0.0)
        while not controller.position.won:
            print(won, controller.game.cursor, flush=True)
            if not controller.to_play:
                player.table.play(solve(controller.position).line[0])
            player.frame(0.05)
        won += 1
        print(won, 0, flush=True)


def kill_once(folder: Path, mode: str, rng: Random) -> Progress:
    """The most that was shown before the kill."""
    command = [sys.executable, "-m", "tools.kills", "--play", mode, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout
        lines = [game.stdout.readline() for _ in range(rng.randint(1, _MOST_FRAMES))]
        time.sleep(rng.random() * _MOST_SECONDS)
        game.kill()
        lines += game.stdout.readlines()
    if game.returncode != -signal.SIGKILL:
        sys.exit(f"the game ended by itself, with status {game.returncode}")
    won, moves = lines[-1].split()
    return int(won), int(moves)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    if options.play:
        play_for_ever(Path(options.play[1]), options.play[0])
    rng, kept = Random(options.seed), dict.fromkeys(MODES, (0, 0))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for kill in range(options.kills):
            mode = MODES[kill % len(MODES)]
            kept[mode] = kill_once(folder, mode, rng)
            with Store.read(folder) as store:
                for each, shown in kept.items():
                    if stored(store, each) < shown:
                        sys.exit(f"kill {kill + 1}: {each} showed {shown}, {stored(store, each)=}")
        if damaged := list(folder.glob("damaged-*")):
            sys.exit(f"a file was damaged: {damaged}")
    print(f"{options.kills} kills lost no move. Deals won, and moves since: {kept}")


if __name__ == "__main__":
    main()
