"""The statistics, their weekly plots, and the history."""

import csv
import sqlite3
from contextlib import closing
from datetime import timedelta

import pygame
import pytest

from game.coach.patterns import Pattern
from game.modes.journey import trail
from game.rules import SCORPION, VARIANTS, Game, format_game
from game.rules.score import score
from game.store import Attempt
from game.store.files import FILE_NAME
from tests.support.driver import NOON
from tests.support.history import fill
from tests.support.plays import DEAL, WON_GAME, figures, finish_run, save_knots, save_win, win


@pytest.fixture
def veteran(launch, data_folder):
    fill(data_folder, 250, until=NOON)
    with launch() as player:
        yield player


def test_statistics_invite_a_first_game_then_show_the_six_figures(player):
    player.press("stats")
    assert "record starts here" in player.words
    player.open(DEAL + " stock")
    win(player, seconds=7)
    player.key("m")
    player.press("stats")
    assert "2 Played 1 Wins 50% Win rate 1 Streak 1 Best streak 0:07 Best time" in player.words
    player.press("variant", "wasp")
    assert "Your Wasp record starts here" in player.words


def test_reset_asks_first_and_says_where_the_backup_is(veteran):
    veteran.press("stats")
    veteran.press("reset")
    assert "Trophies, what they unlocked" in veteran.words
    veteran.key("return")
    assert figures(veteran).played > 0
    veteran.press("reset")
    veteran.press("confirm")
    assert figures(veteran).played == 0
    assert "The backup is" in veteran.words
    assert "record starts here" in veteran.words


def copied(player):
    player.key("c", pygame.KMOD_LCTRL)
    return pygame.scrap.get_text()


def test_history_scrolls_by_keys_wheel_and_bar(veteran):
    store = veteran.session.store
    rows = store.history(None, None, 0, 250)

    def text_of(index):
        return format_game(store.load(rows[index].id).game)

    veteran.press("stats")
    veteran.press("history")
    assert copied(veteran) == text_of(0)
    veteran.post(pygame.MOUSEWHEEL, x=0, y=-40)
    assert copied(veteran) == text_of(120)
    veteran.key("end")
    assert copied(veteran) == text_of(249)
    rect = veteran.app.scene.find("attempts").rect
    veteran.drag((rect.right - 8, rect.bottom - 9), (rect.right - 8, rect.top - 50))
    veteran.click((rect.centerx, rect.top + 45))
    assert copied(veteran) == text_of(1)


def test_history_filters_and_opens_a_row(veteran):
    store = veteran.session.store
    veteran.press("stats")
    veteran.press("history")
    veteran.press("variant", "scorpion")
    veteran.press("result", "won")
    assert f"{store.history_count(SCORPION, 'won')} games" in veteran.words
    newest = store.history(SCORPION, "won", 0, 1)[0]
    veteran.press("review")
    assert veteran.app.scene.reviewer.game == store.load(newest.id).game
    veteran.key("escape")
    veteran.press("play-again")
    assert veteran.table.controller.game == Game.start(SCORPION, newest.number)


def test_export_writes_the_csv_and_says_where(veteran, data_folder):
    veteran.press("stats")
    veteran.press("history")
    veteran.press("export")
    veteran.until(lambda: "Saved as" in veteran.words)
    (path,) = data_folder.glob("*-history-*.csv")
    assert path.name in veteran.app.toast.text
    assert len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) == 250


def test_statistics_follow_the_store_while_open_and_never_round_up_to_all(player):
    player.press("stats")
    won = save_win(player)
    player.frame()
    assert "1 Played 1 Wins 100% Win rate" in player.words
    assert player.find("stars-2").value == "1"
    player.session.store.save_audit(won.id, (), flawless=True)
    player.frame()
    assert (player.find("stars-3").value, player.find("stars-2").value) == ("1", "0")
    for _ in range(199):
        save_win(player)
    player.session.store.save(Attempt(WON_GAME.at(3), NOON, "lost"))
    player.frame()
    assert "201 Played 200 Wins 99% Win rate" in player.words


def test_the_stars_and_the_top_ten_agree_with_the_history(veteran):
    wins = veteran.session.store.history(SCORPION, "won", 0, 250)
    veteran.press("stats")
    for stars in (1, 2, 3):
        assert veteran.find(f"stars-{stars}").value == str(sum(w.stars == stars for w in wins))
    unassisted = [each for each in wins if not each.assisted]
    best = sorted(unassisted, key=lambda each: (-each.score, each.id))[:10]
    shown = [veteran.find(f"record-{place}").label for place in range(1, 11)]
    assert shown == [f"{each.score:,}" for each in best]
    veteran.press("board", "times")
    veteran.press("record-1")
    assert veteran.table.controller.game.number == min(unassisted, key=lambda w: w.seconds).number


def test_the_daily_row_has_the_calendars_streak_and_loses_it_at_midnight(player):
    for days_ago in (5, 2, 1):
        save_win(player, days_ago, daily=NOON.date() - timedelta(days_ago))
    player.press("stats")
    assert "Wins 3, Win rate 100%, Streak 2," in player.find("split-daily").value
    player.now += timedelta(2)
    player.frame()
    assert "Streak 0, Best streak 2," in player.find("split-daily").value


def test_history_shows_stars_score_and_the_moves_of_a_restarted_game(player):
    player.session.store.save(Attempt(WON_GAME.at(0), NOON, "lost"))
    player.press("stats")
    player.press("history")
    assert f"Lost, Score {score(WON_GAME):,}, Time 0:00, Moves {WON_GAME.cursor}" in (
        player.find("attempts").value
    )
    save_win(player, assisted=True)
    player.frame()
    assert f"1 star, Score {score(WON_GAME):,}" in player.find("attempts").value
    for name in VARIANTS:
        player.press("variant", name)
        assert ("2 games" if name == "scorpion" else "0 games") in player.words


def test_a_review_from_the_history_warns_marks_and_gets_the_undone_lines(player, monkeypatch):
    undone = (WON_GAME.moves[:2],)
    save_win(player, undone=undone)
    player.press("stats")
    player.press("history")
    player.settle()
    player.hover(player.find("review").rect.center)
    assert "Marks this deal as assisted" in player.words
    assert not player.session.is_helped(WON_GAME)
    opened, open_route = [], player.app.open
    monkeypatch.setattr(player.app, "open", lambda to: (opened.append(to), open_route(to)))
    player.key("v")
    assert [route.undone for route in opened] == [undone]
    assert player.session.is_helped(WON_GAME)


def test_export_says_what_it_left_out(launch, data_folder):
    fill(data_folder, 5, until=NOON)
    with closing(sqlite3.connect(data_folder / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE attempts SET started = 'never' WHERE id = 2")
    with launch() as player:
        player.press("stats")
        player.press("history")
        player.press("export")
        player.until(lambda: "Saved as" in player.words)
        assert "1 unreadable game was left out" in player.words


def save_weeks(player, *wins_of_ten):
    """Ten games in each week, up to this one. Returns their ids."""
    with player.session.store.transaction():
        ids = [
            save_win(player, 7 * weeks_ago, result="won" if game < wins else "lost").id
            for weeks_ago, wins in enumerate(reversed(wins_of_ten))
            for game in range(10)
        ]
        for id in ids:
            player.session.store.save_audit(id, (), flawless=None)
    return ids


def getting_better(player):
    player.press("stats")
    player.press("page", "progress")


@pytest.mark.parametrize(
    ("weeks", "said"),
    [
        ((1, 9), "Too few games to show a trend. It takes 3 weeks of 5 games each."),
        ((4, 5, 6, 7), "No clear change: 45%, then 65%"),
        ((3, 4, 7, 8), "Getting better: from 35% to 75%"),
        ((8, 8, 2, 3), "Lower lately: from 80% to 25%"),
        ((0, *[10] * 12), "No clear change: 100%, then 100%"),
    ],
)
def test_the_weekly_plot_claims_only_a_clear_change(player, weeks, said):
    save_weeks(player, *weeks)
    getting_better(player)
    assert player.find("win-rate").value == said
    assert player.find("knots").value.startswith("Too few knots")
    assert not player.app.scene.find("practise")


def test_the_knots_avoided_and_the_pattern_to_practise(player):
    for age, attempt in enumerate(save_weeks(player, 5, 5, 5, 5)):
        save_knots(player, attempt, Pattern.RING, 1, age >= 20)
        save_knots(player, attempt, Pattern.CARRIED_HOME, 3, age % 10 == 0)
    getting_better(player)
    assert player.find("knots").value == "Getting better: from 72% to 98%"
    assert "Tied 20 times in 40" in player.words
    player.press("practise")
    puzzles = trail.other_puzzles(Pattern.RING)
    assert player.table.controller.mode.exercise.step in puzzles


def test_a_few_knots_a_week_are_enough_for_their_plot(player):
    for attempt in save_weeks(player, 5, 5, 5)[::10]:
        save_knots(player, attempt, Pattern.RING, 3, 1)
    getting_better(player)
    assert player.find("knots").value == "No clear change: 67%, then 67%"


def test_stings_figures_leave_out_runs_with_no_clock_and_repeats_set_no_record(player):
    finish_run(player, 1, 4, score=500)
    finish_run(player, 1, 9, score=900)
    finish_run(player, 2, 12, untimed=True)
    getting_better(player)
    assert player.find("sting").value == "Runs 2, Runs won 1, Most boards 9, Best score 500"
    assert player.find("journey").value.startswith("Steps 0 of ")
