import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import (
    SCORPION,
    STOCK,
    THREE_BLIND_MICE,
    Game,
    IllegalMoveError,
    Move,
    Variant,
    deal,
    parse_game,
)
from game.rules.cards import PACK
from game.rules.notation import format_table
from game.rules.refusals import NeedKind, Obstacle, Refusal
from tests.support.known import RELATIVES

VARIANTS = st.builds(
    Variant,
    st.just("x"),
    st.just("X"),
    st.lists(st.integers(0, 4), min_size=4, max_size=10).map(tuple),
    st.booleans(),
    st.booleans(),
)


@st.composite
def positions(draw):
    position, rng = deal(draw(VARIANTS), draw(st.integers(0, 999))), draw(st.randoms())
    for _ in range(draw(st.integers(0, 40))):
        if moves := position.legal_moves():
            position = position.play(rng.choice(moves))
    return position


def test_known_tables_and_moves_of_the_relatives():
    for case in RELATIVES:
        position = parse_game(case["game"]).position
        assert format_table(position, reveal=True) == case["table"]
        assert sorted(map(str, position.legal_moves())) == sorted(case["moves"])


@given(positions())
def test_any_variant_keeps_its_cards_and_agrees_with_itself_on_what_is_legal(position):
    assert sorted(sum(position.columns, position.stock + position.reserve)) == sorted(PACK)
    assert all(position.face_up(n) for n, cards in enumerate(position.columns) if cards)
    every = [STOCK, *(Move(card, column) for card in PACK for column in range(-1, 11))]
    allowed = [move for move in every if position.why_not(move) is None]
    assert sorted(map(str, allowed)) == sorted(map(str, position.legal_moves()))


@pytest.mark.parametrize(
    ("hidden", "message"),
    [
        ((0,) * 3, "4 to 10 columns, not 3"),
        ((0,) * 11, "4 to 10 columns, not 11"),
        ((7,) * 7, "hides 0 to 6 cards"),
    ],
)
def test_a_variant_that_cannot_be_dealt_is_refused(hidden, message):
    with pytest.raises(ValueError, match=message):
        Variant("x", "X", hidden)


@given(positions(), st.randoms())
def test_a_view_is_the_same_however_the_hidden_cards_lie(position, rng):
    view = position.view()
    covered = zip(position.columns, position.hidden, strict=True)
    face_down = [card for cards, hidden in covered for card in cards[:hidden]] + [*position.stock]
    assert view.unseen == tuple(sorted(face_down))
    assert view.filled(face_down) == position
    assert view.legal_moves() == position.legal_moves()
    rng.shuffle(face_down)
    assert view.filled(face_down).view() == view


def test_a_view_takes_a_card_for_each_face_down_place():
    with pytest.raises(ValueError, match="15 face-down places, not 2"):
        deal(SCORPION, 1).view().filled(PACK[:2])


def test_the_reserve_lies_face_up_and_is_no_stock():
    position = deal(THREE_BLIND_MICE, 1)
    card = position.reserve[0]
    assert (position.locate(card), position.pile(card)) == (None, (card,))
    assert position.is_face_up(card)
    assert position.waits_for(card.follower).kind is NeedKind.HOME_IN_RESERVE
    assert position.why_not(STOCK) == Refusal(Obstacle.NO_STOCK)


def test_games_from_different_set_tables_differ():
    one, other = (Game.set_out(deal(SCORPION, number), [STOCK]) for number in (1, 2))
    assert one != other
    assert one.number is None
    assert one.position == deal(SCORPION, 1).play(STOCK)


def test_an_illegal_move_carries_its_cause_between_processes():
    with pytest.raises(IllegalMoveError) as caught:
        Game.start(SCORPION, 1, [STOCK, STOCK])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.cause == Refusal(Obstacle.STOCK_DEALT)
