"""A position packed into bytes, which Python slices, searches and hashes at C speed.

A table is its seven columns, head first, with EDGE between them. The stock is kept beside it.
A card's home is its code plus one, and its follower is its code minus one.
"""

from game.rules import Card, Position
from game.rules.cards import ACE, KING, PACK, SUITS

RANK_BITS = 15
FACE_DOWN = 64
EDGE = 128
EDGE_BYTE = bytes([EDGE])
STOCK_COLUMNS = 3

# Source column, row and target column.
PileMove = tuple[int, int, int]

CODES = {card: SUITS.index(card.suit) * (RANK_BITS + 1) + card.rank for card in PACK}
CARDS: dict[int, Card] = {code: card for card, code in CODES.items()}
KINGS = bytes(code for code in CARDS if code & RANK_BITS == KING)
FACE_DOWN_CODES = bytes(code | FACE_DOWN for code in CARDS)
SINGLE = [bytes([code]) for code in range(256)]

_SUIT_RUNS = [bytes(range(king, king - KING, -1)) for king in KINGS]
_RUNS_FROM_A_KING = frozenset(run[:end] for run in _SUIT_RUNS for end in range(ACE, KING))
_RUNS_TO_AN_ACE = frozenset(run[start:] for run in _SUIT_RUNS for start in range(ACE, KING))
WON = EDGE_BYTE.join([b"", b"", b"", *sorted(_SUIT_RUNS)])

# What each card lies on once the game is won. A face-down King may already head its column.
_RESTS_ON = bytes(
    255 if code == EDGE else EDGE if code & RANK_BITS == KING else (code & ~FACE_DOWN) + 1 & 255
    for code in range(256)
)


def pack(position: Position) -> tuple[bytes, bytes]:
    """The table and the stock."""
    columns = (
        bytes(CODES[card] | FACE_DOWN * (row < hidden) for row, card in enumerate(cards))
        for cards, hidden in zip(position.columns, position.hidden, strict=True)
    )
    return EDGE_BYTE.join(columns), bytes(CODES[card] for card in position.stock)


def canonical(columns: list[bytes], stock: bytes) -> bytes:
    """One table for all orders of the columns that the stock will not land on."""
    if stock:
        return EDGE_BYTE.join(columns[:STOCK_COLUMNS] + sorted(columns[STOCK_COLUMNS:]))
    return EDGE_BYTE.join(sorted(columns))


def unplaced(table: bytes) -> int:
    """How many cards must still move: all but those on a face-up home and Kings at a head."""
    wanted = int.from_bytes(table.translate(_RESTS_ON))
    found = int.from_bytes(EDGE_BYTE + table[:-1])
    return len(PACK) - (wanted ^ found).to_bytes(len(table)).count(0)


def face_down_count(table: bytes) -> int:
    return len(table) - len(table.translate(None, FACE_DOWN_CODES))


def moved(columns: list[bytes], source: int, row: int, target: int) -> list[bytes]:
    """The columns after a pile has moved and the card under it has turned up."""
    after = columns.copy()
    cards = columns[source]
    after[target] += cards[row:]
    if row and cards[row - 1] & FACE_DOWN:
        after[source] = cards[: row - 1] + SINGLE[cards[row - 1] ^ FACE_DOWN]
    else:
        after[source] = cards[:row]
    return after


def dealt(columns: list[bytes], stock: bytes) -> list[bytes]:
    after = columns.copy()
    for column, card in enumerate(stock):
        after[column] += SINGLE[card]
    return after


def home_moves(table: bytes, columns: list[bytes]) -> list[PileMove]:
    """Source column, row and target column of every move onto a card."""
    moves = []
    for target, cards in enumerate(columns):
        if cards and (at := table.find(cards[-1] - 1)) >= 0:
            source = table.count(EDGE, 0, at)
            if source != target:
                moves.append((source, at - table.rfind(EDGE, 0, at) - 1, target))
    return moves


def safe_move(columns: list[bytes], onto_cards: list[PileMove]) -> PileMove | None:
    """A move that cannot spoil a win once the stock is dealt, so that no other need be tried.

    A move does harm only by burying a card under its own home. A run from a King at the head
    has no card left to move, and a run to an Ace has no home left to offer.
    """
    for move in onto_cards:
        source, row, target = move
        if columns[target] in _RUNS_FROM_A_KING or columns[source][row:] in _RUNS_TO_AN_ACE:
            return move
    return None


def distinct_gaps(columns: list[bytes], stock: bytes) -> list[int]:
    """The empty columns that differ in their effect: those the stock lands on, and one other."""
    gaps = [column for column in range(len(stock)) if not columns[column]]
    if b"" in columns[len(stock) :]:
        gaps.append(columns.index(b"", len(stock)))
    return gaps
