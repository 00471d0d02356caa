"""The move to have played instead of a losing one, and what it would have led to."""

from collections.abc import Collection, Sequence

from game.coach.choices import again
from game.coach.odds import OddsSampler
from game.coach.tables import RealTable, Searcher
from game.rules import Card, Move, Position

# A move that mends what went wrong is named before one whose odds are up to this much higher.
_AS_GOOD = 0.1
_MOST_MOVES_TO_A_COLUMN = 3


def safest(
    real: RealTable, sampler: OddsSampler, moves: Sequence[Move], stuck: Collection[Card]
) -> Move | None:
    """Of the moves that keep the win on the real table, the one with the best odds.

    One that plays a card which the losing move left `stuck` is preferred, if nearly as good.
    """
    rivals = list(moves)
    while (leader := sampler.leader(rivals)) and not real.survives(leader):
        rivals.remove(leader)
    if leader is None or not sampler.tables:
        return leader
    for move in (each for each in rivals if each.card in stuck):
        sampler.catch_up(move)
        if sampler.odds(move) >= sampler.odds(leader) - _AS_GOOD and real.survives(move):
            return move
    return leader


def way_to_a_column(before: Position, safer: Move, searcher: Searcher) -> tuple[Move, ...]:
    """If `safer` takes the last empty column: a few moves that empty another and keep the win."""
    start = before.play(safer)
    if before.columns[safer.column] or not all(start.columns):
        return ()
    ways: list[tuple[tuple[Move, ...], Position]] = [((), start)]
    for _ in range(_MOST_MOVES_TO_A_COLUMN):
        ways = [
            ((*line, move), position.play(move))
            for line, position in ways
            for move in position.legal_moves()
            if move.card and before.is_face_up(move.card)
        ]
        for line, position in ways:
            if not all(position.columns) and searcher.wins_from(position):
                return line
    return ()


def is_safe_after(before: Position, move: Move, safer: Move, searcher: Searcher) -> bool:
    """Whether the losing move only came too soon: it would keep the win straight after `safer`."""
    if safer.card == move.card:
        return False
    position = before.play(safer)
    late = again(position, move, to_gap=not before.columns[move.column])
    return late is not None and searcher.wins_from(position.play(late))
