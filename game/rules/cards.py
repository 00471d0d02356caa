"""The cards, their names, and full and short packs."""

from collections.abc import Callable
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class Card(NamedTuple):
    rank: int
    suit: str

    @property
    def name(self) -> str:
        """The card as game text writes it: TS."""
        return RANKS[self.rank - 1] + self.suit

    @property
    def home(self) -> "Card | None":
        """The card this one goes on; a King has none."""
        return None if self.rank == KING else Card(self.rank + 1, self.suit)

    @property
    def follower(self) -> "Card | None":
        """The card that goes on this one; an Ace has none."""
        return None if self.rank == ACE else Card(self.rank - 1, self.suit)

    def goes_on(self, other: "Card") -> bool:
        return self.suit == other.suit and self.rank + 1 == other.rank

    def __str__(self) -> str:
        return self.name


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
BY_NAME = {card.name: card for card in PACK}
# The shortest pack runs from the King down to this rank.
SHORTEST_PACK_RANK = 9
_LOWEST_BY_SIZE = {
    len(SUITS) * (KING + 1 - rank): rank for rank in range(ACE, SHORTEST_PACK_RANK + 1)
}

Naming = Callable[[Card], str]


def pack_down_to(lowest: int) -> tuple[Card, ...]:
    """The cards of all four suits from the King down to this rank, in the order of PACK."""
    return tuple(card for card in PACK if card.rank >= lowest)


def lowest_rank(size: int) -> int:
    """The lowest rank in a pack of this many cards. A size that no pack has gives the Ace."""
    return _LOWEST_BY_SIZE.get(size, ACE)
