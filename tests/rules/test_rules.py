import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.i18n.refusals import need_words
from game.rules import (
    SCORPION,
    STOCK,
    WASP,
    Game,
    IllegalMoveError,
    Move,
    Position,
    deal,
    format_game,
    parse_game,
)
from game.rules.cards import BY_NAME, PACK
from game.rules.deals import MAX_DEAL, shuffle
from game.rules.game import MAX_MOVES
from game.rules.notation import format_table, parse_move
from tests.support.known import POSITIONS, TALL, WON


@st.composite
def games(draw):
    game = Game.start(draw(st.sampled_from([SCORPION, WASP])), draw(st.integers(0, MAX_DEAL)))
    rng = random.Random(draw(st.integers(0, 999)))
    for _ in range(draw(st.integers(0, 60))):
        if moves := game.position.legal_moves():
            game = game.play(rng.choice(moves))
    return game


def table(variant, *columns, hidden=(), stock=""):
    def cards(text):
        return tuple(BY_NAME[name] for name in text.split())

    columns = (*columns, *[""] * 7)[:7]
    return Position(variant, tuple(map(cards, columns)), (*hidden, *[0] * 7)[:7], cards(stock))


def run(suit):
    return " ".join(rank + suit for rank in "KQJT98765432A")


def perft(position, depth):
    moves = position.legal_moves()
    return len(moves) if depth == 1 else sum(perft(position.play(m), depth - 1) for m in moves)


def test_the_documented_deal():
    assert format_table(deal(SCORPION, 20260726), reveal=True) == [
        "1: (7H) (KD) (AH) KH 5C TS 4D",
        "2: (3S) (9S) (QH) AS QD 9D JC",
        "3: (TD) (3H) (9H) 4C 4H 5D 2H",
        "4: (JH) (3C) (8C) AC 9C 7C JS",
        "5: 6C 6S 2S QS AD 6H KC",
        "6: 8H 5H 5S TH KS 8S 2D",
        "7: 7S JD 6D 8D QC 2C 7D",
        "stock: (TC) (4S) (3D)",
    ]


@pytest.mark.parametrize(
    ("number", "start"),
    [
        (0, "KH 7H 2C QC 2H 3C 8D 3D 9D 6C"),
        (1, "4D 8S TC AC JH TD QD 9H AH JC"),
        (3919521456, "QC JD 9C 8C 3H TC 4D 3C 6S AS"),
        (4294967295, "AD 5S TD JS JH AC TH QH 8S 3C"),
    ],
)
def test_pinned_shuffles(number, start):
    assert " ".join(map(str, shuffle(number))).startswith(start)


@pytest.mark.parametrize("number", [-1, MAX_DEAL + 1])
def test_deal_numbers_have_bounds(number):
    with pytest.raises(ValueError, match="0 to 4294967295"):
        deal(WASP, number)


def test_known_tables_moves_and_perft():
    for case in POSITIONS:
        position = parse_game(case["game"]).position
        assert format_table(position, reveal=True) == case["table"]
        assert sorted(map(str, position.legal_moves())) == sorted(case["moves"])
        assert perft(position, 3) == case["perft3"]


def test_known_wins_are_won_by_their_last_move():
    for text in WON:
        game = parse_game(text)
        assert game.position.won
        assert not game.position.dead_end
        assert not game.undo().position.won
        assert set(game.position.joins().values()) == {12}


def test_known_tall_columns():
    for case in TALL:
        assert max(map(len, parse_game(case["game"]).position.columns)) == case["tallest"]


def test_a_run_on_its_own_face_down_king_is_not_a_run():
    position = table(SCORPION, *map(run, "CDHS"), hidden=[1])
    assert not position.won
    assert position.joins()["C"] == 11
    assert position.dead_end


def test_the_stock_is_a_move_left():
    assert not table(SCORPION, "2C", "5D", stock="9H 9S 9C").dead_end


def test_in_wasp_a_move_to_an_empty_column_is_a_move_left():
    assert not table(WASP, "2C 5D").dead_end
    assert table(SCORPION, "2C 5D").dead_end


def test_shifting_a_column_is_legal_but_not_a_move_left():
    position = table(SCORPION, "KC 5D")
    assert len(position.legal_moves()) == 6
    assert position.dead_end


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        (["7C", "2D"], "7♣ needs the 8♣"),
        (["7C", "8C 2D"], "7♣ needs the 8♣, which is covered"),
        (["7C 8C"], "7♣ needs the 8♣, which is in the same column"),
        (["8C 7C"], "7♣ is already on the 8♣"),
    ],
)
def test_a_card_says_what_it_needs(columns, reason):
    assert need_words(table(SCORPION, *columns).waits_for(BY_NAME["7C"])) == reason


def test_a_game_never_outgrows_what_can_be_read_back():
    game = parse_game(WON[0]).undo()
    king = next(cards[0] for cards in game.position.columns if cards and cards[0].rank == 13)
    there, back = game.position.columns.index(()), game.position.locate(king)[0]
    shuttle = [Move(king, there), Move(king, back)] * MAX_MOVES
    game = game.play(*shuttle[: MAX_MOVES - game.cursor])
    assert parse_game(format_game(game)) == game
    with pytest.raises(IllegalMoveError, match="GAME_FULL"):
        game.play(game.position.legal_moves()[0])


def test_a_new_move_drops_the_redo_moves():
    game = parse_game("20260726 TS-4 4C-1").at(1).play(STOCK)
    assert game.moves == (parse_move("TS-4"), STOCK)
    assert not game.can_redo


@given(games())
def test_there_are_always_52_distinct_cards(game):
    for position in game.positions:
        assert sorted(sum(position.columns, position.stock)) == sorted(PACK)
        assert all(position.face_up(n) or not position.columns[n] for n in range(7))


@given(games())
def test_undo_then_redo_is_identity(game):
    assert game.undo().redo() == game
    assert game.undo().position == Game.start(game.variant, game.number, game.moves[:-1]).position


@given(games())
def test_text_round_trips(game):
    assert parse_game(format_game(game)) == game


@given(games())
def test_exactly_the_legal_moves_have_no_refusal(game):
    every = [STOCK, *(Move(card, column) for card in PACK for column in range(-1, 8))]
    allowed = {move for move in every if game.position.why_not(move) is None}
    assert allowed == set(game.position.legal_moves())


def test_a_need_does_not_tell_where_a_face_down_home_lies():
    for position in (
        table(SCORPION, "8C 7C", hidden=[1]),
        table(SCORPION, "7C", "8C 2D", hidden=[0, 1]),
    ):
        assert need_words(position.waits_for(BY_NAME["7C"])) == "7♣ needs the 8♣"
