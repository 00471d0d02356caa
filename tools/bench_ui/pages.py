"""How long each page takes to open, for a player with a very long record."""

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path

import pygame

from game.coach.patterns import Pattern
from game.modes.sting.boards import daily_run
from game.rules import format_game
from game.store import Attempt, Store, files
from game.ui import routes
from tests.support.desktop import Desktop
from tests.support.driver import FRAME, NOON, Driver
from tests.support.history import fill
from tests.support.journey import walk
from tests.support.plays import WON_GAME
from tests.support.sample_games import KNOTTED
from tests.support.sting import save_run
from tools.bench_ui import FULL_HD, MANY_ATTEMPTS
from tools.bench_ui.launch import game_under_way

RUNS, JOURNEY_STEPS = 2_000, 120
WATCHED_SECONDS = 1.0

# Every attempt had three kinds of knot on offer, and every other lost one ended in a blunder.
_AUDITS = f"""
    INSERT INTO knots SELECT attempts.id, value, 2, result = 'lost'
        FROM attempts, json_each(json_array{tuple(each.value for each in Pattern)[:3]});
    INSERT INTO losing_moves SELECT 'attempt', id, 0, '{KNOTTED}', iif(id % 2, 'blunder', 'luck'),
        'mine-' || id, id, iif(id % 2, id, NULL) FROM attempts WHERE result = 'lost';
"""


def _long_record(folder: Path) -> None:
    fill(folder, MANY_ATTEMPTS, until=NOON)
    with closing(files.connect(folder / files.FILE_NAME)) as connection:
        connection.executescript(_AUDITS)
    with Store.open(folder) as store, store.transaction():
        for age in range(RUNS):
            number, boards = daily_run(NOON.date() - timedelta(age // 2)), age % 10
            save_run(store, number, score=age, deals=boards, won=boards == 9, finished=True)
    # The game then opens on a table, so the menu is as new to it as the other pages.
    game_under_way(folder)


def _frame_seconds(player: Driver, first: Callable[[], object] = lambda: None) -> float:
    start = time.perf_counter()
    first()
    player.frame()
    return time.perf_counter() - start


def _report(player: Driver, name: str, *before: float) -> None:
    """The longest frame counts, so that a page gains nothing by putting its work off."""
    after = [_frame_seconds(player) for _ in range(round(WATCHED_SECONDS / FRAME))]
    print(f"opening {name} ({player.scene}): {max(*before, *after) * 1000:.0f} ms")


def _open(player: Driver, name: str, action: Callable[[], object]) -> None:
    """A win comes first, which makes the store forget what it had worked out."""
    player.session.store.save(Attempt(WON_GAME, NOON, "won", 99, undone=()))
    _report(player, name, _frame_seconds(player, action))


def _win(player: Driver) -> None:
    player.open(format_game(WON_GAME.undo()))
    player.settle()
    frames = [_frame_seconds(player, partial(player.table.play, WON_GAME.moves[-1]))]
    while player.scene != "WinScene":
        frames.append(_frame_seconds(player))
    _report(player, "the win", *frames)


def pages() -> None:
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as folder:
        os.environ.update(DISPLAY=desktop.env["DISPLAY"], SDL_VIDEODRIVER="x11")
        _long_record(Path(folder))
        with Driver(Path(folder), (800, 600), sting_explained=True) as player:
            walk(player.session, JOURNEY_STEPS)
            player.key("f")
            player.until(lambda: player.app.canvas.pixels == FULL_HD)
            player.until(lambda: not player.app.window.changing, FRAME)
            _win(player)
            going = partial(partial, player.app.open)
            _open(player, "the menu", going(routes.Menu()))
            _open(player, "Today", going(routes.Today()))
            _open(player, "the statistics", going(routes.Stats()))
            turn = partial(player.press, "page", "progress")
            _report(player, "Getting better", _frame_seconds(player, turn))
            _open(player, "the history", going(routes.History()))
            _open(player, "the trophies", going(routes.Trophies()))
            _open(player, "the Journey", going(routes.OpenMode("journey")))
            _open(player, "its puzzles", going(routes.OpenMode("journey", "puzzles")))
            _open(player, "Sting's hall", going(routes.OpenMode("sting")))
        pygame.display.quit()
