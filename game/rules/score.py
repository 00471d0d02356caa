"""The score: a function of the start and the moves that stand. Its values never change."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, Self

from game.rules.cards import Card
from game.rules.game import Game
from game.rules.position import Move, Position


class AwardKind(StrEnum):
    HOME = "home"
    TURN = "turn"
    COLUMN = "column"
    SUIT = "suit"


POINTS = {AwardKind.HOME: 20, AwardKind.TURN: 50, AwardKind.COLUMN: 100, AwardKind.SUIT: 250}
# By the length of the chain; a longer one stays at the last.
MULTIPLIERS = (1, 2, 4, 8, 16)


def chain_multiplier(chain: int) -> int:
    return MULTIPLIERS[min(max(chain, 1), len(MULTIPLIERS)) - 1]


class Award(NamedTuple):
    """Where points were earned, after the move. They are already multiplied.

    `card` came home, turned up or is the King of the finished suit; an emptied column has none.
    """

    kind: AwardKind
    card: Card | None
    column: int
    points: int


class Scoring(NamedTuple):
    """What one move earned. `chain` is 0 if nothing, 1 on its own, and 2 or more if it chains."""

    points: int = 0
    chain: int = 0
    multiplier: int = 1
    awards: tuple[Award, ...] = ()


class _Feat(NamedTuple):
    kind: AwardKind
    card: Card | None
    column: int


class Tally(NamedTuple):
    """The score so far, and all that it takes to score one more move."""

    position: Position
    previous: Position | None
    # The homes and suits that are paid for, and likewise the columns.
    paid: frozenset[tuple[AwardKind, Card | None]]
    emptied: frozenset[int]
    last: Scoring
    score: int = 0
    longest_chain: int = 0

    @classmethod
    def start(cls, position: Position) -> Self:
        """The tally before the first move. What is already done then earns nothing."""
        paid: set[tuple[AwardKind, Card | None]] = set()
        for column, cards in enumerate(position.columns):
            rows = (row for row in range(len(cards)) if position.is_joined(column, row))
            paid.update((AwardKind.HOME, cards[row]) for row in rows)
            if position.is_finished_column(column):
                paid.add((AwardKind.SUIT, cards[0]))
        gaps = (column for column, cards in enumerate(position.columns) if not cards)
        return cls(position, None, frozenset(paid), frozenset(gaps), Scoring())

    def after(self, move: Move, result: Position | None = None) -> "Tally":
        """The tally after a move. Pass `result`, the position it leads to, if you have it."""
        before, result = self.position, result or self.position.play(move)
        fresh = filter(self._is_new, _feats(before, result))
        feats = sorted(fresh, key=lambda feat: POINTS[feat.kind])
        emptied = self.emptied | {feat.column for feat in feats if feat.kind is AwardKind.COLUMN}
        if move.card and before.is_shift(move):
            # The column has only changed places, so it takes its unpaid reward along.
            emptied = emptied - {move.column} if emptied != self.emptied else emptied
            feats = []
        if not feats:
            return Tally(result, before, self.paid, emptied, Scoring(), *self._totals(Scoring()))
        chain = max(self.last.chain, 1) + 1 if self._has_just_opened(move) else 1
        multiplier = chain_multiplier(chain)
        awards = tuple(Award(*feat, POINTS[feat.kind] * multiplier) for feat in feats)
        scoring = Scoring(sum(award.points for award in awards), chain, multiplier, awards)
        paid = self.paid | {(feat.kind, feat.card) for feat in feats}
        return Tally(result, before, paid, emptied, scoring, *self._totals(scoring))

    def _totals(self, scoring: Scoring) -> tuple[int, int]:
        return self.score + scoring.points, max(self.longest_chain, scoring.chain)

    def _is_new(self, feat: _Feat) -> bool:
        if feat.kind is AwardKind.COLUMN:
            return feat.column not in self.emptied
        return (feat.kind, feat.card) not in self.paid

    def _has_just_opened(self, move: Move) -> bool:
        """Whether the card had no such place to go, in any column, before the last move."""
        if move.card is None or self.previous is None:
            return False
        foot = self.position.columns[move.column][-1:]
        return not any(
            cards[-1:] == foot and self.previous.why_not(Move(move.card, column)) is None
            for column, cards in enumerate(self.previous.columns)
        )


def _feats(before: Position, after: Position) -> Iterator[_Feat]:
    for column, (old, new) in enumerate(zip(before.columns, after.columns, strict=True)):
        if len(old) == len(new):
            continue
        if after.is_joined(column, len(old)):
            yield _Feat(AwardKind.HOME, new[len(old)], column)
        if after.hidden[column] < before.hidden[column]:
            yield _Feat(AwardKind.TURN, new[-1], column)
        if not new:
            yield _Feat(AwardKind.COLUMN, None, column)
        if after.is_finished_column(column):
            yield _Feat(AwardKind.SUIT, new[0], column)


def tallies(game: Game) -> list[Tally]:
    """A tally for the start, and one for each move up to the cursor."""
    found = [Tally.start(game.positions[0])]
    for move, result in zip(game.played, game.positions[1:], strict=False):
        found.append(found[-1].after(move, result))
    return found


def scorings(game: Game) -> list[Scoring]:
    """What each move up to the cursor earned."""
    return [tally.last for tally in tallies(game)[1:]]


def score(game: Game) -> int:
    return tallies(game)[-1].score
