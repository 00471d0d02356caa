from datetime import timedelta

import pygame
import pytest

from game.rules import VARIANTS
from game.scenes.menu.showcase import BOW, DEALING, DEMO_AFTER, MOVE_GAP, REST_AFTER, demo_game
from game.solver import solve
from game.ui import routes
from game.ui.kit.keys import DIRECTIONS
from game.ui.kit.widgets.focus import nearest
from tests.support.plays import DEAL, figures, finish_run, moves, save_win


def frames_in(player, seconds):
    before = player.app.frames_painted
    player.wait(seconds)
    return player.app.frames_painted - before


def start_daily(player, name="scorpion"):
    player.press("today")
    player.press("variant", name)
    player.press("deal")
    player.table.play(player.table.controller.game.position.legal_moves()[0])
    player.key("m")


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_each_demo_is_a_won_game_that_no_number_deals_and_ends_before_the_rest(variant):
    game = demo_game(variant)
    assert (game.variant, game.number, game.position.won) == (variant, None, True)
    assert DEMO_AFTER + DEALING + MOVE_GAP * len(game.moves) + BOW < REST_AFTER - 1


def test_left_alone_it_plays_its_game_to_the_end_and_then_rests(player):
    stage = player.app.scene.stage
    assert frames_in(player, 1) == 10
    player.app.time += DEMO_AFTER
    player.wait(1)
    demo = stage.demo
    demo.step(MOVE_GAP * len(demo.game.moves))
    player.wait(DEALING + BOW)
    assert stage.demo is None
    assert frames_in(player, 1) == 10
    player.app.time += REST_AFTER
    player.wait(0.5)
    assert demo.game.position.won
    assert frames_in(player, 2) == 0
    assert player.app.sounds.track is None
    assert player.session.store.history_count(None, None) == 0


def test_any_input_ends_the_demo_and_still_does_its_own_work(player):
    player.frame()
    player.app.time += DEMO_AFTER
    player.wait(1)
    assert player.app.scene.stage.demo
    player.key("tab")
    player.frame()
    assert player.app.scene.stage.demo is None
    assert player.app.scene.focus != "learn"


def test_without_the_focus_it_is_still_and_silent(player):
    player.wait(0.2)
    assert player.app.sounds.track == "menu"
    player.post(pygame.WINDOWFOCUSLOST)
    player.wait(0.2)
    assert frames_in(player, 2) == 0
    assert player.app.sounds.track is None


def test_with_reduced_motion_nothing_moves(launch):
    with launch(animation="none") as player:
        player.frame()
        assert frames_in(player, DEMO_AFTER + 2) == 0


def test_a_first_launch_leads_with_the_lessons_until_they_are_skipped(launch):
    with launch() as player:
        assert player.app.scene.focused.id == "learn"
        player.press("no-thanks")
    with launch() as player:
        assert player.app.scene.focused.id == "new-deal"


def test_each_game_under_way_can_be_continued_or_given_up(player):
    player.open(f"{DEAL} TS-4")
    player.key("m")
    start_daily(player)
    assert player.app.scene.find("under-way").value == "2"
    player.press("under-way")
    player.press("continue-1")
    assert moves(player) == "TS-4"
    player.key("m")
    player.press("under-way")
    player.press("give-up-1")
    player.press("cancel")
    assert figures(player).played == 0
    player.press("give-up-1")
    player.press("confirm")
    assert (figures(player).played, figures(player).won) == (1, 0)
    assert [attempt.daily for attempt in player.session.store.under_way()] == [None]
    assert not player.app.scene.find("continue-1")


def test_a_long_list_of_games_has_pages(player):
    for _ in range(3):
        for name in ("scorpion", "wasp"):
            start_daily(player, name)
        player.now += timedelta(days=1)
    player.press("under-way")
    assert len(player.session.store.under_way()) == 6
    player.press("next")
    assert [widget.id for widget in player.app.scene.controls][:2] == ["continue-5", "give-up-5"]


def test_the_play_tile_counts_the_wins_of_the_level_that_it_names(player):
    save_win(player, level="easy")
    player.frame()
    assert player.find("new-deal").value == "Easy · 1 win"
    player.app.change(level="hard")
    assert player.find("new-deal").value == "Hard · A new deal"


def test_a_newcomer_sees_both_styles_and_the_switch_stays_one_press_away(player):
    assert "no score, no clock" in player.words
    player.press("style", "calm")
    assert player.session.settings.calm
    player.press("variant", "wasp")
    player.press("style", "arcade")
    assert not player.session.settings.calm


def test_every_button_shows_its_name_and_the_arrows_reach_them_all(launch):
    with launch(tutorial_offered=True, style_chosen=True) as player:
        scene = player.app.scene
        buttons = [each for each in scene.controls if not each.parts]
        assert [each.label for each in buttons[:4]] == ["Play", "Today", "Journey", "Sting"]
        assert all(each.label in player.words for each in buttons)
        reached = {"new-deal"}
        for _ in scene.controls:
            starts = [scene.find(id) for id in reached]
            reached |= {
                nearest(s, scene.controls, to).id for s in starts for to in DIRECTIONS.values()
            }
        assert reached == {each.id for each in scene.controls}


def test_a_trophy_from_another_mode_is_announced_on_the_menu_but_not_in_calm(player):
    finish_run(player, 1, 3, stings=1)
    player.frame()
    assert "New trophy: Survivor" in player.words
    player.press("style", "calm")
    finish_run(player, 2, 8, stings=1)
    player.frame()
    assert "Scorpion Tamer" not in player.words
    assert "sting-master" in player.session.store.earned.ids()


def position_at_the_table(player):
    if player.scene == "PauseScene":
        player.press("resume")
    return player.table.position


@pytest.mark.parametrize("route", [routes.OpenRun(7), routes.OpenMode("journey", "deal:dunes")])
def test_continue_and_the_next_launch_go_back_to_whatever_was_played_last(launch, route):
    with launch(draws=False) as player:
        player.open("scorpion 20260726 TS-4")
        player.app.open(route)
        player.frame()
        player.table.play(solve(player.table.position).line[0])
        left = player.table.position
        player.key("m")
        player.press("continue")
        assert position_at_the_table(player) == left
    with launch(draws=False) as player:
        assert position_at_the_table(player) == left
        player.key("m")
        player.press("under-way")
        player.press("continue-0")
        player.key("m")
        assert player.find("continue").value.startswith("Scorpion #20260726")


@pytest.mark.parametrize(("settings", "at_first"), [({}, 1), ({"reduced_motion": True}, 5)])
def test_the_fan_opens_card_by_card_unless_motion_is_reduced(launch, settings, at_first):
    def cards_in_the_fan():
        emblem, canvas = player.find("emblem"), player.app.canvas
        roundel_and_creature = 2
        return len(emblem.art(canvas)) - roundel_and_creature

    with launch(**settings) as player:
        counts = [cards_in_the_fan()]
        while player.app.animating:
            player.frame()
            counts.append(cards_in_the_fan())
        assert list(dict.fromkeys(counts)) == list(range(at_first, 6))
