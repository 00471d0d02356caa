"""The puzzle map, each turn that a puzzle can take, and the lessons."""

from collections.abc import Iterator
from datetime import timedelta

from game.coach import Blame
from game.modes.journey import library
from game.modes.journey.lessons import LESSONS
from game.modes.journey.puzzle import GRADES, Puzzle, Task
from game.rules import parse_game
from game.solver import solve
from game.store import Attempt
from game.store.losing_moves import StoredLoss
from game.store.progress import ProgressKind
from game.ui import routes
from tests.support.driver import Driver

# Its last move is a mistake.
MISTAKEN = "scorpion 149876 5S-4 QS-6 3S-7"


def stops(player: Driver) -> Iterator[str]:
    yield from _lessons(player)
    player.key("m")
    player.press("puzzles")
    yield "puzzles-first"
    _give_a_record(player)
    player.key("m")
    player.press("puzzles")
    for grade in GRADES:
        player.press(f"grade-{grade}")
        yield f"puzzles-{grade}"
    for task, grade in ((Task.TRAP, GRADES[0]), (Task.SAVE, GRADES[-2])):
        puzzle = [each for each in library.of_grade(grade) if each.task is task][-1]
        yield from _puzzle(player, puzzle)
    player.press("map")
    player.press("mistakes")
    yield "puzzle-own-mistake"


def _lessons(player: Driver) -> Iterator[str]:
    player.press("learn")
    for id_ in LESSONS:
        yield f"lesson-{id_}"
        if id_ == "knot" and (marked := player.table.controller.suggestion):
            player.drag_move(marked)
            yield "lesson-knot-tied"
            player.press("bar-try-again")
            for move in solve(player.table.position).line:
                player.table.play(move)
            yield "lesson-done"
        player.press("next" if id_ != "deal" else "lessons")
    yield "lessons"


def _puzzle(player: Driver, puzzle: Puzzle) -> Iterator[str]:
    player.app.open(routes.OpenMode("journey", f"puzzle:{puzzle.id}"))
    yield f"puzzle-{puzzle.task}"
    moves = player.table.position.legal_moves()
    player.table.play(next(move for move in moves if move not in puzzle.answers))
    yield f"puzzle-{puzzle.task}-wrong"
    player.table.play(puzzle.answers[0])
    player.wait(2)
    yield f"puzzle-{puzzle.task}-solved"


def _give_a_record(player: Driver) -> None:
    store = player.session.store
    for index, puzzle in enumerate(library.of_grade(1)[:19] + library.of_grade(2)[:3]):
        when = player.now - timedelta(minutes=30 - index)
        if index % 5 == 3:
            store.progress.record_try(ProgressKind.PUZZLE, puzzle.id, False, when)
        if index != 8:
            store.progress.record_try(ProgressKind.PUZZLE, puzzle.id, True, when)
    give_a_mistake(player)


def give_a_mistake(player: Driver) -> None:
    store, game = player.session.store, parse_game(MISTAKEN)
    attempt = store.save(Attempt(game, player.now))
    assert attempt.id
    store.give_up(attempt.id)
    store.save_audit(attempt.id, [StoredLoss(game, Blame.BLUNDER)], False)
