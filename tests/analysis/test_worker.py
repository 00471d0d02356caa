"""The solver's process, for real."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.analysis import process, worker
from game.analysis.job import Job
from game.analysis.service import Analysis
from game.analysis.tasks import Tasks
from game.analysis.worker import MAX_DEATHS, Worker
from game.rules import SCORPION, Game, deal
from game.solver import Review, Verdict, review, solve
from tests.analysis.endless import work_until_stopped
from tests.solver.samples import random_game
from tests.support.desktop import until

QUICK = Job(solve, (deal(SCORPION, 5), 60))
ENDLESS = Job(work_until_stopped, ())
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def solver():
    solver = Worker()
    yield solver
    solver.close()


def wait_for(condition):
    return until(condition, "the solver", every=0.005)


def state_of(pid):
    """R while running, S asleep, and Z once it has ended."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "Z"


def answer_to(solver, question):
    solver.ask(question)
    asked, answer = wait_for(solver.take_result)
    assert asked is question
    return answer


def test_it_starts_on_first_use_and_answers_once(solver):
    assert (solver.pid, solver.job, solver.take_result()) == (None, None, None)
    assert answer_to(solver, QUICK).line == solve(deal(SCORPION, 5)).line
    assert (solver.job, solver.take_result()) == (None, None)
    pid, game = solver.pid, random_game(SCORPION, 5, 40).undo()
    assert answer_to(solver, Job(review, (game, 600))) == review(game, 600)
    assert solver.pid == pid


def test_a_new_question_replaces_one_under_way_or_already_answered(solver):
    answer_to(solver, QUICK)
    for earlier in (ENDLESS, Job(solve, (deal(SCORPION, 1), 60))):
        solver.ask(earlier)
        time.sleep(0.1)
        assert solver.job
        assert answer_to(solver, QUICK).verdict is Verdict.WINNABLE


@needs_proc
def test_cancelling_puts_it_to_sleep(solver):
    answer_to(solver, QUICK)
    solver.ask(ENDLESS)
    wait_for(lambda: state_of(solver.pid) == "R")
    solver.cancel()
    wait_for(lambda: state_of(solver.pid) == "S")
    assert (solver.job, solver.take_result()) == (None, None)


@needs_proc
def test_it_is_light_polite_and_deaf_to_ctrl_c(solver):
    answer_to(solver, QUICK)
    pid = solver.pid
    assert "pygame" not in Path(f"/proc/{pid}/maps").read_text()
    assert os.getpriority(os.PRIO_PROCESS, pid) >= min(os.nice(0) + 1, 19)
    os.kill(pid, signal.SIGINT)
    answer_to(solver, QUICK)
    assert solver.pid == pid
    solver.close()
    assert (state_of(pid), solver.pid) == ("Z", None)


def test_a_dead_process_is_replaced_and_asked_again(solver):
    solver.ask(QUICK)
    os.kill(first := solver.pid, signal.SIGTERM)
    assert wait_for(solver.take_result)[1].verdict is Verdict.WINNABLE
    wait_for(lambda: solver.pid != first)
    assert answer_to(solver, QUICK).verdict is Verdict.WINNABLE


def test_a_question_that_keeps_killing_it_has_no_answer(solver):
    solver.ask(ENDLESS)
    killed = set()

    def kill_and_poll():
        if (pid := solver.pid) and pid not in killed:
            killed.add(pid)
            os.kill(pid, signal.SIGTERM)
        return solver.take_result()

    assert wait_for(kill_and_poll)[1] is None
    assert len(killed) == MAX_DEATHS
    assert answer_to(solver, QUICK).verdict is Verdict.WINNABLE


def test_with_no_process_to_be_had_the_answer_is_unknown(solver, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    analysis, game, found = Analysis(solver), Game.start(SCORPION, 5), []

    async def ask():
        found.extend([await analysis.verdict(game.position), await analysis.review(game)])

    Tasks().start(ask())
    wait_for(lambda: (analysis.deliver(), found)[1])
    assert found == [Verdict.UNKNOWN, Review(-1, None, ())]


@needs_proc
def test_a_stalled_process_is_replaced_and_a_busy_one_is_not(solver, monkeypatch):
    clock = [time.monotonic()]
    for module in (worker, process):
        monkeypatch.setattr(module, "monotonic", lambda: clock[0])
    solver.ask(ENDLESS)
    first = solver.pid
    clock[0] += worker.STALL_SECONDS + 1
    wait_for(lambda: solver._running.heard_at == clock[0])
    assert solver.take_result() is None
    assert state_of(first) != "Z"

    os.kill(first, signal.SIGSTOP)
    solver.ask(QUICK)

    def later():
        clock[0] += solver.pid == first
        return solver.take_result()

    assert wait_for(later)[1].verdict is Verdict.WINNABLE
    assert state_of(first) == "Z"


@needs_proc
def test_it_ends_when_the_game_is_killed_in_mid_search():
    script = (
        "import time; from tests.analysis.endless import *;"
        "from game.analysis.worker import *;"
        "s = Worker(); s.ask(Job(work_until_stopped, ()));"
        "time.sleep(0.3); print(s.pid, flush=True); time.sleep(600)"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root) as game:
        try:
            pid = int(game.stdout.readline())
            assert state_of(pid) != "Z"
        finally:
            game.kill()
    wait_for(lambda: state_of(pid) == "Z")
