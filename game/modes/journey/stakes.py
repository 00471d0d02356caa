"""The stars that help with a table would cost, by whatever road the table was opened."""

from collections.abc import Iterator
from functools import partial

from game.modes.journey import challenges, library
from game.modes.journey.exercise import DEALS, exercise_of
from game.modes.journey.puzzle import id_of
from game.modes.journey.saving import read_moves
from game.modes.journey.trail import Step
from game.play.session import Session, Stake
from game.rules import Game, format_game
from game.store.progress import ProgressKind


def stakes(session: Session, game: Game) -> Iterator[Stake]:
    progress = session.store.progress
    for step in _steps_shown(session, game) if game.set_table else _lands_dealt(game):
        standing = progress.of(*step)
        # A puzzle's only star is for the first try.
        if standing and (standing.helped or (step.kind is ProgressKind.PUZZLE and standing.tries)):
            continue
        yield Stake(
            partial(progress.mark_helped, *step, session.now()),
            under_way=bool(standing and standing.moves),
            free_to_try=step.kind is ProgressKind.CHALLENGE,
        )


def _lands_dealt(game: Game) -> Iterator[Step]:
    """The land whose deal this is, opened by its number."""
    dealt = (id_ for id_, deal in DEALS.items() if deal == (game.variant, game.number))
    return (Step(ProgressKind.DEAL, id_) for id_ in dealt)


def _steps_shown(session: Session, game: Game) -> Iterator[Step]:
    """Those that start on the game's set table, or a whole deal that has passed through it."""
    text = format_game(game.at(0))
    if (puzzle := library.puzzles().get(id_of(text))) and puzzle.text == text:
        yield Step(ProgressKind.PUZZLE, puzzle.id)
    elif id_ := challenges.id_of_table(text, session.today()):
        yield Step(ProgressKind.CHALLENGE, id_)
    else:
        saved = session.store.progress.all(ProgressKind.DEAL)
        for step in (Step(ProgressKind.DEAL, id_) for id_ in DEALS):
            moves = saved[step.id].moves if step.id in saved else ""
            if game.set_table in read_moves(exercise_of(step).start, moves)[0].positions:
                yield step
