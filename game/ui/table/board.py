"""A position on the screen: its layout, the cards' motion toward it, and their drawing."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from pygame import FRect

from game.rules import Card, Position
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.table.card_art import picture_art, play_art
from game.ui.table.effects import Effects, Sparks
from game.ui.table.knot import KnotDrawing
from game.ui.table.layout import Grid, Layout, Spot, Spread
from game.ui.table.marks import Marks
from game.ui.table.meter import Meter
from game.ui.table.motion import Motion
from game.ui.table.painter import Painter
from game.ui.table.showing import Showing
from game.ui.table.walkthrough import Slideshow

# In a tall window a message goes this far down, not to the distant bottom.
NEAR_THE_CARDS = 704


class Board:
    """The cards of a table on the screen. Callers measure in points, and call `arrange` first.

    `position` is the game's. While another table is `showing`, the layout is of that one.
    """

    position: Position
    layout: Layout

    def __init__(self, deal_out: bool = False) -> None:
        self.motion = Motion()
        self.sparks = Sparks()
        self.effects = Effects()
        self.meter = Meter()
        # With reduced motion, or in Calm, the cards move and nothing else does.
        self.reduced_motion = False
        # Where the stock or the reserve lies, and the cards are dealt from.
        self.tray = FRect(0, 0, 1, 1)
        self._showing: Showing | None = None
        self.deals_out = deal_out
        self._canvas: Canvas | None = None
        self._spread: Spread | None = None
        self._peek: Collection[Card] = ()
        self._laid_out: object = None
        self.knot: KnotDrawing | None = None

    @property
    def showing(self) -> Showing | None:
        return None if self._showing and self._showing.over else self._showing

    @showing.setter
    def showing(self, showing: Showing | None) -> None:
        self._showing = showing

    @property
    def slideshow(self) -> Slideshow | None:
        return self.showing if isinstance(self.showing, Slideshow) else None

    @property
    def stepping(self) -> bool:
        """Whether the player is going through an explanation, a slide at a time."""
        return self.slideshow is not None and self.slideshow.stepping

    @property
    def own_layout(self) -> Layout:
        """Where the game's own cards lie, or will again once another table has been shown."""
        layout = self.layout
        return layout if layout.position == self.position else Layout(self.position, layout.grid)

    @property
    def animating(self) -> bool:
        playing = self.showing is not None and self.showing.animating
        return (
            playing or self.motion.active or self.meter.active or bool(self.sparks or self.effects)
        )

    @property
    def still(self) -> bool:
        """Whether effects hold still: nothing shakes, flies or sparkles."""
        return self.reduced_motion or not self.motion.speed

    @property
    def thin(self) -> bool:
        """Whether effects must do with less, because the machine is not keeping up."""
        return self._canvas is not None and self._canvas.thin

    def arrange(
        self,
        canvas: Canvas,
        position: Position,
        area: FRect,
        speed: float,
        bar: float = 0,
        peek: Collection[Card] = (),
    ) -> None:
        """Lay the position out in `area`, less the height `bar` at the bottom."""
        resized, self._canvas = self._canvas is not canvas, canvas
        scale, tray = canvas.scale, self.tray
        grid = Grid.fit(canvas, position, area, bar, tray)
        self.position, self.scale, self.top = position, scale, round(area.y * scale)
        self.area, self._peek = area, peek
        self.deck = grid.deck
        centre = self.to_pixels(tray.center)
        self._stock = centre[0] - grid.width / 2, centre[1] - grid.height / 2
        self._stock_size = min(tray.w * scale / grid.width, tray.h * scale / grid.height)
        self.motion.speed = speed
        self._lay_out(grid)
        if resized:
            self.knot = None
            self.motion.settle()
        if resized or not speed:
            self.rest()
        elif self.still:
            self.meter.settle()
        if self.deals_out:
            self.deals_out = False
            self.motion.deal_out(self.layout, self._stock)

    def move_to(self, position: Position) -> None:
        """Lay out another position of the same game in the same space."""
        self.position = position
        self._lay_out(self.layout.grid)

    def rest(self) -> None:
        """End every effect, with the score counted."""
        self.effects.clear()
        self.sparks.clear()
        self.meter.settle()

    def art_ahead(self) -> Iterator[object]:
        return play_art(self.own_layout)

    def art_at_rest(self) -> Iterator[object]:
        return picture_art(self.layout)

    def deal_art(self, canvas: Canvas, position: Position) -> Iterator[object]:
        """What another game's cards will look like when they are dealt in this space."""
        layout = Layout(position, Grid.fit(canvas, position, self.area))
        yield from play_art(layout)
        yield from picture_art(layout)

    def show(self, showing: Showing | None) -> None:
        """Show another table, or with None return to the game's own position."""
        if showing is not self._showing:
            self.showing = showing
            self._lay_out(self.layout.grid)

    def _lay_out(self, grid: Grid) -> None:
        showing = self.showing
        position = showing.position if showing else self.position
        knotted = showing.slide.cards if isinstance(showing, Slideshow) else ()
        wanted = position, grid, self._spread, {*self._peek, *knotted}, knotted
        # The same layout lets the painter repeat what it drew.
        if wanted != self._laid_out:
            earlier = self.layout if self._laid_out else None
            self._laid_out, self.layout = wanted, Layout(*wanted, earlier)
        self.motion.chase(self.layout, self._stock)

    def to_pixels(self, at: Point) -> Point:
        return at[0] * self.scale, at[1] * self.scale

    def to_points(self, at: Point) -> Point:
        return at[0] / self.scale, at[1] / self.scale

    def point_on(self, card: Card | None) -> Point:
        """Where an effect aims at a card: beside its index. The stock's is in the first column."""
        layout = self.layout
        rect = layout.index_rect(card) if card and card in layout.slots else layout.foot_rect(0)
        return self.to_points((rect.x + rect.w * 0.8, rect.centery))

    def card_at(self, at: Point) -> Card | None:
        """The face-up card under a point."""
        card = self.layout.card_at(self.to_pixels(at))
        return card if card and self.layout.slots[card].face_up else None

    def column_at(self, at: Point) -> int | None:
        x, y = self.to_pixels(at)
        return self.layout.grid.column_at(x) if self.top <= y < self.layout.grid.bottom else None

    def spread_at(self, spot: Spot) -> None:
        self._open_up(Spread(*spot))

    def spread_under(self, at: Point) -> None:
        """A crowded column opens around the card under the pointer, which stays under it."""
        self._open_up(self.layout.spread_for(self.to_pixels(at)))

    def _open_up(self, spread: Spread | None) -> None:
        if (spread and spread[:2]) != (self._spread and self._spread[:2]):
            self._spread = spread
            self._lay_out(self.layout.grid)

    def place_clear_of_cards(self, rect: FRect) -> None:
        """Put a rectangle along the bottom, as near the middle as the columns allow."""
        columns = [self.layout.column_rect(column) for column in range(len(self.layout.grid.xs))]
        tallest = max(column.bottom for column in columns) / self.scale
        near = max(tallest + rect.h + 24, self.area.y + NEAR_THE_CARDS)
        rect.midbottom = self.area.centerx, min(near, self.layout.grid.bottom / self.scale - 16)

        def covered(place: FRect) -> float:
            area = FRect([side * self.scale for side in place])
            return sum(area.clip(column).w * area.clip(column).h for column in columns)

        inside = self.area.inflate(-16, 0)
        shifts = sorted(range(-600, 601, 40), key=abs)
        rect.update(min((rect.move(shift, 0).clamp(inside) for shift in shifts), key=covered))

    def step(self) -> None:
        speed = self.motion.speed
        self.motion.step()
        self.sparks.step(speed)
        self.effects.step(speed)
        self.meter.step(speed)
        if showing := self._showing:
            showing.step()
            if showing.over:
                self.show(None)
            elif showing.position is not self.layout.position:
                self._lay_out(self.layout.grid)

    def draw(
        self, canvas: Canvas, marks: Marks, blend: float, between: Callable[[Canvas], None]
    ) -> None:
        """`between` draws what lies over resting cards but under those in the air."""
        marks = self.showing.marks() if self.showing else marks
        painter = Painter(canvas, self.layout, self.motion, blend, self._stock_size)
        self.effects.draw(canvas, under_cards=True)
        painter.draw_resting(marks)
        between(canvas)
        painter.draw_aloft(marks)
        if self.slideshow:
            self._draw_knot(canvas, self.slideshow)
        self.sparks.draw(canvas)
        self.effects.draw(canvas, under_cards=False)

    def _draw_knot(self, canvas: Canvas, showing: Slideshow) -> None:
        if not self.knot or (self.knot.layout, self.knot.slide) != (self.layout, showing.slide):
            area = canvas.to_pixels(self.area.inflate(-8, -8))
            area.h = self.layout.grid.bottom - area.y - 4
            self.knot = KnotDrawing(canvas, self.layout, showing.slide, area)
        grown = 1.0 if self.still else showing.grown
        canvas.reuse((self.knot, grown), partial(self.knot.draw, canvas, grown))
