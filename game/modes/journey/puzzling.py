"""Where the player stands with the puzzles, and which one to offer next."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import takewhile

from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Puzzle
from game.play.session import Session, Stake
from game.rules import Game, format_game
from game.store.losing_moves import Mistake
from game.store.progress import ProgressKind, Standing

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


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    """The star of a puzzle that has not been tried: help with its table uses up the first try."""
    text, progress = format_game(game.at(0)) if game.set_table else "", session.store.progress
    for puzzle in library.puzzles().values() if text else ():
        if puzzle.text == text and not progress.of(ProgressKind.PUZZLE, puzzle.id):
            yield Stake(
                partial(progress.record_try, ProgressKind.PUZZLE, puzzle.id, False, session.now())
            )


def open_mistakes(session: Session) -> list[Mistake]:
    """The unsolved ones, newest first, but for those that would give away a game under way."""
    unsolved = session.store.losing_moves.mistakes(_MOST_MISTAKES, solved=False)
    return [each for each in unsolved if not any(s.under_way for s in session.stakes(each.game))]


def next_mistake(session: Session, after: str = "") -> Mistake | None:
    mistakes = open_mistakes(session)
    ids = [mistake.id for mistake in mistakes]
    place = ids.index(after) if after in ids else -1
    others = mistakes[place + 1 :] + mistakes[: max(place, 0)]
    return others[0] if others else None
