"""Numbered deals. A number's cards never change."""

from hashlib import sha256

from game.rules.cards import PACK, Card
from game.rules.position import COLUMNS, Position
from game.rules.variants import Variant

MAX_DEAL = 2**32 - 1
DEALT_CARDS = 49
HIDDEN_ROWS = 3


def shuffle(number: int) -> tuple[Card, ...]:
    if not 0 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is 0 to {MAX_DEAL}, not {number}")
    return tuple(sorted(PACK, key=lambda card: sha256(f"{number}:{card}".encode()).digest()))


def deal(variant: Variant, number: int) -> Position:
    cards = shuffle(number)
    return Position(
        variant,
        tuple(cards[column:DEALT_CARDS:COLUMNS] for column in range(COLUMNS)),
        tuple(HIDDEN_ROWS * (column < variant.covered_columns) for column in range(COLUMNS)),
        cards[DEALT_CARDS:],
    )
