"""Made-up histories of any length, for tests and benchmarks."""

import random
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from pathlib import Path

from game.rules import SCORPION, WASP, Game, Variant, parse_game
from game.rules.levels import LEVELS_AND_ANY
from game.solver.catalogue import FIRST_DAILY
from game.store import Attempt, Store, attempts, files, schema
from game.store.records import Row, to_row
from game.store.values import write_day, write_moment
from tests.support.known import WON

WIN_CHANCE = {"easy": 0.75, "medium": 0.5, "hard": 0.3, "any": 0.15}
GAMES_A_DAY = 4
LONGEST_SPAN = timedelta(days=3650)


@cache
def won_games(variant: Variant) -> list[Game]:
    games = map(parse_game, WON)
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
            attempts.write_row(connection, row, row.id)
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
        game = rng.choice(won_games(variant))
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
