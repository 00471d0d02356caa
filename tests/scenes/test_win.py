from datetime import timedelta
from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from game.coach import Blame
from game.modes.journey.challenges import of_the_day
from game.rules import SCORPION, Game, format_game
from game.rules.reader import read_shared
from game.rules.score import score
from game.scenes.win.celebration import FIREWORK_GAP
from game.scenes.win.figures import FIGURES, SECONDS
from game.scenes.win.prizes import STAR_GAP, PrizeTimer
from game.scenes.win.scene import FASTEST
from game.solver import solve
from game.store import StoredLoss
from game.store.trophies import TROPHIES
from game.ui import routes
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.badges import BADGES
from game.ui.kit.art.theme import THEMES
from tests.support.history import won_games
from tests.support.plays import WON_GAME, save_challenges, save_win, win


class Ear(list):
    def play(self, name, step=0):
        self.append((name, step))


def result(player, game=WON_GAME):
    win(player, game)
    player.key("return")
    player.settle()
    return player.app.scene


def test_every_trophy_has_its_badge_and_unlocks_something_real_and_new():
    assert {trophy.id for trophy in TROPHIES} <= set(BADGES)
    assert {trophy.back for trophy in TROPHIES} - {""} == set(BACKS)
    first_release = {"emerald", "midnight", "claret", "dune", "contrast"}
    assert {trophy.theme for trophy in TROPHIES} - {""} == set(THEMES) - first_release


def test_stars_land_one_by_one_and_a_late_one_takes_its_turn():
    heard = Ear()
    reveal = PrizeTimer(heard, lambda star: None)
    reveal.award(2, trophies=False)
    reveal.step(STAR_GAP)
    assert heard == [("star", 0)]
    reveal.step(5)
    assert not reveal.active
    reveal.award(3, trophies=True)
    assert reveal.active
    reveal.step(5)
    assert heard == [("star", 0), ("star", 1), ("star", 2), ("trophy", 0)]


def test_nothing_bursts_more_than_three_times_a_second():
    assert min(FIREWORK_GAP, STAR_GAP) / FASTEST >= 1 / 3


@pytest.mark.parametrize("figure", FIGURES)
def test_a_figure_never_jumps_and_ends_in_the_window(figure):
    area = FRect(0, 0, 1280, 720)
    for suit, down in ((0, 0), (1, 12), (2, 5), (3, 9)):
        places = [figure(area, suit, down, SECONDS * frame / 252) for frame in range(253)]
        steps = pairwise(places)
        assert max(abs(a.x - b.x) + abs(a.y - b.y) for a, b in steps) < 80
        assert area.inflate(60, 60).collidepoint(places[-1][:2])


def test_wins_in_a_row_are_celebrated_differently_and_the_words_lie_on_top(player):
    seen = set()
    for _ in range(2):
        win(player)
        player.wait(2)
        assert player.words == "You won!"
        seen.add(player.app.scene.celebration.figure)
    assert len(seen) == 2 < 4 <= len(FIGURES)


def test_a_win_shows_its_stars_its_score_and_one_line(player):
    scene = result(player)
    assert scene.find("stars").label == "3 stars"
    assert f"{score(WON_GAME):,}" in player.words
    assert scene.find("awards").label.startswith("New trophy: ")
    assert not scene.find("remark")
    assert scene.focused.id == "next-deal"
    assert scene.find("review").helps
    scene = result(player)
    assert not scene.find("awards")
    assert scene.find("remark").label == f"Your best here is {score(WON_GAME):,}."


def test_a_calm_win_is_quiet_and_still_earns_its_trophies(launch):
    with launch(calm=True) as player:
        win(player)
        player.frame()
        assert not player.app.scene.animating
        assert player.find("remark").label == "Won without help."
        assert player.find("about").label.endswith(f"#{WON_GAME.number} · {WON_GAME.cursor} moves")
        assert not player.app.scene.find("score")
        assert "flawless" in player.session.store.earned.ids()


def test_an_assisted_win_has_one_star_and_no_record(player):
    player.session.give_help(WON_GAME)
    player.session.store.earned.add("win-scorpion")
    scene = result(player)
    assert scene.find("stars").label == "1 star"
    assert "no record" in scene.find("remark").label


def test_the_third_star_comes_once_the_undone_moves_are_judged(player):
    position = WON_GAME.positions[0]
    safe = (move for move in position.legal_moves() if solve(position.play(move)).line)
    detour = next(move for move in safe if move != WON_GAME.moves[0])
    player.open(format_game(WON_GAME.at(0).play(detour)))
    player.key("u")
    for move in WON_GAME.moves:
        player.table.play(move)
    player.until(lambda: player.scene == "WinScene", 0.1)
    player.key("return")
    player.until(lambda: player.app.scene.find("stars").label == "3 stars")


def test_the_copied_result_has_the_stars_and_opens_the_deal(player):
    result(player)
    player.press("copy")
    text = pygame.scrap.get_text()
    assert text.count("⭐") == 3
    assert read_shared(text, SCORPION) == Game.start(WON_GAME.variant, WON_GAME.number)


def test_a_daily_shows_the_streak_and_leads_to_what_is_left_today(launch):
    with launch(animation="none") as player:
        save_win(player, 1, daily=player.session.today() - timedelta(1))
        save_challenges(player, player.session.today(), 3)
        start = Game.start(SCORPION, player.session.todays_deal(SCORPION).number)
        win(player, start.play(*solve(start.position).line))
        strip = player.find("today")
        assert (strip.label, strip.value) == ("2 days running", "3 left today")
        assert player.find("next-task").value.startswith("Medium challenge")
        player.key("return")
        for move in of_the_day(player.session.today())[1].line:
            player.table.play(move)
        player.key("escape")
        player.until(lambda: player.scene == "WinScene", 0.1)
        assert player.find("today").value == "2 left today"


def test_the_deal_after_a_hard_one_is_hard_whatever_the_setting(launch):
    with launch(level="easy", animation="none") as player:
        deal = player.session.fresh_deal(SCORPION, "hard")
        start = Game.start(SCORPION, deal.number)
        win(player, start.play(*solve(start.position).line))
        assert not player.app.animating
        player.press("next-deal")
        assert player.table.controller.mode.deal.level == "hard"


def test_practice_earns_nothing(player):
    player.app.open(routes.OpenGame(WON_GAME.undo(), practice=True))
    player.table.play(WON_GAME.moves[-1])
    player.until(lambda: player.scene == "WinScene", 0.1)
    player.key("return")
    scene = player.app.scene
    assert not (scene.find("stars") or scene.find("awards") or scene.find("copy").enabled)


@pytest.mark.parametrize(
    ("blame", "line"),
    [
        (Blame.BLUNDER, "Move 3 was a blunder."),
        (Blame.RISK, "Move 3 was a risk that lost."),
        (Blame.LUCK, "No blunder and no lost risk."),
    ],
)
def test_the_line_names_the_move_that_cost_the_third_star(launch, blame, line):
    with launch(animation="none") as player:
        store = player.session.store
        store.earned.add(*(trophy.id for trophy in TROPHIES))
        other = next(game for game in won_games(SCORPION) if game.number != WON_GAME.number)
        save_win(player, game=other, seconds=0)
        save_win(player, result="lost")
        win(player)
        attempt = store.history(None, "won", 0, 1)[0].id
        store.save_audit(attempt, [StoredLoss(WON_GAME.at(3), blame)], blame is Blame.LUCK)
        player.frame()
        assert player.find("remark").label == line
