"""Playing through the controller, with the solver's jobs run in this process."""

import random
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from typing import Any

from game import modes
from game.analysis.job import Job
from game.analysis.service import Analysis
from game.analysis.worker import Worker
from game.modes.classic.mode import Classic
from game.play.controller import Controller
from game.play.session import Session
from game.rules import parse_game
from game.store import Store
from tests.support.known import WON

NOON = datetime(2026, 7, 26, 12, 0, tzinfo=UTC)
WON_GAME = parse_game(WON[0])
# The last move of each loses. The first is bad luck, the second a risk and the third a blunder.
UNLUCKY = parse_game("scorpion 20413 5D-5 8S-3 3C-2")
RISKY = parse_game("scorpion 20208 TS-3 3S-1 TC-5")
MISTAKEN = parse_game("scorpion 149876 5S-4 QS-6 3S-7")


class InlineWorker(Worker):
    """Runs a job in this process when its result is asked for. While `held` it never answers."""

    def __init__(self) -> None:
        super().__init__()
        self.held = False
        self.asked: list[Job[Any]] = []

    def ask(self, job: Job[Any]) -> None:
        self.job = job
        self.asked.append(job)

    def take_result(self) -> tuple[Job[Any], Any] | None:
        if self.held or not self.job:
            return None
        job, self.job = self.job, None
        return job, job.run(lambda: False)


@contextmanager
def open_session(folder, **settings):
    analysis = Analysis(InlineWorker())
    session = Session(Store.open(folder), modes.stakes, lambda: NOON, analysis, random.Random(7))
    with closing(session):
        session.change(**settings)
        yield session


def begin(session, game):
    """The game's deal as an attempt, with its moves up to the cursor played."""
    game = parse_game(game) if isinstance(game, str) else game
    controller = Controller(Classic.open(session, session.deal_of(game)))
    play(controller, *game.played)
    controller.take_events()
    return controller


def play(controller, *moves):
    for move in moves:
        controller.do(move)


def settle(session, controller=None):
    """Run frames that take no time until nobody waits for the solver."""
    idle = 0
    for _ in range(500):
        session.update()
        if controller:
            controller.update(0.0)
        idle = 0 if session.analysis.busy else idle + 1
        if idle == 2:
            return
    raise AssertionError("the solver is never left in peace")


def stars(session, win):
    return session.store.load(win.attempt).stars


def kinds(controller):
    return [type(event) for event in controller.take_events()]
