"""The won cards leaving their columns, one by one, for a ring around the result."""

import math

import pygame
from pygame import FRect

from game.rules.cards import ACE
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out, lerp
from game.ui.kit.widgets.boxes import centred
from game.ui.table.board import Board

LAUNCH_GAP, FLIGHT_SECONDS = 0.036, 0.75
CARD_WIDTH = 84
HOP = 120


class Wreath:
    def __init__(self, board: Board, canvas: Canvas) -> None:
        # Aces first, since they are on top.
        self._cards = [card for cards in board.layout.position.columns for card in cards[::-1]]
        # As shares of the window, which may be resized in mid-flight.
        width, height = canvas.pixels
        self._starts = {c: (s.x / width, s.y / height) for c, s in board.layout.slots.items()}
        self._start_width = board.deck.width / width

    def draw(self, canvas: Canvas, seconds: float) -> None:
        area, small = canvas.area, canvas.deck(CARD_WIDTH)
        large = canvas.deck(self._start_width * area.w)
        launched = min(len(self._cards), math.ceil(seconds / LAUNCH_GAP))
        for card in reversed(self._cards[launched:]):
            x, y = (round(a * b) for a, b in zip(self._starts[card], canvas.pixels, strict=True))
            image = large.face(card) if card.rank == ACE else large.blank()
            canvas.blit(image, x - large.margin, y - large.margin)
            canvas.blit(large.index(card, large.band), x, y)
        ring = centred(area, 900, 640, margin=30)
        for index, card in enumerate(self._cards[:launched]):
            end, degrees = _place_on(ring, index / len(self._cards))
            along = ease_out((seconds - index * LAUNCH_GAP) / FLIGHT_SECONDS)
            if along == 1:
                canvas.image(small.turned(card, degrees), end)
                continue
            x_start = self._starts[card][0] * area.w + large.width / canvas.scale / 2
            y_start = self._starts[card][1] * area.h + large.height / canvas.scale / 2
            hop = math.sin(math.pi * along) * HOP
            at = lerp(x_start, end[0], along), lerp(y_start, end[1], along) - hop
            zoom = lerp(large.width / small.width, 1, min(1.0, along * 2))
            spin = (degrees - 360) * along
            canvas.image(pygame.transform.rotozoom(small.turned(card, 0), spin, zoom), at)


def _place_on(ring: FRect, share: float) -> tuple[Point, float]:
    """A card's centre on the ring, clockwise from the bottom, and its turn in degrees."""
    angle = math.pi + share * math.tau
    across, up = ring.w / 2 - 36, ring.h / 2 - 36
    centre = ring.centerx + across * math.sin(angle), ring.centery - up * math.cos(angle)
    return centre, -math.degrees(math.atan2(up * math.sin(angle), across * math.cos(angle)))
