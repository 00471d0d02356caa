"""From starting a process to its first key answered, turn about with GNOME Aisleriot's launch."""

import os
import re
import shutil
import statistics
import subprocess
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
from tools.bench_ui import FULL_HD, GAME, MANY_ATTEMPTS

LAUNCHES = 21
POLL_SECONDS = 0.004
_ROWS = range(200, 601, 100)
# On the table this crosses the stock. On the menu it is bare felt, until a table slides in.
_WATCHED = Rect(0, 530, 100, 1)


class Case(NamedTuple):
    """Each launch gets a new copy of `data` as its data folder, or else none at all."""

    name: str
    command: list[str | Path]
    key: str | None = None
    data: Path | None = None


class Times(NamedTuple):
    """Seconds until a card's face shows, and until the answer to the key does."""

    shown: float
    answered: float


class Launcher:
    def __init__(self, desktop: Desktop, home: Path) -> None:
        self._desktop, self._folder = desktop, home / "data"
        self._env = desktop.env | {
            "HOME": str(home),
            "SCORPION_DATA_DIR": str(self._folder),
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
        }
        # It is already running, so that its own start is no part of the time.
        self._typist = desktop.start("xdotool", "-", stdin=subprocess.PIPE, bufsize=0)

    def time(self, case: Case, pause: float = 0.0) -> Times:
        """A `pause` before the key proves that nothing else changes the watched pixels."""
        until(lambda: not self._cards_show(), "an empty desktop")
        shutil.rmtree(self._folder, ignore_errors=True)
        if case.data:
            shutil.copytree(case.data, self._folder)
            os.sync()
        start = time.perf_counter()
        process = self._desktop.start(*case.command, env=self._env)
        until(self._cards_show, f"cards: {case.name}", POLL_SECONDS)
        shown = time.perf_counter() - start
        if case.key:
            self._press(case.key, pause)
        answered = time.perf_counter() - start
        process.terminate()
        process.wait()
        return Times(shown, answered)

    def _press(self, key: str, pause: float) -> None:
        # The first frame may still be on its way down the screen, which is black until then.
        until(lambda: any(self._watched()[:3]), "the rest of the first frame", POLL_SECONDS)
        before = self._watched()
        time.sleep(pause)
        if self._watched() != before:
            raise RuntimeError("the watched pixels changed with no key pressed")
        assert self._typist.stdin
        self._typist.stdin.write(f"key {key}\n".encode())
        until(lambda: self._watched() != before, f"the answer to {key}", POLL_SECONDS)

    def _watched(self) -> bytes:
        return self._desktop.screenshot(_WATCHED).get_buffer().raw

    def _cards_show(self) -> bool:
        rows = (Rect(0, y, self._desktop.size[0], 1) for y in _ROWS)
        return any(_has_a_card(self._desktop.screenshot(row)) for row in rows)


def _has_a_card(row: Surface) -> bool:
    """Paper with felt on both sides. Both games have a green table."""
    colours = (row.get_at((x, 0)) for x in range(0, row.width, 24))
    kinds = "".join("f" if g > r + 20 else "p" if b > 215 else " " for r, g, b, _ in colours)
    return bool(re.search("f.*p.*f", kinds))


def game_under_way(folder: Path, attempts: int = 0) -> Path:
    """Makes a data folder whose next launch opens on a table with its stock still to deal."""
    fill(folder, attempts)
    session = Session(Store.open(folder), modes.stakes)
    deal = numbered_deal(SCORPION, 5, session.today())
    Controller(Classic.open(session, deal)).do(parse_game(WON).moves[0])
    session.close()
    return folder


def _cases(home: Path, executable: Path | None) -> Iterator[Case]:
    playing = game_under_way(home / "playing")
    for kind, game in (("source", GAME), ("executable", executable)):
        if game:
            yield Case(f"{kind}, a game under way", [game], "space", playing)
            yield Case(f"{kind}, the very first launch", [game], "Return")
    full = game_under_way(home / "full", MANY_ATTEMPTS)
    yield Case(f"source, {MANY_ATTEMPTS:,} attempts", [GAME], "space", full)


def launch(executable: Path | None) -> None:
    if not (aisleriot := shutil.which("sol", path=os.environ["PATH"] + ":/usr/games")):
        raise SystemExit("launch is measured against GNOME Aisleriot: install aisleriot")
    with Desktop(FULL_HD) as desktop, tempfile.TemporaryDirectory() as home:
        launcher = Launcher(desktop, Path(home))
        cases = [Case("Aisleriot", [aisleriot, "-v", "scorpion"]), *_cases(Path(home), executable)]
        # This round compiles bytecode and fills the system's caches, for Aisleriot too.
        for case in cases:
            launcher.time(case, pause=0.3)
        rounds = [[launcher.time(case) for case in cases] for _ in range(LAUNCHES)]
    peer, *medians = (
        Times(*map(statistics.median, zip(*times, strict=True)))
        for times in zip(*rounds, strict=True)
    )
    print(f"launch, Aisleriot: cards in {peer.shown * 1000:.0f} ms")
    for case, times in zip(cases[1:], medians, strict=True):
        shown, answered = (f"{each * 1000:.0f} ms ({each / peer.shown:.2f}x)" for each in times)
        print(f"launch, {case.name}: cards in {shown}, key answered in {answered}")
