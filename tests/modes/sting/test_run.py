"""A run at the table, through the controller and the store."""

import json
import shutil
from dataclasses import replace
from itertools import count, islice, permutations
from pathlib import Path
from random import Random

import pytest

from game.modes.sting import ledger, referee
from game.modes.sting.boards import MOST_BOARDS, board_at, offer_at, twist_at
from game.modes.sting.mode import StingMode
from game.modes.sting.run import Act, Ending, LogEntry, Run
from game.modes.sting.standing import START_SECONDS
from game.play.commands import Command
from game.play.controller import Controller
from game.play.events import Denial
from game.rules import STOCK, format_game
from game.solver import Verdict, solve
from game.store import Store
from game.store.files import FILE_NAME
from tests.store.samples import sql
from tests.support.playouts import Loss, random_win
from tests.support.sessions import settle
from tests.support.sting import (
    NOON,
    cleared,
    good_move,
    losing_move,
    move_toward_a_knot,
    runs_in,
    save_run,
    store_run,
)
from tests.support.tour.sting import first_run_with

RELEASED = Path(__file__).parents[2] / "store" / "released"


def start(session, number=7, untimed=False):
    return Controller(
        StingMode(session, runs_in(session.store).new(number, untimed, NOON, NOON.date()))
    )


def resume(session):
    return Controller(StingMode(session, runs_in(session.store).under_way()))


def after_a_kill(folder):
    with Store.read(folder) as store:
        runs = runs_in(store)
        return (runs.under_way() or runs.finished()[-1]).replayed()


def up_to_a_knot(controller):
    mode = controller.mode
    while not (knot := mode.in_play and losing_move(mode.run)):
        if mode.run.choosing:
            mode.take(mode.run.offer[0])
        elif mode.in_play:
            controller.do(move_toward_a_knot(mode.run))
        controller.update(0.3)
    return knot


def refusal(controller, action):
    controller.take_events()
    controller.do(action)
    (event,) = controller.take_events()
    return event.cause


def test_the_clock_starts_with_the_first_move_and_is_fed_by_progress(session):
    controller = start(session)
    controller.update(9.0)
    assert (controller.mode.seconds_left, runs_in(session.store).under_way()) == (
        START_SECONDS,
        None,
    )
    controller.do(good_move(controller.mode.run))
    controller.update(5.0)
    assert controller.mode.seconds_left == START_SECONDS + ledger.SECONDS_A_HOME - 5
    assert session.settings.last_mode == "sting"


def test_there_is_no_undo_and_no_help(session):
    controller = start(session)
    controller.do(good_move(controller.mode.run))
    commands = [Command.UNDO, Command.RESTART, Command.HINT, Command.VERDICT, Command.FINISH]
    causes = [refusal(controller, command) for command in commands]
    assert causes == [Denial.NO_UNDO] * 2 + [Denial.NO_HELP] * 3
    assert all(session.refuses_help(board_at(7, stage).game) for stage in range(MOST_BOARDS))
    assert not session.refuses_help(board_at(8, 0).game)


def test_a_blunder_comes_back_with_its_penalty_as_one_entry_and_no_solver_process(
    session, data_folder
):
    controller = start(session)
    knot = up_to_a_knot(controller)
    before = controller.mode.run
    session.analysis.worker.held = True
    controller.do(knot)
    run = after_a_kill(data_folder)
    assert run == controller.mode.run and run.log[:-1] == before.log
    assert (controller.game, run.standing.score) == (before.game, before.standing.score)
    assert (run.standing.lives, controller.chain) == (2, 0)
    controller.close()
    controller = resume(session)
    assert (controller.chain, refusal(controller, knot)) == (0, Denial.ALREADY_TRIED)


def test_a_card_stings_once_a_board_and_any_other_loss_is_free():
    run = Run.start(7)
    while not (knot := losing_move(run)):
        run = run.after(LogEntry(0, Act.PLAY, str(move_toward_a_knot(run))))
    free = run.after(LogEntry(0, Act.LOSE, str(knot)))
    assert (free.standing, free.game, free.barred) == (run.standing, run.game, {knot})
    twice = run.after(LogEntry(0, Act.KNOT, str(knot))).after(LogEntry(0, Act.KNOT, str(knot)))
    assert (twice.standing.lives, len(twice.stings)) == (2, 1)


def test_a_move_that_loses_only_by_face_down_cards_is_no_blunder():
    boards = (board_at(number, 8) for number in range(100) if twist_at(number, 8) == "veil")
    steps = (step for board in boards for step in random_win(board.game.position, Random(0)))
    acts = set()
    for before, move, _chains in (step for step in steps if isinstance(step, Loss)):
        acts.add(act := referee.judge(before, move))
        for order in islice(permutations(before.view().unseen), 6 * (act is Act.KNOT)):
            assert solve(before.view().filled(order).play(move)).verdict is Verdict.LOST
    assert acts == {Act.KNOT, Act.LOSE}


def test_the_last_life_ends_the_run_and_stores_it_at_once(session):
    controller = start(session)
    while not controller.mode.run.ending:
        controller.do(up_to_a_knot(controller))
    (stored,) = runs_in(session.store).finished()
    assert (stored.stings, stored.score, stored.initials) == (3, controller.score, "")
    assert refusal(controller, STOCK) is Denial.OVER
    assert session.store.history_count(None, None) == 0


def test_the_clock_ends_the_run_unless_it_is_untimed_and_those_rank_apart(session):
    for untimed in (False, True):
        controller = start(session, int(untimed), untimed)
        controller.do(good_move(controller.mode.run))
        for _ in range(200):
            controller.update(1.0)
        assert controller.mode.run.ending is (None if untimed else Ending.TIME)
    controller.mode.give_up()
    assert [len(runs_in(session.store).top(untimed)) for untimed in (False, True)] == [1, 1]


def test_at_every_step_of_two_acts_a_kill_resumes_exactly_as_it_was(session, data_folder):
    controller = start(session)
    mode, played_itself = controller.mode, False
    while mode.run.cleared < 3:
        if mode.run.choosing:
            mode.take(mode.run.offer[1])
        elif mode.run.finishing:
            played_itself, seconds = True, mode.seconds_left
            assert refusal(controller, STOCK) is Denial.PLAYING_ITSELF
            controller.update(9.0)
            assert mode.seconds_left >= seconds
        else:
            controller.update(0.7)
            controller.do(good_move(mode.run))
        settle(session, controller)
        assert controller.game == mode.run.game
        if len(mode.run.log) % 7 == 0 or not mode.in_play:
            assert after_a_kill(data_folder) == mode.run
    assert played_itself


def test_a_board_that_was_finishing_itself_goes_on_after_a_resume(session):
    run = Run.start(7)
    *first, a, b = map(str, solve(run.game.position).line)
    store_run(
        session.store,
        run.replay([*(LogEntry(0, Act.PLAY, m) for m in first), LogEntry(0, Act.SAFE, f"{a} {b}")]),
    )
    controller = resume(session)
    controller.update(1.0)
    controller.update(1.0)
    assert controller.mode.run.choosing


def test_the_procession_waits_for_the_player_to_settle_its_order(session):
    store_run(session.store, cleared(Run.start(first_run_with("procession", 2)), 2))
    controller = resume(session)
    mode = controller.mode
    mode.take(mode.run.offer[0])
    controller.update(0.0)
    while not mode.run.standing.board.finished:
        assert not mode.run.finishing
        controller.do(good_move(mode.run))
        settle(session, controller)


def test_the_ninth_board_wins_and_even_flawless_play_with_no_clock_ends():
    run = cleared(Run.start(3, untimed=True), 8, prefer=("scarab", "lotus"))
    assert not run.standing.won
    run = cleared(run, 1)
    assert run.standing.won and not run.ending
    while not run.ending:
        run = cleared(run, 1)
    assert run.ending is Ending.VENOM and run.cleared <= MOST_BOARDS


def test_only_the_first_run_of_a_number_is_ranked_and_old_runs_have_their_own_list(session):
    store, runs = session.store, runs_in(session.store)
    old = save_run(store, 1, score=900, finished=True, log=None)
    first = save_run(store, 1, score=5, finished=True)
    save_run(store, 1, score=99, finished=True)
    save_run(store, 1, score=99, finished=True, untimed=True)
    for number in range(2, 13):
        save_run(store, number, score=number // 2, finished=True)
    assert [each.number for each in runs.top()] == [12, 1, 10, 11, 8, 9, 6, 7, 4, 5]
    assert (runs.top(untimed=True), runs.top(old=True)) == ([], [replace(old, ranked=False)])
    assert runs.first_of(1) == first
    assert [runs.new(n, False, NOON, NOON.date()).ranked for n in (1, 13)] == [False, True]
    assert runs.new(20260726, False, NOON, NOON.date()).daily == NOON.date()


def test_a_finished_run_is_final_and_initials_stay_text(session):
    runs = runs_in(session.store)
    going = save_run(session.store, 9)
    over = runs.save(replace(going, finished=True, score=90))
    runs.set_initials(going.id, "');")
    runs.save(going)
    runs.save_clock(going.id, 1)
    assert (runs.under_way(), runs.top()) == (None, [replace(over, initials="');")])


@pytest.mark.parametrize("spoil", ["log = x'00'", "score = 'x'", "started = 3"])
def test_an_unreadable_run_costs_only_itself(session, data_folder, spoil):
    bad, good = (save_run(session.store, number, finished=True) for number in (1, 2))
    sql(data_folder, f"UPDATE runs SET {spoil} WHERE id = ?", bad.id)
    assert runs_in(session.store).finished() == [None, good]


@pytest.mark.parametrize(
    "bad", [5, [9, "fly", ""], [9, "play", "AS-9"], [9, "take", "ruby"], [-1, "time up", ""]]
)
def test_a_damaged_log_resumes_from_its_last_good_entry(session, bad):
    run = Run.start(7)
    run = run.after(LogEntry(0, Act.PLAY, str(good_move(run))))
    record = replace(store_run(session.store, run), log=json.dumps([*run.log, bad, *run.log]))
    assert record.replayed() == run


def test_a_run_of_format_2_resumes_on_its_table_and_joins_the_new_ladder(
    start_session, data_folder
):
    said = json.loads((RELEASED / "format-2.json").read_text("utf-8"))["run"]
    data_folder.mkdir()
    shutil.copy(RELEASED / "format-2.sqlite3", data_folder / FILE_NAME)
    with start_session() as session:
        controller = resume(session)
        mode = controller.mode
        assert format_game(controller.game) == said["state"]["game"]
        assert (mode.run.standing.lives, controller.score) == (3 - said["stings"], said["score"])
        assert mode.seconds_left == pytest.approx(said["seconds"])
        assert session.refuses_help(controller.game)
        while not mode.run.choosing:
            controller.do(good_move(mode.run))
        mode.take(mode.run.offer[0])
        assert after_a_kill(data_folder) == mode.run
        assert mode.run.game == board_at(said["number"], 1).game
        mode.give_up()
        assert [each.number for each in runs_in(session.store).top()] == [said["number"]]
        assert runs_in(session.store).top(untimed=True, old=True)


def test_an_offer_tells_what_a_charm_would_have_added_to_the_last_board():
    number = next(each for each in count() if offer_at(each, 1)[::2] == ("ruby", "tortoise"))
    first = cleared(Run.start(number), 1)
    with_it, without = (cleared(first, 1, prefer=[charm]) for charm in ("ruby", "tortoise"))
    assert without.would_have_added("ruby") == with_it.standing.score - without.standing.score > 0


def test_the_lantern_counts_the_cards_that_the_referee_would_sting():
    counts = set()
    for stage in range(9):
        start = board_at(5, stage).game
        for position in start.play(*solve(start.position).line).positions[:-1:3]:
            moves = position.legal_moves()
            stinging = {move.card for move in moves if referee.judge(position, move) is Act.KNOT}
            assert referee.knots_on_offer(position) == len(stinging)
            counts.add(len(stinging))
    assert counts >= {0, 1}
