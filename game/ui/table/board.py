"""A position on show: its layout, the cards' motion toward it, and their drawing."""

from collections.abc import Callable

from pygame import FRect

from game.rules import Card, Position
from game.ui.kit.art.deck import Deck
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Grid, Layout, Spot, Spread
from game.ui.table.marks import Marks
from game.ui.table.motion import Motion
from game.ui.table.painter import Painter
from game.ui.table.sparks import Sparks

# In a tall window a message goes this far down, not to the distant bottom.
NEAR_THE_CARDS = 704


class Board:
    """Takes points from outside and works in pixels. Call `arrange` before anything else."""

    layout: Layout

    def __init__(self, deal_out: bool = False) -> None:
        self.motion = Motion()
        self.sparks = Sparks()
        self._deal_out = deal_out
        self._canvas: Canvas | None = None
        self._spread: Spread | None = None
        self._peek: tuple[Card, ...] = ()

    @property
    def animating(self) -> bool:
        return self.motion.active or bool(self.sparks)

    def arrange(
        self,
        canvas: Canvas,
        position: Position,
        area: FRect,
        stock: FRect,
        speed: float,
        bar: float = 0,
        peek: tuple[Card, ...] = (),
    ) -> None:
        """`bar` is how much of the bottom of `area` is taken by something else."""
        resized, self._canvas = self._canvas is not canvas, canvas
        grid = Grid.fit(
            canvas.to_pixels(area),
            canvas.scale,
            len(position.columns),
            round(bar * canvas.scale),
            canvas.to_pixels(stock),
        )
        self.scale, self._area, self._peek = canvas.scale, area, peek
        self.deck = Deck(grid.width, canvas.theme, canvas.four_colour)
        centre = self.to_pixels(stock.center)
        self._stock = centre[0] - grid.width / 2, centre[1] - grid.height / 2
        self._stock_size = stock.w * canvas.scale / grid.width
        self.motion.speed = speed
        self._lay_out(position, grid)
        if resized:
            self.motion.settle()
        if self._deal_out:
            self._deal_out = False
            self.motion.deal_out(self.layout, self._stock)

    def show(self, position: Position) -> None:
        self._lay_out(position, self.layout.grid)

    def _lay_out(self, position: Position, grid: Grid) -> None:
        self.layout = Layout(position, grid, self._spread, self._peek)
        self.motion.chase(self.layout, self._stock)

    def to_pixels(self, at: Point) -> Point:
        return at[0] * self.scale, at[1] * self.scale

    def card_at(self, at: Point) -> Card | None:
        """The face-up card under a point."""
        card = self.layout.card_at(self.to_pixels(at))
        return card if card and self.layout.position.is_face_up(card) else None

    def column_at(self, at: Point) -> int | None:
        x, y = self.to_pixels(at)
        return (
            self.layout.grid.column_at(x)
            if self._area.y <= at[1] and y < self.layout.grid.bottom
            else None
        )

    def spread_at(self, spot: Spot) -> None:
        self._open_up(Spread(*spot))

    def spread_under(self, at: Point) -> None:
        """A crowded column opens around the card under the pointer, which stays under it."""
        self._open_up(self.layout.spread_for(self.to_pixels(at)))

    def _open_up(self, spread: Spread | None) -> None:
        if (spread and spread[:2]) != (self._spread and self._spread[:2]):
            self._spread = spread
            self.show(self.layout.position)

    def flourish(self, column: int) -> None:
        """Sparks run down a finished suit."""
        for row, card in enumerate(self.layout.position.columns[column]):
            x, y = self.layout.rect(card).midtop
            at = x / self.scale, y / self.scale + 12
            self.sparks.burst(at, 5, 230, card.suit, self.deck.theme.trim, 0.2 + row * 0.035)

    def place_clear_of_cards(self, rect: FRect) -> None:
        """Put a rectangle along the bottom, as near the middle as the columns allow."""
        columns = [self.layout.column_rect(column) for column in range(len(self.layout.grid.xs))]
        tallest = max(column.bottom for column in columns) / self.scale
        near = max(tallest + rect.h + 24, self._area.y + NEAR_THE_CARDS)
        rect.midbottom = self._area.centerx, min(near, self.layout.grid.bottom / self.scale - 16)

        def covered(place: FRect) -> float:
            area = FRect([side * self.scale for side in place])
            return sum(area.clip(column).w * area.clip(column).h for column in columns)

        inside = self._area.inflate(-16, 0)
        shifts = sorted(range(-600, 601, 40), key=abs)
        rect.update(min((rect.move(shift, 0).clamp(inside) for shift in shifts), key=covered))

    def step(self) -> None:
        self.motion.step()
        self.sparks.step(self.motion.speed)

    def draw(
        self, canvas: Canvas, marks: Marks, blend: float, between: Callable[[Canvas], None]
    ) -> None:
        """`between` draws what lies over resting cards but under those in the air."""
        painter = Painter(canvas, self.deck, self.layout, self.motion, blend, self._stock_size)
        painter.draw_resting(marks)
        between(canvas)
        painter.draw_aloft(marks)
        self.sparks.draw(canvas)
