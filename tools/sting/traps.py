"""The search for an open table on which careless play ties knots, and loses in no other way."""

from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules import Position, Variant
from game.rules.cards import KING, lowest_rank, pack_down_to
from game.solver.table import CARDS, CODES, EDGE, EDGE_BYTE, RANK_BITS
from tools.sting.playouts import is_locked, open_losses, unpack

MOST_CHANGES = 2_500
# A change is played this often at most, and dropped as soon as it falls behind.
PLAYOUTS_A_CHANGE = 8
FRESH_PLAYOUTS = 24
MOST_OTHER_LOSSES = 0.15
# What a loss with no visible knot costs a table, and what a playout that found no win does.
OTHER_LOSS, NO_WIN = 2.0, 4.0


class Recipe(NamedTuple):
    """What to search for. `worth` is what a knot counts for, by its number of cards.

    A knot counts for `tempting` more if the move that ties it is the next link of a chain.
    """

    merit: float
    worth: dict[int, float]
    tempting: float
    fewest_knots: float = 1.7


class _Trial:
    """A table and the playouts made of it so far."""

    def __init__(self, table: bytes, variant: Variant, recipe: Recipe, rng: Random) -> None:
        self.table, self._variant, self._recipe, self._rng = table, variant, recipe, rng
        self.merits: list[float] = []
        self._knots_tied = self._other_losses = 0
        # A card nearly always ties the same knot, so each is looked for once.
        self._knots: dict[int, frozenset[int]] = {}

    @property
    def merit(self) -> float:
        return fmean(self.merits)

    def changed_to(self, table: bytes) -> "_Trial":
        """A trial of a like table. It keeps the knots whose cards have not been touched."""
        trial = _Trial(table, self._variant, self._recipe, self._rng)
        moved = {new for old, new in zip(self.table, table, strict=True) if old != new}
        trial._knots = {
            card: knot for card, knot in self._knots.items() if moved.isdisjoint({card, *knot})
        }
        return trial

    def play(self) -> None:
        losses = open_losses(self.table, self._knots, self._rng)
        if losses is None:
            self.merits.append(-NO_WIN)
            self._other_losses += 1
            return
        merit = 0.0
        for card, loss in {loss.card: loss for loss in reversed(losses)}.items():
            if card not in self._knots:
                knot = loss.unpacked(self._variant).knot()
                self._knots[card] = frozenset(map(CODES.__getitem__, knot))
            if size := len(self._knots[card]):
                merit += self._recipe.worth.get(size, 0) * (1 + self._recipe.tempting * loss.chains)
                self._knots_tied += 1
            else:
                merit -= OTHER_LOSS
                self._other_losses += 1
        self.merits.append(merit)

    def keeps_up_with(self, rival: "_Trial") -> bool:
        for played in range(1, PLAYOUTS_A_CHANGE + 1):
            self.play()
            if self.merit < rival.merit - 0.9 * (1 / played - 1 / PLAYOUTS_A_CHANGE):
                return False
        return True

    def is_good(self) -> bool:
        """Whether fresh playouts, with the knots looked for anew, bear the recipe out."""
        self.merits, self._knots_tied, self._other_losses = [], 0, 0
        for played in range(FRESH_PLAYOUTS):
            if played % 6 == 0:
                self._knots.clear()
            self.play()
        return (
            self.merit >= self._recipe.merit * 0.9
            and self._knots_tied >= self._recipe.fewest_knots * FRESH_PLAYOUTS
            and self._other_losses <= MOST_OTHER_LOSSES * FRESH_PLAYOUTS
        )


def trapped_table(size: int, variant: Variant, recipe: Recipe, rng: Random) -> Position | None:
    """Changes a shuffle a little at a time, and keeps each change that is no worse."""
    best = _Trial(_shuffled(size, variant.columns, rng), variant, recipe, rng)
    best.play()
    for _ in range(MOST_CHANGES):
        table = _changed(best.table, rng)
        if _joins(table) > 1 or is_locked(table):
            continue
        if (trial := best.changed_to(table)).keeps_up_with(best):
            best = trial
        if len(best.merits) < FRESH_PLAYOUTS:
            best.play()
            if best.merit >= recipe.merit and best.is_good():
                return unpack(best.table, variant)
    return None


def _shuffled(size: int, columns: int, rng: Random) -> bytes:
    cards = [CODES[card] for card in pack_down_to(lowest_rank(size))]
    while True:
        rng.shuffle(cards)
        table = EDGE_BYTE.join(bytes(cards[column::columns]) for column in range(columns))
        if _joins(table) <= 1 and not is_locked(table):
            return table


def _joins(table: bytes) -> int:
    """How many cards start on their homes, where they would make no move."""
    return sum(upper == lower + 1 for upper, lower in pairwise(table))


def _changed(table: bytes, rng: Random) -> bytes:
    """Two cards swapped, or the makings of a ring laid out, which chance alone seldom finds."""
    cards = [card for card in table if card != EDGE]
    first, second = rng.sample(cards, 2)
    if rng.random() < 0.5 or first & RANK_BITS >= KING - 1:
        return _swapped(table, first, second)
    # The home of `first` will ride on a card that lands on `first`...
    carrier = first - rng.choice((1, 1, 2, 3))
    table = _laid_on(table, first + 1, carrier)
    # ...and can never leave, as `first` covers its home, or the home of the card that does.
    if rng.random() < 0.5:
        return _laid_on(table, first, first + 2)
    cover = table[table.find(first + 2) + 1 :][:1]
    return _laid_on(table, first, cover[0] + 1) if cover else table


def _laid_on(table: bytes, card: int, under: int) -> bytes:
    """The table with `card` swapped into the place that covers `under`, if there is one."""
    if under not in CARDS or under not in table:
        return table
    cover = table[table.find(under) + 1 :][:1]
    return table if cover in (b"", EDGE_BYTE) else _swapped(table, card, cover[0])


def _swapped(table: bytes, first: int, second: int) -> bytes:
    return table.translate(bytes.maketrans(bytes((first, second)), bytes((second, first))))
