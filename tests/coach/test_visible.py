"""Knots that the face-up cards prove."""

from random import Random

from game.coach.choices import choices
from game.coach.knot import SMALL_KNOT, face_up, knot_after, knot_tied_by
from game.rules import deal
from game.solver import Verdict
from tests.coach.samples import every_variant, verdict, with_other_hidden_cards


@every_variant
def test_a_visible_knot_is_small_and_loses_however_the_hidden_cards_lie(variant):
    rng, found = Random(1), 0
    for number in range(40):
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
