"""Knots, and their patterns."""

from random import Random

import pytest

from game.coach.choices import choices
from game.coach.knot import SMALL_KNOT, face_up, find_knot, knot_after, knot_tied_by, visible_knot
from game.coach.patterns import Pattern, pattern_of
from game.rules import SCORPION, WASP, Position, deal, parse_game
from game.rules.cards import BY_NAME, PACK
from game.rules.notation import parse_move
from game.solver import Verdict
from game.ui.table.patterns import SKETCHES
from tests.coach.samples import every_variant, verdict, with_other_hidden_cards
from tests.solver.samples import table
from tests.support.known import POSITIONS


@every_variant
def test_a_visible_knot_is_small_and_loses_however_the_hidden_cards_lie(variant):
    rng, found = Random(1), 0
    for number in range(12):
        position = deal(variant, number)
        while moves := choices(position):
            move, view = rng.choice(moves), position.view()
            if knot := knot_tied_by(view, move):
                found += 1
                other = with_other_hidden_cards(position, rng)
                assert verdict(other.play(move)) is Verdict.LOST
                assert knot_after(other, move, face_up(view)) == knot
                assert face_up(view).issuperset(knot.cards)
                assert len(knot.cards) <= (variant.columns + 1 if knot.king else SMALL_KNOT)
                break
            position = position.play(move)
    assert found


def test_winnable_positions_have_no_knot():
    for case in POSITIONS:
        if case["verdict"] == "winnable":
            assert find_knot(parse_game(case["game"]).position, PACK) is None


def test_two_cards_on_each_others_homes_are_the_whole_knot():
    knot = visible_knot(deal(SCORPION, 9).view())
    assert sorted(map(str, knot.cards)) == ["2S", "3S", "9S", "TS"]
    assert pattern_of(knot) is Pattern.CROSSED_HOMES


def test_a_ring_is_no_knot_while_an_empty_column_could_break_it():
    columns = ("(KS) QS..AS", "KH..AH", "KD..AD", "KC..AC")
    assert pattern_of(find_knot(table(SCORPION, *columns), PACK)) is Pattern.BURIED_HOME
    assert find_knot(table(WASP, *columns), PACK) is None


def test_a_short_pack_ties_a_knot_and_a_later_move_does_not_tie_it_again():
    text = "scorpion [9H JH / QH TH / KH / KS QS JS TS / KD QD JD TD 9D / KC QC JC TC 9C / 9S /]"
    start = parse_game(text).position
    assert sorted(map(str, knot_tied_by(start.view(), parse_move("9H-2")).cards)) == [
        "JH",
        "QH",
        "TH",
    ]
    assert knot_tied_by(start.play(parse_move("9H-2")).view(), parse_move("9S-4")) is None


@pytest.mark.parametrize("pattern", list(Pattern)[:4])
def test_the_picture_of_a_ring_is_a_knot_of_its_own_pattern(pattern):
    names = [column.split() for column in SKETCHES[pattern].columns]
    columns = tuple(tuple(BY_NAME[name.lstrip("?")] for name in column) for column in names)
    hidden = tuple(column[0].count("?") for column in names)
    knot = find_knot(Position(SCORPION, (*columns, ()), (*hidden, 0), ()), sum(columns, ()))
    assert pattern_of(knot) is pattern
    assert {f"{link.card} {link.home}" for link in knot.links} == set(SKETCHES[pattern].needs)
