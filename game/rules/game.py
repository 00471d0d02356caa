"""A game: a deal, its moves, and a cursor that undo and redo move along them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from game.rules.deals import deal
from game.rules.position import IllegalMoveError, Move, Position
from game.rules.variants import Variant

MAX_MOVES = 10_000


@dataclass(frozen=True, slots=True)
class Game:
    """Make one with `Game.start`. `positions[n]` is the table after n moves."""

    variant: Variant
    number: int
    moves: tuple[Move, ...]
    cursor: int
    positions: tuple[Position, ...] = field(compare=False, repr=False)

    @classmethod
    def start(cls, variant: Variant, number: int, moves: Iterable[Move] = ()) -> Self:
        return cls(variant, number, (), 0, (deal(variant, number),)).play(*moves)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> tuple[Move, ...]:
        """The moves up to the cursor."""
        return self.moves[: self.cursor]

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, *moves: Move) -> Self:
        """Make moves from the cursor, dropping whatever could have been redone."""
        cursor = self.cursor + len(moves)
        if cursor > MAX_MOVES:
            raise IllegalMoveError(f"a game holds at most {MAX_MOVES:,} moves")
        positions = list(self.positions[: self.cursor + 1])
        for move in moves:
            positions.append(positions[-1].play(move))
        return replace(self, moves=self.played + moves, cursor=cursor, positions=tuple(positions))

    def at(self, cursor: int) -> Self:
        return replace(self, cursor=max(0, min(cursor, len(self.moves))))

    def undo(self) -> Self:
        return self.at(self.cursor - 1)

    def redo(self) -> Self:
        return self.at(self.cursor + 1)
