"""Opening and playing the Journey's steps, for its tests and its tour."""

from datetime import timedelta

from game.coach import Blame
from game.modes.journey import challenges, trail
from game.modes.journey.exercise import exercise_of
from game.modes.journey.mode import JourneyMode
from game.modes.journey.trail import Step
from game.play.controller import Controller
from game.play.session import Session
from game.rules import Game, Move
from game.solver.shortest import shortest_way
from game.store import Attempt, ProgressKind
from game.store.losing_moves import StoredLoss
from game.ui import routes
from tests.support.driver import Driver


def begin(session: Session, kind: str, id: str) -> Controller:
    return Controller(JourneyMode(session, exercise_of(Step(ProgressKind(kind), id))))


def go_to(player: Driver, what: object = "") -> None:
    player.app.open(routes.OpenMode("journey", str(what)))
    player.frame()


def first_challenge(goal: str, after: int = 0) -> challenges.Challenge:
    return next(c for c in [*challenges.of_the_journey().values()][after:] if c.goal.name == goal)


def way_astray(challenge: challenges.Challenge) -> tuple[Move, ...] | None:
    """One or two moves after which the goal is out of reach."""
    games = [challenge.game]
    for _ in range(2):
        games = [game.play(move) for game in games for move in game.position.legal_moves()]
        for game in games:
            if shortest_way(game, challenge.goal).impossible:
                return game.moves
    return None


def give_a_mistake(session: Session, game: Game, blame: Blame = Blame.BLUNDER) -> None:
    """A lost attempt whose last move has that blame."""
    attempt = session.store.save(Attempt(game, session.now()))
    assert attempt.id
    session.store.give_up(attempt.id)
    session.store.save_audit(attempt.id, [StoredLoss(game, blame)], False)


def walk(session: Session, count: int) -> None:
    """Record the first steps as done, with a mixture of stars."""
    progress = session.store.progress
    with session.store.transaction():
        for index, step in enumerate(list(trail.places())[:count]):
            when = session.now() - timedelta(minutes=count - index)
            if step.most_stars > 1:
                progress.record_stars(*step, (3, 3, 2, 3, 1)[index % 5], when)
            else:
                progress.record_try(*step, True, when)
