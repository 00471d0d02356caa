"""Knots: the few cards that wait on each other for ever. Finding one needs no search."""

from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from game.coach.choices import blindfold
from game.coach.links import (
    KINGS,
    Link,
    Tie,
    among,
    blockers_in,
    cards_of,
    links_in,
    never_move,
    plainest,
    proof_of,
    smallest_ring,
)
from game.rules import Card, Move, Position, View

# As many cards as can be taken in at a glance.
SMALL_KNOT = 6


class Knot(NamedTuple):
    """A ring of at most six cards, or a King that can never get an empty column.

    A ring is its `links`, in the order in which to read them. A King's knot starts with the King's
    link, and goes on with those of the `blockers`: the card that can never leave each column.
    Where any card may take an empty column, a ring has blockers too. `proof` has every link that
    holds the blockers. `took_column` is the card that tied it by taking the last empty column.
    """

    links: tuple[Link, ...]
    blockers: tuple[Card, ...] = ()
    proof: tuple[Link, ...] = ()
    took_column: Card | None = None

    @property
    def king(self) -> Card | None:
        """The King that lacks a column, or None for a ring."""
        return self.links[0].card if self.links[0].tie is Tie.NO_COLUMN else None

    @property
    def cards(self) -> tuple[Card, ...]:
        if self.king:
            return tuple(dict.fromkeys((self.king, *self.blockers)))
        return cards_of(self.links)

    def veiled(self, known: frozenset[Card]) -> "Knot | None":
        """As much of it as names only `known` cards."""
        if not known.issuperset((*self.cards, *self.blockers)):
            return None
        return self._replace(links=among(self.links, known), proof=among(self.proof, known))


def knot_tied_by(view: View, move: Move) -> Knot | None:
    """The visible knot that this legal move ties: one that the view's face-up cards prove."""
    before, known = blindfold(view), face_up(view)
    knot = knot_after(before, move, known)
    return None if knot is None or find_knot(before, known) else knot


def visible_knot(view: View) -> Knot | None:
    """The knot that the face-up cards prove to be on the table."""
    return find_knot(blindfold(view), face_up(view))


def face_up(view: View) -> frozenset[Card]:
    return frozenset(view.reserve).union(*view.columns)


def knot_after(before: Position, move: Move, known: Container[Card]) -> Knot | None:
    """The knot on the table after a move, told from the link that the move made."""
    after = before.play(move)
    knot = find_knot(after, known)
    if knot is None:
        return None
    if knot.blockers and not before.columns[move.column]:
        knot = knot._replace(took_column=move.card)
    if knot.king:
        return knot
    old = links_in(before, known)
    new = (n for n, link in enumerate(knot.links) if link not in old.get(link.card, ()))
    # A card of the stock is new with all its links, so the one to start at is that of its victim.
    first = min(new, key=lambda n: knot.links[n].card in before.stock, default=0)
    return knot._replace(links=knot.links[first:] + knot.links[:first])


def find_knot(position: Position, known: Container[Card]) -> Knot | None:
    """The smallest knot that the places of the `known` cards prove. None proves nothing."""
    any_card_fills_gap = position.variant.any_card_fills_gap
    if any_card_fills_gap and not all(position.columns):
        return None
    links = links_in(position, known)
    if not (held := never_move(position, links, known)):
        return None
    ring = smallest_ring(links, SMALL_KNOT)
    if ring and not any_card_fills_gap:
        return Knot(ring)
    blockers = blockers_in(position, held)
    heads = [cards[0] for cards in position.columns if cards]
    kings = [king for king in KINGS if king in held and king not in (*heads, *position.stock)]
    if not blockers:
        return None
    chosen = plainest(held)
    proof = tuple(link for link in proof_of(chosen, blockers) if link.waits_for)
    if not kings:
        return Knot(ring, blockers, proof) if ring else None
    awaited = Counter(link.card for card in blockers for link in proof_of(chosen, [card]))
    king = max(kings, key=lambda king: (position.is_face_up(king), awaited[king]))
    own = (chosen[card] for card in blockers if card not in KINGS)
    return Knot((chosen[king], *own), blockers, proof)
