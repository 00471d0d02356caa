"""The moves worth weighing, by the face-up cards alone."""

from collections.abc import Collection, Iterable
from enum import IntEnum

from game.rules import STOCK, Card, Move, Position, View


class MoveKind(IntEnum):
    """Of moves with equal odds, the most appealing is played."""

    PARKS = 0
    DEALS = 1
    PARKS_TO_UNCOVER = 2
    FILLS_GAP = 3
    FILLS_GAP_TO_TURN = 4
    BUILDS = 5
    TURNS = 6


def blindfold(view: View) -> Position:
    """A position that looks like the view, for asking the rules about the face-up cards."""
    return view.filled(view.unseen)


def is_detour(position: Position, move: Move) -> bool:
    """Whether it shifts a whole column, or takes a card off its home. The next move can undo it."""
    if move.card is None or position.columns[move.column]:
        return False
    place = position.locate(move.card)
    return place is not None and (not place[1] or position.is_joined(*place))


def choices(position: Position) -> list[Move]:
    """Every move but the detours, most appealing first. Playing only these never loops."""
    moves = [move for move in position.legal_moves() if not is_detour(position, move)]
    return sorted(moves, key=lambda move: -appeal(position, move))


def appeal(position: Position, move: Move) -> MoveKind:
    if move.card is None:
        return MoveKind.DEALS
    source, row = position.locate(move.card) or (0, 0)
    turns = 0 < row == position.hidden[source]
    if position.columns[move.column]:
        return MoveKind.TURNS if turns else MoveKind.BUILDS
    if turns:
        return MoveKind.FILLS_GAP_TO_TURN
    if move.card.home is None:
        return MoveKind.FILLS_GAP
    follower = position.columns[source][row - 1].follower if row else None
    if follower and position.is_face_up(follower):
        frees = follower not in position.columns[source][:row]
        return MoveKind.PARKS_TO_UNCOVER if frees else MoveKind.PARKS
    return MoveKind.PARKS


def guess(view: View, avoid: Collection[View] = ()) -> Move | None:
    """A sensible move, at once and with no search, that leads to no view in `avoid`."""
    position = blindfold(view)
    return next(
        (move for move in choices(position) if position.play(move).view() not in avoid), None
    )


def again(position: Position, move: Move, to_gap: bool) -> Move | None:
    """The same card to its home, or to an empty column, wherever that now is. None if illegal."""
    if move.card is None:
        return STOCK if position.stock else None
    foot: tuple[Card | None, ...] = () if to_gap else (move.card.home,)
    for column in (move.column, *range(len(position.columns))):
        if position.columns[column][-1:] == foot:
            moved = Move(move.card, column)
            return None if position.why_not(moved) else moved
    return None


# A move, and whether it goes to an empty column: this keeps its meaning in another position.
MoveIntent = tuple[Move, bool]


def steps_of(position: Position, line: Iterable[Move]) -> list[MoveIntent]:
    steps = []
    for move in line:
        steps.append((move, not position.columns[move.column]))
        position = position.play(move)
    return steps


def replayed(position: Position, steps: Iterable[MoveIntent]) -> tuple[list[Move], Position] | None:
    """The moves that these steps come to from here, and their end. None if one is illegal."""
    line = []
    for step in steps:
        if (move := again(position, *step)) is None:
            return None
        line.append(move)
        position = position.play(move)
    return line, position
