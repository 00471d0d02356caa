"""Playing through the controller, with the solver's jobs run in this process."""

import random
from contextlib import closing, contextmanager
from datetime import UTC, datetime

from game.play.commands import Play
from game.play.findings import Findings
from game.play.jobqueue import JobQueue
from game.play.session import Session
from game.rules import parse_game
from game.store import Store
from tests.support.known import WON
from tools.tune_sting import InlineProcess

NOON = datetime(2026, 7, 26, 12, 0, tzinfo=UTC)
WON_GAME = parse_game(WON[0])
# The last move of each loses. The first could not have been known to.
UNLUCKY = parse_game("scorpion 20413 5D-5 8S-3 3C-2")
MISTAKEN = parse_game("scorpion 20208 TS-3 3S-1 TC-5")


class HeldProcess(InlineProcess):
    """While `held` it never answers."""

    def __init__(self):
        super().__init__()
        self.held, self.asked = False, []

    def ask(self, job):
        super().ask(job)
        self.asked.append(job)

    def poll(self):
        return None if self.held else super().poll()


@contextmanager
def open_session(folder, **settings):
    findings = Findings(JobQueue(HeldProcess()))
    session = Session(Store.open(folder), lambda: NOON, findings, random.Random(7))
    with closing(session):
        session.change(**settings)
        yield session


def begin(session, game):
    """The game's deal as an attempt, with its moves up to the cursor played."""
    game = parse_game(game) if isinstance(game, str) else game
    controller = session.open(session.deal_of(game))
    play(controller, *game.played)
    controller.take_events()
    return controller


def play(controller, *moves):
    for move in moves:
        controller.do(Play(move))


def settle(session, controller=None):
    """Run frames that take no time until nobody waits for the solver."""
    idle = 0
    for _ in range(500):
        session.poll()
        if controller:
            controller.update(0.0)
        idle = 0 if session.findings.queue.busy else idle + 1
        if idle == 2:
            return
    raise AssertionError("the solver is never left in peace")


def kinds(controller):
    return [type(event) for event in controller.take_events()]
