"""Boards played once and written down, so that the simulator can score them again and again."""

import pickle
from functools import cache
from hashlib import sha256
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.coach.safety import safe_line
from game.modes.sting import referee
from game.modes.sting.boards import BOARD_LIST, RunBoard, board_at, like_stage, twist_at
from game.modes.sting.run import Act, deed_of
from game.modes.sting.standing import Deed
from game.paths import asset
from game.rules import Move, Position
from game.rules.score import Tally

CACHE = Path(__file__).parents[2] / "build"
OPEN_TRACES, TWIST_TRACES = 40, 8

# The losing move of a card that has not lost before on the board, or a move that was kept.
Step = Act | Deed


class Trace(NamedTuple):
    """A board from start to finish. The Deeds that the player made have a `thought` of 0."""

    steps: list[Step]
    suit_order: str


def choose(tally: Tally, barred: set[Move], chaining: float, rng: Random) -> Move:
    """Any move, but with this chance the next link of a chain. No card leaves its home."""
    position = tally.position
    legal = [move for move in position.legal_moves() if move not in barred]
    moves = [move for move in legal if _gains(position, move)] or legal
    if len(moves) > 1 and rng.random() < chaining:
        moves = [move for move in moves if tally.after(move).last.chain > 1] or moves
    return rng.choice(moves)


def _gains(position: Position, move: Move) -> bool:
    """Whether the move is more than a card's parking in an empty column, or a column's shift."""
    if move.card is None or position.columns[move.column]:
        return True
    return move.card.home is None and not position.is_shift(move)


def trace(board: RunBoard, chaining: float, rng: Random) -> Trace:
    tallies, steps = [Tally.start(board.game.position)], list[list[Step]]()
    lost = set()
    while not (tally := tallies[-1]).position.won:
        barred: set[Move] = set()
        steps.append([])
        while True:
            move = choose(tally, barred, chaining, rng)
            if (act := referee.judge(tally.position, move)) is Act.PLAY:
                break
            barred.add(move)
            if (act, move.card) not in lost:
                lost.add((act, move.card))
                steps[-1].append(act)
        tallies.append(tally.after(move))
        steps[-1].append(deed_of(move, tallies[-1], 0))
    # A board that asks for an order of suits waits for the player to settle it.
    made, line = (len(steps), ()) if board.suit_order else _first_safe(tallies)
    kept, tally = [step for each in steps[:made] for step in each], tallies[made]
    for move in line:
        tally = tally.after(move)
        kept.append(deed_of(move, tally, None))
    return Trace(kept, board.suit_order)


def _first_safe(tallies: list[Tally]) -> tuple[int, tuple[Move, ...]]:
    """After how many moves the board finishes itself, and with which. Safe stays safe."""
    unsafe, safe, found = -1, len(tallies) - 1, tuple[Move, ...]()
    while safe - unsafe > 1:
        middle = (unsafe + safe) // 2
        position = tallies[middle].position
        line = referee.short_finish(position) if referee.is_nearly_clear(position) else ()
        if line := safe_line(position, lambda: False) if line is None else line:
            safe, found = middle, line
        else:
            unsafe = middle
    return safe, found


@cache
def traces(stage: int, twist: str, chaining: float) -> list[Trace]:
    """Traces of this board of many runs, kept under build/ until the list of boards changes."""
    listed = sha256(asset(BOARD_LIST).read_bytes()).hexdigest()[:8]
    path = CACHE / f"sting-traces-{listed}" / f"{stage}-{twist}-{chaining}.pickle"
    if not path.exists():
        numbers = (number for number in count() if twist_at(number, stage) == twist)
        made = [
            trace(board_at(number, stage), chaining, Random(number))
            for number in islice(numbers, TWIST_TRACES if twist else OPEN_TRACES)
        ]
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps(made))
    found: list[Trace] = pickle.loads(path.read_bytes())
    return found


def traces_at(number: int, stage: int, chaining: float) -> list[Trace]:
    return traces(like_stage(stage), twist_at(number, stage), chaining)
