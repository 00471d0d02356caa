"""A loss with no knot yet, from which every way on ends within a few moves."""

from game.coach.choices import choices
from game.coach.knot import Knot, knot_after
from game.coach.links import EVERY_CARD
from game.rules import Move, Position

MOST_FORCED_MOVES = 3

WayToKnot = tuple[tuple[Move, ...], Knot]


def forced_knot(position: Position) -> WayToKnot | None:
    """The plainest way to a knot, if every way ties one or runs out of moves within three."""
    endings = _endings(position, MOST_FORCED_MOVES) or []
    return min(endings, key=lambda each: (len(each[1].cards), len(each[0])), default=None)


def _endings(position: Position, moves_left: int) -> list[WayToKnot] | None:
    """None if some way goes on for longer."""
    if position.dead_end:
        return []
    # Once the stock is dealt, a shift changes nothing. Any other detour can go on for ever.
    moves = [
        move for move in position.legal_moves() if position.stock or not position.is_shift(move)
    ]
    if not moves_left or len(choices(position)) < len(moves):
        return None
    found: list[WayToKnot] = []
    for move in moves:
        if knot := knot_after(position, move, EVERY_CARD):
            found.append(((move,), knot))
        elif (later := _endings(position.play(move), moves_left - 1)) is None:
            return None
        else:
            found += (((move, *line), knot) for line, knot in later)
    return found
