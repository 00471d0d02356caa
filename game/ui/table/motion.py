"""Moves each card toward its place in the layout. Play never waits for a card to arrive."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from pygame.math import clamp, lerp

from game.rules import Card
from game.ui.kit.art.points import Point
from game.ui.kit.easing import STEP, spring, toward
from game.ui.table.layout import Layout

STIFFNESS = 24.0
TURNS_A_SECOND = 4.2
LIFTS_A_SECOND = 8.0
DEAL_GAP_SECONDS = 0.016
PILE_GAP_SECONDS = 0.005
STOCK_GAP_SECONDS = 0.08
TRAIL_CATCH_UP = 0.2
# How far, in card widths, each dragged card may hang behind the one above it.
MOST_TRAIL = 0.03
IN_STOCK = -1


@dataclass(slots=True)
class Sprite:
    """A card in motion. `turn` runs from 0 (face down) to 1, `grown` from 0 (stock size) to 1."""

    x: float = 0.0
    y: float = 0.0
    was: Point = (0.0, 0.0)
    speed_x: float = 0.0
    speed_y: float = 0.0
    target: Point = (0.0, 0.0)
    column: int = IN_STOCK
    face_up: bool = False
    turn: float = 0.0
    grown: float = 0.0
    lift: float = 0.0
    wait: float = 0.0
    flying: bool = False

    def put(self, at: Point) -> None:
        self.x, self.y = self.was = at
        self.speed_x = self.speed_y = 0.0

    def land(self) -> None:
        self.put(self.target)
        self.turn, self.grown = float(self.face_up), float(self.column != IN_STOCK)
        self.lift = self.wait = 0.0
        self.flying = False

    def place(self, blend: float) -> tuple[int, int]:
        x, y = self.was
        return round(x + (self.x - x) * blend), round(y + (self.y - y) * blend)

    def step(self, speed: float) -> bool:
        """Returns whether it is still on its way."""
        self.was = self.x, self.y
        passed = STEP * speed
        if self.wait > 0:
            self.wait -= passed
            return True
        self.x, self.speed_x = spring(self.x, self.speed_x, self.target[0], STIFFNESS * speed)
        self.y, self.speed_y = spring(self.y, self.speed_y, self.target[1], STIFFNESS * speed)
        away = abs(self.x - self.target[0]) + abs(self.y - self.target[1])
        self.turn = toward(self.turn, self.face_up, TURNS_A_SECOND * passed)
        self.grown = toward(self.grown, self.column != IN_STOCK, TURNS_A_SECOND * passed)
        self.lift = toward(self.lift, self.flying and away > 40, LIFTS_A_SECOND * passed)
        if away < 0.7 and self.turn == self.face_up and self.grown in (0, 1) and not self.lift:
            self.land()
            return False
        return True


class Motion:
    def __init__(self) -> None:
        self.sprites: dict[Card, Sprite] = {}
        self.held: tuple[Card, ...] = ()
        self.speed = 1.0
        self.moving: set[Card] = set()
        # From the start of a deal until the cards have come to rest, or one is picked up.
        self.dealing = False
        self._held_at: Point = (0.0, 0.0)
        self._trail_x = 0.0
        self._offsets: list[int] = []
        self._width = 0

    @property
    def active(self) -> bool:
        if not self.held:
            return bool(self.moving)
        trailing = abs(self._trail_x - self._held_at[0]) > 0.1
        return bool(self.moving) or trailing or self.sprites[self.held[0]].lift < 1

    def chase(self, layout: Layout, stock: Point) -> None:
        self._width, pack = layout.grid.width, layout.position.pack
        if len(pack) != len(self.sprites):
            self.sprites = {card: self.sprites.get(card) or Sprite() for card in pack}
            self.moving.intersection_update(pack)
        arrivals = dealt = 0
        for card in (*layout.slots, *layout.position.stock):
            sprite, slot = self.sprites[card], layout.slots.get(card)
            goal = (stock, IN_STOCK, False)
            if slot:
                goal = (slot.x, slot.y), slot.spot.column, slot.face_up
            if goal == (sprite.target, sprite.column, sprite.face_up):
                continue
            if goal[1] != sprite.column:
                if IN_STOCK in (goal[1], sprite.column):
                    sprite.wait, dealt = dealt * STOCK_GAP_SECONDS, dealt + 1
                else:
                    sprite.wait = 0.0 if sprite.lift else arrivals * PILE_GAP_SECONDS
                    arrivals += 1
                sprite.flying = True
            sprite.target, sprite.column, sprite.face_up = goal
            if card not in self.held:
                self.moving.add(card)
        if not self.speed:
            self.settle()

    def deal_out(self, layout: Layout, stock: Point) -> None:
        """Send every card from the stock to its place, row by row."""
        if self.speed:
            self.dealing = True
            for card, slot in layout.slots.items():
                sprite = self.sprites[card]
                sprite.put(stock)
                sprite.turn, sprite.grown, sprite.flying = 0.0, 0.0, True
                turn = slot.spot.row * len(layout.grid.xs) + slot.spot.column + 1
                sprite.wait = min(turn, len(self.sprites)) * DEAL_GAP_SECONDS
                self.moving.add(card)

    def nudge(self, cards: Iterable[Card], across: float, down: float) -> None:
        """Jolt resting cards, by about so many hundredths of their width. They spring back."""
        force = self._width * STIFFNESS * math.e / 100
        for card in cards:
            # An effect may outlast the table whose cards it jolts.
            if self.speed and card not in self.held and (sprite := self.sprites.get(card)):
                sprite.speed_x += across * force
                sprite.speed_y += down * force
                self.moving.add(card)

    def settle(self) -> None:
        for card in self.moving:
            self.sprites[card].land()
        self.moving.clear()
        self.dealing = False

    def grab(self, pile: tuple[Card, ...], layout: Layout) -> None:
        first = layout.slots[pile[0]]
        self.held, self._held_at, self._trail_x = pile, (first.x, first.y), first.x
        self._offsets = [layout.slots[card].y - first.y for card in pile]
        self.moving.difference_update(pile)
        self.dealing = False
        for card in pile:
            self.sprites[card].land()
            self.sprites[card].flying = True
        self.carry(self._held_at)

    def carry(self, at: Point) -> None:
        """Moves the dragged pile. Its first card follows exactly, and the rest trail a little."""
        self._held_at = at
        if not self.speed:
            self._trail_x = at[0]
        most = self._width * MOST_TRAIL
        lag = clamp((self._trail_x - at[0]) / 7, -most, most)
        x = at[0]
        for depth, (card, offset) in enumerate(zip(self.held, self._offsets, strict=True)):
            sprite = self.sprites[card]
            sprite.put((x, round(at[1]) + offset))
            sprite.lift = sprite.lift if self.speed else 1.0
            x += lag * 0.88**depth

    def let_go(self) -> None:
        self.moving.update(self.held)
        self.held = ()
        if not self.speed:
            self.settle()

    def step(self) -> None:
        self.moving = {card for card in self.moving if self.sprites[card].step(self.speed)}
        self.dealing &= bool(self.moving)
        if self.held:
            self._trail_x = lerp(self._trail_x, self._held_at[0], TRAIL_CATCH_UP)
            for card in self.held:
                sprite = self.sprites[card]
                sprite.lift = toward(sprite.lift, 1, LIFTS_A_SECOND * STEP)
            self.carry(self._held_at)
