"""The Today page, its tile, and the monthly badges."""

import time
from datetime import date, timedelta

import pygame
import pytest

from game.modes.journey.challenges import of_the_day
from game.play.deals import daily_deal
from game.rules import SCORPION
from game.ui.kit.art.months import month_badge
from tests.support.driver import NOON
from tests.support.plays import WON_WASP, finish_run, save_challenges, save_win
from tests.support.sting import good_move

TODAY = NOON.date()


def test_the_checklist_has_five_tasks_and_leads_with_the_first_that_is_left(player):
    assert player.find("today").value == "5 left today"
    save_win(player, daily=TODAY, flawless=True)
    save_challenges(player, TODAY, 2)
    player.frame()
    assert player.find("today").value == "3 left today"
    player.press("today")
    assert player.find("deal").value == "Scorpion · Won on the day · 3 stars"
    assert player.find("challenge-1").value.endswith("2 stars")
    assert player.find("run").value.endswith("Not done")
    assert player.app.scene.focused.id == "challenge-2"
    player.key("return")
    for move in of_the_day(TODAY)[1].line:
        player.table.play(move)
    player.key("escape")
    assert player.find("challenge-2").value.endswith("3 stars")
    assert player.app.scene.focused.id == "challenge-3"


def test_a_run_earns_a_star_an_act_and_all_five_finish_the_day(player):
    save_win(player, daily=TODAY, flawless=False)
    save_challenges(player, TODAY, 1, 1, 1)
    finish_run(player, 20260726, 2)
    finish_run(player, 7, 9)
    player.press("today")
    assert player.find("2026-07-26").value == "4 of 5 done · 5 stars · Won on the day"
    finish_run(player, 20260726, 7)
    player.frame()
    assert player.find("run").value.endswith("2 stars")
    assert player.find("day").label == "26 Jul 2026: all done!"


def test_the_days_run_is_explained_before_its_one_ranked_try(player):
    player.press("today")
    player.press("run")
    assert player.scene == "IntroScene"
    player.press("start")
    run = player.table.controller.mode.run
    assert run.number == 20260726
    player.table.play(good_move(run))
    player.key("m")
    player.press("today")
    assert player.find("run").value.startswith("Under way")
    player.press("run")
    assert player.scene == "PauseScene"


def test_past_days_can_be_played_and_future_ones_cannot(player):
    player.press("today")
    player.press("2026-07-27")
    player.press("later")
    assert player.find("day").label == "26 Jul 2026"
    for _ in range(9):
        player.key("page up")
    player.press("2026-01-01")
    player.key("return")
    assert player.table.controller.mode.deal == daily_deal(SCORPION, date(2026, 1, 1))


def test_a_daily_under_way_resumes_and_each_variant_has_its_own(player):
    player.press("today")
    player.press("deal")
    player.key("space")
    player.key("m")
    player.press("today")
    assert "Under way" in player.find("deal").value
    player.press("variant", "wasp")
    assert "Under way" not in player.find("deal").value
    player.press("variant", "scorpion")
    player.press("deal")
    assert player.table.controller.game.cursor == 1


def test_a_days_deal_counts_once_at_its_best_in_any_variant(player):
    save_win(player, daily=TODAY, game=WON_WASP, flawless=True)
    player.press("today")
    assert player.find("deal").value == "Scorpion · Stars from another variant · Not done"
    save_win(player, daily=TODAY, assisted=True)
    player.frame()
    assert player.find("badge").value == "27 stars to bronze"


def test_the_streak_counts_only_wins_on_the_day_and_the_page_moves_on_at_midnight(player):
    for days_ago in (2, 1):
        save_win(player, days_ago, daily=TODAY - timedelta(days_ago))
    save_win(player, daily=TODAY - timedelta(3))
    player.press("today")
    assert player.find("streak").label == "2 days running"
    player.now += timedelta(6)
    player.frame()
    assert player.find("streak").label == "Start a streak"
    assert player.find("day").label == "1 Aug 2026"
    assert "August 2026" in player.words


@pytest.mark.parametrize(
    ("days", "badge", "goal"),
    [
        (3, "No badge yet", "3 stars to bronze"),
        (4, "Bronze badge", "64 stars to silver"),
        (12, "Silver badge", "92 stars to gold"),
        (23, "Gold badge", "207 stars"),
    ],
)
def test_a_months_stars_earn_its_badge_whenever_they_are_won(player, days, badge, goal):
    for day in range(1, days + 1):
        save_challenges(player, date(2026, 3, day), 3, 3, 3)
    player.press("today")
    assert player.find("badge").label == "No badge yet"
    player.press("badge")
    assert not player.find("2026-08").enabled
    player.press("2026-03")
    assert (player.find("badge").label, player.find("badge").value) == (badge, goal)


def test_a_badge_is_announced_once_and_outlasts_a_reset(launch):
    with launch() as player:
        player.press("stats")
        for day in range(1, 11):
            save_win(player, daily=date(2026, 7, day), flawless=True)
        player.frame()
        player.press("reset")
        player.press("confirm")
    with launch() as player:
        player.press("today")
        assert player.find("badge").label == "Bronze badge"
        assert player.find("2026-07-01").value == "0 of 5 done · 0 stars"
        for day in range(1, 5):
            save_challenges(player, date(2026, 6, day), 3, 3, 3)
        player.frame()
        assert player.app.toast.text == "Bronze badge · June 2026"
        player.key("escape")
        assert "Bronze" not in player.words


def test_each_month_and_metal_has_a_drawing_of_its_own(player):
    badges = (month_badge(month, tier, 24) for month in range(1, 13) for tier in range(4))
    assert len({pygame.image.tobytes(badge, "RGBA") for badge in badges}) == 48


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_it_says_when_the_day_changes_by_the_players_clock(player, monkeypatch):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "PDT7")
            time.tzset()
            player.press("today")
            assert player.find("changes").label == "New at 17:00"
            player.now += timedelta(hours=11, minutes=50)
            player.frame()
            assert player.find("changes").label == "New in 10 min"
    finally:
        time.tzset()
