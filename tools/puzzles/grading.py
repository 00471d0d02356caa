"""How hard a puzzle is for a person, and whether two are the same in all but their cards."""

from bisect import bisect
from itertools import permutations

from game.modes.journey.puzzle import options
from game.rules import Card, Position
from game.rules.cards import SUITS
from tools.puzzles.finding import Find, Sight

# The effort at which grades 2 to 5 begin.
_STEPS = (2.0, 3.25, 4.5, 5.75)
# By grade, the most cards that may lie out of place.
_MOST_LOOSE = {1: 9, 2: 14, 3: 20, 4: 26, 5: 32}


def effort(find: Find) -> float:
    """The hardest loss to see counts in full, and each further one a little."""
    *others, hardest = sorted(map(_to_see, find.sights))
    return (
        hardest
        + sum(0.4 + each / 4 for each in others)
        + 0.5 * (find.lure > 0)
        + 0.5 * (len(options(find.position)) - 3)
        + len(loose(find.position)) / 8
    )


def grade(find: Find) -> int | None:
    """None if the table is too cluttered for the little that it asks."""
    position = find.position
    found = 1 + bisect(_STEPS, effort(find))
    if any(position.hidden) or position.stock:
        found = max(found, 2)
    if any(sight.moves_away for sight in find.sights):
        found = max(found, 4)
    return found if len(loose(position)) <= _MOST_LOOSE[found] else None


def _to_see(sight: Sight) -> float:
    return 0.75 * (sight.knot - 3) + 1.25 * sight.moves_away + sight.has_hidden + sight.needs_gap


def loose(position: Position) -> list[Card]:
    """The cards that have still to move."""
    on_the_table = [
        card
        for column, cards in enumerate(position.columns)
        for row, card in enumerate(cards)
        if not position.is_joined(column, row) and (row or card.home)
    ]
    return [*on_the_table, *position.stock]


def shape(position: Position) -> object:
    """What is left when the suits, the order of the columns and the runs' lengths are forgotten."""
    heads = {*loose(position), *(cards[0] for cards in position.columns if cards)}

    def place_in_suit(card: Card) -> int:
        return sum(other.suit == card.suit and other.rank > card.rank for other in heads)

    columns = [
        [(SUITS.index(card.suit), place_in_suit(card)) for card in cards if card in heads]
        for cards in position.columns
    ]
    return min(
        tuple(sorted(tuple((order[suit], place) for suit, place in runs) for runs in columns))
        for order in permutations(range(len(SUITS)))
    )
