"""Simulated Sting runs, through the real controller: python -m tools.tune_sting [--runs N]."""

import argparse
import statistics
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import modes
from game.analysis.service import Analysis
from game.coach import find_knot
from game.coach.choices import appeal, choices
from game.modes.sting.mode import Sting
from game.modes.sting.runs import new_run
from game.play.controller import Controller
from game.play.session import Session
from game.rules import STOCK, Move, Position
from game.solver import solve
from game.store import Run, Store
from tests.support.sessions import InlineWorker
from tools.players import careful

FRAME = 0.1
# How often a casual player sees that a move would tie a knot of face-up cards.
NOTICES = 0.5

Chooser = Callable[[Position, list[Move], Random], Move]


def hasty(position: Position, allowed: list[Move], rng: Random) -> Move:
    return rng.choice(allowed)


def casual(position: Position, allowed: list[Move], rng: Random) -> Move:
    """Turns cards up first and deals the stock last."""
    moves = [move for move in choices(position) if move in allowed] or allowed
    moves.sort(key=lambda move: (move == STOCK, -appeal(position, move), rng.random()))
    for move in moves:
        knot = find_knot(position.play(move))
        if not (knot and all(map(position.is_face_up, knot.cards)) and rng.random() < NOTICES):
            return move
    return moves[0]


def thoughtful(position: Position, allowed: list[Move], rng: Random) -> Move:
    move = careful(position.view(), rng)
    return move if move and move in allowed else casual(position, allowed, rng)


def perfect(position: Position, allowed: list[Move], rng: Random) -> Move:
    return solve(position).line[0]


# With the seconds that each takes over a move.
PLAYERS: dict[str, tuple[Chooser, float]] = {
    "hasty": (hasty, 0.3),
    "casual": (casual, 3.0),
    "careful": (thoughtful, 3.0),
    "perfect": (perfect, 0.5),
}


class _NoLookingAhead(Analysis):
    async def losing_moves(self, position: Position) -> list[Move]:
        return []


class Outcome(NamedTuple):
    run: Run
    seconds: float
    moves: int
    automatic: int


def simulate(session: Session, number: int, choose: Chooser, pace: float) -> Outcome:
    mode = Sting(session, new_run(session, number))
    controller, rng = Controller(mode), Random(number)
    seconds = thought = 0.0
    moves = automatic = 0
    while not mode.run.finished:
        session.update()
        controller.update(FRAME)
        automatic += sum(getattr(event, "automatic", 0) for event in controller.take_events())
        seconds += FRAME * mode.clock.running
        thought = 0.0 if mode.safe else thought + FRAME
        if thought >= pace and not controller.thinking and (allowed := _allowed(controller)):
            controller.do(choose(controller.position, allowed, rng))
            thought, moves = 0.0, moves + 1
    return Outcome(mode.run, seconds, moves, automatic)


def _allowed(controller: Controller) -> list[Move]:
    return [move for move in controller.position.legal_moves() if controller.can(move)]


def report(name: str, outcomes: list[Outcome]) -> str:
    minutes = [each.seconds / 60 for each in outcomes]
    runs = [each.run for each in outcomes]
    automatic = sum(each.automatic for each in outcomes)
    return (
        f"{name}, {len(runs)} runs: median {statistics.median(minutes):.1f} min "
        f"({min(minutes):.1f} to {max(minutes):.1f}), "
        f"{sum(4 <= each <= 10 for each in minutes)} within 4 to 10; "
        f"median score {statistics.median(run.score for run in runs):,.0f}, "
        f"deals {statistics.median(run.deals for run in runs):g}; "
        f"{sum(run.seconds <= 0 for run in runs)} ended by the clock; "
        f"{automatic / max(1, sum(run.deals for run in runs)):.0f} moves a deal played themselves"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", help=f"of {', '.join(PLAYERS)}; default: all")
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--first", type=int, default=1)
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.runs)
    with tempfile.TemporaryDirectory() as folder:
        analysis = _NoLookingAhead(InlineWorker())
        with closing(Session(Store.open(Path(folder)), modes.stakes, analysis=analysis)) as session:
            for name in options.players or PLAYERS:
                outcomes = [simulate(session, number, *PLAYERS[name]) for number in numbers]
                print(report(name, outcomes), flush=True)


if __name__ == "__main__":
    main()
