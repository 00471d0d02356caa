"""A whole deal under way, as the text that its progress record keeps."""

from contextlib import suppress

from game.rules import Game
from game.rules.notation import parse_move
from game.rules.position import Line

# Stands for undone lines that were too many to keep.
_UNKNOWN = "?"


def write_moves(game: Game, undone: tuple[Line, ...] | None) -> str:
    """The moves that stand, and then each line that was undone, with "|" between them."""
    redo = (game.moves,) * game.can_redo
    lines = [" ".join(map(str, line)) for line in (game.played, *redo, *(undone or ()))]
    return "|".join(lines + [_UNKNOWN] * (undone is None))


def read_moves(start: Game, text: str) -> tuple[Game, tuple[Line, ...] | None]:
    """The reverse of `write_moves`. With damaged text, the deal starts again."""
    with suppress(ValueError):
        parts = text.split("|")
        played, *undone = (tuple(map(parse_move, p.split())) for p in parts if p != _UNKNOWN)
        for line in undone:
            start.play(*line)
        return start.play(*played), None if _UNKNOWN in parts else tuple(undone)
    return start, None
