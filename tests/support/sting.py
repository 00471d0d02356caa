"""Playing Sting runs, as pure code and at the table."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import Any

from game.modes.sting import ledger, referee
from game.modes.sting.mode import StingMode
from game.modes.sting.records import RunRecord, Runs
from game.modes.sting.run import Act, LogEntry, Run
from game.rules import Move
from game.solver import solve
from game.store import Store

NOON = datetime(2026, 7, 26, 12, 0, tzinfo=UTC)


def runs_in(store: Store) -> Runs:
    return Runs(store.database)


def save_run(store: Store, number: int, **figures: Any) -> RunRecord:
    """Stores a run that has these figures and no moves."""
    return runs_in(store).save(RunRecord(number, NOON, **figures))


def good_move(run: Run) -> Move:
    return solve(run.game.position).line[0]


def losing_move(run: Run, act: Act = Act.KNOT) -> Move | None:
    """A move that loses in this way, by a card that has not stung on the board."""
    position = run.game.position
    fresh = (move for move in position.legal_moves() if move.card not in run.stung)
    return next(
        (m for m in fresh if m not in run.barred and referee.judge(position, m) is act), None
    )


def move_toward_a_knot(run: Run) -> Move:
    """A knot if there is one. Else a safe move that leaves one, or else any safe move."""
    if knot := losing_move(run):
        return knot
    position = run.game.position
    moves = (move for move in position.legal_moves() if not position.is_shift(move))
    safe = (move for move in moves if referee.judge(position, move) is Act.PLAY)
    tempting = (move for move in safe if referee.knots_on_offer(position.play(move)))
    return next(tempting, None) or good_move(run)


def cleared(run: Run, boards: int, ms_a_move: int = 1000, prefer: Collection[str] = ()) -> Run:
    """The run with that many more boards cleared. It takes a preferred charm, or else the last."""
    for _ in range(boards):
        if run.choosing:
            charm = next((each for each in run.offer if each in prefer), run.offer[-1])
            run = run.after(LogEntry(run.ms, Act.TAKE, charm))
        for move in solve(run.game.position).line:
            run = run.after(LogEntry(run.ms + ms_a_move, Act.PLAY, str(move)))
    return run


def store_run(store: Store, run: Run) -> RunRecord:
    return runs_in(store).save(RunRecord(run.number, NOON, untimed=run.untimed).of(run))


def run_the_clock_down(mode: StingMode, left: float) -> None:
    """As if the player had thought until only this many seconds were left."""
    mode.clock.seconds += max(0.0, mode.seconds_left - left) / ledger.pace(mode.run.standing)
