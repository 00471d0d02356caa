"""Choosing a deal."""

import pytest

from game.i18n.deals import layout_words
from game.play.deals import daily_deal
from game.rules import SCORPION, VARIANTS, WASP, Game, format_game
from game.solver import catalogue
from tests.support.driver import NOON
from tests.support.plays import WON_GAME, save_win


def test_new_deal_names_only_the_game_that_it_would_end(player):
    player.open("wasp 5 stock")
    player.open(f"scorpion {daily_deal(SCORPION, NOON.date()).number} stock")
    player.key("n")
    assert not player.app.scene.find("at-stake")
    player.press("variant", "wasp")
    assert "Wasp #5 will count as a loss" in player.find("at-stake").label
    player.press("variant", "three-blind-mice")
    player.press("guard")
    player.press("deal")
    assert player.table.controller.game.variant.name == "three-blind-mice"
    assert player.table.controller.mode.checks_moves
    assert len(player.session.store.under_way()) == 2


def test_hard_is_called_fair_only_while_a_fair_deal_is_left(player, monkeypatch):
    fair = {SCORPION: {WON_GAME.number: "hard"}, WASP: {}}
    monkeypatch.setattr(catalogue, "listed", lambda variant, listing: fair[variant])
    player.press("new-deal")
    player.press("level", "hard")
    assert "fair" in player.find("about").label
    player.press("variant", "wasp")
    assert "fair" not in player.find("about").label
    save_win(player)
    player.press("variant", "scorpion")
    assert "fair" not in player.find("about").label


def test_deal_by_number_opens_a_pasted_set_table_game_or_run(player):
    table = Game.set_out(WON_GAME.positions[4])
    for game in (table, WON_GAME.at(0).play(*WON_GAME.moves[:3])):
        player.press("new-deal")
        player.press("by-number")
        player.paste(format_game(game))
        assert player.table.controller.game == game
        assert not player.table.controller.mode.counted
        player.key("m")
    player.press("new-deal")
    player.press("by-number")
    player.paste("wasp [KH QH]")
    assert player.scene == "NumberDialog"
    player.paste("Wasp #77")
    assert (player.find("number").value, player.session.variant) == ("77", WASP)
    player.paste("Sting run 12")
    assert player.table.controller.mode.run.number == 12


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_words_for_a_variant_match_its_rules(variant):
    start, words = Game.start(variant, 1).position, layout_words(variant)
    count = {7: "Seven", 10: "Ten"}[len(start.columns)]
    assert words.startswith(f"{count} columns, {sum(start.hidden)} cards face down")
    assert ("reserve" in words, "stock" in words) == (bool(start.reserve), bool(start.stock))
    assert ("Any card" in words) == variant.any_card_fills_gap
