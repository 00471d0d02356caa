"""The tools that mine, grade and prove puzzles, held against the shipped ones."""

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


@pytest.mark.parametrize("grade", GRADES)
def test_every_answer_is_proven_again(grade):
    assert [(p.id, fault) for p in of_grade(grade) for fault in faults(p)] == []


def test_the_proof_sees_a_wrong_answer_or_id():
    puzzle = PUZZLES[0]
    other = next(m for m in puzzle.game.position.legal_moves() if m not in puzzle.answers)
    for change in ({"answers": (other,)}, {"task": Task.SAVE}, {"id": "22222"}):
        assert next(faults(puzzle._replace(**change)))


def test_no_two_are_the_same_in_other_suits_or_columns():
    assert len({shape(puzzle.game.position) for puzzle in PUZZLES}) == len(PUZZLES)
    position, suits = PUZZLES[0].game.position, dict(zip("CDHS", "DHSC", strict=True))
    columns = [tuple(Card(c.rank, suits[c.suit]) for c in cards) for cards in position.columns]
    twin = Position(position.variant, tuple(reversed(columns)), position.hidden, ())
    assert shape(twin) == shape(position)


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


def test_the_first_grade_has_few_loose_cards():
    assert all(len(loose(puzzle.game.position)) <= 9 for puzzle in of_grade(1))
