"""Plays the real game by posting pygame events to its loop, for tests, pictures and benchmarks."""

import random
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

import pygame

from game import modes
from game.app.app import App
from game.app.languages import set_language
from game.app.loop import Loop
from game.app.running import open_first_scene
from game.app.window import Window, start_display
from game.i18n import language
from game.play.controller import Controller
from game.play.session import Session
from game.rules import Card, Move, parse_game
from game.store import Store
from game.ui import routes
from game.ui.kit.art.points import Point
from game.ui.kit.widgets.base import Widget
from game.ui.table.scene import TableScene

FRAME = 1 / 60
PATIENCE = 30.0
NOON = datetime(2026, 7, 26, 12, 0, tzinfo=UTC)


def controller_of(scene: object) -> Controller | None:
    return scene.controller if isinstance(scene, TableScene) else None


class Driver:
    """Time passes only in `frame`, and the date is whatever `now` says. Places are in points.

    Without `draws`, scenes are laid out but drawn only for `words`, which halves a test's work.
    """

    def __init__(
        self, folder: Path, size: tuple[int, int] = (1280, 720), draws: bool = True, **settings: Any
    ) -> None:
        start_display()
        self.now = NOON
        self.session = Session(
            Store.open(folder), modes.stakes, lambda: self.now, rng=random.Random(7)
        )
        self.session.change(**settings)
        set_language(self.session.settings.language or language.ENGLISH)
        self.app = App(self.session, Window(self.session.settings, size=size))
        self.loop, self._draws = Loop(self.app), draws
        if not draws:
            vars(self.app)["_paint"] = self._lay_out
        pygame.event.clear()
        open_first_scene(self.app)
        self.frame()

    def _lay_out(self) -> None:
        for scene in self.app.stage.visible:
            scene.build_if_stale()
        self.app.frames_painted += 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.app.devices.pads.switch(False)
        self.app.sounds.close()
        self.session.close()
        self.app.window.native.destroy()
        language.use(language.ENGLISH)

    @property
    def table(self) -> TableScene:
        scene = self.app.scene
        assert isinstance(scene, TableScene), f"{self.scene} is showing"
        return scene

    @property
    def scene(self) -> str:
        return type(self.app.scene).__name__

    @property
    def words(self) -> str:
        """All the text on the screen."""
        if not self._draws:
            self.app.compose()
        return " ".join(line.text for line in self.app.canvas.text_lines)

    def frame(self, seconds: float = FRAME) -> None:
        self.app.frame(seconds)

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / 0.1)):
            self.frame(0.1)

    def settle(self) -> None:
        self.until(lambda: not self.app.animating, 0.1)
        self.frame()

    def until(self, done: Callable[[], object], frame: float = 0.001) -> None:
        """Run frames until something holds, which may take the solver real time."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting on {self.scene}: {self.words}")
            self.frame(frame)
            time.sleep(0.001)

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.Event(kind, **details))

    def key(self, code: int | str, mod: int = 0, scancode: int = 0, hold: bool = False) -> None:
        details = {"key": pygame.key.key_code(code) if isinstance(code, str) else code}
        details |= {"mod": mod, "scancode": scancode}
        self.post(pygame.KEYDOWN, unicode="", **details)
        if not hold:
            self.post(pygame.KEYUP, **details)
        self.frame()

    def type(self, text: str) -> None:
        for letter in text:
            self.post(pygame.KEYDOWN, key=ord(letter), mod=0, scancode=0, unicode=letter)
            self.post(pygame.TEXTINPUT, text=letter)
        self.frame()

    def paste(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self.key("v", pygame.KMOD_LCTRL)

    def mouse(self, kind: int, at: Point, frame: bool = True) -> None:
        scale = self.app.canvas.scale
        self.post(kind, pos=(round(at[0] * scale), round(at[1] * scale)), button=1)
        if frame:
            self.frame()

    def hover(self, at: Point) -> None:
        self.mouse(pygame.MOUSEMOTION, at)

    def drag(self, start: Point, end: Point, drop: bool = True, pause: float = 0.6) -> None:
        """The pause keeps one click from being the second half of a double click."""
        self.mouse(pygame.MOUSEMOTION, start, frame=False)
        self.frame(pause)
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        if end != start:
            self.hover(end)
        if drop:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def click(self, at: Point, pause: float = 0.6) -> None:
        self.drag(at, at, pause=pause)

    def find(self, id: str) -> Widget:
        scene = self.app.scene
        widget = scene.find(id)
        assert widget, f"{self.scene} has no {id!r}: {[each.id for each in scene.controls]}"
        return widget

    def press(self, id: str, option: str = "") -> None:
        """Click a control, or one option of a choice, by its id."""
        widget = self.find(id)
        parts = {part.id: part.rect for part in widget.parts} if option else {}
        assert not option or option in parts, f"{id!r} has no {option!r}: {list(parts)}"
        self.click(parts.get(option, widget.rect).center)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.until(lambda: self.app.canvas.pixels == size)

    def open(self, text: str) -> None:
        """A deal, with any moves played as a counted attempt."""
        game = parse_game(text)
        deal = self.session.deal_of(game)
        self.app.open(
            routes.OpenDeal(deal, warned=True)
            if deal
            else routes.OpenGame(game.at(0).play(), practice=True)
        )
        self.frame()
        for move in game.moves:
            self.table.play(move)
        self.frame()

    def card(self, card: Card) -> Point:
        x, y = self.table.board.layout.rect(card).center
        return x / self.app.canvas.scale, y / self.app.canvas.scale

    def column(self, column: int) -> Point:
        x, y = self.table.board.layout.foot_rect(column).center
        return x / self.app.canvas.scale, y / self.app.canvas.scale

    def drag_move(self, move: Move) -> None:
        if move.card is None:
            self.press("stock")
            return
        # In a crowded column the cards spread out under the pointer.
        self.hover(self.card(move.card))
        self.drag(self.card(move.card), self.column(move.column))

    def save_picture(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)
