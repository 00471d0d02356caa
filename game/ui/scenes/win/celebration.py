"""The won cards leaving their columns, one by one, to dance a figure under fireworks."""

import math
import random

import pygame
from pygame import FRect, Surface

from game.rules import Card
from game.rules.cards import ACE, SUITS
from game.text import _
from game.ui.kit.art.deck import Deck
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out, lerp
from game.ui.kit.widgets.boxes import centred
from game.ui.scenes.win.figures import SECONDS, Figure, Place, launch_time
from game.ui.table.board import Board
from game.ui.table.sparks import Sparks

FLIGHT_SECONDS = 0.5
CARD_WIDTH = 80
HOP = 70
# Fewer than three a second, so that nothing flashes.
FIREWORK_GAP = 0.36
_TURNS_IN_FLIGHT = 3


class Celebration:
    def __init__(self, figure: Figure, board: Board, canvas: Canvas) -> None:
        self.sparks = Sparks()
        self.figure = figure
        runs = [cards for cards in board.layout.position.columns if cards]
        self._cards = [
            (suit, down, card) for suit, run in enumerate(runs) for down, card in enumerate(run)
        ]
        # As shares of the window, which may be resized in mid-flight.
        width, height = canvas.pixels
        self._starts = {c: (s.x / width, s.y / height) for c, s in board.layout.slots.items()}
        self._start_width = board.deck.width / width
        self._canvas, self._large = canvas, board.deck
        self._images: dict[Card, tuple[float, Surface]] = {}

    def light_fireworks(self) -> None:
        area, theme, chance = (
            self._canvas.area,
            self._canvas.theme,
            random.Random(self.figure.__name__),
        )
        for index in range(int(SECONDS / FIREWORK_GAP) - 2):
            across = chance.uniform(0.1, 0.4) + index % 2 / 2
            at = area.w * across, area.h * chance.choice((0.2, 0.3, 0.66))
            colour = (theme.accent, theme.good, theme.bad, theme.text)[index % 4]
            self.sparks.burst(at, 36, 620, SUITS[index % 4], colour, 0.2 + index * FIREWORK_GAP)

    def draw(self, canvas: Canvas, seconds: float) -> None:
        self._draw_cards(canvas, seconds)
        self.sparks.draw(canvas)

    def draw_at_rest(self, canvas: Canvas) -> None:
        canvas.reuse(self, lambda: self._draw_cards(canvas, SECONDS))
        self.sparks.draw(canvas)

    def _draw_cards(self, canvas: Canvas, seconds: float) -> None:
        if canvas is not self._canvas:
            self._canvas, self._large = canvas, canvas.deck(self._start_width * canvas.area.w)
            self._images.clear()
        for suit, down, card in self._cards:
            if seconds <= launch_time(suit, down):
                self._draw_waiting(card, card.rank == ACE or seconds > launch_time(suit, down + 1))
        for suit, down, card in self._cards:
            if (flown := (seconds - launch_time(suit, down)) / FLIGHT_SECONDS) > 0:
                self._draw_flying(
                    card, self.figure(canvas.area, suit, down, seconds), ease_out(flown)
                )

    def _draw_waiting(self, card: Card, on_top: bool) -> None:
        canvas, large = self._canvas, self._large
        x, y = (round(a * b) for a, b in zip(self._starts[card], canvas.pixels, strict=True))
        canvas.blit(
            large.face(card) if on_top else large.blank(), x - large.margin, y - large.margin
        )
        canvas.blit(large.index(card, large.band), x, y)

    def _draw_flying(self, card: Card, place: Place, along: float) -> None:
        canvas, large = self._canvas, self._large
        x = self._starts[card][0] * canvas.area.w + large.width / canvas.scale / 2
        y = self._starts[card][1] * canvas.area.h + large.height / canvas.scale / 2
        at = lerp(x, place.x, along), lerp(y, place.y, along) - math.sin(math.pi * along) * HOP
        canvas.image(self._image(large, card, place.degrees, along), at)

    def _image(self, large: Deck, card: Card, degrees: float, along: float) -> Surface:
        """Made from the table's own picture of the card, which has mostly been drawn already."""
        along = min(1, math.ceil(along * _TURNS_IN_FLIGHT) / _TURNS_IN_FLIGHT)
        if card not in self._images or self._images[card][0] != along:
            zoom = lerp(1, self._canvas.px(CARD_WIDTH) / large.width, along)
            whole = large.whole(card)
            small = pygame.transform.smoothscale_by(whole, zoom)
            turn = ((degrees + 180) % 360 - 180) * along
            self._images[card] = along, pygame.transform.rotozoom(small, turn, 1)
        return self._images[card][1]


def draw_banner(canvas: Canvas, seconds: float) -> None:
    """On a plate of its own, since the cards fly behind it."""
    theme, words, grown = canvas.theme, _("You won!"), round(lerp(4, 8, ease_out(seconds / 0.4)))
    size = min(9.0, 9 * (canvas.area.w - 200) / canvas.width_of(words, 72, "Black")) * grown
    plate: FRect = centred(
        canvas.area, canvas.width_of(words, size, "Black") + size * 1.9, size * 1.45
    )
    canvas.box(plate, theme.panel, theme.accent, plate.h / 2, 3)
    canvas.text(words, plate.center, size, theme.accent, "Black", "centre")
    for x in (plate.x + size * 0.52, plate.right - size * 0.52):
        canvas.icon("spark", (x, plate.centery), size * 0.4, theme.accent)
