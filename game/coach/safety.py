"""Whether a game is safe: so far on that no way of playing can lose it."""

from collections.abc import Callable, Hashable

from game.rules import Move, Position
from game.rules.score import Tally

MOST_POSITIONS = 500


def safe_line(position: Position, stop: Callable[[], bool]) -> tuple[Move, ...]:
    """A win that keeps its chains going, if every way of playing on wins. Otherwise nothing."""
    seen, waiting = {_key(position)}, [position]
    while waiting:
        here = waiting.pop()
        moves = _real_moves(here)
        if (not moves and not here.won) or len(seen) > MOST_POSITIONS or stop():
            return ()
        for after in map(here.play, moves):
            if (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
    return _chained(position)


def _real_moves(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if not position.is_shift(move)]


def _key(position: Position) -> Hashable:
    """Once the stock is dealt, the order of the columns does not matter."""
    if position.stock:
        return position
    return frozenset(zip(position.columns, position.hidden, strict=True))


def _chained(position: Position) -> tuple[Move, ...]:
    tally, line = Tally.start(position), []
    while not tally.position.won:
        tries = ((move, tally.after(move)) for move in _real_moves(tally.position))
        move, tally = max(tries, key=lambda each: (each[1].last.chain, each[1].last.points))
        line.append(move)
    return tuple(line)
