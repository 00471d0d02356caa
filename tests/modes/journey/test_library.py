from collections import Counter
from hashlib import sha256

from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Task

PUZZLES = list(library.puzzles().values())


def of_grade(grade):
    return [puzzle for puzzle in PUZZLES if puzzle.grade == grade]


def test_there_are_enough_of_each_task_and_grade():
    tasks, grades = Counter(p.task for p in PUZZLES), Counter(p.grade for p in PUZZLES)
    assert len(PUZZLES) == len(library.path().read_text().splitlines()) >= 300
    assert min(tasks[task] for task in Task) >= 100
    assert min(grades[grade] for grade in GRADES) >= 30


def test_none_gives_away_a_deal_and_the_first_grade_hides_nothing():
    assert {puzzle.game.number for puzzle in PUZZLES} == {None}
    for position in (puzzle.game.position for puzzle in of_grade(1)):
        assert not position.stock and not any(position.hidden)


def test_the_released_puzzles_keep_their_ids_and_places():
    released = zip(GRADES, (40, 72, 72, 72, 60), strict=True)
    ids = [puzzle.id for grade, count in released for puzzle in of_grade(grade)[:count]]
    assert sha256(" ".join(ids).encode()).hexdigest()[:16] == "fe50be41089a6ce1"
