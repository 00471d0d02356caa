import csv
from datetime import date

import pygame
import pytest

from game.play.deals import daily_deal
from game.rules import SCORPION, Game, format_game
from game.store import Attempt, Settings, Store
from game.store.files import FILE_NAME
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
    assert "2 Played 1 Won 50% Win rate 1 Streak 1 Best streak 0:07 Best time" in player.words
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
    assert veteran.app.scene.game == store.load(newest.id).game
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
        assert "✓ won" in player.words
        player.press("calendar")
        assert "3 Daily streak 3 of 31" in player.words
        assert "Month complete" not in player.words
        player.press("earlier")
        assert "Month complete" in player.words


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
