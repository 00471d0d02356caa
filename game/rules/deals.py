"""Numbered deals. A number's cards never change."""

from functools import lru_cache
from hashlib import sha256

from game.rules.cards import PACK, Card
from game.rules.position import Position
from game.rules.variants import Variant

MAX_DEAL = 2**32 - 1


@lru_cache(maxsize=8)
def shuffle(number: int) -> tuple[Card, ...]:
    if not 0 <= number <= MAX_DEAL:
        raise ValueError(f"a deal number is 0 to {MAX_DEAL}, not {number}")
    return tuple(sorted(PACK, key=lambda card: sha256(f"{number}:{card}".encode()).digest()))


def deal(variant: Variant, number: int) -> Position:
    cards = shuffle(number)
    dealt = variant.rows * variant.columns
    columns = tuple(cards[column : dealt : variant.columns] for column in range(variant.columns))
    stock, reserve = ((), cards[dealt:]) if variant.has_reserve else (cards[dealt:], ())
    return Position(variant, columns, variant.hidden, stock, reserve)
