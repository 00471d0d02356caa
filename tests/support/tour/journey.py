"""The map and the page of puzzles, and each turn that a lesson, a puzzle or a challenge takes."""

from collections.abc import Iterator
from datetime import timedelta

from game.modes.journey import challenges, library, trail
from game.modes.journey.lessons import LESSONS
from game.modes.journey.puzzle import Puzzle, Task
from game.solver import solve
from game.ui import routes
from tests.support.driver import Driver
from tests.support.journey import first_challenge, give_a_mistake, go_to, walk, way_astray
from tests.support.sessions import MISTAKEN


def stops(player: Driver) -> Iterator[str]:
    go_to(player)
    yield "journey-first"
    yield from _lessons(player)
    yield from _challenges(player)
    for task, grade in ((Task.TRAP, 1), (Task.SAVE, 4)):
        fitting = (p for p in library.puzzles().values() if (p.task, p.grade) == (task, grade))
        yield from _puzzle(player, next(fitting))
    yield from _deal(player)
    player.now += timedelta(hours=1)
    walk(player.session, 21)
    give_a_mistake(player.session, MISTAKEN)
    go_to(player)
    for land in trail.PATTERNS:
        player.press(f"land-{land}")
        yield f"journey-{land}"
    player.press("puzzles")
    yield "journey-puzzles"
    player.press("mistakes")
    yield "puzzle-own-mistake"


def _lessons(player: Driver) -> Iterator[str]:
    player.app.open(routes.NewDeal())
    player.press("variant", "wasp")
    yield "new-deal-lesson"
    for id_ in LESSONS:
        go_to(player, f"lesson:{id_}")
        yield f"lesson-{id_}"
    go_to(player, "lesson:knot")
    player.key("h")
    yield "lesson-knot-tied"
    player.press("bar-try-again")
    for move in solve(player.table.position).line:
        player.table.play(move)
    yield "lesson-done"


def _challenges(player: Driver) -> Iterator[str]:
    for goal, after in (("free", 0), ("empty", 24), ("suit", 70), ("points", 60)):
        go_to(player, f"challenge:{first_challenge(goal, after).id}")
        yield f"challenge-{goal}"
    scores = [each for each in challenges.of_the_journey().values() if each.goal.name == "points"]
    for tray in ("stock", "reserve"):
        crowded = next(each for each in scores if getattr(each.game.position, tray))
        go_to(player, f"challenge:{crowded.id}")
        yield f"challenge-points-{tray}"
    challenge = next(each for each in challenges.of_the_journey().values() if way_astray(each))
    go_to(player, f"challenge:{challenge.id}")
    for move in way_astray(challenge) or ():
        player.table.play(move)
    player.until(lambda: player.table.presenter.mode.out_of_reach)
    yield "challenge-out-of-reach"
    player.press("more")
    player.press("restart")
    for move in challenge.line:
        player.table.play(move)
    yield "challenge-done"
    go_to(player, f"challenge:{challenges.daily_ids(player.now.date())[-1]}")
    player.key("h")
    yield "challenge-hint"


def _puzzle(player: Driver, puzzle: Puzzle) -> Iterator[str]:
    go_to(player, f"puzzle:{puzzle.id}")
    yield f"puzzle-{puzzle.task}"
    moves = player.table.position.legal_moves()
    player.table.play(next(move for move in moves if move not in puzzle.answers))
    yield f"puzzle-{puzzle.task}-wrong"
    player.table.play(puzzle.answers[0])
    yield f"puzzle-{puzzle.task}-solved"


def _deal(player: Driver) -> Iterator[str]:
    go_to(player, "deal:dunes")
    yield "journey-deal"
    for move in solve(player.table.position).line:
        player.table.play(move)
    yield "journey-deal-won"
