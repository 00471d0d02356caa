from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from game.rules import SCORPION, Game, format_game
from game.rules.reader import read_shared
from game.rules.score import score
from game.scenes.win.celebration import FIREWORK_GAP
from game.scenes.win.figures import FIGURES, SECONDS
from game.scenes.win.prizes import STAR_GAP, PrizeTimer
from game.scenes.win.scene import FASTEST
from game.solver import solve
from game.store.trophies import TROPHIES
from game.ui import routes
from game.ui.kit.art.back import BACKS
from game.ui.kit.art.badges import BADGES
from game.ui.kit.art.theme import THEMES
from tests.support.plays import WON_GAME, win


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


def test_a_first_win_shows_its_stars_score_trophies_and_report(player):
    scene = result(player)
    assert scene.find("stars").label == "3 stars"
    assert f"{score(WON_GAME):,}" in player.words
    assert "new trophies" in scene.find("new-trophies").label
    assert any(widget.id.startswith("trophy-") for widget in scene.widgets)
    assert scene.find("review").helps
    player.until(lambda: scene.find("report"))
    scene = result(player)
    assert not scene.find("new-trophies")
    assert f"Your best here is {score(WON_GAME):,}" in scene.find("score").value


def test_an_assisted_win_has_one_star_and_no_record(player):
    player.session.give_help(WON_GAME)
    scene = result(player)
    assert scene.find("stars").label == "1 star"
    assert "no record" in scene.find("score").value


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


def test_after_the_daily_it_offers_sting_and_the_title_shows_the_daily_won(launch):
    with launch(animation="none") as player:
        start = Game.start(SCORPION, player.session.todays_deal(SCORPION).number)
        win(player, start.play(*solve(start.position).line))
        assert player.app.scene.find("sting")
        assert not player.app.scene.find("daily")
        player.press("menu")
        assert player.find("daily").value.startswith("Won")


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
    assert not (scene.find("stars") or scene.find("new-trophies") or scene.find("copy").enabled)
