"""What a move achieves that can be seen on the table."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.choices import blindfold
from game.rules import Card, Move, Position, View


class Gain(Enum):
    DEALS = auto()
    AIMS_STOCK = auto()
    SHIFTS = auto()
    WINS = auto()
    FINISHES_SUIT = auto()
    EMPTIES_COLUMN = auto()
    TURNS_CARD = auto()
    OPENS_HOME = auto()
    MAKES_RUN = auto()
    STARTS_SUIT = auto()
    UNCOVERS = auto()
    LEAVES_RESERVE = auto()


class Benefit(NamedTuple):
    """What a move achieves.

    `card` is the one uncovered or one of the suit, and is never face down.
    """

    gain: Gain
    card: Card | None = None
    column: int = 0
    length: int = 0


def effect_of(view: View, move: Move) -> Benefit:
    position, card = blindfold(view), move.card
    if card is None:
        return Benefit(Gain.DEALS)
    after, place = position.play(move), position.locate(card)
    if place and position.is_shift(move):
        aims = min(place[0], move.column) < view.stock
        return Benefit(Gain.AIMS_STOCK if aims else Gain.SHIFTS, column=place[0])
    if after.won:
        return Benefit(Gain.WINS)
    for column in (move.column, place[0] if place else move.column):
        if after.is_finished_column(column):
            return Benefit(Gain.FINISHES_SUIT, after.columns[column][0], column)
    uncovered = None
    if place:
        source, row = place
        if row == 0:
            return Benefit(Gain.EMPTIES_COLUMN, column=source)
        if row == position.hidden[source]:
            return Benefit(Gain.TURNS_CARD, column=source)
        uncovered = after.columns[source][-1]
        if uncovered.follower and not after.why_not(Move(uncovered.follower, source)):
            return Benefit(Gain.OPENS_HOME, uncovered, source)
    if cards := position.columns[move.column]:
        length = _run_length(after, move.column, len(cards))
        return Benefit(Gain.MAKES_RUN, card, move.column, length)
    if card.home is None:
        return Benefit(Gain.STARTS_SUIT, card, move.column)
    return Benefit(Gain.UNCOVERS, uncovered) if uncovered else Benefit(Gain.LEAVES_RESERVE, card)


def _run_length(position: Position, column: int, row: int) -> int:
    first = last = row
    while position.is_joined(column, first):
        first -= 1
    while position.is_joined(column, last + 1):
        last += 1
    return last - first + 1
