"""What keeps each card from moving: the links of which knots are made."""

from collections.abc import Container, Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Card, Position
from game.rules.cards import KING, PACK

KINGS = tuple(card for card in PACK if card.rank == KING)
EVERY_CARD = frozenset(PACK)
_HOMES = {card: card.home for card in PACK}


class Tie(Enum):
    """Why a link's card cannot move until one of the cards that it waits for has."""

    COVERED = auto()  # that card lies on its home
    CARRIES = auto()  # its home is in its own pile, and only those cards can take it out
    BURIED = auto()  # its home is face down under that card
    UNSEEN = auto()  # its home is face down somewhere, and those cards lie on all that is
    FACE_DOWN = auto()  # it is itself face down under that card
    RESERVE = auto()  # that card is its home, and is still in the reserve
    NO_COLUMN = auto()  # it is a King, and waits for an empty column instead


class Link(NamedTuple):
    """`card` cannot move until one of `waits_for` has."""

    tie: Tie
    card: Card
    waits_for: tuple[Card, ...] = ()

    @property
    def home(self) -> Card | None:
        """The card's home, if the link tells where that lies."""
        tells = self.tie not in (Tie.UNSEEN, Tie.FACE_DOWN, Tie.NO_COLUMN)
        return _HOMES[self.card] if tells else None

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(filter(None, (self.card, self.home, *self.waits_for))))


Links = Mapping[Card, list[Link]]


def cards_of(links: Iterable[Link]) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(card for link in links for card in link.cards))


def among(links: Iterable[Link], known: frozenset[Card]) -> tuple[Link, ...]:
    """The links that name only `known` cards."""
    return tuple(link for link in links if known.issuperset(link.cards))


def links_in(position: Position, known: Container[Card]) -> dict[Card, list[Link]]:
    """Each card's links, as far as the places of the `known` cards prove them."""
    places = {
        card: (column, row)
        for column, cards in enumerate(position.columns)
        for row, card in enumerate(cards)
        if card in known
    }
    lids = _lids(position, known)
    found = {}
    for card in (*places, *position.reserve):
        links = _links_of(position, card, places, lids)
        if proven := [link for link in links if all(each in known for each in link.waits_for)]:
            found[card] = proven
    return found


def _lids(position: Position, known: Container[Card]) -> tuple[Card, ...]:
    """The cards that lie on face-down ones, provided that every unknown card is under them."""
    columns = list(zip(position.columns, position.hidden, strict=True))
    if position.stock or any(card not in known for cards, down in columns for card in cards[down:]):
        return ()
    return tuple(cards[down] for cards, down in columns if down)


def _links_of(
    position: Position, card: Card, places: Mapping[Card, tuple[int, int]], lids: tuple[Card, ...]
) -> Iterator[Link]:
    column, row = places.get(card, (None, 0))
    home = _HOMES[card]
    if column is not None:
        if row > position.hidden[column] and position.columns[column][row - 1] == home:
            return
        for cover in position.columns[column][row + 1 : position.hidden[column] + 1]:
            yield Link(Tie.FACE_DOWN, card, (cover,))
    if home is None:
        return
    if home in position.reserve:
        yield Link(Tie.RESERVE, card, (home,))
    elif home in places:
        there, home_row = places[home]
        cards, down = position.columns[there], position.hidden[there]
        if home_row < down:
            yield from (Link(Tie.BURIED, card, (each,)) for each in cards[home_row + 1 : down + 1])
        elif home_row + 1 < len(cards):
            yield Link(Tie.COVERED, card, (cards[home_row + 1],))
        if there == column and down <= row < home_row:
            yield Link(Tie.CARRIES, card, loose_cards(position, there, row, home_row))
    elif lids:
        yield Link(Tie.UNSEEN, card, lids)


def loose_cards(position: Position, column: int, row: int, last: int) -> tuple[Card, ...]:
    """The cards that could lift row `last` out of the pile of `row`, that row's own first."""
    rows = (each for each in range(last, row, -1) if not position.is_joined(column, each))
    return tuple(position.columns[column][each] for each in rows)


def never_move(position: Position, links: Links, known: Container[Card]) -> Links:
    """The cards that can never move: for want of each other, or of an empty column."""
    if all(position.columns):
        kings = {king: [Link(Tie.NO_COLUMN, king)] for king in KINGS if king in known}
        held = stuck({**links, **kings})
        if blockers_in(position, held):
            return held
    return {} if position.variant.any_card_fills_gap else stuck(links)


def blockers_in(position: Position, held: Container[Card]) -> tuple[Card, ...]:
    """A held card that keeps each column filled, or nothing if some column has none."""
    blockers = []
    for column, down in zip(position.columns, position.hidden, strict=True):
        # No card can be carried off a face-down one, so any of these would stay.
        blocker = next((card for card in column[down::-1] if card in held), None)
        if blocker is None:
            return ()
        blockers.append(blocker)
    return tuple(blockers)


def stuck(links: Links) -> Links:
    """The cards that can never move, because all that they wait for are among them."""
    while True:
        still = {
            card: holding
            for card, own in links.items()
            if (holding := [link for link in own if all(each in links for each in link.waits_for)])
        }
        if len(still) == len(links):
            return still
        links = still


def plainest(held: Links) -> dict[Card, Link]:
    """One link for each card: that which leads to a King soonest, or else the shortest."""
    chosen: dict[Card, Link] = {}
    while ready := {
        card: link
        for card, own in held.items()
        for link in reversed(own)
        if card not in chosen and all(each in chosen for each in link.waits_for)
    }:
        chosen |= ready
    return {card: min(own, key=lambda link: len(link.cards)) for card, own in held.items()} | chosen


def proof_of(chosen: Mapping[Card, Link], cards: Iterable[Card]) -> tuple[Link, ...]:
    """The links of these cards and of all that they wait for, each chain to its end in turn."""
    proof: dict[Card, Link] = {}
    waiting = list(cards)[::-1]
    while waiting:
        if (card := waiting.pop()) not in proof:
            proof[card] = chosen[card]
            waiting += reversed(chosen[card].waits_for)
    return tuple(proof.values())


def smallest_ring(links: Links, most: int) -> tuple[Link, ...]:
    """Links that explain every card that they wait for, in the fewest cards, and at most `most`."""
    best: tuple[Link, ...] = ()
    allowed, size = dict(stuck(links)), (most + 1, 0)

    def grow(ring: tuple[Link, ...], named: frozenset[Card], needed: list[Card]) -> None:
        nonlocal best, size
        if (len(named), len(ring)) >= size:
            return
        explained = {link.card for link in ring}
        needed = [card for card in needed if card not in explained]
        if not needed:
            best, size = ring, (len(named), len(ring))
        elif all(card in allowed for card in needed):
            for link in allowed[needed[0]]:
                grow((*ring, link), named.union(link.cards), [*link.waits_for, *needed])

    for start in list(allowed):
        grow((), frozenset(), [start])
        # Every ring with this card in it has now been seen.
        del allowed[start]
    return best
