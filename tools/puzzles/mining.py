"""Looking for a puzzle: change a table a little at a time, and keep what brings it closer."""

from random import Random
from typing import NamedTuple

from game.modes.journey.puzzle import Task
from tools.puzzles.finding import (
    MOST_MOVES_AWAY,
    TALLEST_COLUMN,
    Find,
    examine,
)
from tools.puzzles.tables import Scatter, Table

_STEPS = 1500
_MOST_EXAMINED = 20
_NO_GOOD = 99


class _Aim(NamedTuple):
    """With `late`, some loss must be a few moves away from its knot."""

    task: Task
    suits: int
    runs_a_suit: int
    choices: int
    hides: bool = True
    late: bool = False


# The higher grades are the rarer, so most aim at them.
_AIMS = (
    _Aim(Task.TRAP, 1, 7, 3, hides=False),
    _Aim(Task.TRAP, 2, 4, 3, hides=False),
    _Aim(Task.TRAP, 2, 5, 3, hides=False),
    _Aim(Task.TRAP, 2, 7, 4),
    _Aim(Task.TRAP, 3, 6, 4),
    _Aim(Task.TRAP, 3, 6, 5),
    _Aim(Task.TRAP, 3, 8, 5),
    _Aim(Task.TRAP, 4, 6, 5),
    _Aim(Task.TRAP, 4, 7, 6),
    _Aim(Task.TRAP, 4, 8, 6),
    _Aim(Task.SAVE, 2, 6, 3),
    _Aim(Task.SAVE, 3, 6, 3),
    _Aim(Task.SAVE, 3, 7, 3, late=True),
    _Aim(Task.SAVE, 3, 7, 4, late=True),
    _Aim(Task.SAVE, 4, 7, 3, late=True),
)


def mine(seed: int) -> Find | None:
    rng = Random(seed)
    aim = rng.choice(_AIMS)
    best, least, examined = Scatter.draw(rng, aim.suits, aim.runs_a_suit, aim.hides), _NO_GOOD, 0
    # Left alone, the stock would hardly ever be the safe move, and that would be a giveaway.
    safe_stock = bool(best.stock) and rng.random() < 0.6
    for _ in range(_STEPS):
        scatter = best.changed(rng)
        table = scatter.table()
        if (distance := _distance(table, aim, safe_stock, least)) > least:
            continue
        best, least = scatter, distance
        if not distance:
            if (find := examine(table.position())) and find.lure >= 0:
                return find
            if (examined := examined + 1) == _MOST_EXAMINED:
                break
    return None


def _distance(table: Table, aim: _Aim, safe_stock: bool, bound: int) -> int:
    """0 if the cheap tests say that it is such a puzzle. It stops counting past `bound`."""
    if max(map(len, table.columns)) > TALLEST_COLUMN:
        return _NO_GOOD
    onward = list(table.onward())
    distance = abs(len(onward) - aim.choices) + (not all(table.columns))
    if distance > bound or table.knotted:
        return _NO_GOOD
    away = [each.moves_to_a_knot(MOST_MOVES_AWAY if aim.late else 0) for each in onward]
    if not (safe := away.count(None)):
        return _NO_GOOD
    losing = aim.choices - 1 if aim.task is Task.SAVE else 1
    distance += (aim.late and not any(away)) + 3 * (safe_stock and away[-1] is not None)
    return distance + 2 * abs(len(onward) - safe - losing)
