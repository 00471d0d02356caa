"""Why a move that lost would have been right later."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.coach.choices import Step, again, replayed, steps_of
from game.coach.tables import Searcher, Stop
from game.rules import Card, Move, Position

_MOST_A_SEARCH = 1_000
_EFFORT = 20_000


class Why(Enum):
    """What goes wrong if the move comes before `Order.first`. `card` is `Order.card`."""

    STOCK_MISSES = auto()  # it takes `card` away before a stock card has landed on it
    STOCK_HITS = auto()  # it puts `card` where a stock card will land on it
    STOCK_COVERS = auto()  # the stock covers `card`, the home of the other
    STOCK_RIDES = auto()  # the stock lands on the other's pile, and moves with it
    TAKES_GAP = auto()  # it takes the empty column
    CARRIES_OFF = auto()  # it takes the other along in its pile
    BURIES_HOME = auto()  # it brings `card`, the other's home, into the other's column
    LOADS = auto()  # it lands on the other's pile, and moves with it
    OTHER = auto()


@dataclass(frozen=True, slots=True)
class Order:
    """After `line`, which ends with `first`, the card that lost could move and still win.

    `hidden` holds the card of `first`, and `card`, if they were face down.
    """

    line: tuple[Move, ...]
    why: Why
    card: Card | None
    hidden: tuple[Card, ...]

    @property
    def first(self) -> Move:
        return self.line[-1]


def right_order(
    position: Position, losing: Move, win: Sequence[Move], stop: Stop = None
) -> Order | None:
    """Follows the win until the losing move is safe, then drops the moves not needed for that."""
    searcher = Searcher(_MOST_A_SEARCH, stop)
    late: Step = (losing, not position.columns[losing.column])

    def is_safe_after(steps: list[Step]) -> bool:
        outcome = searcher.spent < _EFFORT and replayed(position, [*steps, late])
        return bool(outcome and searcher.wins_from(outcome[1]))

    steps = steps_of(position, win)
    for length in range(1, len(steps)):
        if is_safe_after(steps[:length]):
            break
        if steps[length - 1][0].card == losing.card:
            return None
    else:
        return None
    *before, key = steps[:length]
    for index in reversed(range(len(before))):
        fewer = before[:index] + before[index + 1 :]
        if is_safe_after([*fewer, key]):
            before = fewer
    outcome = replayed(position, before)
    assert outcome, "only steps that replay are kept"
    line, fork = outcome
    first = again(fork, *key)
    assert first, "it is the next of those steps"
    early = again(fork, *late)
    why, card = _clash(fork, early, first) if early else (Why.OTHER, None)
    if why is Why.OTHER and losing.card and first.card in position.pile(losing.card):
        why = Why.CARRIES_OFF
    hidden = tuple(each for each in (first.card, card) if each and not position.is_face_up(each))
    return Order((*line, first), why, card, hidden)


def _clash(position: Position, early: Move, first: Move) -> tuple[Why, Card | None]:
    stock = len(position.stock)
    if first.card is None:
        assert early.card, "the stock is dealt only once"
        place, foot = position.locate(early.card), position.pile(early.card)[-1]
        if place and place[0] < stock:
            return Why.STOCK_MISSES, foot
        return (Why.STOCK_HITS, foot) if early.column < stock else (Why.OTHER, None)
    place, home = position.locate(first.card), position.columns[first.column][-1:]
    if early.card is None:
        if first.column < stock:
            return (Why.STOCK_COVERS, home[0]) if home else (Why.TAKES_GAP, None)
        return Why.STOCK_RIDES if place and place[0] < stock else Why.OTHER, None
    pile = position.pile(early.card)
    if not home and not position.columns[early.column]:
        return Why.TAKES_GAP, None
    if first.card in pile:
        return Why.CARRIES_OFF, None
    if place and place[0] == early.column:
        return (Why.BURIES_HOME, home[0]) if home and home[0] in pile else (Why.LOADS, None)
    return Why.OTHER, None
