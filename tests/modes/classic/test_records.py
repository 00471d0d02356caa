"""What counts, what is help, and what survives."""

import pytest

from game.modes.classic import attempts
from game.modes.classic.mode import Classic, Practice
from game.play.commands import Command
from game.play.controller import Controller
from game.play.mode import SAVE_SECONDS
from game.rules import SCORPION, STOCK, WASP, Game
from game.solver import solve
from game.store import Store
from tests.support.sessions import MISTAKEN, RISKY, UNLUCKY, WON_GAME, begin, play, settle, stars


def results(session):
    return [row.result for row in session.store.history(None, None, 0, 99)]


def hint_in_practice(session):
    Controller(Practice(session, WON_GAME.at(3))).do(Command.HINT)


def verdict_on_a_set_table_copy(session):
    attempt = begin(session, WON_GAME.at(3))
    Controller(Practice(session, Game.set_out(WON_GAME.at(3).position))).do(Command.VERDICT)
    attempt.do(Command.RESTART)


def hint_before_the_first_move(session):
    begin(session, "scorpion 5").do(Command.HINT)
    begin(session, "scorpion 6")


def verdicts_always_shown(session):
    session.change(verdict="always")
    settle(session, begin(session, "scorpion 5"))
    session.change(verdict="request")


@pytest.mark.parametrize(
    "road",
    [
        hint_in_practice,
        verdict_on_a_set_table_copy,
        hint_before_the_first_move,
        verdicts_always_shown,
    ],
)
def test_help_by_any_road_makes_a_later_win_assisted_even_after_a_restart(start_session, road):
    with start_session() as session:
        road(session)
    with start_session() as session:
        win = begin(session, WON_GAME).mode.win
        assert (win.assisted, win.best_time, stars(session, win)) == (True, False, 1)
        assert session.store.figures(SCORPION).best_seconds is None
        assert session.store.best_score(SCORPION, 5) is None


def test_help_after_a_win_leaves_that_win_alone_and_marks_the_next(session):
    controller = begin(session, WON_GAME)
    controller.do(Command.UNDO)
    controller.do(Command.HINT)
    assert stars(session, controller.mode.win) == 3
    again = begin(session, WON_GAME).mode.win
    assert (again.assisted, again.to_beat) == (True, controller.mode.win.score)


def test_the_message_at_a_dead_end_is_no_help(session):
    controller = begin(session, MISTAKEN)
    while not controller.dead_end:
        position = controller.position
        play(controller, next(m for m in position.legal_moves() if not position.is_shift(m)))
    settle(session, controller)
    assert controller.answers.loss.explanation.after == MISTAKEN.position
    assert (controller.assisted, results(session)) == (False, ["playing"])


@pytest.mark.parametrize(
    ("game", "earned", "mistakes"), [(MISTAKEN, 2, 1), (RISKY, 2, 0), (UNLUCKY, 3, 0)]
)
def test_an_undone_mistake_costs_the_third_star_and_undone_bad_luck_does_not(
    start_session, game, earned, mistakes
):
    with start_session() as session:
        controller = begin(session, game)
        controller.do(Command.UNDO)
        play(controller, *solve(controller.position).line)
        win = controller.mode.win
        assert stars(session, win) == 2
    # The audit that was cut short is taken up by the next launch.
    with start_session() as session:
        settle(session)
        assert stars(session, win) == earned
        assert len(session.store.losing_moves.mistakes(9)) == mistakes


def test_each_variant_and_each_daily_keeps_its_own_attempt(session):
    plain, daily = session.deal_of(WON_GAME), session.todays_deal(SCORPION)
    deals = [plain, daily, session.fresh_deal(WASP, "easy")]
    for deal in deals:
        assert attempts.would_end(session, deal) is None
        play(Controller(Classic.open(session, deal)), STOCK)
    assert [Controller(Classic.open(session, deal)).game.moves for deal in deals] == [(STOCK,)] * 3
    other = session.fresh_deal(SCORPION, "easy")
    assert attempts.would_end(session, other) == plain
    Controller(Classic.open(session, other))
    attempts.give_up(session, daily)
    assert sorted(results(session)) == ["lost", "lost", "playing"]


def test_the_next_launch_opens_the_attempt_that_was_resumed_last(start_session):
    with start_session() as session:
        for text in ("scorpion 5 stock", "wasp 5 stock", "scorpion 5"):
            begin(session, text)
    with start_session() as session:
        assert session.store.current().game == Game.start(SCORPION, 5, [STOCK])


def test_the_stored_clock_is_never_far_behind(session, data_folder):
    controller = begin(session, "scorpion 5 stock")
    for _ in range(40):
        controller.update(0.11)
    with Store.read(data_folder) as as_after_a_kill:
        assert controller.seconds - as_after_a_kill.current().seconds < SAVE_SECONDS


def test_the_deal_after_a_hard_daily_is_hard(session):
    saturday = session.now().replace(day=25)
    session.now = lambda: saturday
    assert session.next_deal(session.todays_deal(SCORPION)).level == "hard"


def test_a_deal_that_cannot_be_decided_is_not_searched_at_the_next_launch(
    start_session, monkeypatch
):
    monkeypatch.setattr("game.analysis.service.SOLVE_SECONDS", 0.0)
    searches = []
    for _ in range(2):
        with start_session() as session:
            if not searches:
                attempts.give_up(session, begin(session, "wasp 5 stock").mode.deal)
            settle(session)
            searches.append(len(session.analysis.worker.asked))
    assert searches[0] > 0 == searches[1]
