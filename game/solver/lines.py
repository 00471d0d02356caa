"""From the search's tables to moves that a player can follow, with no wasted ones."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import STOCK, Move, Position
from game.solver.table import (
    CARDS,
    EDGE,
    EDGE_BYTE,
    FACE_DOWN,
    PileMove,
    canonical,
    dealt,
    home_moves,
    moved,
    pack,
    unplaced,
)


class _Play(NamedTuple):
    """A move by what it does, so that it keeps its meaning when an earlier one is left out."""

    card: int
    target: int
    to_gap: bool = False
    is_detour: bool = False


_DEAL = _Play(0, 0)


def line_along(position: Position, path: list[bytes]) -> tuple[Move, ...]:
    """The moves that win along a path of canonical tables."""
    table, stock = pack(position)
    columns = table.split(EDGE_BYTE)
    plays = _follow(columns, stock, path)
    if position.variant.any_card_fills_gap:
        plays = _without_idle_parking(columns, stock, plays)
    return tuple(STOCK if play == _DEAL else Move(CARDS[play.card], play.target) for play in plays)


def _follow(columns: list[bytes], stock: bytes, path: list[bytes]) -> list[_Play]:
    plays = []
    for goal in path:
        if stock and len(goal) > len(EDGE_BYTE.join(columns)):
            plays.append(_DEAL)
            columns, stock = dealt(columns, stock), b""
            continue
        move = next(m for m in _moves(columns) if canonical(moved(columns, *m), stock) == goal)
        plays.append(_as_play(columns, *move))
        columns = moved(columns, *move)
    return plays


def _moves(columns: list[bytes]) -> Iterator[PileMove]:
    yield from home_moves(EDGE_BYTE.join(columns), columns)
    gaps = [column for column, cards in enumerate(columns) if not cards]
    for source, cards in enumerate(columns):
        for row, card in enumerate(cards):
            if card < FACE_DOWN:
                yield from ((source, row, gap) for gap in gaps)


def _as_play(columns: list[bytes], source: int, row: int, target: int) -> _Play:
    card, to_gap = columns[source][row], not columns[target]
    return _Play(card, target, to_gap, to_gap and (not row or columns[source][row - 1] == card + 1))


def _without_idle_parking(columns: list[bytes], stock: bytes, plays: list[_Play]) -> list[_Play]:
    """Leave out each move to an empty column that the win turns out not to need."""
    index = 0
    while index < len(plays):
        if plays[index].to_gap:
            shorter = _replay(columns, stock, plays[:index] + plays[index + 1 :])
            if shorter is not None:
                plays, index = shorter, 0
                continue
        index += 1
    return plays


def _replay(columns: list[bytes], stock: bytes, plays: list[_Play]) -> list[_Play] | None:
    """The same plays with their columns worked out afresh, or None if they no longer win."""
    made = []
    for play in plays:
        if play == _DEAL:
            columns, stock = dealt(columns, stock), b""
            made.append(play)
            continue
        table = EDGE_BYTE.join(columns)
        at = table.find(play.card)
        if at < 0:
            return None
        source, row = table.count(EDGE, 0, at), at - table.rfind(EDGE, 0, at) - 1
        target = _target(columns, play)
        if target is None or target == source:
            return None
        made.append(_as_play(columns, source, row, target))
        if made[-1].is_detour and not play.is_detour:
            return None
        columns = moved(columns, source, row, target)
    return None if unplaced(EDGE_BYTE.join(columns)) else made


def _target(columns: list[bytes], play: _Play) -> int | None:
    if play.to_gap and not columns[play.target]:
        return play.target
    foot = b"" if play.to_gap else bytes([play.card + 1])
    return next((column for column, cards in enumerate(columns) if cards[-1:] == foot), None)
