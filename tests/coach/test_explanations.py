"""Why a move lost: every claim is true, short, and keeps the face-down cards secret."""

import pickle
from itertools import count, islice

import pytest

from game.coach import Blame, explain, explain_blunder
from game.coach.links import Link
from game.i18n.knots import reason_words
from game.rules import parse_game
from game.rules.cards import BY_NAME
from game.rules.notation import parse_move
from game.solver import review
from game.ui.table.slides import slides_of
from tests.coach.claims import careless_loss, check
from tests.coach.samples import every_variant

# Each of these is easy to explain falsely, or by a picture that nobody could follow.
TANGLED = "scorpion 186384 9H-4"
TWO_KINGS = "scorpion 296499 9S-6 AH-3 7C-1"
LONG_PILE = "scorpion 301640 AS-2 TS-5 stock 5H-1 7S-5 AH-7 QD-6 3C-2 JD-6 2C-6 KH-7"
TOO_SOON = [
    "scorpion 103857 2S-7 2C-7 AC-7 stock",
    "scorpion 226410 stock",
    "three-blind-mice 448161 3D-3 4S-7 JS-2 5D-7 KD-5 2C-10 4H-1",
]
BARRED = "scorpion 190034 stock 7D-2 5D-1 6D-2 QH-1 KC-5 8C-1 JH-5 AD-6"


def explained(text):
    game = parse_game(text)
    game = game.at(review(game).lost_at)
    return explain(game.undo().position, game.played[-1])


@every_variant
def test_every_claim_about_a_careless_loss_is_true(variant):
    for game in islice(filter(None, (careless_loss(variant, n) for n in count(7000))), 6):
        found = explain(game.undo().position, game.played[-1])
        check(found)
        assert found.blame and found.safer
        assert pickle.loads(pickle.dumps(found)) == found


@pytest.mark.parametrize("text", [TANGLED, TWO_KINGS, LONG_PILE, *TOO_SOON])
def test_losses_that_were_once_explained_badly(text):
    found = explained(text)
    check(found)
    assert found.before.why_not(found.safer) is None
    assert len({card for slide in slides_of(found) for card in slide.cards}) <= 12


def test_no_move_is_blamed_for_not_being_a_barred_one():
    position, barred = parse_game(BARRED).position, [parse_move("8D-7")]
    found = explain(position, parse_move("3C-1"), barred=barred)
    check(found, barred)
    assert found.blame is Blame.LUCK
    unbarred = explain(position, parse_move("3C-1"))
    check(unbarred)
    assert (unbarred.blame, unbarred.safer) == (Blame.RISK, found.safer)


def test_a_blunder_is_explained_at_once_and_the_checker_catches_a_false_link():
    text = "scorpion [9H JH / QH TH / KH / KS QS JS TS / KD QD JD TD 9D / KC QC JC TC 9C / 9S /]"
    found = explain_blunder(parse_game(text).position, parse_move("9H-2"))
    check(found)
    assert reason_words(found) == (
        "10♥ needs J♥, which is in the pile on top of it and must move away first. "
        "Yet J♥ needs Q♥, which is under 10♥, so neither can ever move."
    )
    first, second = found.knot.links
    false = found.knot._replace(links=(first, Link(second.tie, second.card, (BY_NAME["9H"],))))
    with pytest.raises(AssertionError):
        check(found._replace(knot=false))
    with pytest.raises(AssertionError):
        check(found._replace(knot=None, blame=None, move=parse_move("9S-4"), safer=found.move))
