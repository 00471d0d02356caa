"""How the store's speed depends on the number of attempts: python -m tools.bench_store"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from game.rules import SCORPION
from game.store import Attempt, Store
from game.store.datafile import FIRST_BACKUP_DELAY
from tests.support.history import as_first_release, fill, won_games

PAGE = 30


def _milliseconds(action: Callable[[], object]) -> float:
    """Of this thread's processor time, which other work on the machine disturbs least."""
    began = time.thread_time()
    action()
    return (time.thread_time() - began) * 1000


def _launch(folder: Path) -> tuple[float, float]:
    """What the window needs before its first frame, and then the menu's figures."""
    began = time.thread_time()
    with Store.open(folder) as store:
        store.settings()
        store.current()
        store.under_way()
        return (time.thread_time() - began) * 1000, _milliseconds(partial(store.figures, SCORPION))


def _saves(store: Store, count: int) -> list[float]:
    """Paced so that they go on through the background check, backup and flushes."""
    game, times = won_games(SCORPION)[0], []
    attempt = store.save(Attempt(game.at(1), datetime.now(UTC)))
    for move in range(count):
        moved = attempt._replace(game=game.at(move % game.cursor), seconds=move)
        times.append(_milliseconds(partial(store.save, moved)))
        time.sleep(2 * FIRST_BACKUP_DELAY / count)
    return times


def _after_a_win(store: Store, read: Callable[[], object]) -> float:
    """The read's time when nothing is cached, and no trophy is yet stored as earned."""
    store.database.execute("earned", "DELETE FROM earned")
    store.save(Attempt(won_games(SCORPION)[0], datetime.now(UTC), "won", 300))
    return _milliseconds(read)


def upgrade_time(folder: Path) -> float:
    """The milliseconds that the first launch takes on the same attempts in format 1."""
    as_first_release(folder, folder / "old")
    return _milliseconds(lambda: Store.open(folder / "old").close())


def csv_memory(folder: Path) -> float:
    """The most MiB that `scorpion history --csv` holds. Linux only."""
    script = """import runpy, sys
try: runpy.run_module("game", run_name="__main__")
finally: print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=sys.stderr)"""
    done = subprocess.run(
        [sys.executable, "-c", script, "history", "--csv"],
        env=os.environ | {"SCORPION_DATA_DIR": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    return int(done.stderr) / 1024


def measure(folder: Path, count: int, repeats: int) -> dict[str, float]:
    with Store.open(folder) as store:
        saves = _saves(store, 1000)
        time.sleep(1)
        playing = store.history(None, "playing", 0, 1)[0].id
        clocks = [_milliseconds(partial(store.save_clock, playing, tick)) for tick in range(100)]
        reads: dict[str, Callable[[], object]] = {
            "Statistics report": partial(store.report, SCORPION),
            "History, count and first page": lambda: (
                store.history_count(None, None),
                store.history(None, None, 0, PAGE),
            ),
            "History, last page": partial(store.history, None, None, count - PAGE, PAGE),
            "Daily calendar and streak": partial(store.dailies, SCORPION),
            "Trophies": store.achievements,
            "Deals played, for New deal": partial(store.played_numbers, SCORPION),
        }
        results = {
            name: statistics.median(_after_a_win(store, read) for _ in range(repeats))
            for name, read in reads.items()
        }
        results["Export (in the background)"] = _milliseconds(partial(store.export_csv, folder))
    launches, figures = zip(*(_launch(folder) for _ in range(repeats)), strict=True)
    return {
        "Launch": statistics.median(launches),
        "Save, median": statistics.median(saves),
        "Save, 99th percentile": statistics.quantiles(saves, n=100)[-1],
        "Save, worst of 1,000": max(saves),
        "Save the clock, median": statistics.median(clocks),
        "Headline figures": statistics.median(figures),
        **results,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[0, 10_000, 100_000])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--csv", action="store_true", help="measure history --csv's memory instead")
    parser.add_argument("--upgrade", action="store_true", help="time the upgrade from format 1")
    options = parser.parse_args()
    columns = []
    for count in options.counts:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fill(folder, count)
            if options.csv:
                columns.append({"history --csv": csv_memory(folder)})
            elif options.upgrade:
                columns.append({"Upgrade from format 1, once": upgrade_time(folder)})
            else:
                columns.append(measure(folder, count, options.repeats))
    unit = "MiB" if options.csv else "Milliseconds"
    print(f"| {unit}, by attempts stored |", *(f"{count:,} |" for count in options.counts))
    print("|---|" + "--:|" * len(columns))
    for name in columns[0]:
        print(f"| {name} |", *(f"{column[name]:.2f} |" for column in columns))


if __name__ == "__main__":
    main()
