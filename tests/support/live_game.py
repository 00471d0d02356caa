"""The game as a real process on a `Desktop`, seen only from outside: its window and its data."""

import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pygame import Rect, Surface

from game.rules import Game, Move, format_game
from game.store import Attempt, Settings, Store
from game.ui.kit.art.theme import theme_named
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Grid, Layout
from game.ui.table.panel import split_window
from tests.support.desktop import PATIENCE, Desktop, until


class LiveGame:
    """`options` are Popen's, and `env` adds to the desktop's environment."""

    def __init__(
        self,
        desktop: Desktop,
        command: Sequence[str | Path],
        folder: Path,
        env: dict[str, str] | None = None,
        **options: Any,
    ) -> None:
        self.desktop, self.folder = desktop, folder
        self._others = set(desktop.windows())
        environment = desktop.env | {"SCORPION_DATA_DIR": str(folder)} | (env or {})
        self.process = desktop.start(*command, env=environment, **{"stderr": None, **options})
        self.window = until(self._own_window, "the window")
        until(self._painted, "the first frame")

    def _own_window(self) -> int | None:
        if self.process.poll() is not None:
            raise RuntimeError(f"the game ended with status {self.process.returncode}")
        window = self.desktop.focused()
        return None if window in self._others else window

    def _painted(self) -> bool:
        area = self.area
        return is_painted(self.desktop.screenshot(Rect(area.midleft, (area.w, 1))))

    @property
    def area(self) -> Rect:
        return self.desktop.area(self.window)

    @property
    def fullscreen(self) -> bool:
        return "FULLSCREEN" in self.desktop.states(self.window)

    @property
    def maximized(self) -> bool:
        return "MAXIMIZED_VERT" in self.desktop.states(self.window)

    def fills_window(self) -> bool:
        """Whether it has drawn as far as the last corner, which a resize leaves black."""
        return any(self.corner())

    def corner(self) -> tuple[int, ...]:
        """The colour of the bottom right pixel."""
        pixel = self.desktop.screenshot(Rect(self.area.bottomright, (1, 1)).move(-1, -1))
        return tuple(pixel.get_at((0, 0)))[:3]

    def screenshot(self) -> Surface:
        return self.desktop.screenshot(self.area)

    def shows_other_than(self, picture: Surface) -> bool:
        return self.screenshot().get_buffer().raw != picture.get_buffer().raw

    def settings(self) -> Settings:
        with Store.read(self.folder) as store:
            return store.settings()

    def attempt(self) -> Attempt | None:
        """The newest that has been saved."""
        with Store.read(self.folder) as store:
            newest = store.history(None, None, 0, 1)
            return store.load(newest[0].id) if newest else None

    def saved(self, game: Game) -> Attempt:
        """Waits until the newest attempt is this deal with these moves played."""
        text = format_game(game)

        def probe() -> Attempt | None:
            attempt = self.attempt()
            return attempt if attempt and format_game(attempt.game) == text else None

        return until(probe, f"{text!r} to be saved")

    def places(self, game: Game, move: Move) -> tuple[tuple[int, int], tuple[int, int]]:
        """Where on the screen a drag that makes this move starts and ends."""
        assert move.card
        area, settings = self.area, self.settings()
        theme = theme_named(settings.theme)
        canvas = Canvas(area.size, theme, False, settings.large_text, calm=settings.calm)
        cards = split_window(canvas, settings.panel_side, game.variant.columns).cards
        layout = Layout(game.position, Grid.fit(canvas, game.position, cards))
        start, end = layout.rect(move.card), layout.foot_rect(move.column)
        return start.move(area.topleft).center, end.move(area.topleft).center

    def win_by_hints(self) -> Attempt:
        """H asks for a hint, and plays it once the solver has answered."""

        def press_on() -> Attempt | None:
            self.desktop.keys(*"hhhh")
            attempt = self.attempt()
            return attempt if attempt and attempt.result == "won" else None

        return until(press_on, "a win by hints")

    def children(self) -> list[int]:
        found = subprocess.run(["pgrep", "-P", str(self.process.pid)], capture_output=True)
        return [int(pid) for pid in found.stdout.split()]

    def quit(self) -> int:
        """Closes the window as a player would, and returns the exit status."""
        # Not by Alt+F4, which Openbox now and then misses soon after a desktop's first key.
        self.desktop.run("wmctrl", "-ic", self.window)
        return self._ended()

    def kill(self) -> None:
        self.process.kill()
        self._ended()

    def _ended(self) -> int:
        status = self.process.wait(PATIENCE)
        until(lambda: self.window not in self.desktop.windows(), "the window to go")
        return status


def is_painted(row: Surface) -> bool:
    """A window that has drawn nothing yet is one flat colour."""
    return len({tuple(row.get_at((x, 0))) for x in range(0, row.width, 4)}) > 8


def is_running(pid: int) -> bool:
    """An orphan that has ended stays listed, as a zombie, until something collects it."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    return False
