import pytest

from game.analysis.job import Job
from game.analysis.queue import JobQueue, Priority
from game.analysis.service import Analysis
from game.analysis.tasks import Tasks
from tests.support.sessions import WON_GAME, InlineWorker


def echo(value, stop):
    return value


def test_an_urgent_job_goes_first_and_the_one_it_displaced_is_run_after():
    queue = JobQueue(worker := InlineWorker())
    chore, urgent = Job(echo, ("chore",)), Job(echo, ("urgent",))
    later, sooner = queue.submit(chore, "", Priority.BACKGROUND), queue.submit(urgent, "")
    queue.deliver()
    assert (later.done(), sooner.result(0)) == (False, "urgent")
    queue.deliver()
    assert later.result(0) == "chore"
    assert worker.asked == [chore, urgent, chore]


def test_cancelling_a_task_drops_its_job_unless_another_waits_for_it():
    queue, heard = JobQueue(worker := InlineWorker()), []

    async def listen(value):
        heard.append(await queue.submit(Job(echo, (value,)), 0))

    leaving, staying = Tasks(), Tasks()
    leaving.start(listen(1))
    leaving.start(listen(2))
    staying.start(listen(1))
    leaving.cancel()
    for _ in range(3):
        queue.deliver()
    assert (heard, worker.asked, queue.busy) == ([1], [Job(echo, (1,))], False)


def test_a_job_with_no_answer_gives_the_fallback_and_is_not_run_twice():
    queue, job = JobQueue(worker := InlineWorker()), Job(echo, (None,))
    first = queue.submit(job, "failed")
    queue.deliver()
    assert (first.result(0), queue.submit(job, "again").result(0)) == ("failed", "again")
    assert worker.asked == [job]


def test_an_error_after_an_answer_is_not_swallowed():
    queue = JobQueue(InlineWorker())

    async def divide():
        return 1 / await queue.submit(Job(echo, (0,)), 1)

    Tasks().start(divide())
    with pytest.raises(ZeroDivisionError):
        queue.deliver()


def test_a_hint_is_not_reused_for_a_game_that_has_other_positions_to_avoid():
    analysis, game = Analysis(worker := InlineWorker()), WON_GAME.at(4)

    async def ask():
        await analysis.verdict(game.position)
        await analysis.hint(game)
        await analysis.hint(game.set_out(game.position))

    Tasks().start(ask())
    while analysis.busy:
        analysis.deliver()
    assert [job.function.__name__ for job in worker.asked] == ["solve", "hint", "hint"]
