"""The four goals of a challenge, and how near a position is to each."""

from dataclasses import dataclass
from typing import ClassVar

from game.rules import Card, Position
from game.rules.cards import BY_NAME


@dataclass(frozen=True, slots=True)
class FreeCard:
    """The card lies on its home."""

    name: ClassVar[str] = "free"
    target: Card

    def moves_needed(self, position: Position, score: int) -> int:
        place = position.locate(self.target)
        if place and position.is_joined(*place):
            return 0
        home = self.target.home
        return 1 if any(cards and cards[-1] == home for cards in position.columns) else 2


@dataclass(frozen=True, slots=True)
class EmptyColumns:
    """That many columns are empty at once."""

    name: ClassVar[str] = "empty"
    target: int

    def moves_needed(self, position: Position, score: int) -> int:
        return max(0, self.target - position.columns.count(()))


@dataclass(frozen=True, slots=True)
class FinishSuit:
    """The suit is one run, alone in its column."""

    name: ClassVar[str] = "suit"
    target: str

    def moves_needed(self, position: Position, score: int) -> int:
        """One for each card of the suit that is out of place, and each other card lying on one."""
        suit = self.target
        needed = int(any(card.suit == suit for card in position.stock))
        needed += sum(card.suit == suit for card in position.reserve)
        for column, cards in enumerate(position.columns):
            for row, card in enumerate(cards):
                if card.suit != suit:
                    needed += row > 0 and cards[row - 1].suit == suit
                elif row or card.home:
                    needed += not position.is_joined(column, row)
        return needed


@dataclass(frozen=True, slots=True)
class ReachScore:
    """The score is at least that."""

    name: ClassVar[str] = "points"
    target: int

    def moves_needed(self, position: Position, score: int) -> int:
        return int(score < self.target)


# `moves_needed` is 0 exactly when the goal holds. It never overestimates, and one move lowers it
# by at most one, which is what keeps the search exact.
Goal = FreeCard | EmptyColumns | FinishSuit | ReachScore


def parse_goal(name: str, target: str) -> Goal:
    match name:
        case FreeCard.name:
            return FreeCard(BY_NAME[target])
        case EmptyColumns.name:
            return EmptyColumns(int(target))
        case FinishSuit.name:
            return FinishSuit(target)
        case ReachScore.name:
            return ReachScore(int(target))
    raise ValueError(f"there is no goal called {name!r}")
