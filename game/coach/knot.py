"""Knots: the few cards that wait on each other for ever. Finding one needs no search."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, field, replace

from game.coach.choices import blindfold
from game.coach.links import Link, Links, Tie, cards_of, links_in, smallest_ring, stuck
from game.rules import Card, Move, Position, View
from game.rules.cards import KING

# As many cards as can be taken in at a glance.
SMALL_KNOT = 6


@dataclass(frozen=True, slots=True)
class Knot:
    """A ring of at most six cards, or a King that can never get an empty column.

    A ring is its `links`, in the order in which to read them. A King's knot starts with the King's
    link, and goes on with those of the `blockers`: the card that can never leave each column.
    `further` explains the cards that those wait for in turn. Where any card may take an empty
    column, a ring has blockers too. `took_column` is the card that took the last empty column.
    """

    links: tuple[Link, ...]
    blockers: tuple[Card, ...] = ()
    further: tuple[Link, ...] = field(default=(), repr=False)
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
    if knot.king:
        return replace(knot, took_column=None if before.columns[move.column] else move.card)
    old = links_in(before, known)
    new = (n for n, link in enumerate(knot.links) if link not in old.get(link.card, ()))
    first = next(new, 0)
    return replace(knot, links=knot.links[first:] + knot.links[:first])


def find_knot(position: Position, known: Container[Card]) -> Knot | None:
    """The smallest knot that the places of the `known` cards prove. None proves nothing."""
    links = links_in(position, known)
    # Where any card may take an empty column, a ring holds only if none can be emptied.
    if not position.variant.any_card_fills_gap and (ring := smallest_ring(links, SMALL_KNOT)):
        return Knot(ring)
    return _without_a_column(position, known, links)


def _without_a_column(position: Position, known: Container[Card], links: Links) -> Knot | None:
    if not all(position.columns):
        return None
    cards = [card for cards in (*position.columns, position.reserve) for card in cards]
    kings = [card for card in cards if card.rank == KING and card in known]
    held = stuck({**links, **{king: [Link(Tie.NO_COLUMN, king)] for king in kings}})
    blockers = []
    for column, down in zip(position.columns, position.hidden, strict=True):
        # No card can be carried off a face-down one, so any of these keeps its column filled.
        blocker = next((card for card in column[down::-1] if card in held), None)
        if blocker is None:
            return None
        blockers.append(blocker)
    chosen = _plainest(held)
    proof = _closure(chosen, blockers)
    heads = [column[0] for column in position.columns]
    if needy := [king for king in kings if king not in heads]:
        awaited = Counter(card for link in proof for card in link.waits_for)
        king = max(needy, key=awaited.__getitem__)
        own = (chosen[king], *(chosen[card] for card in blockers if card.rank != KING))
    elif not (own := smallest_ring(links, SMALL_KNOT)):
        return None
    return Knot(own, tuple(blockers), tuple(link for link in proof if link not in own))


def _plainest(links: Links) -> dict[Card, Link]:
    """One link for each card: that which leads to a King soonest, or else the shortest."""
    chosen: dict[Card, Link] = {}
    while ready := {
        card: link
        for card, own in links.items()
        for link in reversed(own)
        if card not in chosen and all(each in chosen for each in link.waits_for)
    }:
        chosen |= ready
    return {
        card: min(own, key=lambda link: len(link.cards)) for card, own in links.items()
    } | chosen


def _closure(chosen: dict[Card, Link], cards: list[Card]) -> list[Link]:
    """The links of these cards, and of all that they wait for."""
    needed = list(cards)
    for card in needed:
        needed += (each for each in chosen[card].waits_for if each not in needed)
    return [chosen[card] for card in needed]
