"""Where the player stands with the puzzles, and which one to offer next."""

from collections.abc import Mapping
from itertools import takewhile

from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Puzzle
from game.store import Store
from game.store.progress import Standing
from game.store.slips import Mistake

# Five first-try solves go up a grade, and a miss undoes one of them.
_STEPS_IN_A_GRADE = 5
_MOST_MISTAKES = 100


def level(standings: Mapping[str, Standing]) -> int:
    """The grade that suits the player, by how each puzzle went, oldest first."""
    puzzles, steps = library.puzzles(), 0
    top = len(GRADES) * _STEPS_IN_A_GRADE - 1
    for id_, standing in sorted(standings.items(), key=lambda each: each[1].when):
        if puzzle := puzzles.get(id_):
            above = puzzle.grade - GRADES[steps // _STEPS_IN_A_GRADE]
            if standing.first_try and above >= 0:
                steps = min(top, steps + 1 + above)
            elif not standing.first_try and above <= 0:
                steps = max(0, steps - 1)
    return GRADES[steps // _STEPS_IN_A_GRADE]


def streak(standings: Mapping[str, Standing]) -> int:
    """How many of the latest puzzles in a row were solved at the first try."""
    latest = sorted(standings.values(), key=lambda each: each.when)[::-1]
    return len(list(takewhile(lambda each: each.first_try, latest)))


def next_puzzle(standings: Mapping[str, Standing], after: Puzzle | None = None) -> Puzzle | None:
    """An unsolved one as near the player's level as there is, and a fresh one before a missed."""
    wanted = level(standings)
    order = list(library.puzzles().values())
    if after in order:
        place = order.index(after)
        # Starting after it, a puzzle that is skipped does not come straight back.
        order = order[place + 1 :] + order[:place]
    unsolved = [each for each in order if not (each.id in standings and standings[each.id].solved)]
    return min(
        unsolved, key=lambda each: (abs(each.grade - wanted), each.id in standings), default=None
    )


def open_mistakes(store: Store) -> list[Mistake]:
    """The unsolved ones, newest first. Those of a run under way wait, since they show its cards."""
    run = store.runs.under_way()
    in_play = {slip.game.number for slip in store.slips.of_run(run.id)} if run and run.id else ()
    unsolved = store.slips.mistakes(_MOST_MISTAKES, solved=False)
    return [mistake for mistake in unsolved if mistake.game.number not in in_play]


def next_mistake(store: Store, after: str = "") -> Mistake | None:
    mistakes = open_mistakes(store)
    ids = [mistake.id for mistake in mistakes]
    place = ids.index(after) if after in ids else -1
    others = mistakes[place + 1 :] + mistakes[: max(place, 0)]
    return others[0] if others else None
