"""From starting a process to cards on the screen, turn about with GNOME Aisleriot."""

import os
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from game import modes
from game.modes.classic.mode import Classic
from game.play.controller import Controller
from game.play.deals import numbered_deal
from game.play.session import Session
from game.rules import SCORPION, parse_game
from game.store import Store
from tests.support.desktop import Desktop, until
from tests.support.history import fill
from tests.support.sample_games import WON
from tools.bench_ui import FULL_HD, GAME, mib

LAUNCHES = 11
PEER = "Aisleriot"
_ROWS = range(200, 601, 100)


class Case(NamedTuple):
    name: str
    command: list[str | Path]
    env: dict[str, str]
    # Emptied before every launch.
    fresh: Path | None = None


def _has_a_card(row: Surface) -> bool:
    """Paper with felt on both sides. Both games have a green table."""
    colours = (row.get_at((x, 0)) for x in range(0, row.width, 24))
    kinds = "".join("f" if g > r + 20 else "p" if b > 215 else " " for r, g, b, _ in colours)
    return bool(re.search("f.*p.*f", kinds))


def _time(desktop: Desktop, case: Case) -> tuple[float, float]:
    """Seconds until a card's face shows, and the memory a moment later."""

    def cards_show() -> bool:
        return any(_has_a_card(desktop.screenshot(Rect(0, y, desktop.size[0], 1))) for y in _ROWS)

    until(lambda: not cards_show(), "an empty desktop")
    if case.fresh:
        shutil.rmtree(case.fresh, ignore_errors=True)
    start = time.perf_counter()
    process = desktop.start(*case.command, env=desktop.env | case.env)
    until(cards_show, f"cards: {case.name}", every=0.004)
    seconds = time.perf_counter() - start
    time.sleep(0.6)
    used = mib([process.pid])
    process.terminate()
    process.wait()
    return seconds, used


def _data(folder: Path, attempts: int = 0, under_way: bool = True) -> dict[str, str]:
    fill(folder, attempts)
    session = Session(Store.open(folder), modes.stakes)
    if under_way:
        deal = numbered_deal(SCORPION, 5, session.today())
        Controller(Classic.open(session, deal)).do(parse_game(WON).moves[0])
    session.close()
    return {"SCORPION_DATA_DIR": str(folder)}


def _cases(home: Path, executable: Path | None) -> Iterator[Case]:
    if sol := shutil.which("sol", path=os.environ["PATH"] + ":/usr/games"):
        alone = {"HOME": str(home), "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
        yield Case(PEER, [sol, "-v", "scorpion"], alone)
    playing, at_title = _data(home / "playing"), _data(home / "title", under_way=False)
    new = home / "new"
    unused = {"SCORPION_DATA_DIR": str(new)}
    for kind, game in (("source", GAME), ("executable", executable)):
        if game:
            yield Case(f"{kind}, a game under way", [game], playing)
            yield Case(f"{kind}, the title screen", [game], at_title)
            yield Case(f"{kind}, the very first launch", [game], unused, new)
    yield Case("source, with 100,000 attempts", [GAME], _data(home / "full", 100_000))


def launch(executable: Path | None) -> None:
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as home:
        cases = list(_cases(Path(home), executable))
        # The first round compiles bytecode and fills caches, the peer's too.
        _, *rounds = ([_time(desktop, case) for case in cases] for _ in range(LAUNCHES + 1))
    peer = None
    for case, results in zip(cases, zip(*rounds, strict=True), strict=True):
        seconds, used = map(statistics.median, zip(*results, strict=True))
        peer = seconds if case.name == PEER else peer
        ratio = f" ({seconds / peer:.2f}x)" if peer else ""
        print(f"launch, {case.name}: {seconds * 1000:.0f} ms{ratio}, RSS {used:.0f} MiB")
