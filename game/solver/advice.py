"""Quick help for the table: words for a move, a guess, and the last few moves of a win."""

from collections.abc import Collection

from game.rules import Move, Position
from game.rules.cards import SUIT_NAMES
from game.solver.lines import short_win
from game.solver.player import liked_moves

FINISH_MOVES = 8


def describe(position: Position, move: Move) -> str:
    """A few words on what a legal move does. They name no face-down card."""
    card = move.card
    place = card and position.locate(card)
    if card is None or place is None:
        return "deal the stock now"
    source, row = place
    after = position.play(move)
    if position.is_shift(move):
        if position.stock and min(source, move.column) < len(position.stock):
            return "changes where the stock will land"
        return f"moves the whole of column {source + 1}"
    if after.won:
        return "wins the game"
    for column in (move.column, source):
        if after.is_finished_column(column):
            return f"finishes the {SUIT_NAMES[after.columns[column][0].suit]}"
    if row == 0:
        return f"empties column {source + 1}"
    if row == position.hidden[source]:
        return f"turns up a card in column {source + 1}"
    uncovered = after.columns[source][-1]
    if uncovered.follower and not after.refusal(Move(uncovered.follower, source)):
        return f"uncovers the {uncovered.label} for the {uncovered.follower.label}"
    if position.columns[move.column]:
        length = _run_length(after, move.column, len(position.columns[move.column]))
        return f"makes a run of {length} in {SUIT_NAMES[card.suit]}"
    if card.home is None:
        return f"starts the {SUIT_NAMES[card.suit]} in column {move.column + 1}"
    return f"uncovers the {uncovered.label}"


def _run_length(position: Position, column: int, row: int) -> int:
    first = last = row
    while position.is_joined(column, first):
        first -= 1
    while position.is_joined(column, last + 1):
        last += 1
    return last - first + 1


def guess(position: Position, avoid: Collection[Position]) -> Move | None:
    """A sensible move, judged by the face-up cards alone, that leads to no position in `avoid`."""
    return next((move for move in liked_moves(position) if position.play(move) not in avoid), None)


def finish_line(position: Position) -> tuple[Move, ...] | None:
    """A short win, once nothing is hidden and the stock is dealt. None if already won."""
    if position.stock or any(position.hidden):
        return None
    return short_win(position, FINISH_MOVES) or None
