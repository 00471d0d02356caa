"""How the store's speed depends on the number of attempts: python -m tools.bench_store"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache, partial
from pathlib import Path

from game.rules import SCORPION, WASP, Game, Variant, parse_game
from game.rules.levels import LEVELS_AND_ANY
from game.solver.catalogue import FIRST_DAILY
from game.store import Attempt, Store, attempts, files, schema
from game.store.housekeeper import LAUNCH_DELAY
from game.store.records import Row, to_row
from game.store.values import write_day, write_moment

WON_GAMES = Path(__file__).resolve().parent.parent / "tests" / "cases" / "won.txt"

WIN_CHANCE = {"easy": 0.75, "medium": 0.5, "hard": 0.3, "any": 0.15}
GAMES_A_DAY = 4
LONGEST_SPAN = timedelta(days=3650)
PAGE = 30


@cache
def _won_games(variant: Variant) -> list[Game]:
    games = map(parse_game, WON_GAMES.read_text("utf-8").splitlines())
    return [game for game in games if game.variant == variant]


def fill(folder: Path, count: int, seed: int = 1, until: datetime | None = None) -> None:
    """Add `count` finished attempts, the last an hour before `until` (default: now).

    Every one replays. Wins are real winning games; levels, dates and verdicts are made up.
    """
    Store.open(folder).close()
    last = (until or datetime.now(UTC)) - timedelta(hours=1)
    with closing(files.connect(folder / files.FILE_NAME)) as connection, connection:
        connection.execute("BEGIN")
        (latest,) = connection.execute("SELECT coalesce(max(played), 0) FROM attempts").fetchone()
        for row in _rows(count, random.Random(seed), last, latest + 1):
            attempts.write(connection, row, row.id)
        connection.execute("UPDATE attempts SET audited = 1 WHERE id > ?", (latest,))


def _rows(count: int, rng: random.Random, last: datetime, first_id: int) -> Iterator[Row]:
    gap = min(timedelta(days=1) / GAMES_A_DAY, LONGEST_SPAN / max(count, 1))
    dailies: set[tuple[Variant, date]] = set()
    for index in range(count):
        started = last - gap * (count - 1 - index + rng.random() / 2)
        variant = SCORPION if rng.random() < 0.75 else WASP
        level = rng.choices(LEVELS_AND_ANY, (4, 3, 2, 2))[0]
        day = started.date() - timedelta(rng.random() < 0.1)
        is_daily = level != "any" and day >= FIRST_DAILY and (variant, day) not in dailies
        if is_daily:
            dailies.add((variant, day))
        game = rng.choice(_won_games(variant))
        won = rng.random() < WIN_CHANCE[level]
        winnable: bool | None = True
        if not won and level == "any":
            game = Game.start(variant, rng.getrandbits(32))
            game, winnable = game.play(game.position.legal_moves()[0]), rng.random() < 0.12
        elif not won:
            game = game.at(rng.randrange(8, game.cursor - 8))
        practice = 1.3 - 0.5 * index / count
        seconds = round((game.cursor + 5) * rng.lognormvariate(1.7, 0.3) * practice, 1)
        assisted = rng.random() < 0.2
        yield _scored_row(game, won)._replace(
            id=first_id + index,
            started=write_moment(started),
            local_day=write_day(started.date()),
            seconds=seconds,
            assisted=assisted,
            level=level,
            daily=write_day(day) if is_daily else None,
            winnable=winnable,
            flawless=index % 5 == 0,
        )


@lru_cache(maxsize=4096)
def _scored_row(game: Game, won: bool) -> Row:
    return to_row(Attempt(game, datetime.now(UTC), "won" if won else "lost", undone=()))


def as_first_release(folder: Path, target: Path) -> None:
    """Make a data folder in format 1 that holds the same attempts."""
    target.mkdir()
    (target / files.FILE_NAME).touch()
    with closing(files.connect(target / files.FILE_NAME)) as old:
        schema.migrate(old, 1)
        columns = ", ".join(row[1] for row in old.execute("PRAGMA table_info(attempts)"))
        old.execute("ATTACH ? AS new", (str(folder / files.FILE_NAME),))
        old.execute(f"INSERT INTO attempts SELECT {columns} FROM new.attempts")
        old.execute("PRAGMA main.journal_mode = WAL")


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
    """Paced so that they go on through the housekeeper's check, backup and checkpoints."""
    game, times = _won_games(SCORPION)[0], []
    attempt = store.save(Attempt(game.at(1), datetime.now(UTC)))
    for move in range(count):
        moved = replace(attempt, game=game.at(move % game.cursor), seconds=move)
        times.append(_milliseconds(partial(store.save, moved)))
        time.sleep(2 * LAUNCH_DELAY / count)
    return times


def _after_a_win(store: Store, read: Callable[[], object]) -> float:
    """So that nothing derived earlier can be used again."""
    store.save(Attempt(_won_games(SCORPION)[0], datetime.now(UTC), "won", 300))
    return _milliseconds(read)


def _upgrade(folder: Path) -> dict[str, float]:
    as_first_release(folder, folder / "old")
    began = time.thread_time()
    with Store.open(folder / "old") as store:
        return {
            "Upgrade from format 1, once": (time.thread_time() - began) * 1000,
            "Scoring one of its wins": _milliseconds(partial(store.score_old_games, 1)),
        }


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
    fill(folder, count)
    upgrade = _upgrade(folder)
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
            "Was this deal played?": lambda: 5 in store.played_numbers(SCORPION),
            "All deals played": lambda: set(store.played_numbers(SCORPION)),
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
        **upgrade,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[0, 10_000, 100_000])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--csv", action="store_true", help="measure history --csv's memory instead")
    options = parser.parse_args()
    columns = []
    for count in options.counts:
        with tempfile.TemporaryDirectory() as folder:
            if options.csv:
                fill(Path(folder), count)
                columns.append({"history --csv": csv_memory(Path(folder))})
            else:
                columns.append(measure(Path(folder), count, options.repeats))
    unit = "MiB" if options.csv else "Milliseconds"
    print(f"| {unit}, by attempts stored |", *(f"{count:,} |" for count in options.counts))
    print("|---|" + "--:|" * len(columns))
    for name in columns[0]:
        print(f"| {name} |", *(f"{column[name]:.2f} |" for column in columns))


if __name__ == "__main__":
    main()
