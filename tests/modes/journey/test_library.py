from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest

from game.modes.journey import library
from game.modes.journey.puzzle import GRADES, Task
from game.rules import Card, Position
from tools.puzzles.filing import puzzle_of
from tools.puzzles.grading import loose, shape
from tools.puzzles.mining import mine
from tools.puzzles.picking import pick
from tools.puzzles.proving import faults
from tools.puzzles.tables import Scatter

PUZZLES = list(library.puzzles().values())


def of_grade(grade):
    return [puzzle for puzzle in PUZZLES if puzzle.grade == grade]


def test_there_are_enough_of_each_task_and_grade():
    tasks, grades = Counter(p.task for p in PUZZLES), Counter(p.grade for p in PUZZLES)
    assert len(PUZZLES) == len(library.path().read_text().splitlines()) >= 300
    assert min(tasks[task] for task in Task) >= 100
    assert min(grades[grade] for grade in GRADES) >= 30


@pytest.mark.parametrize("grade", GRADES)
def test_every_answer_is_proven_again(grade):
    assert [(p.id, fault) for p in of_grade(grade) for fault in faults(p)] == []


def test_the_proof_sees_a_wrong_answer_or_id():
    puzzle = PUZZLES[0]
    other = next(m for m in puzzle.game.position.legal_moves() if m not in puzzle.answers)
    for change in ({"answers": (other,)}, {"task": Task.SAVE}, {"id": "22222"}):
        assert next(faults(replace(puzzle, **change)))


def test_no_two_are_the_same_in_other_suits_or_columns():
    assert len({shape(puzzle.game.position) for puzzle in PUZZLES}) == len(PUZZLES)
    position, suits = PUZZLES[0].game.position, dict(zip("CDHS", "DHSC", strict=True))
    columns = [tuple(Card(c.rank, suits[c.suit]) for c in cards) for cards in position.columns]
    twin = Position(position.variant, tuple(reversed(columns)), position.hidden, ())
    assert shape(twin) == shape(position)


def test_none_gives_away_a_deal_and_the_first_grade_is_bare():
    assert {puzzle.game.number for puzzle in PUZZLES} == {None}
    for position in (puzzle.game.position for puzzle in of_grade(1)):
        assert len(loose(position)) <= 9 and not position.stock and not any(position.hidden)


def test_the_released_puzzles_keep_their_ids_and_places():
    released = zip(GRADES, (40, 72, 72, 72, 60), strict=True)
    ids = [puzzle.id for grade, count in released for puzzle in of_grade(grade)[:count]]
    assert sha256(" ".join(ids).encode()).hexdigest()[:16] == "fe50be41089a6ce1"


def test_picking_again_keeps_every_shipped_puzzle_in_its_place():
    assert pick(PUZZLES, []) == PUZZLES


def test_the_miner_finds_puzzles_that_the_solver_agrees_with():
    find = next(filter(None, map(mine, range(1, 30))))
    puzzle = puzzle_of(find.position, 1, find.task, find.answers)
    assert list(faults(puzzle)) == []


def test_the_miners_moves_are_those_of_the_rules():
    rng = Random(1)
    for _ in range(200):
        table = Scatter.draw(rng, 3, 7, hides=True).table()
        position = table.position()
        expected = {position.play(move) for move in position.legal_moves()}
        assert {each.position() for each in table.onward()} == expected
