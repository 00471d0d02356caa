import csv
import sqlite3
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.coach import find_knot
from game.play.deals import daily_deal
from game.rules import SCORPION, VARIANTS, WASP, Card, Game, Move, Position, format_game
from game.rules.cards import BY_NAME
from game.rules.score import score
from game.solver import catalogue, solve
from game.store import Attempt, Settings, Store
from game.store.files import FILE_NAME
from game.store.trophies import TROPHIES
from game.text.deals import layout_words
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.theme import THEMES
from game.ui.scenes.help import topics
from tests.ui.plays import DEAL, WON_GAME, figures, win
from tools.bench_store import fill
from tools.driver import NOON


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
    veteran.press("history")
    veteran.press("export")
    veteran.until(lambda: "Saved as" in veteran.words)
    (path,) = data_folder.glob("*.csv")
    assert path.name in veteran.app.toast.text
    assert len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) == 250


def test_the_calendar_plays_past_days_but_not_future_ones(player):
    player.press("calendar")
    player.press("2026-07-27")
    player.press("later")
    assert "July 2026" in player.words
    for _ in range(9):
        player.key("page up")
    player.press("2026-01-01")
    assert player.table.controller.mode.deal == daily_deal(SCORPION, date(2026, 1, 1))


def test_the_calendar_tallies_and_marks_a_completed_month(launch, data_folder):
    with Store.open(data_folder) as store:
        for month, days in ((6, range(1, 31)), (7, (24, 25, 26))):
            for day in days:
                started = NOON.replace(month=month, day=day)
                store.save(Attempt(WON_GAME, started, "won", 99, daily=started.date()))
    with launch() as player:
        assert "3 days running" in player.words
        player.press("calendar")
        assert "3 Daily streak 3 of 31" in player.words
        assert "Month complete" not in player.words
        player.press("earlier")
        assert "Month complete" in player.words


def save_win(player, days_ago=0, **facts):
    started = NOON - timedelta(days_ago)
    attempt = Attempt(WON_GAME, started, "won", 99, undone=())
    return player.session.store.save(replace(attempt, **facts))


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
        player.press("history")
        player.press("export")
        player.until(lambda: "Saved as" in player.words)
        assert "1 unreadable game was left out" in player.words


def test_the_calendar_shows_stars_and_resumes_a_daily_under_way(player):
    save_win(player, 2, daily=date(2026, 7, 24), flawless=True)
    save_win(player, 0, daily=date(2026, 7, 23), assisted=True)
    player.press("calendar")
    assert player.find("2026-07-24").value.endswith("Won on the day · 3 stars")
    assert player.find("2026-07-23").value.endswith("Won another day · 1 star")
    player.press("2026-07-25")
    player.key("space")
    player.key("m")
    player.press("calendar")
    assert player.find("2026-07-25").value.endswith("Under way")
    player.press("variant", "wasp")
    assert "Under way" not in player.find("2026-07-25").value
    player.press("variant", "scorpion")
    player.press("2026-07-25")
    assert player.table.controller.game.cursor == 1


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_the_calendar_says_when_the_daily_changes_by_the_players_clock(player, monkeypatch):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "PDT7")
            time.tzset()
            player.press("calendar")
            assert player.find("changes").label == "New at 17:00"
            player.now += timedelta(hours=11, minutes=50)
            player.frame()
            assert player.find("changes").label == "New in 10 min"
    finally:
        time.tzset()


def test_the_arrows_reach_every_trophy_and_each_says_how_it_is_earned(player):
    player.press("trophies")
    assert f"0 of {len(TROPHIES)}" in player.words
    seen = {}
    for key in (["right"] * 5 + ["down"] + ["left"] * 5 + ["down"]) * 2:
        seen[player.app.scene.focus] = player.words
        player.key(key)
    assert set(seen) == {f"trophy-{trophy.id}" for trophy in TROPHIES}
    assert "without help. 0 of 3" in seen["trophy-climber"]
    assert "Lagoon" in seen["trophy-climber"]


def test_a_trophy_unlocks_its_table_in_the_cabinet_and_in_the_settings(player):
    player.press("settings")
    player.press("theme-lagoon")
    assert player.session.settings.theme == "emerald"
    assert "To unlock: Win an Easy, a Medium and a Hard deal" in player.words
    player.key("escape")
    save_win(player, level="easy")
    save_win(player, level="medium")
    player.press("trophies")
    player.press("trophy-climber")
    assert "2 of 3" in player.words
    assert "Use it" not in player.words
    save_win(player, level="hard")
    player.frame()
    player.key("return")
    player.key("return")
    assert player.session.settings.theme == "lagoon"
    player.key("escape")
    player.press("settings")
    player.press("theme-dune")
    player.press("theme-lagoon")
    assert player.session.settings.theme == "lagoon"


@pytest.mark.parametrize(
    ("trophy", "id", "value"),
    [
        ("win-wasp", "variant", "Wasp"),
        ("flawless-hard", "level", "Hard"),
        ("daily-week", "streak", "0"),
    ],
)
def test_a_trophy_leads_to_where_it_is_won(player, trophy, id, value):
    player.press("trophies")
    player.press(f"trophy-{trophy}")
    player.press("act")
    assert player.find(id).value == value


def test_the_trophies_of_other_modes_lead_away_from_new_deal(player):
    places = set()
    for trophy in ("comeback", "sting-master", "scholar", "wiser"):
        player.press("trophies")
        player.press(f"trophy-{trophy}")
        player.press("act")
        places.add(player.scene)
        player.key("m")
    assert len(places - {"NewDealDialog"}) == 4


def test_only_what_is_new_since_the_first_release_has_to_be_earned():
    first_release = {"emerald", "midnight", "claret", "dune", "contrast"}
    assert {trophy.theme for trophy in TROPHIES} - {""} == set(THEMES) - first_release
    assert {trophy.back for trophy in TROPHIES} - {""} == set(BACKS)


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
    assert player.table.controller.mode.watches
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
        player.press("by-number")
        player.paste(format_game(game))
        assert player.table.controller.game == game
        assert not player.table.controller.mode.counted
        player.key("m")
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


def test_the_help_pictures_a_real_knot_and_the_move_that_avoids_it():
    def cards(names):
        return tuple(BY_NAME[name.lstrip("*")] for name in names.split())

    def run(suit, high, low):
        return tuple(Card(rank, suit) for rank in range(high, low - 1, -1))

    pictured = tuple(map(cards, topics.TYING))
    others = (run("H", 13, 7), run("H", 2, 1), *(run(suit, 13, 1) for suit in "CDS"))
    start = Game.set_out(Position(SCORPION, pictured + others, (0,) * 7, ()))
    tied = start.play(Move(BY_NAME["3H"], 1)).position
    assert set(cards(topics.KNOT)) <= set(find_knot(tied).cards)
    assert set(map(cards, topics.AVOIDING)) == set(pictured)
    assert solve(start.play(Move(BY_NAME["4H"], 0)).position).verdict == "winnable"


def test_the_arrows_turn_every_page_of_the_help(player):
    player.key("f1")
    titles = [page.label for page in player.find("page").parts]
    for title in titles:
        assert player.find("page").value == title
        player.key("down")
    assert {variant.title for variant in VARIANTS.values()} < set(titles)


def test_every_setting_is_saved_at_once(player, data_folder):
    player.press("settings")
    scene = player.app.scene
    choices = {
        "four_colour": "false",
        "panel_side": "right",
        "animation": "none",
        "verdict": "never",
    }
    player.press("theme-dune")
    for page in player.find("page").parts:
        player.press("page", page.id)
        for widget in reversed(scene.controls):
            if widget.role == "slider":
                player.click(widget.track.midleft)
            elif widget.role == "switch" or widget.id in choices:
                player.press(widget.id, choices.get(widget.id, ""))
    with Store.read(data_folder) as store:
        assert store.settings() == Settings(
            **{
                name: getattr(player.session.settings, name)
                for name in player.app.window.remembered()
            },
            theme="dune",
            four_colour=False,
            sound=False,
            volume=0,
            music_volume=0,
            reduced_motion=True,
            show_score=False,
            animation="none",
            one_click=False,
            mark_partners=False,
            mark_movable=True,
            show_clock=False,
            panel_side="right",
            large_text=True,
            pads=False,
            verdict="never",
        )
    player.open(DEAL + " TS-4")
    assert not player.app.animating
    assert "Time" not in player.words
    assert player.table.find("undo").rect.x > player.app.canvas.area.centerx


def test_a_damaged_file_is_announced_and_the_game_plays_on(launch, data_folder):
    with launch() as player:
        player.open(DEAL + " TS-4")
    (data_folder / FILE_NAME).write_bytes(b"scrambled" * 999)
    with launch() as player:
        player.until(lambda: "damaged" in player.words)
        player.open("scorpion 5 6S-6")
        assert player.session.store.current().game.cursor == 1


def test_with_nowhere_to_save_it_says_so_and_plays_on(launch, data_folder):
    data_folder.write_text("a file where the folder should be")
    with launch() as player:
        player.open(DEAL + " TS-4")
        assert "Not saving" in player.words


def test_left_alone_it_paints_at_most_once_a_second_and_allows_the_screensaver(player):
    player.open(DEAL + " TS-4")
    player.settle()
    painted = player.app.frames_painted
    player.wait(60)
    assert 59 <= player.app.frames_painted - painted <= 60
    assert pygame.display.get_allow_screensaver()
