from datetime import UTC, date, datetime, timedelta, timezone

import pygame
import pytest

from game.app.running import open_first_scene
from game.rules import SCORPION, WASP, Game, format_game, parse_game
from game.solver import catalogue, solve
from game.store import TROPHIES, DailyMark
from game.ui import routes
from tests.support.plays import DEAL, WON_GAME, figures, moves, win


def results(player):
    return [row.result for row in player.session.store.history(None, None, 0, 99)]


def solved(variant, number):
    game = Game.start(variant, number)
    return game.play(*solve(game.position).line)


def test_the_next_launch_opens_on_the_same_table_with_redo_and_clock(launch):
    with launch() as player:
        player.open(DEAL + " TS-4 4C-1 stock")
        player.key("u")
        player.wait(3)
        seconds = player.table.controller.seconds
    with launch() as player:
        assert player.table.controller.seconds == pytest.approx(seconds, abs=0.1)
        player.key("r")
        assert moves(player) == "TS-4 4C-1 stock"


def test_a_move_is_stored_before_it_is_painted(player, monkeypatch):
    player.open(DEAL)
    stored = []
    paint = player.table.draw
    monkeypatch.setattr(
        player.table, "draw", lambda c: (stored.append(player.session.store.current()), paint(c))
    )
    player.key("4")
    assert format_game(stored[0].game) == DEAL + " TS-4"


def test_leaving_an_untouched_deal_counts_as_nothing_and_does_not_ask(player):
    player.open(DEAL)
    player.paste("wasp 9")
    assert player.table.controller.mode.deal.number == 9
    assert results(player) == []


WAYS_OUT = {
    "new deal": lambda player: player.key("n"),
    "pasted deal": lambda player: player.paste("7"),
    "command line": lambda player: open_first_scene(player.app, routes.OpenGame(parse_game("7"))),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_no_single_press_wipes_a_game(player, way):
    player.open(DEAL + " TS-4")
    WAYS_OUT[way](player)
    player.frame()
    assert "as a loss" in player.words
    player.key("escape")
    assert results(player) == ["playing"]
    if player.scene == "MenuScene":
        player.press("continue")
    WAYS_OUT[way](player)
    player.press("deal" if way == "new deal" else "confirm")
    assert results(player) == ["lost"]
    assert moves(player) == ""


def test_another_variant_and_a_daily_cost_the_game_under_way_nothing(player):
    daily = f"scorpion {catalogue.daily_deal(SCORPION, player.now.date())}"
    player.open(DEAL + " TS-4")
    for text in ("wasp 20260726", daily):
        player.paste(text)
        player.key("space")
    player.paste(DEAL)
    assert (moves(player), results(player)) == ("TS-4", ["playing"] * 3)


def test_opening_its_own_deal_resumes_the_attempt(player):
    player.open(DEAL + " TS-4")
    player.paste("Deal #20,260,726")
    assert moves(player) == "TS-4"


def test_restart_is_the_same_attempt(player):
    player.open(DEAL + " TS-4 4C-1")
    player.wait(2)
    player.press("more")
    player.press("restart")
    assert (moves(player), results(player)) == ("", ["playing"])
    assert player.table.controller.seconds > 2
    player.key("r")
    assert moves(player) == "TS-4"


def test_win_undo_and_win_again_is_one_win_with_its_first_figures(player):
    win(player, seconds=3)
    first = figures(player)
    player.key("u")
    player.wait(5)
    player.key("r")
    player.until(lambda: "Next deal" in player.words, 0.1)
    assert (first.played, first.won, figures(player)) == (1, 1, first)
    assert "0:03" in player.find("about").label


def test_dealing_on_the_first_frame_of_the_celebration_and_winning_is_two_wins(player):
    win(player)
    player.key("n")
    deal = player.table.controller.mode.deal
    win(player, solved(deal.variant, deal.number))
    assert (figures(player).won, figures(player).streak) == (2, 2)


def test_the_win_screen_knows_a_best_time_and_replays_as_a_new_attempt(player):
    player.session.store.earned.add(*(trophy.id for trophy in TROPHIES))
    win(player, seconds=5)
    player.key("space")
    assert "Your fastest win at Scorpion!" in player.words
    player.press("replay")
    assert (player.table.controller.mode.deal.number, moves(player)) == (WON_GAME.number, "")
    win(player, seconds=9)
    player.key("space")
    assert "fastest" not in player.words
    assert (figures(player).streak, round(figures(player).best_seconds)) == (2, 5)


def test_a_copied_result_opens_the_bare_deal(player):
    win(player, seconds=2)
    player.key("c", pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text().startswith("Scorpion #5 (won in 0:02, 50 moves, unassisted")
    player.key("v", pygame.KMOD_LCTRL)
    assert format_game(player.table.controller.game) == "scorpion 5"


STOPS = {
    "asleep": lambda player: player.frame(3600),
    "clock set back": lambda player: player.frame(-3600),
    "minimised": lambda player: (player.post(pygame.WINDOWMINIMIZED), player.wait(30)),
    "unfocused": lambda player: (player.post(pygame.WINDOWFOCUSLOST), player.wait(30)),
    "paused": lambda player: (player.key("p"), player.wait(30)),
    "on the menu": lambda player: (player.key("m"), player.wait(30)),
}


@pytest.mark.parametrize("stop", STOPS)
def test_the_clock_runs_only_from_the_first_move_and_only_at_the_table(player, stop):
    player.open(DEAL)
    player.wait(5)
    player.key("4")
    player.wait(2)
    controller = player.table.controller
    STOPS[stop](player)
    assert controller.seconds == pytest.approx(2, abs=0.2)


def test_practice_is_not_counted_and_leaves_the_attempt_alone(player):
    player.open(DEAL + " TS-4")
    before = player.session.store.current()
    player.paste(format_game(WON_GAME.undo()))
    player.press("finish")
    player.until(lambda: "Practice games are not counted" in player.words, 0.1)
    player.key("escape")
    player.press("more")
    player.press("leave-practice")
    assert moves(player) == "TS-4"
    assert results(player) == ["playing"]
    assert player.session.store.current().game == before.game


def test_new_deal_offers_easy_first_and_remembers_the_level(launch):
    with launch() as player:
        player.press("new-deal")
        player.key("return")
        assert catalogue.level_of(SCORPION, player.table.controller.mode.deal.number) == "easy"
        player.key("n")
        player.press("level", "hard")
        player.press("variant", "wasp")
        player.press("deal")
    with launch() as player:
        player.key("n")
        player.key("return")
        assert catalogue.level_of(WASP, player.table.controller.mode.deal.number) == "hard"


def test_new_deal_does_not_repeat_a_played_deal(launch):
    numbers = set()
    # Each launch draws the same random numbers, so only the store can make them differ.
    for _ in range(3):
        with launch() as player:
            player.key("n")
            player.key("return")
            player.key("space")
            numbers.add(player.table.controller.mode.deal.number)
    assert len(numbers) == 3


@pytest.mark.parametrize("hours", [-12, 0, 14])
def test_the_daily_changes_at_midnight_utc_in_every_zone_with_the_game_open(player, hours):
    zone = timezone(timedelta(hours=hours))
    player.now = datetime(2026, 3, 9, 23, 59, tzinfo=UTC).astimezone(zone)
    player.press("today")
    assert "New in 1 min" in player.words
    for day in (9, 10):
        player.press("variant", "wasp")
        player.press("deal")
        assert player.table.controller.mode.deal.number == catalogue.daily_deal(
            WASP, date(2026, 3, day)
        )
        player.key("m")
        player.press("today")
        player.now += timedelta(minutes=2)


@pytest.mark.parametrize(
    ("first_move", "mark"), [(0, DailyMark.ON_THE_DAY), (1, DailyMark.LATER)], ids=str
)
def test_a_daily_belongs_to_the_date_it_was_dealt_for(player, first_move, mark):
    day = player.now.date()
    player.press("today")
    player.press("deal")
    first, *rest = solved(SCORPION, player.table.controller.mode.deal.number).moves
    player.now += timedelta(days=first_move)
    player.table.play(first)
    player.now += timedelta(days=1)
    for move in rest:
        player.table.play(move)
    assert player.session.store.dailies(SCORPION).marks == {day: mark}


def test_the_solver_finds_out_which_lost_shuffles_never_had_a_win(player):
    for text in ("scorpion 1 stock", "scorpion 5 stock", "scorpion 2"):
        player.open(text)
    player.until(lambda: not player.session.store.undecided_losses(9))
    player.key("m")
    player.press("stats")
    assert "Lost on any shuffle: 2. Found to have had no win at all: 1." in player.words
