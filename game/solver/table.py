"""A position packed into bytes, which Python slices, searches and hashes at C speed.

A table is its columns, head first, with EDGE between them. A card's home is its code plus one,
and its follower is its code minus one.
"""

from typing import NamedTuple

from game.rules import Card, Move, Position
from game.rules.cards import KING, PACK, SUITS
from game.rules.variants import MOST_COLUMNS

RANK_BITS = 15
FACE_DOWN = 64
EDGE = 128
EDGE_BYTE = bytes([EDGE])

CODES = {card: SUITS.index(card.suit) * (RANK_BITS + 1) + card.rank for card in PACK}
CARDS: dict[int, Card] = {code: card for card, code in CODES.items()}
KINGS = bytes(code for code in CARDS if code & RANK_BITS == KING)
SINGLE = [bytes([code]) for code in range(256)]

# A move by what it does: a card, and HOME or the empty column that it goes to.
Play = tuple[int, int]
HOME = -1
DEAL: Play = (0, 0)

_TURNED_DOWN = bytes(code | FACE_DOWN for code in range(256))
# What each card lies on once the game is won. A face-down King may already head its column.
_RESTS_ON = bytes(
    255 if code == EDGE else EDGE if code & RANK_BITS == KING else (code & ~FACE_DOWN) + 1 & 255
    for code in range(256)
)


class Packed(NamedTuple):
    """All that the solver knows of a position and of its variant."""

    table: bytes
    stock: bytes
    reserve: bytes
    any_card_fills_gap: bool


def pack(position: Position) -> Packed:
    code = CODES.__getitem__
    columns = []
    for cards, hidden in zip(position.columns, position.hidden, strict=True):
        codes = bytes(map(code, cards))
        columns.append(codes[:hidden].translate(_TURNED_DOWN) + codes[hidden:] if hidden else codes)
    return Packed(
        EDGE_BYTE.join(columns),
        bytes(map(code, position.stock)),
        bytes(map(code, position.reserve)),
        position.variant.any_card_fills_gap,
    )


def is_well_formed(position: Position) -> bool:
    """Whether play or a set table could give this position. A program can make others."""
    cards = sum(position.columns, position.stock + position.reserve)
    return (
        len(cards) == len(whole := position.pack)
        and set(cards) == set(whole)
        and len(position.stock) <= len(position.columns) == len(position.hidden) <= MOST_COLUMNS
        and all(
            0 <= hidden < max(len(column), 1)
            for column, hidden in zip(position.columns, position.hidden, strict=True)
        )
    )


def as_play(position: Position, move: Move) -> Play:
    if move.card is None:
        return DEAL
    return CODES[move.card], HOME if position.columns[move.column] else move.column


def unplaced(table: bytes) -> int:
    """How many cards of the columns must move: all but those at home and Kings at a head."""
    wanted = int.from_bytes(table.translate(_RESTS_ON))
    found = int.from_bytes(EDGE_BYTE + table[:-1])
    return len(table) - table.count(EDGE) - (wanted ^ found).to_bytes(len(table)).count(0)
