"""Where every card lies, in pixels: a pure function of the position and the space."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from pygame import Rect

from game.rules import Card, Position
from game.rules.position import COLUMNS
from game.ui.kit.art.faces import ASPECT, INDEX_BAND
from game.ui.kit.art.points import Point
from game.ui.kit.easing import clamp, lerp

LEAST_GAP, MOST_GAP = 0.11, 0.5
WIDEST_CARD = 0.19
SPREAD_REACH = 3
FACE_DOWN, INSIDE_RUN, LOOSE, FOOT = range(4)


class Spot(NamedTuple):
    column: int
    row: int


class Slot(NamedTuple):
    """`strip` is how much of the card shows; `linked` says that it lies on its home."""

    x: int
    y: int
    strip: int
    spot: Spot
    face_up: bool
    linked: bool


@dataclass(frozen=True)
class Grid:
    """The seven columns' places, which do not depend on the cards."""

    width: int
    height: int
    xs: tuple[int, ...]
    top: int
    bottom: int
    readable: int

    @classmethod
    def fit(cls, area: Rect, scale: float, bar: int = 0) -> "Grid":
        """`bar` is taken off the bottom without changing the size of the cards."""
        width = int(min(area.w / (COLUMNS + (COLUMNS + 1) * LEAST_GAP), area.h * WIDEST_CARD))
        gap = min((area.w - COLUMNS * width) / (COLUMNS + 1), width * MOST_GAP)
        left = area.centerx - (COLUMNS * width + (COLUMNS - 1) * gap) / 2
        xs = tuple(round(left + column * (width + gap)) for column in range(COLUMNS))
        readable = min(max(16, round(12 * scale)), round(width * INDEX_BAND))
        top = area.y + round(26 * scale)
        return cls(width, round(width * ASPECT), xs, top, area.bottom - bar, readable)

    def column_at(self, x: float) -> int | None:
        reach = (self.xs[1] - self.xs[0] - self.width) / 2
        for column, left in enumerate(self.xs):
            if left - reach <= x < left + self.width + reach:
                return column
        return None

    def strips(self, kinds: list[int]) -> list[float]:
        """How much of each card shows. Each stage gives up a little more than the one before."""
        band, least = round(self.width * INDEX_BAND), self.readable
        edge = max(4.0, self.width * 0.035)
        small, medium = max(least, band * 0.52), max(least, band * 0.7)
        whole = self.height + self.width * 0.06
        stages: list[tuple[float, float, float, float]] = [
            (self.width * 0.1, band, band, whole),
            (edge, band, band, whole),
            (edge, small, band, whole),
            (edge, small, medium, whole),
            (edge, small, medium, band),
            (edge, least, least, least),
            (3, least, least, least),
            (3, 0, 0, least),
        ]
        room = self.bottom - self.top
        needs = [sum(stage[kind] for kind in kinds) for stage in stages]
        fitting = next(index for index, need in enumerate(needs) if need <= room)
        before = max(0, fitting - 1)
        amount = (needs[before] - room) / (needs[before] - needs[fitting]) if fitting else 0
        return [lerp(stages[before][kind], stages[fitting][kind], amount) for kind in kinds]


class Layout:
    """`spread` opens up the cards around one spot; `peek` shows face-down cards face up."""

    def __init__(
        self,
        position: Position,
        grid: Grid,
        spread: Spot | None = None,
        peek: Collection[Card] = (),
    ) -> None:
        self.position = position
        self.grid = grid
        self.slots: dict[Card, Slot] = {}
        self.spread_rows = range(0)
        self._crowded: dict[int, list[float]] = {}
        for column, cards in enumerate(position.columns):
            kinds = [self._kind(column, row, card in peek) for row, card in enumerate(cards)]
            strips = grid.strips(kinds)
            if any(
                kind and s < grid.readable - 0.01 for kind, s in zip(kinds, strips, strict=True)
            ):
                self._crowded[column] = strips
                if spread and spread.column == column:
                    strips = self._spread(strips, position.hidden[column], spread.row)
            tops = [grid.top + int(y + 0.01) for y in accumulate(strips, initial=0.0)]
            for row, card in enumerate(cards):
                strip = min(tops[row + 1] - tops[row], grid.height)
                face_up, linked = kinds[row] != FACE_DOWN, position.is_joined(column, row)
                spot = Spot(column, row)
                self.slots[card] = Slot(grid.xs[column], tops[row], strip, spot, face_up, linked)

    def _kind(self, column: int, row: int, peeked: bool) -> int:
        position = self.position
        if row < position.hidden[column]:
            return LOOSE if peeked else FACE_DOWN
        if row == len(position.columns[column]) - 1:
            return FOOT
        inside = position.is_joined(column, row) and position.is_joined(column, row + 1)
        return INSIDE_RUN if inside else LOOSE

    def _spread(self, strips: list[float], first: int, row: int) -> list[float]:
        """Widen the rows near `row`, keeping that one in place where the column allows."""
        row = int(clamp(row, first, len(strips) - 1))
        start, stop = max(first, row - SPREAD_REACH), min(len(strips), row + SPREAD_REACH + 1)
        self.spread_rows = range(start, stop)
        wide = self.grid.readable * 1.2
        # The foot decides what can land here, so it is never squeezed to make room.
        foot = strips[-1:] if stop < len(strips) else []
        above, below = start - first, len(strips) - stop - len(foot)
        spare = sum(strips[first:]) - wide * (stop - start) - sum(foot)
        wanted = sum(strips[first:row]) + strips[row] / 2 - wide * (row - start + 0.5)
        thinnest = min(3.0, spare / (above + below))
        room = clamp(wanted, thinnest * above, spare - thinnest * below) if above else 0
        room = room if below else spare
        return [
            *strips[:first],
            *[room / max(1, above)] * above,
            *[wide] * (stop - start),
            *[(spare - room) / max(1, below)] * below,
            *foot,
        ]

    def spread_for(self, at: Point) -> Spot | None:
        """The spot to open up for a pointer here, if its column is too tall to read."""
        column = self.grid.column_at(at[0])
        if column is None or column not in self._crowded:
            return None
        bottoms = accumulate(self._crowded[column])
        return Spot(column, sum(self.grid.top + bottom <= at[1] for bottom in bottoms))

    def rect(self, card: Card) -> Rect:
        """The part of the card that shows."""
        slot = self.slots[card]
        return Rect(slot.x, slot.y, self.grid.width, slot.strip)

    def column_rect(self, column: int) -> Rect:
        grid, cards = self.grid, self.position.columns[column]
        bottom = (self.slots[cards[-1]].y if cards else grid.top) + grid.height
        return Rect(grid.xs[column], grid.top, grid.width, min(bottom, grid.bottom) - grid.top)

    def foot_rect(self, column: int) -> Rect:
        cards = self.position.columns[column]
        return self.rect(cards[-1]) if cards else self.column_rect(column)

    def card_at(self, at: Point) -> Card | None:
        column = self.grid.column_at(at[0])
        cards = () if column is None else self.position.columns[column]
        return next((card for card in cards if self.rect(card).collidepoint(at)), None)
