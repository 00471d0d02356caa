"""Random short-pack tables to look for challenges on."""

from random import Random
from typing import NamedTuple

from game.rules import Card, Position, Variant
from game.rules.cards import KING, SUITS


class Layout(NamedTuple):
    """`joined` is the chance, by suit, that a card already lies on its home."""

    variant: Variant
    lowest_rank: int
    joined: tuple[float, ...]
    face_down: int
    has_stock: bool


def scatter(rng: Random, layout: Layout) -> Position:
    """Cuts each suit into runs, and deals each run to one of the shorter columns."""
    variant = layout.variant
    runs: list[list[Card]] = []
    for suit, joined in zip(rng.sample(SUITS, len(SUITS)), layout.joined, strict=True):
        for rank in range(KING, layout.lowest_rank - 1, -1):
            if rank == KING or rng.random() >= joined:
                runs.append([])
            runs[-1].append(Card(rank, suit))
    rng.shuffle(runs)

    def take(count: int) -> list[Card]:
        cards = []
        for _ in range(count):
            run = min(runs, key=len)
            cards.append(run.pop())
            if not run:
                runs.remove(run)
        return cards

    left_over = tuple(take(variant.left_over if layout.has_stock or variant.has_reserve else 0))
    hidden = [layout.face_down * bool(covered) for covered in variant.hidden]
    columns = [take(count) for count in hidden]
    for column, run in zip(columns, runs, strict=False):
        column += run
    for run in runs[len(columns) :]:
        min(rng.sample(columns, 3), key=len).extend(run)
    # With too few runs to go round, a column's last card is left uncovered.
    hidden = [
        min(count, max(0, len(cards) - 1)) for count, cards in zip(hidden, columns, strict=True)
    ]
    stock, reserve = ((), left_over) if variant.has_reserve else (left_over, ())
    return Position(variant, tuple(map(tuple, columns)), tuple(hidden), stock, reserve)
