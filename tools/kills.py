"""Kill the game in mid-play, again and again, and see what it kept: python -m tools.kills.

Each launch picks up the last one's folder, and plays a counted game, a Sting run or a land's deal
through the real loop, by touch or by changed keys. It says how far it has come after every frame
that it paints. POSIX only.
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

import pygame

from game.modes.journey.exercise import DEALS
from game.modes.sting.mode import StingMode
from game.modes.sting.records import Runs
from game.modes.sting.run import Run
from game.play.deals import Deal
from game.rules import SCORPION, Move
from game.solver import solve
from game.store import Store
from game.store.progress import ProgressKind
from game.ui import routes
from game.ui.table.layout import Spot
from tests.support.driver import Driver
from tests.support.fingers import Finger

MODES = ("classic", "sting", "journey")
HANDS = ("touch", "keys")
CHANGED_KEYS = {"confirm": "x", "stock": "d"}
# Few enough that neither the run nor the five lands' deals come to an end.
_KILLS_A_FOLDER = 12
_MOST_FRAMES, _MOST_SECONDS = 40, 0.1

# Games won or deals cleared, and then the moves since. Winning moves only ever raise it.
Progress = tuple[int, int]


def stored(store: Store, mode: str) -> Progress:
    if mode == "sting":
        run = Runs(store.database).under_way()
        return _progress(run.replayed()) if run else (0, 0)
    if mode == "journey":
        deals = store.progress.all(ProgressKind.DEAL).values()
        moves = sum(len(each.moves.partition("|")[0].split()) for each in deals)
        return sum(each.solved for each in deals), moves
    moves = sum(attempt.game.cursor for attempt in store.under_way())
    return store.history_count(None, "won"), moves


def _progress(run: Run) -> Progress:
    return run.cleared, 0 if run.choosing else run.game.cursor


def _make(move: Move, player: Driver, hand: str) -> None:
    table = player.table
    place = table.position.locate(move.card) if move.card else None
    if hand == "touch" and move.card:
        Finger(player).swipe(player.card(move.card), player.column(move.column))
    elif hand == "touch":
        Finger(player).tap(player.find("stock").rect.center)
    elif place:
        table.point_at(Spot(*place))
        player.key(CHANGED_KEYS["confirm"], pygame.KMOD_LSHIFT)
        player.key(str((move.column + 1) % 10))
    elif move.card:
        table.point_at(Spot(len(table.position.columns), table.position.reserve.index(move.card)))
        player.key(CHANGED_KEYS["confirm"])
    else:
        player.key(CHANGED_KEYS["stock"])


def play_for_ever(folder: Path, mode: str, hand: str) -> None:
    """What it says is counted from the table, never from the store."""
    player = Driver(folder, (800, 600), keys=CHANGED_KEYS, sting_untimed=True)
    session = player.session
    won, _ = stored(session.store, mode)
    while True:
        if mode == "sting":
            player.app.open(routes.OpenRun())
        elif mode == "journey":
            player.app.open(routes.OpenMode("journey", f"deal:{list(DEALS)[won]}"))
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
                player.settle()
            # A Sting board that can no longer be lost begins to play itself at any moment.
            if not (controller.to_play or controller.position.won):
                before = controller.game
                _make(solve(controller.position).line[0], player, hand)
                assert controller.to_play or controller.game is not before, f"no move by {hand}"
            player.frame(0.05)
        won += 1
        print(won, 0, flush=True)


def kill_once(folder: Path, mode: str, hand: str, rng: Random) -> Progress:
    """The most that was shown before the kill."""
    command = [sys.executable, "-m", "tools.kills", "--play", str(folder), mode, hand]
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


def _kill_in(folder: Path, kills: range, rng: Random) -> None:
    kept = dict.fromkeys(MODES, (0, 0))
    for kill in kills:
        mode = MODES[kill % len(MODES)]
        kept[mode] = kill_once(folder, mode, HANDS[kill % len(HANDS)], rng)
        with Store.read(folder) as store:
            for each, shown in kept.items():
                if stored(store, each) < shown:
                    sys.exit(f"kill {kill + 1}: {each} showed {shown}, {stored(store, each)=}")
    if damaged := list(folder.glob("damaged-*")):
        sys.exit(f"a file was damaged: {damaged}")
    print(f"Deals won, and moves since: {kept}")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    if options.play:
        play_for_ever(Path(options.play[0]), *options.play[1:])
    rng = Random(options.seed)
    for first in range(0, options.kills, _KILLS_A_FOLDER):
        with tempfile.TemporaryDirectory() as folder:
            _kill_in(Path(folder), range(first, options.kills)[:_KILLS_A_FOLDER], rng)
    print(f"{options.kills} kills lost no move.")


if __name__ == "__main__":
    main()
