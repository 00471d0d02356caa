"""What the monkey's deeds are made of: events, with or without a frame between them."""

import random
from collections.abc import Callable

import pygame

from game.ui.kit.art.points import Point
from tests.support.driver import Driver


class Hands:
    def __init__(self, player: Driver, rng: random.Random, frame: Callable[[float], None]) -> None:
        self.player, self.rng, self.frame = player, rng, frame
        self.events = 0

    def post(self, kind: int, **details: object) -> None:
        self.player.post(kind, **details)
        self.events += 1

    def maybe_frame(self) -> None:
        if self.rng.random() < 0.4:
            self.frame(self.rng.choice((0.001, 0.016, 0.016, 0.05, 0.4)))

    def let_go(self) -> None:
        """Leave no event waiting and nothing held, so that what follows can be judged alone."""
        self.post(pygame.WINDOWFOCUSLOST)
        self.post(pygame.WINDOWFOCUSGAINED)
        self.frame(0.016)

    def anywhere(self) -> Point:
        area = self.player.app.canvas.area
        return self.rng.uniform(-30, area.w + 30), self.rng.uniform(-30, area.h + 30)

    def mouse(self, kind: int, at: Point, button: int = 1) -> None:
        scale = self.player.app.canvas.scale
        self.post(kind, pos=(round(at[0] * scale), round(at[1] * scale)), button=button)

    def drag(self, start: Point, end: Point) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.maybe_frame()
        self.mouse(pygame.MOUSEMOTION, end)
        self.maybe_frame()
        if self.rng.random() < 0.95:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def press(self, key: int, mod: int = 0, scancode: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode, unicode="")
        self.maybe_frame()
        if self.rng.random() < 0.97:
            self.post(pygame.KEYUP, key=key, mod=0, scancode=scancode)
