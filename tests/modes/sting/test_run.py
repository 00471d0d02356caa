from dataclasses import replace
from itertools import islice

import pytest

from game.coach.safety import safe_line
from game.modes.classic.mode import Classic
from game.modes.sting import mode as sting
from game.modes.sting import runs
from game.modes.sting.deals import StingDeal, sting_deals
from game.modes.sting.mode import Sting
from game.modes.sting.runs import START_SECONDS
from game.play import events
from game.play.commands import Command
from game.play.controller import Controller
from game.play.events import Denial
from game.rules import STOCK
from game.rules.score import score
from game.solver import Verdict, solve
from game.store import Store
from tests.support.sessions import MISTAKEN, UNLUCKY, WON_GAME, play, settle


@pytest.fixture
def start(monkeypatch):
    """Starts a run in which every deal is the game's, and plays up to its last move."""

    def begin(session, game):
        deals = [StingDeal(game.number, "easy")] * 9
        monkeypatch.setattr(runs, "sting_deals", lambda _: iter(deals))
        controller = resume(session, runs.new_run(session, 1))
        play(controller, *game.undo().played)
        settle(session, controller)
        controller.take_events()
        return controller

    return begin


def resume(session, run=None):
    return Controller(Sting(session, run or session.store.runs.under_way()))


def news(controller):
    return [event for event in controller.take_events() if isinstance(event, events.ModeEvent)]


def refusal(controller, command):
    controller.take_events()
    controller.do(command)
    (event,) = controller.take_events()
    return event.cause


def test_the_clock_starts_with_the_first_move_and_is_fed_by_progress(session, start):
    controller = start(session, WON_GAME.at(1))
    controller.update(9.0)
    assert (controller.mode.run.seconds, session.store.runs.under_way()) == (START_SECONDS, None)
    play(controller, WON_GAME.moves[0])
    controller.update(5.0)
    assert controller.mode.run.seconds == START_SECONDS + 2 - 5
    assert controller.score == score(WON_GAME.at(1))


def test_there_is_no_undo_and_no_help(session, start):
    controller = start(session, WON_GAME.at(3))
    commands = [Command.UNDO, Command.RESTART, Command.HINT, Command.VERDICT, Command.FINISH]
    causes = [refusal(controller, command) for command in commands]
    assert causes == [Denial.NO_UNDO] * 2 + [Denial.NO_HELP] * 3
    assert not controller.assisted


@pytest.mark.parametrize(("game", "lives"), [(MISTAKEN, 2), (UNLUCKY, 3)], ids=["mistake", "luck"])
def test_a_losing_move_comes_back_at_once_and_only_a_mistake_stings(session, start, game, lives):
    controller = start(session, game)
    before, chain = controller.mode.run, controller.tally.last.chain
    session.analysis.worker.held = True
    play(controller, game.moves[-1])
    after = controller.mode.run
    assert controller.position == game.undo().position
    assert (controller.mode.lives, after.score, after.seconds) == (
        lives,
        before.score,
        before.seconds,
    )
    assert (
        controller.tally.last.chain == (chain if lives == 3 else 0) != (chain if lives == 2 else 0)
    )
    assert refusal(controller, game.moves[-1]) is Denial.ALREADY_TRIED
    assert [slip.game for slip in session.store.slips.of_run(after.id)] == [game]


def test_a_late_verdict_takes_back_the_moves_since_and_returns_their_time(session, start):
    process = session.analysis.worker
    process.held = True
    controller = start_unwatched(session, start, MISTAKEN)
    before = controller.mode.run
    play(controller, MISTAKEN.moves[-1])
    controller.update(7.0)
    play(controller, controller.position.legal_moves()[0])
    assert controller.game.cursor == MISTAKEN.cursor + 1
    process.held = False
    settle(session, controller)
    assert controller.position == MISTAKEN.undo().position
    assert (controller.mode.run.seconds, controller.mode.lives) == (before.seconds, 2)


def start_unwatched(session, start, game):
    """With the solver held from the start, nothing is known ahead."""
    process, session.analysis.worker.held = session.analysis.worker, False
    controller = start(session, game.at(1))
    process.held = True
    play(controller, *game.undo().played)
    return controller


def test_a_verdict_that_never_comes_costs_nothing(session, start):
    controller = start_unwatched(session, start, MISTAKEN)
    play(controller, MISTAKEN.moves[-1])
    while not controller.dead_end:
        position = controller.position
        play(controller, next(m for m in position.legal_moves() if not position.is_shift(m)))
        controller.update(1.0)
    for _ in range(3):
        controller.update(sting.GRACE_SECONDS / 3)
    assert solve(controller.position).verdict is Verdict.WINNABLE
    assert controller.mode.lives == 3
    assert controller.mode.run.seconds >= START_SECONDS - 1


def test_the_last_life_ends_the_run_and_stores_it_at_once(session, start):
    controller = start(session, MISTAKEN)
    controller.mode.run = replace(controller.mode.run, stings=2)
    play(controller, MISTAKEN.moves[-1])
    (stored,) = session.store.runs.finished()
    assert news(controller)[-2:] == [sting.Stung(0), sting.Ended(controller.mode.run)]
    assert (stored.stings, stored.score, stored.initials) == (3, score(MISTAKEN.undo()), "")
    assert refusal(controller, STOCK) is Denial.OVER
    assert session.store.history_count(None, None) == 0


def test_the_clock_ends_the_run_unless_it_is_untimed(session, start):
    for untimed in (False, True):
        session.change(sting_untimed=untimed)
        controller = start(session, WON_GAME.at(3))
        for _ in range(200):
            controller.update(1.0)
        assert controller.mode.run.finished is not untimed
    controller.mode.end()
    assert [len(session.store.runs.top(untimed)) for untimed in (False, True)] == [1, 1]


def test_a_killed_run_resumes_and_still_pays_for_its_last_move(
    session, start, start_session, data_folder
):
    controller = start_unwatched(session, start, MISTAKEN)
    controller.update(4.0)
    play(controller, MISTAKEN.moves[-1])
    with Store.read(data_folder) as as_after_a_kill:
        run = as_after_a_kill.runs.under_way()
    session.analysis.worker.held = False
    resumed = resume(session, run)
    assert (resumed.game, resumed.score) == (MISTAKEN, controller.score)
    settle(session, resumed)
    assert resumed.mode.lives == 2
    assert resume(session).mode.is_barred(MISTAKEN.moves[-1])


@pytest.mark.parametrize("state", [{}, {"game": 5}, {"game": "scorpion 9 stock", "checkpoints": 1}])
def test_an_unreadable_state_starts_its_deal_again(session, start, state):
    run = start(session, WON_GAME.at(4)).mode.run
    resumed = resume(session, replace(run, state=state))
    assert (resumed.game, resumed.score) == (WON_GAME.at(0).play(), run.score)


def test_a_safe_deal_plays_itself_off_the_clock_and_the_next_is_dealt(session, start):
    controller = start(session, WON_GAME.at(25))
    mode = controller.mode
    for move in WON_GAME.moves[24:]:
        if mode.safe:
            break
        play(controller, move)
        for _ in range(6):
            session.update()
            controller.update(0.01)
    assert not controller.position.won
    seconds = mode.run.seconds
    assert refusal(controller, STOCK) is Denial.PLAYING_ITSELF
    while not controller.position.won:
        controller.update(1.0)
    assert mode.run.seconds > seconds + runs.SECONDS_A_DEAL
    assert (mode.run.deals, mode.run.score) == (1, score(controller.game) + runs.POINTS_A_DEAL)
    controller.update(sting.CHEER_SECONDS)
    assert (controller.game.cursor, mode.safe, controller.score) == (0, False, mode.run.score)


def test_a_position_with_a_losing_move_is_never_safe():
    safe = 0
    for position in WON_GAME.positions[-18:-1]:
        if line := safe_line(position, lambda: False):
            safe += 1
            after = (position.play(move) for move in position.legal_moves())
            assert all(solve(each).verdict is Verdict.WINNABLE for each in after)
            assert WON_GAME.set_out(position, line).position.won
    assert safe
    assert not safe_line(MISTAKEN.undo().position, lambda: False)


def test_a_date_has_its_run_and_a_new_run_ends_the_one_under_way(session):
    run = runs.new_run(session, 20260726)
    assert (run.daily, runs.new_run(session, 20260725).daily) == (session.today(), None)
    controller = resume(session, run)
    assert controller.game.number == next(islice(sting_deals(20260726), 1)).number
    play(controller, solve(controller.position).line[0])
    assert session.settings.last_mode == "sting"
    Controller(Classic.open(session, session.deal_of(WON_GAME)))
    assert session.settings.last_mode == "classic" and session.store.runs.under_way()
    runs.new_run(session)
    assert [each.score for each in session.store.runs.finished()] == [controller.score]


def test_a_chain_that_a_sting_broke_stays_broken_after_leaving(session, start):
    controller = start(session, MISTAKEN)
    assert controller.tally.last.chain
    play(controller, MISTAKEN.moves[-1])
    controller.close()
    assert resume(session).tally.last.chain == 0


def test_a_take_back_and_its_lost_life_are_never_stored_apart(session, start, data_folder):
    controller = start_unwatched(session, start, MISTAKEN)
    play(controller, MISTAKEN.moves[-1])
    session.analysis.worker.held, seen = False, set()
    for _ in range(12):
        with Store.read(data_folder) as as_after_a_kill:
            run = as_after_a_kill.runs.under_way()
        seen.add((runs.RunState.of(run).game.cursor, run.stings))
        session.update()
        controller.update(0.0)
    assert seen == {(MISTAKEN.cursor, 0), (MISTAKEN.cursor - 1, 1)}
