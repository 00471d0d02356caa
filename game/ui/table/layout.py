"""Where every card lies, in pixels: a pure function of the position and the space."""

import math
from collections.abc import Collection
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from pygame import FRect, Rect
from pygame.math import clamp, lerp

from game.rules import Card, Position
from game.rules.cards import PACK
from game.ui.kit.art.deck import INDEX_END, Deck
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas

# Between columns, in card widths. Large text widens the panel, and the gaps pay for that.
LEAST_GAP, LARGE_TEXT_GAP, MOST_GAP = 0.09, 0.04, 0.5
# A card of a full pack is no wider than this share of the table's height.
WIDEST_CARD = 0.19
# A column as dealt spreads over this share of the height, showing at most so many card widths.
DEALT_SHARE, TALLEST_STRIP = 0.74, 0.8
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
    """A card's place.

    `strip` is how much of it shows, and `linked` says that it lies on its home.
    """

    x: int
    y: int
    strip: int
    spot: Spot
    face_up: bool
    linked: bool = False
    peeked: bool = False


class Grid(NamedTuple):
    """The places of the columns and of the reserve, which no move changes.

    A card shows a strip `roomy` tall while there is space, and can be read down to `readable`.
    """

    deck: Deck
    xs: tuple[int, ...]
    top: int
    bottom: int
    roomy: int
    readable: int
    tray: tuple[int, int, int, int]

    @classmethod
    def fit(
        cls,
        canvas: Canvas,
        position: Position,
        area: FRect,
        bar: float = 0,
        tray: FRect | None = None,
    ) -> "Grid":
        """Takes points. `bar` is taken off the bottom without changing the size of the cards."""
        room, scale = canvas.to_pixels(area), canvas.scale
        columns, cards = len(position.columns), len(position.pack)
        least_gap = LARGE_TEXT_GAP if canvas.large_text else LEAST_GAP
        widest = room.h * WIDEST_CARD * math.sqrt(len(PACK) / cards)
        width = max(1, int(min(card_width(room.w, columns, least_gap), widest)))
        deck = canvas.deck(width / scale, position.variant.name)
        gap = min((room.w - columns * width) / (columns + 1), width * MOST_GAP)
        left = room.centerx - (columns * width + (columns - 1) * gap) / 2
        xs = tuple(round(left + column * (width + gap)) for column in range(columns))
        share = (room.h * DEALT_SHARE - deck.height) / max(1, cards // columns - 1)
        roomy = max(deck.band, round(min(share, width * TALLEST_STRIP)))
        readable = min(max(16, round(12 * scale)), deck.band)
        top, bottom = room.y + round(26 * scale), room.bottom - round(bar * scale)
        x, y, w, h = canvas.to_pixels(tray or FRect())
        return cls(deck, xs, top, bottom, roomy, readable, (x, y, w, h))

    @property
    def width(self) -> int:
        return self.deck.width

    @property
    def height(self) -> int:
        return self.deck.height

    def column_at(self, x: float) -> int | None:
        reach = (self.xs[1] - self.xs[0] - self.width) / 2
        for column, left in enumerate(self.xs):
            if left - reach <= x < left + self.width + reach:
                return column
        return None

    def pocket(self, index: int) -> Rect:
        """What shows of a reserve card: it is tucked in, so that it can keep its full size."""
        tray, gap = Rect(self.tray), round(self.width * LEAST_GAP)
        pitch = min(self.width + gap, (tray.w - self.width) // (POCKETS - 1))
        # In a tray too low to stack them they may overlap, but never over an index.
        low = tray.h < POCKETS * self.deck.band + gap
        if pitch >= (self.width * INDEX_END if low else self.width + gap):
            x = tray.centerx - (self.width + pitch * (POCKETS - 1)) // 2 + index * pitch
            return Rect(x, tray.y, self.width, min(self.height, tray.h))
        height = min(self.height, (tray.h + gap) // POCKETS - gap)
        y = tray.y + index * (height + gap)
        return Rect(tray.centerx - self.width // 2, y, self.width, height)

    def strips(self, kinds: list[int]) -> list[float]:
        """How much of each card shows. Each stage is tighter than the one before."""
        band, roomy, least = self.deck.band, self.roomy, self.readable
        edge = max(4.0, self.width * 0.035)
        small, medium, large = (max(least, self.width * share) for share in (0.14, 0.2, 0.29))
        whole = self.height + self.width * 0.06
        # Face down, inside a run, loose, stressed, and the foot.
        stages: list[tuple[float, float, float, float, float]] = [
            (roomy * 0.36, roomy, roomy, roomy, whole),
            (self.width * 0.08, band, band, band, whole),
            (edge, band, band, band, whole),
            (edge, large, band, band, whole),
            (edge, medium, large, band, whole),
            (edge, medium, large, band, band),
            (edge, small, medium, large, large),
            (edge, least, least, large, least),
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


def card_width(across: float, columns: int, gap: float = LEAST_GAP) -> float:
    """The width of a card when so many columns share this width."""
    return across / (columns + (columns + 1) * gap)


class _Contents(NamedTuple):
    """All that the layout of one column depends on."""

    grid: Grid
    cards: tuple[Card, ...]
    hidden: int
    spread: Spread | None
    peeked: frozenset[Card]
    stressed: frozenset[Card]


class ColumnLayout:
    """The slots of one column. It is `crowded` if some card shows too little to be read."""

    def __init__(self, position: Position, column: int, contents: _Contents) -> None:
        self.contents, self.grid = contents, contents.grid
        grid, cards, hidden, spread, peeked, _stressed = contents
        linked = [position.is_joined(column, row) for row in range(len(cards))]
        kinds = [self._kind(row, linked) for row in range(len(cards))]
        strips = grid.strips(kinds)
        self.crowded = any(
            kind and strip < grid.readable - 0.01 for kind, strip in zip(kinds, strips, strict=True)
        )
        if self.crowded and spread:
            first = next(row for row, kind in enumerate(kinds) if kind)
            strips = self._spread(strips, first, spread)
        tops = [grid.top + int(y + 0.01) for y in accumulate(strips, initial=0.0)]
        self.slots: dict[Card, Slot] = {}
        for row, card in enumerate(cards):
            strip, spot = min(tops[row + 1] - tops[row], grid.height), Spot(column, row)
            self.slots[card] = Slot(
                grid.xs[column], tops[row], strip, spot, row >= hidden, linked[row], card in peeked
            )

    def _kind(self, row: int, linked: list[bool]) -> int:
        contents, card = self.contents, self.contents.cards[row]
        if row < contents.hidden and card not in contents.peeked:
            return FACE_DOWN
        if row == len(linked) - 1:
            return FOOT
        if card in contents.stressed:
            return STRESSED
        return INSIDE_RUN if linked[row] and linked[row + 1] else LOOSE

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


class Layout:
    """A slot for every card on the table.

    `peek` shows the indexes of face-down cards, and `stressed` cards are the last to be squeezed.
    A column that is as it was in the `earlier` layout is taken over, not laid out again.
    """

    def __init__(
        self,
        position: Position,
        grid: Grid,
        spread: Spread | None = None,
        peek: Collection[Card] = (),
        stressed: Collection[Card] = (),
        earlier: "Layout | None" = None,
    ) -> None:
        self.position, self.grid = position, grid
        self.columns: list[ColumnLayout] = []
        self.slots: dict[Card, Slot] = {}
        before = dict(enumerate(earlier.columns)) if earlier else {}
        for column, (cards, hidden) in enumerate(
            zip(position.columns, position.hidden, strict=True)
        ):
            opened = spread if spread and spread.column == column else None
            peeked = frozenset(cards[:hidden]).intersection(peek)
            contents = _Contents(
                grid, cards, hidden, opened, peeked, frozenset(cards).intersection(stressed)
            )
            laid = before.get(column)
            if not laid or laid.contents != contents:
                laid = ColumnLayout(position, column, contents)
            self.columns.append(laid)
            self.slots |= laid.slots
        for index, card in enumerate(position.reserve):
            pocket, spot = grid.pocket(index), Spot(len(position.columns), index)
            self.slots[card] = Slot(pocket.x, pocket.y, pocket.h, spot, face_up=True)

    def spread_for(self, at: Point) -> Spread | None:
        """What to open up for a pointer here, if its column is too tall to read."""
        column = self.grid.column_at(at[0])
        if column is None or not self.columns[column].crowded:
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
        """The strip that the card's index lies in the middle of."""
        rect = self.rect(card)
        if not self.is_covered(card):
            rect.h = min(rect.h, self.grid.deck.band)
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
        cards = self.position.reserve[::-1] + (
            () if column is None else self.position.columns[column]
        )
        return next((card for card in cards if self.rect(card).collidepoint(at)), None)
