"""Players that see only the face-up cards and never undo, for grading deals and the coach."""

from collections.abc import Callable
from functools import cache
from random import Random

from game.coach.advice import best_move
from game.coach.choices import choices
from game.coach.odds import OddsSampler
from game.coach.tables import RealTable, Searcher
from game.rules import STOCK, Move, Position, View

Player = Callable[[View, Random], Move | None]

CAREFUL_TABLES = 24
_REHEARSAL_TABLES = 14
_CLEAR_LEAD = 2
_EFFORT_A_TABLE = 2_000
_MOST_A_VERDICT = 20_000


def careful(view: View, rng: Random, tables: int = CAREFUL_TABLES) -> Move | None:
    """The best odds from fresh possible tables; of equals, any but the stock."""
    sampler = OddsSampler(view, tables * _EFFORT_A_TABLE, salt=rng.getrandbits(32))
    rivals = _in_random_order(sampler.choices, rng)
    if len(rivals) > 1:
        sampler.grow(tables, rivals)
    return sampler.leader(rivals)


def advised(view: View, _: Random) -> Move | None:
    """What `advise` says, without working out the other moves' odds."""
    return best_move(view)


def wins(player: Player, position: Position, rng: Random) -> bool:
    """Play stops once no win is left, or once nothing is unseen and so the odds are exact."""
    searcher = Searcher(_MOST_A_VERDICT)
    while position.stock or any(position.hidden):
        move = player(position.view(), rng)
        if move is None or not RealTable(searcher, position).survives(move):
            return False
        position = position.play(move)
    return True


def wins_a_rehearsal(position: Position, rng: Random) -> bool:
    """A quick forecast of a careful player's game, which peeks to learn where odds can matter.

    Odds are drawn only if the move in hand would lose or takes an empty column, and only until
    every move that loses has fallen behind one that does not.
    """
    searcher = Searcher(_MOST_A_VERDICT)
    while position.stock or any(position.hidden):
        if not (moves := _in_random_order(choices(position), rng)):
            return False
        real = RealTable(searcher, position)
        is_safe = cache(real.survives)
        move = moves[0]
        if not (position.columns[move.column] and is_safe(move)):
            move = _weigh_hastily(position.view(), moves, is_safe, rng)
            if not is_safe(move):
                return False
        position = position.play(move)
    return True


def _weigh_hastily(
    view: View, moves: list[Move], is_safe: Callable[[Move], bool], rng: Random
) -> Move:
    sampler = OddsSampler(view, _REHEARSAL_TABLES * _EFFORT_A_TABLE, salt=rng.getrandbits(32))
    rivals = [move for move in moves if sampler.twin(move) == move]
    losing = [move for move in rivals if not is_safe(move)]
    move = rivals[0]
    while (
        losing and sampler.tables < _REHEARSAL_TABLES and sampler.grow(sampler.tables + 1, rivals)
    ):
        move = sampler.leader(rivals) or move
        if all(sampler.trails(each, move, _CLEAR_LEAD) for each in losing):
            break
    return move


def _in_random_order(moves: list[Move], rng: Random) -> list[Move]:
    return sorted(moves, key=lambda move: (move == STOCK, rng.random()))


def wins_at_random(position: Position, rng: Random) -> bool:
    """Any move but a detour, and the stock only when there is no other."""
    while moves := choices(position):
        position = position.play(rng.choice([move for move in moves if move != STOCK] or moves))
    return position.won
