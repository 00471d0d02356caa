"""What the game costs at rest and in memory, as a real process driven from outside."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.modes.sting.presenter import AFTER_THE_LAST_STING
from game.modes.sting.records import RunRecord, Runs
from game.rules import Game, Move
from game.store import Store
from tests.support.desktop import Desktop, until
from tests.support.driver import NOON
from tests.support.live_game import LiveGame
from tests.support.sting import good_move, losing_move, move_toward_a_knot
from tests.support.tour.sting import RUN
from tools.bench_ui import FULL_HD, mib

TABLE_SETTLING, TITLE_SETTLING, REST_SECONDS = 22, 62, 30
QUICK_DEALS, QUICK_KEY_MS = 100, 150
ROUNDS, BOARDS_CLEARED, MOVE_SECONDS = 6, 2, 0.25


@contextmanager
def _game(program: Path, *options: str) -> Iterator[LiveGame]:
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as folder:
        yield LiveGame(desktop, [program, "--fullscreen", *options], Path(folder))


def _pids(game: LiveGame) -> list[int]:
    return [game.process.pid, *game.children()]


def _cpu_seconds(game: LiveGame) -> float:
    tasks = (task for pid in _pids(game) for task in Path(f"/proc/{pid}/task").iterdir())
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def _share_of_a_core(game: LiveGame) -> str:
    before = _cpu_seconds(game)
    time.sleep(REST_SECONDS)
    return f"{(_cpu_seconds(game) - before) / REST_SECONDS:.2%} of a core"


def rest(program: Path) -> None:
    """The title screen waits out its minute while the table is measured."""
    with _game(program) as title, _game(program, "--deal", "5") as table:
        title_rests = time.monotonic() + TITLE_SETTLING

        def played_by_hints() -> bool:
            table.desktop.keys("h")
            attempt = table.attempt()
            return bool(attempt and attempt.game.cursor >= 20)

        until(played_by_hints, "twenty moves", every=0.15)
        time.sleep(TABLE_SETTLING)
        print(f"rest, the table with its clock running: {_share_of_a_core(table)}")
        time.sleep(max(0, title_rests - time.monotonic()))
        print(f"rest, the title screen: {_share_of_a_core(title)}")


def _deal_quickly(game: LiveGame, deals: int) -> None:
    """A hint brings the solver's process in, and the stock proves that all keys arrived."""
    game.desktop.keys("--delay", QUICK_KEY_MS, *["n", "Return"] * deals)
    before = game.attempt()
    game.desktop.keys("h", "space")
    until(lambda: game.attempt() != before and game.attempt(), "the last deal", every=0.2)
    until(game.children, "the solver")


def _stored_run(game: LiveGame, number: int) -> RunRecord:
    with Store.read(game.folder) as store:
        return Runs(store.database).first_of(number) or RunRecord(number, NOON)


def _play(game: LiveGame, played: Game, move: Move) -> None:
    if move.card:
        game.desktop.drag(*game.places(played, move))
    else:
        game.desktop.keys("space")


def _play_sting(game: LiveGame, number: int) -> Iterator[None]:
    """Clears some boards and then throws its lives away. Yields after each move."""
    paste = ["xclip", "-selection", "clipboard"]
    subprocess.run(paste, input=f"Sting run {number}".encode(), env=game.desktop.env, check=True)
    game.desktop.keys("ctrl+v")
    time.sleep(2)
    while not (run := _stored_run(game, number).replayed()).ending:
        if run.choosing:
            time.sleep(3)
            game.desktop.keys("1")
            time.sleep(2)
        elif not run.finishing:
            move = move_toward_a_knot(run) if run.cleared >= BOARDS_CLEARED else good_move(run)
            _play(game, run.game, move)
            time.sleep(3 if move == losing_move(run) else MOVE_SECONDS)
        yield


def _reading(game: LiveGame) -> str:
    pids = _pids(game)
    parts = " + ".join(f"{mib([pid]):.0f}" for pid in pids)
    return f"RSS {mib(pids):.0f} MiB ({parts}), PSS {mib(pids, 'Pss'):.0f} MiB"


def memory(program: Path) -> None:
    """Never left to settle. RSS counts twice what the two processes share, and PSS once."""
    with _game(program, "--deal", "5") as game:
        for number in range(RUN, RUN + ROUNDS):
            _deal_quickly(game, QUICK_DEALS)
            print(f"memory after {QUICK_DEALS} quick deals: {_reading(game)}")
            peak = max(mib(_pids(game)) for _ in _play_sting(game, number))
            time.sleep(AFTER_THE_LAST_STING)
            run = _stored_run(game, number)
            print(
                f"memory after a run of {run.deals} boards and {run.stings} stings:",
                f"{_reading(game)}; at most RSS {peak:.0f} MiB in it",
            )
            # Out of the result, where N would be taken for an initial.
            game.desktop.keys("Escape")


def resizes(program: Path) -> None:
    with _game(program, "--deal", "5") as game:
        desktop, readings = game.desktop, []
        desktop.keys("f")
        until(lambda: not game.fullscreen, "a window")
        for _ in range(4):
            for count in range(49):
                size = 800 + count * 37 % 1100, 600 + count * 53 % 400
                desktop.run("xdotool", "windowsize", game.window, *size, "sleep", 0.05)
            desktop.run("xdotool", "windowsize", game.window, 1900, 1000)
            _deal_quickly(game, 1)
            readings.append(round(mib(_pids(game))))
        print(f"memory after each 50 resizes: RSS {readings} MiB")
