import pygame

from game.app.running import open_first_scene
from game.modes.sting.boards import board_at
from game.modes.sting.run import Run
from game.ui import routes
from tests.support.sting import cleared, run_the_clock_down, runs_in
from tests.support.tour.sting import RUN, blunder, mode_of, play_on, resume


def begin(player, number=RUN):
    open_first_scene(player.app, routes.OpenRun(number))
    player.frame()
    play_on(player)


def run_out(player):
    run_the_clock_down(mode_of(player), 0.1)
    player.until(lambda: player.scene == "ResultScene", 0.5)
    player.wait(0.5)


def stored(player):
    return [run.initials for run in runs_in(player.session.store).finished()]


def test_the_explanation_comes_once_and_only_by_way_of_the_menu(player):
    open_first_scene(player.app, routes.OpenRun(RUN))
    assert player.table.controller.game == board_at(RUN, 0).game
    for scene in ("IntroScene", "HallScene"):
        player.key("m")
        player.press("sting")
        assert player.scene == scene
        player.key("return")
        assert mode_of(player).run.standing.lives == 3


def test_a_sting_is_explained_and_can_be_reviewed_after_the_run(launch):
    with launch(animation="none") as player:
        begin(player)
        move = blunder(player)
        player.frame()
        assert "Stung!" in player.words
        assert player.find("lives").label == "2 lives left"
        run_out(player)
        player.press("sting-1")
        assert player.app.scene.reviewer.game.moves[-1] == move


def test_a_stray_key_takes_no_charm_and_leaving_comes_back_to_the_same_offer(launch):
    with launch(animation="none") as player:
        resume(player, cleared(Run.start(RUN), 1))
        player.key("2")
        offer = [player.find(f"charm-{digit}").label for digit in (1, 2, 3)]
        player.wait(0.5)
        player.key("escape")
        assert player.scene == "MenuScene"
    with launch(animation="none") as player:
        player.key("p")
        player.wait(0.6)
        assert [player.find(f"charm-{digit}").label for digit in (1, 2, 3)] == offer
        player.key("2")
        assert player.table.controller.game == board_at(RUN, 1).game
        assert player.find("charms").value == offer[1]


def test_the_ninth_board_is_celebrated_and_the_run_may_end_there(launch):
    with launch(animation="none") as player:
        resume(player, cleared(Run.start(RUN), 9))
        assert "You won the run!" in player.words
        player.press("end-run")
        (run,) = runs_in(player.session.store).top()
        assert (run.won, run.deals, player.scene) == (True, 9, "ResultScene")


def test_again_is_a_new_ranked_run_and_the_same_number_again_is_not_ranked(launch):
    with launch(animation="none") as player:
        begin(player)
        run_out(player)
        player.type("jk")
        player.key("return")
        assert "no clock" in player.words and not player.app.canvas.clipped
        player.key("return")
        assert mode_of(player).record.ranked and mode_of(player).run.number != RUN
        begin(player)
        assert "Not ranked" in player.words
        run_out(player)
        assert not player.app.scene.find("initials")
        assert stored(player) == ["JK", "JK"]


def test_an_interrupted_run_resumes_paused_with_its_clock(launch):
    with launch() as player:
        begin(player)
        player.wait(1)
        run, seconds = mode_of(player).run, mode_of(player).seconds_left
    with launch() as player:
        assert player.scene == "PauseScene"
        player.frame(0.5)
        player.key("p")
        assert mode_of(player).run == run
        assert abs(mode_of(player).seconds_left - seconds) < 0.1


def test_a_copied_result_opens_the_run_and_asks_before_ending_another(launch):
    with launch(animation="none") as player:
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


def test_a_run_that_is_ended_for_another_carries_the_last_initials(launch):
    with launch(draws=False, initials="ZED") as player:
        begin(player, 7)
        player.paste("Sting run 8")
        player.press("confirm")
        assert [run.initials for run in runs_in(player.session.store).top()] == ["ZED"]


def test_a_sting_comes_back_as_a_mistake_once_the_run_is_over(player):
    begin(player)
    blunder(player)
    run_out(player)
    player.app.open(routes.OpenMode("journey", "mistake"))
    player.frame()
    assert "Mistake Sting" in player.words


def test_a_board_with_no_stock_shows_none_in_review_or_practice(player):
    game = board_at(RUN, 0).game
    for route in (routes.OpenReview(game), routes.OpenGame(game)):
        player.app.open(route)
        player.frame()
        assert "Stock" not in player.words
