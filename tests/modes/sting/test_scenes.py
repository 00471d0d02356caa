from dataclasses import replace

import pygame

from game.app.running import open_first_scene
from game.coach import Blame
from game.modes.sting.deals import sting_deals
from game.ui import routes
from tests.support.tour.sting import RUN, mode_of, play_on, slip


def begin(player):
    open_first_scene(player.app, routes.OpenRun(RUN))
    player.frame()
    play_on(player)


def run_out(player):
    mode = mode_of(player)
    mode.run = replace(mode.run, seconds=0.1)
    player.until(lambda: player.scene == "ResultScene", 0.1)
    player.wait(0.5)


def stored(player):
    return [run.initials for run in player.session.store.runs.finished()]


def test_the_explanation_comes_once_and_only_by_way_of_the_menu(player):
    open_first_scene(player.app, routes.OpenRun(RUN))
    assert player.table.controller.game.number == next(sting_deals(RUN)).number
    for scene in ("IntroScene", "HallScene"):
        player.key("m")
        player.press("sting")
        assert player.scene == scene
        player.key("return")
        assert mode_of(player).lives == 3


def test_a_sting_is_explained_and_can_be_reviewed_after_the_run(launch):
    with launch(animation="none") as player:
        begin(player)
        move = slip(player, Blame.MISTAKE)
        player.frame()
        assert "A mistake" in player.words
        assert player.find("lives").label == "2 lives left"
        run_out(player)
        player.press("sting-1")
        assert player.app.scene.reviewer.game.moves[-1] == move


def test_after_a_mistake_an_arrow_shows_the_safer_move_until_play_goes_on(launch):
    with launch(animation="none") as player:
        begin(player)
        slip(player, Blame.MISTAKE)
        safer = player.table.controller.answers.reverted.judgement.better
        assert [arrow.move for arrow in player.table.marks().arrows] == [safer]
        play_on(player)
        assert not player.table.marks().arrows


def test_initials_by_keys_dial_and_mouse_and_enter_accepts_the_last(player):
    begin(player)
    run_out(player)
    assert stored(player) == ["AAA"]
    player.type("n")
    player.key("down")
    field = player.find("initials")
    player.click((field.cells[2].centerx, field.rect.top + 5))
    player.key("return")
    assert stored(player) == ["N9B"]
    player.key("return")
    play_on(player)
    run_out(player)
    player.key("return")
    assert stored(player) == ["N9B", "N9B"]


def test_an_interrupted_run_resumes_paused_with_its_clock(launch):
    with launch() as player:
        begin(player)
        player.wait(3)
        run, game = mode_of(player).run, player.table.controller.game
    with launch() as player:
        assert player.scene == "PauseScene"
        player.wait(5)
        player.key("p")
        assert player.table.controller.game == game
        assert abs(mode_of(player).run.seconds - run.seconds) < 0.3


def test_a_copied_result_opens_the_run_and_asks_before_ending_another(player):
    begin(player)
    run_out(player)
    player.key("c", pygame.KMOD_LCTRL)
    player.key("return")
    player.key("n")
    play_on(player)
    player.key("v", pygame.KMOD_LCTRL)
    assert player.scene == "ConfirmDialog"
    player.press("confirm")
    assert (mode_of(player).run.number, len(stored(player))) == (RUN, 2)
