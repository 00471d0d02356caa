"""What each card waits for before it can go to its home."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.rules import Card, Position


class Tie(Enum):
    """How a link's `card` stands to its `other`."""

    NEEDS = auto()  # `other` is its home
    UNDER = auto()  # `other` covers it
    FACE_DOWN = auto()  # `other` covers it, so it cannot turn up
    CARRIES = auto()  # `other` is its home, and lies in its own pile
    RIDES = auto()  # it moves with `other`, which is further up the same pile
    NEEDS_GAP = auto()  # a King; `other`, if any, heads a column that would do
    RIVALS = auto()  # two Kings, for one empty column


class Link(NamedTuple):
    """An arrow from `card` to `other`. Only a King that needs a gap can be without an `other`."""

    kind: Tie
    card: Card
    other: Card | None


class Wait(NamedTuple):
    """`card` cannot move until one of `blockers` has. The links say why."""

    card: Card
    blockers: tuple[Card, ...]
    links: tuple[Link, ...]


Waits = Mapping[Card, list[Wait]]


def cards_of(links: Iterable[Link]) -> tuple[Card, ...]:
    return tuple(dict.fromkeys(card for link in links for card in (link.card, link.other) if card))


def waits_in(position: Position) -> dict[Card, list[Wait]]:
    return {card: list(waits_of(position, card)) for cards in position.columns for card in cards}


def waits_of(position: Position, card: Card) -> Iterator[Wait]:
    if (place := position.locate(card)) is None or position.is_joined(*place):
        return
    column, row = place
    cards = position.columns[column]
    if row < position.hidden[column]:
        yield Wait(card, (cards[row + 1],), (Link(Tie.FACE_DOWN, card, cards[row + 1]),))
    home = card.home
    if home is None or (place := position.locate(home)) is None:
        return
    home_column, home_row = place
    for cover in position.columns[home_column][home_row + 1 : home_row + 2]:
        yield Wait(card, (cover,), (Link(Tie.NEEDS, card, home), Link(Tie.UNDER, home, cover)))
    if home_column == column and home_row > row:
        between = range(home_row, row, -1)
        loose = tuple(cards[each] for each in between if not position.is_joined(column, each))
        rides = (Link(Tie.RIDES, home, each) for each in loose if each != home)
        yield Wait(card, loose, (Link(Tie.CARRIES, card, home), *rides))


def stuck(waits: Waits) -> Waits:
    """The cards that can never move, since all their blockers are among them."""
    while True:
        still = {
            card: holding
            for card, reasons in waits.items()
            if (holding := [wait for wait in reasons if all(b in waits for b in wait.blockers)])
        }
        if len(still) == len(waits):
            return still
        waits = still


def smallest_core(waits: Waits, starts: list[Card]) -> list[Wait]:
    """Waits that begin at one of `starts` and explain all their blockers, in the fewest cards."""
    best: list[Wait] = []
    fewest = 0

    def grow(core: list[Wait], named: frozenset[Card], needed: list[Card]) -> None:
        nonlocal best, fewest
        if best and len(named) >= fewest:
            return
        explained = {wait.card for wait in core}
        needed = [card for card in needed if card not in explained]
        if not needed:
            best, fewest = core, len(named)
        elif all(card in allowed for card in needed):
            for wait in allowed[needed[0]]:
                grow([*core, wait], named.union(cards_of(wait.links)), [*wait.blockers, *needed])

    allowed = dict(stuck(waits))
    for start in starts:
        grow([], frozenset(), [start])
        # Every core with this card in it has now been seen.
        allowed.pop(start, None)
    return best
