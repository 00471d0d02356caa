"""Choosing which of the finds to ship."""

from collections import Counter
from collections.abc import Iterable

from game.modes.journey.puzzle import GRADES, Puzzle, Task
from tools.puzzles.filing import puzzle_of
from tools.puzzles.finding import Find
from tools.puzzles.grading import effort, grade, shape

# By grade. A save has two losses to see, so none is of grade 1.
WANTED = {
    Task.TRAP: {1: 40, 2: 36, 3: 36, 4: 30, 5: 24},
    Task.SAVE: {1: 0, 2: 36, 3: 36, 4: 42, 5: 36},
}


def pick(shipped: list[Puzzle], finds: Iterable[Find]) -> list[Puzzle]:
    """Those shipped, and after them in each grade as many new ones as it lacks."""
    shapes = {shape(puzzle.game.position) for puzzle in shipped}
    pools: dict[tuple[int | None, Task], list[Find]] = {}
    for find in finds:
        if (its_shape := shape(find.position)) not in shapes:
            shapes.add(its_shape)
            pools.setdefault((grade(find), find.task), []).append(find)
    have = Counter((puzzle.grade, puzzle.task) for puzzle in shipped)
    chosen = list(shipped)
    for level in GRADES:
        by_task = [
            _varied(pools.get((level, task), []), wanted[level] - have[level, task])
            for task, wanted in WANTED.items()
        ]
        # Each task is spread evenly along the trail.
        placed = [(n / len(some), find) for some in by_task for n, find in enumerate(some)]
        placed.sort(key=lambda each: each[0])
        chosen += [puzzle_of(find.position, level, find.task, find.answers) for _, find in placed]
    return sorted(chosen, key=lambda puzzle: puzzle.grade)


def _varied(pool: list[Find], count: int) -> list[Find]:
    """Each pick is of the ideas that have been used least. They are returned easiest first."""
    used: Counter[object] = Counter()
    chosen = []
    for _ in range(min(count, len(pool))):
        find = min(pool, key=lambda each: sum(used[idea] for idea in _ideas(each)))
        pool.remove(find)
        used.update(_ideas(find))
        chosen.append(find)
    return sorted(chosen, key=effort)


def _ideas(find: Find) -> list[object]:
    """What sets it apart. No rule of thumb, such as "never the stock", should find the answers."""
    position, answer = find.position, find.answers[0].card
    moves = position.legal_moves()
    longest = max(len(position.pile(move.card)) for move in moves if move.card)
    return [
        *find.sights,
        len(moves),
        ("rank", answer and answer.rank),
        ("stock", bool(position.stock), answer is None),
        # No trap looks worse than a safe move, so it should only sometimes look better.
        *(["lure"] * 2 if find.lure > 0 else ["no lure"]),
        ("longest", answer is not None and len(position.pile(answer)) == longest),
    ]
