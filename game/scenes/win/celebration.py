"""The won suits gather under their Aces, and spring out to dance a figure under fireworks."""

import random
from collections.abc import Iterator

import pygame
from pygame import Surface
from pygame.math import lerp

from game.i18n import _
from game.rules import Card
from game.rules.cards import KING, SUITS
from game.scenes.win.figures import GATHERING, SECONDS, CardPlace, DanceFigure, launch_time
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.widgets.boxes import centred
from game.ui.table.board import Board
from game.ui.table.effects import Sparks

FLIGHT_SECONDS = 0.55
CARD_WIDTH = 80
FIREWORK_GAP = 0.42
_SHRINKING = 0.15


class Celebration:
    def __init__(self, figure: DanceFigure, board: Board, canvas: Canvas) -> None:
        self.figure, self.sparks = figure, Sparks()
        self._runs = [cards for cards in board.layout.position.columns if cards]
        # As shares of the window, which may be resized in mid-flight.
        width, height = canvas.pixels
        self._starts = {c: (s.x / width, s.y / height) for c, s in board.layout.slots.items()}
        self._start_width = board.deck.width / width
        self._canvas, self._large = canvas, board.deck
        self._images: dict[Card, Surface] = {}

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
            self.sparks.burst(at, 22, 620, SUITS[index % 4], colour, 0.3 + index * FIREWORK_GAP)

    @property
    def complete(self) -> bool:
        """Whether every card's picture has been drawn."""
        return len(self._images) == sum(map(len, self._runs))

    def art_ahead(self) -> Iterator[object]:
        """Each card's picture, in the order in which they are launched."""
        for run in self._runs:
            yield self._canvas.deck(CARD_WIDTH).turned(run[-1], 0)
        for down, cards in enumerate(zip(*self._runs, strict=True)):
            yield from (self._image(suit, down) for suit in range(len(cards)))

    def draw_one_more(self) -> None:
        for suit, run in enumerate(self._runs):
            for down, card in enumerate(run):
                if card not in self._images:
                    self._image(suit, down)
                    return

    def draw(self, canvas: Canvas, seconds: float) -> None:
        self._draw_cards(canvas, seconds)
        self.sparks.draw(canvas)

    def draw_at_rest(self, canvas: Canvas, arriving: bool) -> None:
        """When the dance is cut short, the rest of the cards are `arriving` as they are drawn."""
        if arriving and canvas is self._canvas:
            for suit, run in enumerate(self._runs):
                for down in (down for down, card in enumerate(run) if card in self._images):
                    place = self._place(suit, down, SECONDS)
                    canvas.image(self._image(suit, down), (place.x, place.y))
        else:
            canvas.reuse(self, lambda: self._draw_cards(canvas, SECONDS))
        self.sparks.draw(canvas)

    def _draw_cards(self, canvas: Canvas, seconds: float) -> None:
        if canvas is not self._canvas:
            self._canvas, self._large = canvas, canvas.deck(self._start_width * canvas.area.w)
            self._images.clear()
        for suit, run in enumerate(self._runs):
            pile = self._pile(suit)
            for down in range(len(run)):
                if (flown := seconds - launch_time(suit, down)) > 0:
                    x, y, _degrees = self._place(suit, down, seconds)
                    if flown < FLIGHT_SECONDS:
                        along = ease_out(flown / FLIGHT_SECONDS)
                        x, y = lerp(pile[0], x, along), lerp(pile[1], y, along)
                    canvas.image(self._image(suit, down), (x, y))
        for suit, run in enumerate(self._runs):
            if seconds < GATHERING - _SHRINKING:
                self._draw_gathering(
                    run, self._pile(suit), ease_out(seconds / (GATHERING - _SHRINKING))
                )
            elif seconds <= launch_time(suit, len(run) - 1):
                self._draw_pile(run[-1], self._pile(suit), (seconds - GATHERING) / _SHRINKING + 1)

    def _place(self, suit: int, down: int, seconds: float) -> CardPlace:
        """A short suit is spread over the places of a full one."""
        spread = round(down * (KING - 1) / (len(self._runs[suit]) - 1))
        return self.figure(self._canvas.area, suit, spread, seconds)

    def _pile(self, suit: int) -> Point:
        """In a row above the banner."""
        area = self._canvas.area
        return area.w * (0.2 + 0.2 * suit), area.centery - 190

    def _draw_gathering(self, run: tuple[Card, ...], pile: Point, along: float) -> None:
        canvas, large, (width, height) = self._canvas, self._large, self._canvas.pixels
        left, top = (
            pile[0] * canvas.scale - large.width / 2,
            pile[1] * canvas.scale - large.height / 2,
        )
        x = round(lerp(self._starts[run[0]][0] * width, left, along))
        tops = [round(lerp(self._starts[card][1] * height, top, along)) for card in run]
        for card, y, below in zip(run, tops, [*tops[1:], None], strict=True):
            if below is None:
                canvas.blit(large.face(card), x - large.margin, y - large.margin)
            elif below - y > large.margin:
                strip = 0, 0, large.blank().width, below - y + large.margin + large.corner
                canvas.blit_part(large.blank(), x - large.margin, y - large.margin, strip)
            else:
                continue
            canvas.blit(large.index(card, large.band), x, y)

    def _draw_pile(self, ace: Card, pile: Point, shrunk: float) -> None:
        canvas = self._canvas
        if shrunk < 1:
            zoom = lerp(1, canvas.px(CARD_WIDTH) / self._large.width, shrunk)
            image = pygame.transform.scale_by(self._large.whole(ace), zoom)
        else:
            image = canvas.deck(CARD_WIDTH).turned(ace, 0)
        canvas.image(image, pile)

    def _image(self, suit: int, down: int) -> Surface:
        canvas, card = self._canvas, self._runs[suit][down]
        if card not in self._images:
            degrees = self._place(suit, down, SECONDS).degrees
            image = pygame.transform.rotozoom(canvas.deck(CARD_WIDTH).whole(card), degrees, 1)
            # Run-length coding skips the clear corners and copies the solid middle.
            image.set_alpha(255, pygame.RLEACCEL)
            self._images[card] = image
        return self._images[card]


def draw_banner(canvas: Canvas, seconds: float) -> None:
    """Draws "You won!" on a plate, since the cards fly behind it."""
    theme, words, grown = canvas.theme, _("You won!"), round(lerp(4, 8, ease_out(seconds / 0.4)))
    size = min(9.0, 9 * (canvas.area.w - 200) / canvas.width_of(words, 72, "Black")) * grown
    plate = centred(canvas.area, canvas.width_of(words, size, "Black") + size * 1.9, size * 1.45)
    canvas.box(plate, theme.panel, theme.accent, plate.h / 2, 3)
    canvas.text(words, plate.center, size, theme.accent, "Black", "centre")
    for x in (plate.x + size * 0.52, plate.right - size * 0.52):
        canvas.icon("spark", (x, plate.centery), size * 0.4, theme.accent)
