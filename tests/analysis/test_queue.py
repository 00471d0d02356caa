from game.analysis.job import Job
from game.play.jobqueue import JobQueue, Urgency
from tests.support.sessions import HeldProcess


def echo(value, stop):
    return value


def test_an_urgent_job_goes_first_and_the_one_it_displaced_is_run_after():
    queue = JobQueue(process := HeldProcess())
    chore, urgent = Job(echo, ("chore",)), Job(echo, ("urgent",))
    answers = []
    for _ in range(3):
        answers.append((queue.answer(chore, "", Urgency.CHORE), queue.answer(urgent, "")))
        queue.poll()
    assert answers == [(None, None), (None, "urgent"), ("chore", "urgent")]
    assert process.asked == [chore, urgent, chore]


def test_a_job_that_nobody_asks_for_any_more_is_dropped():
    queue = JobQueue(process := HeldProcess())
    process.held = True
    queue.answer(Job(echo, (1,)), 0)
    queue.poll()
    assert process.busy
    queue.poll()
    assert (process.busy, queue.busy) == (False, False)


def test_a_job_with_no_answer_gives_the_stand_in():
    queue, job = JobQueue(HeldProcess()), Job(echo, (None,))
    queue.answer(job, "failed")
    queue.poll()
    assert queue.answer(job, "failed") == "failed"
