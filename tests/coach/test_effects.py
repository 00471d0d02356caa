"""Words for a move, guesses, and Finish."""

from random import Random

import pytest

from game.coach import effect_of, finish_line, guess
from game.coach.finish import FINISH_MOVES
from game.i18n.cards import card_label
from game.i18n.coaching import effect_words
from game.rules import SCORPION, STOCK, WASP, deal, parse_game
from game.rules.cards import PACK
from game.rules.notation import parse_move
from tests.coach.samples import every_variant, with_other_hidden_cards
from tests.solver.samples import random_game, replay, table
from tests.support.known import WON

MIDDLE = table(
    WASP, "(9S) 4H..AH", "KH..5H", "6C..AC", "KC..8C 5D..AD", "KD..6D", "KS..TS 7C 8S..AS"
)


def describe(position, move):
    return effect_words(move, effect_of(position.view(), move))


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("4H-2", "4♥ finishes the Hearts."),
        ("4H-7", "4♥ turns up a card in column 1."),
        ("5D-7", "5♦ uncovers the 8♣ for the 7♣."),
        ("8S-7", "8♠ uncovers the 7♣ for the 6♣."),
        ("KD-7", "K♦ moves the whole of column 5."),
    ],
)
def test_describe(move, words):
    assert describe(MIDDLE, parse_move(move)) == words


def test_describe_the_stock_an_emptied_column_and_the_win():
    assert describe(deal(SCORPION, 1), STOCK) == "Deal the stock now."
    assert describe(MIDDLE.play(parse_move("8S-7")), parse_move("6C-6")) == "6♣ empties column 3."
    game = parse_game(WON[0])
    assert describe(game.positions[-2], game.moves[-1]).endswith(" wins the game.")


def test_describe_a_move_that_only_lengthens_a_run():
    position = table(SCORPION, "KC..3C AC 7S 6S AS", "KS..8S", "KH..AH", "KD..AD", "5S..2S", "2C")
    assert describe(position, parse_move("7S-2")) == "7♠ makes a run of 8 in Spades."


@every_variant
def test_words_and_guesses_do_not_depend_on_hidden_cards(variant):
    for number in range(40):
        position = random_game(variant, number, number % 20).position
        other = with_other_hidden_cards(position, Random(number))
        assert guess(position.view()) == guess(other.view())
        secrets = [card_label(card) for card in PACK if not position.is_face_up(card)]
        for move in position.legal_moves():
            words = describe(position, move)
            assert words == describe(other, move)
            assert not any(secret in words for secret in secrets)


@every_variant
def test_following_guesses_never_shifts_or_repeats(variant):
    for number in range(15):
        positions = [deal(variant, number)]
        while move := guess(positions[-1].view()):
            assert move == STOCK or not positions[-1].is_shift(move)
            positions.append(positions[-1].play(move))
            assert positions[-1] not in positions[:-1]
        assert not positions[-1].stock


def test_a_guess_turns_a_card_unless_told_to_avoid_that():
    view = MIDDLE.view()
    first = guess(view)
    assert first == parse_move("4H-2")
    assert guess(view, [MIDDLE.play(first).view()]) not in (first, None)
    assert guess(view, [MIDDLE.play(move).view() for move in MIDDLE.legal_moves()]) is None


def test_finish_is_offered_when_the_win_is_near_and_all_is_in_sight():
    offered = 0
    for text in WON:
        positions = parse_game(text).positions
        for moves_left, position in enumerate(reversed(positions)):
            line = finish_line(position)
            if position.won or position.stock or any(position.hidden):
                assert line is None
            elif moves_left <= FINISH_MOVES:
                assert 0 < len(line) <= moves_left
            if line:
                offered += 1
                assert len(line) <= FINISH_MOVES
                assert replay(position, line)[-1].won
    assert offered > len(WON)


def test_finish_parks_a_card_only_in_wasp():
    columns = ("KS..8S 7H..AH", "KH..8H 7S..AS", "KD..AD", "KC..AC")
    assert finish_line(table(SCORPION, *columns)) is None
    assert len(finish_line(table(WASP, *columns))) == 3
