"""A game: a start, its moves, and a cursor that undo and redo move along them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from game.rules.deals import deal
from game.rules.position import Move, Position
from game.rules.refusals import MAX_MOVES, IllegalMoveError, Obstacle, Refusal
from game.rules.variants import Variant

__all__ = ["MAX_MOVES", "Game"]


@dataclass(frozen=True, slots=True)
class Game:
    """A start and its moves. Make one with `Game.start` or `Game.set_out`.

    It starts from a deal's `number` or from a `set_table`; the other is None.
    `positions[n]` is the position after n moves.
    """

    variant: Variant
    number: int | None
    moves: tuple[Move, ...]
    cursor: int
    positions: tuple[Position, ...] = field(compare=False, repr=False)
    set_table: Position | None = field(default=None, repr=False)

    @classmethod
    def start(cls, variant: Variant, number: int, moves: Iterable[Move] = ()) -> Self:
        return cls(variant, number, (), 0, (deal(variant, number),)).play(*moves)

    @classmethod
    def set_out(cls, position: Position, moves: Iterable[Move] = ()) -> Self:
        return cls(position.variant, None, (), 0, (position,), position).play(*moves)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def played(self) -> tuple[Move, ...]:
        """The moves up to the cursor."""
        return self.moves[: self.cursor]

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.moves)

    def play(self, *moves: Move) -> Self:
        """Make moves from the cursor, dropping whatever could have been redone."""
        cursor = self.cursor + len(moves)
        if cursor > MAX_MOVES:
            raise IllegalMoveError(Refusal(Obstacle.GAME_FULL))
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
