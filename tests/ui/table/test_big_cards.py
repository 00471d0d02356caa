"""How large the cards and their ranks are, and how the columns use the room."""

import pygame
import pytest

from game.rules import VARIANTS, parse_game
from game.rules.cards import BY_NAME, PACK
from game.ui.kit.art.deck import INDEX_END, Deck
from game.ui.kit.art.theme import THEMES
from game.ui.kit.canvas import Canvas
from game.ui.table.layout import Grid, Layout
from game.ui.table.panel import split_window
from tests.support.known import TALL
from tests.support.plays import DEAL

SHORT = (
    "scorpion [KH 9C 7D TS / QD 8S JH 7C / 9H KC TD 8H / JS 7H QC 9D"
    " / TC KD 8C QS / 7S JD TH KS / 8D QH 9S JC /]"
)


def lay_out(game, size, large_text=False):
    position = parse_game(game).position
    canvas = Canvas(size, THEMES["emerald"], True, large_text)
    area = split_window(canvas, "left", len(position.columns)).cards
    return Layout(position, Grid.fit(canvas, position, area))


@pytest.mark.parametrize(
    ("game", "settings", "pixels"),
    [
        (DEAL, {}, 24),
        (DEAL, {"calm": True}, 30),
        (DEAL, {"large_text": True}, 30),
        ("three-blind-mice 7", {}, 21),
        ("three-blind-mice 7", {"calm": True}, 26),
    ],
)
def test_a_fresh_deal_has_tall_ranks_and_fills_most_of_the_table(launch, game, settings, pixels):
    with launch((800, 600), animation="none", **settings) as player:
        player.open(game)
        board, surface = player.table.board, player.app.window.surface
        layout, grid = board.layout, board.layout.grid
        for card, slot in layout.slots.items():
            if slot.face_up and card.rank == 7:
                rank = layout.index_rect(card).inflate(0, -4)
                rank.update(rank.x + 4, rank.y, rank.w * 0.38, rank.h)
                ink = pygame.mask.from_threshold(
                    surface.subsurface(rank), board.deck.ink(card), (110,) * 3
                )
                assert max(blob.h for blob in ink.get_bounding_rects()) >= pixels - 1, card
        assert layout.column_rect(6).h > 2 / 3 * (grid.bottom - grid.top)


@pytest.mark.parametrize("variant", VARIANTS)
def test_large_text_never_shrinks_the_cards(variant):
    sizes = [
        (width, height) for width in range(800, 2600, 70) for height in (540, 600, 768, 1080, 1400)
    ]
    for size in sizes:
        usual, large = (lay_out(f"{variant} 7", size, each).grid for each in (False, True))
        assert large.width >= usual.width, size
        assert large.xs[1] - large.xs[0] > large.width, size


def test_a_column_closes_up_as_it_grows():
    strips = []
    for game in (DEAL, *(case["game"] for case in TALL)):
        layout = lay_out(game, (800, 540))
        cards = max(layout.position.columns, key=len)
        assert layout.rect(cards[-1]).bottom <= layout.grid.bottom
        strips.append(max(layout.slots[card].strip for card in cards[:-1]))
    assert strips == sorted(strips, reverse=True)
    assert strips[0] > 3 * strips[-1]


def test_fewer_cards_get_more_room_each():
    full, short = (lay_out(game, (2560, 1080)).grid for game in (DEAL, SHORT))
    assert short.width > 1.2 * full.width
    assert short.roomy > 1.2 * full.roomy


def test_a_move_lays_out_only_the_two_columns_that_it_changes(launch):
    with launch(animation="none") as player:
        player.open(DEAL)
        before = player.table.board.layout.columns
        player.click(player.card(BY_NAME["TS"]))
        after = player.table.board.layout.columns
        assert [n for n in range(7) if after[n] is not before[n]] == [0, 3]


@pytest.mark.parametrize("settings", [{}, {"calm": True}, {"calm": True, "large_text": True}])
def test_the_reserve_shows_whole_indexes_in_the_smallest_window(launch, settings):
    with launch((800, 540), animation="none", **settings) as player:
        player.open("three-blind-mice 7")
        board = player.table.board
        for card in player.table.position.reserve:
            assert board.layout.slots[card].strip >= board.deck.band
            assert board.card_at(player.card(card)) == card


def test_the_panel_counts_a_short_pack(launch):
    with launch(animation="none") as player:
        player.open(SHORT)
        assert player.find("suits").value.count("0 of 6") == 4
        assert set(player.table.board.motion.sprites) == set(player.table.position.pack)


@pytest.mark.parametrize("large_print", [False, True])
def test_an_index_is_whole_and_leaves_the_edge_free(large_print):
    deck = Deck(200, THEMES["emerald"], True, large_print=large_print)
    for card in PACK:
        index = deck.index(card, deck.band)
        ink = index.get_bounding_rect(128)
        assert index.get_rect().inflate(0, -2).contains(ink), card
        assert ink.left > 0 and ink.right <= 200 * INDEX_END, card
