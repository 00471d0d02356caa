"""Where every card lies, in pixels: a pure function of the position and the space."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from pygame import Rect
from pygame.math import clamp, lerp

from game.rules import Card, Position
from game.ui.kit.art.faces import ASPECT, INDEX_BAND
from game.ui.kit.art.points import Point

LEAST_GAP, MOST_GAP = 0.09, 0.5
WIDEST_CARD = 0.19
SPREAD_REACH = 3
# The pointer stays at least this far inside the card that it opened, as a share of its strip.
POINTER_MARGIN = 0.3
POCKETS = 2
FACE_DOWN, INSIDE_RUN, LOOSE, STRESSED, FOOT = range(5)


class Spot(NamedTuple):
    """The reserve counts as one more column, after the last."""

    column: int
    row: int


class Spread(NamedTuple):
    """The card to open a crowded column around, and the pointer that it must stay under."""

    column: int
    row: int
    pointer_y: float | None = None


class Slot(NamedTuple):
    """`strip` is how much of the card shows; `linked` says that it lies on its home."""

    x: int
    y: int
    strip: int
    spot: Spot
    face_up: bool
    linked: bool = False
    peeked: bool = False


@dataclass(frozen=True)
class Grid:
    """The places of the columns and of the reserve, which do not depend on the cards."""

    width: int
    height: int
    xs: tuple[int, ...]
    top: int
    bottom: int
    readable: int
    tray: tuple[int, int, int, int]

    @classmethod
    def fit(
        cls, area: Rect, scale: float, columns: int, bar: int = 0, tray: Rect | None = None
    ) -> "Grid":
        """`bar` is taken off the bottom without changing the size of the cards."""
        width = int(card_width(area.w, area.h, columns))
        gap = min((area.w - columns * width) / (columns + 1), width * MOST_GAP)
        left = area.centerx - (columns * width + (columns - 1) * gap) / 2
        xs = tuple(round(left + column * (width + gap)) for column in range(columns))
        readable = min(max(16, round(12 * scale)), round(width * INDEX_BAND))
        top, (x, y, w, h) = area.y + round(26 * scale), tray or (0, 0, 0, 0)
        return cls(width, round(width * ASPECT), xs, top, area.bottom - bar, readable, (x, y, w, h))

    def column_at(self, x: float) -> int | None:
        reach = (self.xs[1] - self.xs[0] - self.width) / 2
        for column, left in enumerate(self.xs):
            if left - reach <= x < left + self.width + reach:
                return column
        return None

    def pocket(self, index: int) -> Rect:
        """What shows of a reserve card: it is tucked in, so that it can keep its full size."""
        tray, gap = Rect(self.tray), round(self.width * LEAST_GAP)
        across = POCKETS * (self.width + gap) - gap
        if across <= tray.w:
            x = tray.centerx - across // 2 + index * (self.width + gap)
            return Rect(x, tray.y, self.width, min(self.height, tray.h))
        height = min(self.height, (tray.h + gap) // POCKETS - gap)
        y = tray.y + index * (height + gap)
        return Rect(tray.centerx - self.width // 2, y, self.width, height)

    def strips(self, kinds: list[int]) -> list[float]:
        """How much of each card shows. Each stage is tighter than the one before."""
        band, least = round(self.width * INDEX_BAND), self.readable
        edge = max(4.0, self.width * 0.035)
        small, medium = max(least, band * 0.52), max(least, band * 0.7)
        whole = self.height + self.width * 0.06
        stages: list[tuple[float, float, float, float, float]] = [
            (self.width * 0.1, band, band, band, whole),
            (edge, band, band, band, whole),
            (edge, small, band, band, whole),
            (edge, small, medium, band, whole),
            (edge, small, medium, band, band),
            (edge, least, least, band, least),
            (3, least, least, least, least),
            (3, 0, 0, least, least),
            (0, 0, 0, 0, 0),
        ]
        room = max(0, self.bottom - self.top)
        counts = [kinds.count(kind) for kind in range(FOOT + 1)]
        needs = [sum(map(mul, stage, counts)) for stage in stages]
        fitting = next(index for index, need in enumerate(needs) if need <= room)
        before = max(0, fitting - 1)
        amount = (needs[before] - room) / (needs[before] - needs[fitting]) if fitting else 0
        sizes = [lerp(*pair, amount) for pair in zip(stages[before], stages[fitting], strict=True)]
        return [sizes[kind] for kind in kinds]


def card_width(across: float, down: float, columns: int) -> float:
    """The width of a card in a space of this size."""
    return min(across / (columns + (columns + 1) * LEAST_GAP), down * WIDEST_CARD)


class Layout:
    """`peek` shows the indexes of face-down cards; `stressed` cards are the last to be squeezed."""

    def __init__(
        self,
        position: Position,
        grid: Grid,
        spread: Spread | None = None,
        peek: Collection[Card] = (),
        stressed: Collection[Card] = (),
    ) -> None:
        self.position = position
        self.grid = grid
        self.slots: dict[Card, Slot] = {}
        self._peek, self._stressed = peek, stressed
        self._crowded: set[int] = set()
        for column in range(len(position.columns)):
            self._lay_column(column, spread)
        for index, card in enumerate(position.reserve):
            pocket, spot = grid.pocket(index), Spot(len(position.columns), index)
            self.slots[card] = Slot(pocket.x, pocket.y, pocket.h, spot, face_up=True)

    def _lay_column(self, column: int, spread: Spread | None) -> None:
        position, grid, cards = self.position, self.grid, self.position.columns[column]
        kinds = [self._kind(column, row) for row in range(len(cards))]
        strips = grid.strips(kinds)
        if any(kind and s < grid.readable - 0.01 for kind, s in zip(kinds, strips, strict=True)):
            self._crowded.add(column)
            if spread and spread.column == column:
                first = next(row for row, kind in enumerate(kinds) if kind)
                strips = self._spread(strips, first, spread)
        tops = [grid.top + int(y + 0.01) for y in accumulate(strips, initial=0.0)]
        for row, card in enumerate(cards):
            strip, face_up = (
                min(tops[row + 1] - tops[row], grid.height),
                row >= position.hidden[column],
            )
            linked, peeked = position.is_joined(column, row), not face_up and card in self._peek
            spot = Spot(column, row)
            self.slots[card] = Slot(
                grid.xs[column], tops[row], strip, spot, face_up, linked, peeked
            )

    def _kind(self, column: int, row: int) -> int:
        position, cards = self.position, self.position.columns[column]
        if row < position.hidden[column] and cards[row] not in self._peek:
            return FACE_DOWN
        if row == len(cards) - 1:
            return FOOT
        if cards[row] in self._stressed:
            return STRESSED
        inside = position.is_joined(column, row) and position.is_joined(column, row + 1)
        return INSIDE_RUN if inside else LOOSE

    def _spread(self, strips: list[float], first: int, spread: Spread) -> list[float]:
        """Widen the rows near one, and keep that one under the pointer if it can be."""
        row = int(clamp(spread.row, first, len(strips) - 1))
        start, stop = max(first, row - SPREAD_REACH), min(len(strips), row + SPREAD_REACH + 1)
        wide = self.grid.readable * 1.2
        # The foot decides what can land here, so it is never squeezed to make room.
        foot = strips[-1:] if stop < len(strips) else []
        above, below = start - first, len(strips) - stop - len(foot)
        spare = sum(strips[first:]) - wide * (stop - start) - sum(foot)
        top = spare * above / max(1, above + below) + wide * (row - start)
        if spread.pointer_y is not None:
            pointer = spread.pointer_y - self.grid.top - sum(strips[:first])
            top = clamp(top, pointer - wide * (1 - POINTER_MARGIN), pointer - wide * POINTER_MARGIN)
        thinnest = min(3.0, spare / max(1, above + below))
        room = clamp(top - wide * (row - start), thinnest * above, spare - thinnest * below)
        room = (room if below else spare) if above else 0
        return [
            *strips[:first],
            *[room / max(1, above)] * above,
            *[wide] * (stop - start),
            *[(spare - room) / max(1, below)] * below,
            *foot,
        ]

    def spread_for(self, at: Point) -> Spread | None:
        """What to open up for a pointer here, if its column is too tall to read."""
        column = self.grid.column_at(at[0])
        if column is None or column not in self._crowded:
            return None
        cards = self.position.columns[column]
        return Spread(column, sum(self.slots[card].y <= at[1] for card in cards[1:]), at[1])

    def cards_in(self, column: int) -> tuple[Card, ...]:
        return (*self.position.columns, self.position.reserve)[column]

    def is_covered(self, card: Card) -> bool:
        column, row = self.slots[card].spot
        return column < len(self.grid.xs) and row < len(self.position.columns[column]) - 1

    def rect(self, card: Card) -> Rect:
        """The part of the card that shows."""
        slot = self.slots[card]
        return Rect(slot.x, slot.y, self.grid.width, slot.strip)

    def index_rect(self, card: Card) -> Rect:
        """The band along the card's top, or as much of it as shows."""
        rect = self.rect(card)
        rect.h = min(rect.h, round(self.grid.width * INDEX_BAND))
        return rect

    def column_rect(self, column: int) -> Rect:
        grid, cards = self.grid, self.position.columns[column]
        bottom = (self.slots[cards[-1]].y if cards else grid.top) + grid.height
        return Rect(grid.xs[column], grid.top, grid.width, min(bottom, grid.bottom) - grid.top)

    def foot_rect(self, column: int) -> Rect:
        cards = self.position.columns[column]
        return self.rect(cards[-1]) if cards else self.column_rect(column)

    def card_at(self, at: Point) -> Card | None:
        column = self.grid.column_at(at[0])
        cards = self.position.reserve + (() if column is None else self.position.columns[column])
        return next((card for card in cards if self.rect(card).collidepoint(at)), None)
