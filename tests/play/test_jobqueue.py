from game.play.jobqueue import JobQueue, Urgency
from game.solver.process.job import Job
from tests.play.support import InlineProcess


def echo(value, stop):
    return value


def test_an_urgent_job_goes_first_and_the_one_it_displaced_is_run_after():
    queue = JobQueue(process := InlineProcess())
    chore, urgent = Job(echo, ("chore",)), Job(echo, ("urgent",))
    answers = []
    for _ in range(3):
        answers.append((queue.answer(chore, "", Urgency.CHORE), queue.answer(urgent, "")))
        queue.poll()
    assert answers == [(None, None), (None, "urgent"), ("chore", "urgent")]
    assert process.asked == [chore, urgent, chore]


def test_a_job_that_nobody_asks_for_any_more_is_dropped():
    queue = JobQueue(process := InlineProcess())
    process.held = True
    queue.answer(Job(echo, (1,)), 0)
    queue.poll()
    assert process.job
    queue.poll()
    assert (process.job, queue.busy) == (None, False)


def test_a_job_with_no_answer_gives_the_stand_in():
    queue, job = JobQueue(InlineProcess()), Job(echo, (None,))
    queue.answer(job, "failed")
    queue.poll()
    assert queue.answer(job, "failed") == "failed"
