"""Random input through the real loop, checked as it goes: python -m tools.monkey --events N."""

import argparse
import os
import random
import signal
import tempfile
from collections import Counter
from datetime import timedelta
from pathlib import Path

import pygame

from game.rules import Game, format_game
from game.ui.kit.art.points import Point
from game.ui.kit.keys import BINDINGS
from game.ui.kit.screen import Screen
from game.ui.scenes.review import ReviewScene
from game.ui.scenes.table import TableScene
from game.ui.table.board import Board
from tools.driver import Driver
from tools.sample_games import TALL, WON

CHECK_EVERY, REPORT_EVERY = 250, 50_000
SIZES = ((800, 600), (801, 1001), (1024, 768), (1366, 768), (1700, 600), (937, 613))
KEYS = [key for binding in BINDINGS.values() for key in binding.plain + binding.with_command]
TABLE_KEYS = [*range(pygame.K_1, pygame.K_8), pygame.K_TAB, pygame.K_RETURN, pygame.K_h]
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_CAPS)
PASTES = (WON, WON.rsplit(" ", 4)[0], TALL, "wasp 884", "#5", "", "9" * 99, "♠\n\x07", "5 AS-1")
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWMINIMIZED),
    *(pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED),
)


class Monkey:
    """The seed fixes the input. Only the moments at which the solver answers can vary."""

    def __init__(self, player: Driver, seed: int) -> None:
        self.player = player
        self.events = 0
        self.scenes: Counter[str] = Counter()
        self._rng = random.Random(seed)
        self._deeds = {
            self._click_control: 12,
            self._play_a_move: 16,
            self._drag_anywhere: 8,
            self._stray_mouse: 22,
            self._any_key: 8,
            self._table_key: 24,
            self._type: 1,
            self._wheel: 2,
            self._paste: 0.5,
            self._window_event: 2,
            self._resize: 0.15,
            self._jump_in_time: 0.1,
        }

    def run(self, events: int) -> None:
        next_check = self.events + CHECK_EVERY
        end = self.events + events
        while self.events < end:
            self._rng.choices(list(self._deeds), list(self._deeds.values()))[0]()
            self._maybe_frame()
            self.scenes[self.player.scene] += 1
            if self.events >= next_check:
                next_check += CHECK_EVERY
                self.check()
        self.check()

    def _post(self, kind: int, **details: object) -> None:
        self.player.post(kind, **details)
        self.events += 1

    def _maybe_frame(self) -> None:
        if self._rng.random() < 0.4:
            self.player.frame(self._rng.choice((0.001, 0.016, 0.016, 0.05, 0.4)))

    def _mouse(self, kind: int, at: Point, button: int = 1) -> None:
        scale = self.player.app.canvas.scale
        self._post(kind, pos=(round(at[0] * scale), round(at[1] * scale)), button=button)

    def _anywhere(self) -> Point:
        area = self.player.app.canvas.area
        return self._rng.uniform(-30, area.w + 30), self._rng.uniform(-30, area.h + 30)

    def _drag(self, start: Point, end: Point) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, start)
        self._maybe_frame()
        self._mouse(pygame.MOUSEMOTION, end)
        self._maybe_frame()
        if self._rng.random() < 0.95:
            self._mouse(pygame.MOUSEBUTTONUP, end)

    def _click_control(self) -> None:
        if controls := self.player.app.scene.controls:
            rect, rng = self._rng.choice(controls).rect, self._rng
            at = rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)
            self._drag(at, at)

    def _play_a_move(self) -> None:
        player = self.player
        if not isinstance(player.app.scene, TableScene):
            return
        player.table.build_if_stale()
        if moves := player.table.position.legal_moves():
            card, column = self._rng.choice(moves)
            if card:
                start = player.card(card)
                self._drag(start, self._rng.choice((start, player.column(column))))

    def _drag_anywhere(self) -> None:
        self._drag(self._anywhere(), self._anywhere())

    def _stray_mouse(self) -> None:
        kinds = (*[pygame.MOUSEMOTION] * 6, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self._mouse(self._rng.choice(kinds), self._anywhere(), self._rng.choice((1, 1, 2, 3)))

    def _press(self, key: int, mod: int) -> None:
        self._post(pygame.KEYDOWN, key=key, mod=mod, scancode=0, unicode="")
        self._maybe_frame()
        if self._rng.random() < 0.97:
            self._post(pygame.KEYUP, key=key, mod=0, scancode=0)

    def _any_key(self) -> None:
        key = self._rng.choice(KEYS)
        # A change of mode redraws everything, so it is kept as rare as a resize.
        if key not in (pygame.K_f, pygame.K_F11) or self._rng.random() < 0.2:
            self._press(key, self._rng.choice(MODIFIERS))

    def _table_key(self) -> None:
        if isinstance(self.player.app.scene, TableScene):
            self._press(self._rng.choice(TABLE_KEYS), self._rng.choice(MODIFIERS[:5]))
        elif self._rng.random() < 0.2:
            # Back toward the table, which is where most can go wrong.
            self._press(pygame.K_RETURN if self.player.scene == "MenuScene" else pygame.K_ESCAPE, 0)

    def _type(self) -> None:
        self._post(pygame.TEXTINPUT, text=self._rng.choice(("7", "42", "#", "é", "\x00", "日本")))

    def _wheel(self) -> None:
        self._post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))

    def _paste(self) -> None:
        pygame.scrap.put_text(self._rng.choice(PASTES))
        self._press(pygame.K_v, pygame.KMOD_LCTRL)

    def _window_event(self) -> None:
        self._post(self._rng.choice(WINDOW_EVENTS))

    def _resize(self) -> None:
        self.player.app.window.native.size = self._rng.choice(SIZES)
        self.events += 1

    def _jump_in_time(self) -> None:
        self.player.now += timedelta(hours=self._rng.randint(-30, 60))
        self.player.frame(self._rng.choice((3600, -5)))

    def check(self) -> None:
        player, app = self.player, self.player.app
        player.frame()
        self._check_painting()
        player.post(pygame.WINDOWFOCUSLOST)
        player.frame()
        player.settle()
        in_hand = player.session.in_hand
        if in_hand and in_hand.game.moves and not in_hand.mode.win:
            stored = [attempt.game for attempt in player.session.store.under_way()]
            assert in_hand.game in stored, "the store is behind"
        scene = app.scene
        if isinstance(scene, TableScene | ReviewScene):
            game = scene.controller.game if isinstance(scene, TableScene) else scene.shown
            _check_table(game, scene.board, settled=not scene.animating)

    def _check_painting(self) -> None:
        """Repainting only what changed must give the same picture as painting it all."""
        shown = self.player.app.window.surface
        afresh = shown.copy()
        self.player.app.compose(afresh=True)
        Screen().paint(afresh, self.player.app.canvas.strokes)
        same = pygame.image.tobytes(afresh, "RGB") == pygame.image.tobytes(shown, "RGB")
        assert same, f"{self.player.scene} has stale pixels"


def _check_table(game: Game, board: Board, settled: bool) -> None:
    position, layout, where = game.position, board.layout, format_game(game)
    assert position == game.at(0).play(*game.played).position, where
    position = board.showing.position if board.showing and board.position == position else position
    assert layout.position == position, f"the table does not show {where}"
    assert not board.motion.held, f"a pile is stuck to the pointer in {where}"
    for card, slot in layout.slots.items():
        sprite = board.motion.sprites[card]
        if settled:
            assert (sprite.x, sprite.y, sprite.turn) == (slot.x, slot.y, slot.face_up), card
        if position.is_face_up(card):
            x, y = layout.rect(card).center
            picked = board.card_at((x / board.scale, (y + 0.5) / board.scale))
            assert picked == card and y < layout.grid.bottom, f"cannot pick {card} in {where}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SCORPION_DATA_DIR=folder
        )
        with Driver(Path(folder), SIZES[0]) as player:
            # SDL would turn this signal into a quit event, which the monkey plays through.
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            monkey = Monkey(player, options.seed)
            try:
                while monkey.events < options.events:
                    monkey.run(min(REPORT_EVERY, options.events - monkey.events))
                    print(f"{monkey.events:,} events", flush=True)
            finally:
                print(f"Stopped at {monkey.events:,}. Turns in each scene: {dict(monkey.scenes)}")


if __name__ == "__main__":
    main()
