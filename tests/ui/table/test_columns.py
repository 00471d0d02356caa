import pygame
import pytest

from game.rules import format_game, parse_game
from game.rules.cards import BY_NAME
from tests.support.known import RELATIVES, TALL
from tests.support.plays import WON_GAME, moves
from tests.ui.table.test_looks import index_shows

MICE = [parse_game(case["game"]) for case in RELATIVES if case["game"].startswith("three")]


def with_a_move(wanted):
    """The first known game of Three Blind Mice with such a move, which alone fits its column."""
    for game in MICE:
        legal = game.position.legal_moves()
        for move in legal:
            alone = [each.column for each in legal].count(move.column) == 1
            if alone and wanted(game.position, move):
                return game, move
    raise LookupError("no known game has such a move")


@pytest.fixture
def player(launch):
    with launch(animation="none", mark_partners=False) as driver:
        yield driver


def test_ten_columns_and_the_reserve_can_be_read_in_the_smallest_window(player):
    player.open("three-blind-mice 7")
    position, board = player.table.position, player.table.board
    cards = [card for card in board.layout.slots if position.is_face_up(card)]
    assert len(cards) == 43
    for card in cards:
        assert index_shows(player, card), card
        assert board.card_at(player.card(card)) == card


@pytest.mark.parametrize("way", ["click", "drag", "digit", "tab", "arrows"])
def test_a_reserve_card_is_played_like_any_other(player, way):
    game, move = with_a_move(lambda position, move: move.card in position.reserve)
    player.open(format_game(game))
    if way == "click":
        player.click(player.card(move.card))
    elif way == "drag":
        player.drag_move(move)
    elif way == "digit":
        player.key(str((move.column + 1) % 10))
    else:
        for _ in range(20):
            if player.table.keys.card != move.card:
                player.key("tab" if way == "tab" else "left")
        player.key("return")
    assert moves(player).endswith(str(move))


def test_a_reserve_card_dropped_back_stays_there_without_a_word(player):
    game, move = with_a_move(lambda position, move: move.card in position.reserve)
    player.open(format_game(game))
    x, y = player.card(move.card)
    player.drag((x, y), (x + 20, y))
    assert player.table.position == game.position
    assert not player.app.toast.text


def test_nought_is_the_tenth_column(player):
    game, move = with_a_move(lambda position, move: move.column == 9)
    player.open(format_game(game))
    player.key("0")
    assert moves(player).endswith(str(move))


@pytest.mark.parametrize(("tallest", "pixels"), [(44, 2), (44, 6), (48, 5), (48, -5)])
def test_the_pointer_meets_every_card_of_a_tall_column(player, tallest, pixels):
    player.open(next(case["game"] for case in TALL if case["tallest"] == tallest))
    position, board = player.table.position, player.table.board
    column = max(range(7), key=lambda n: len(position.columns[n]))
    grid, met = board.layout.grid, []
    for y in range(grid.top, grid.bottom)[::pixels]:
        at = grid.xs[column] + 9, y
        player.post(pygame.MOUSEMOTION, pos=at)
        player.frame()
        card = board.card_at(board.to_points(at))
        if card and card not in met[-1:]:
            assert board.layout.slots[card].strip >= 16
            met.append(card)
    assert tuple(met) == position.face_up(column)[:: 1 if pixels > 0 else -1]


def test_the_stock_is_back_as_soon_as_the_other_cards_are(launch):
    with launch() as player:
        player.open(format_game(WON_GAME.undo()))
        player.settle()
        player.key("s")
        player.wait(0.7)
        sprites = player.table.board.motion.sprites
        stock = player.table.position.stock
        assert len(stock) == 3
        assert not any(sprites[card].grown for card in stock)
        assert sprites[BY_NAME["KS"]].grown
