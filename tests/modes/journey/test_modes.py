import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from game.coach.choices import choices
from game.coach.trials import try_move
from game.modes.journey import lessons, library, puzzling
from game.modes.journey.lesson_mode import LessonMode
from game.modes.journey.puzzle import Task
from game.modes.journey.puzzle_mode import OwnMistake, PuzzleMode
from game.modes.sting.boards import board_at
from game.play import events
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Game, parse_game
from game.solver import Verdict, solve
from game.store import Attempt, trophies
from game.store.files import FILE_NAME
from game.store.losing_moves import LUCK, MISTAKE, StoredLoss
from game.store.progress import ProgressKind, Standing
from tests.support.sessions import MISTAKEN, NOON, UNLUCKY, open_session, play
from tests.support.sting import save_run

ROOT = Path(__file__).parents[3]


def first(task):
    return next(each for each in library.puzzles().values() if each.task is task)


def wrong_move(puzzle):
    return next(m for m in puzzle.game.position.legal_moves() if m not in puzzle.answers)


def news(controller):
    return [e for e in controller.take_events() if isinstance(e, events.ModeEvent)]


def earned(session):
    return {each.trophy.id for each in session.store.achievements(NOON) if each.earned}


def lose(session, game, blame=MISTAKE):
    attempt = session.store.save(Attempt(game, NOON))
    session.store.give_up(attempt.id)
    session.store.save_audit(attempt.id, [StoredLoss(game, blame)], False)


def think(session, controller):
    for _ in range(8):
        session.update()
        controller.update(0.01)


def keeping_the_win(position):
    return [m for m in choices(position) if solve(position.play(m)).verdict is Verdict.WINNABLE]


@pytest.mark.parametrize("task", Task)
def test_a_wrong_answer_is_refuted_and_taken_back_and_costs_the_first_try(session, task):
    puzzle = first(task)
    controller = Controller(PuzzleMode(session, puzzle))
    play(controller, wrong_move(puzzle))
    (reply,) = news(controller)
    assert not reply.right and controller.game == puzzle.game
    if task is Task.SAVE:
        assert reply.trial.picture.knot
    else:
        assert Game.set_out(reply.trial.after, reply.trial.win).position.won
    play(controller, puzzle.answers[0])
    (reply,) = news(controller)
    assert reply.right and controller.mode.standing == Standing(2, True, False, NOON)
    assert all(trial.picture.knot for trial in reply.rivals or [reply.trial])
    play(controller, *solve(controller.position).line)
    assert controller.position.won and not news(controller)
    assert session.store.figures(puzzle.game.variant).played == 0 and not session.store.under_way()


def test_there_is_no_help_until_it_is_solved(start_session):
    with start_session(verdict="always", guard=True) as session:
        puzzle = first(Task.SAVE)
        controller = Controller(PuzzleMode(session, puzzle))
        asks = (Command.HINT, Command.VERDICT, Command.FINISH)
        think(session, controller)
        assert not any(map(controller.can, asks)) and controller.answers.verdict is None
        play(controller, puzzle.answers[0])
        assert controller.can(Command.HINT)


def test_first_try_solves_climb_the_grades_and_earn_their_trophy(session):
    grades, puzzle = [], None
    for minute in range(25):
        session.now = lambda minute=minute: NOON + timedelta(minutes=minute)
        assert "sharp-eye" not in earned(session)
        puzzle = puzzling.next_puzzle(session.store.progress.all(ProgressKind.PUZZLE), puzzle)
        play(Controller(PuzzleMode(session, puzzle)), puzzle.answers[0])
        grades.append(puzzle.grade)
    assert grades == [grade for grade in range(1, 6) for _ in range(5)]
    assert "sharp-eye" in earned(session)
    assert puzzling.streak(session.store.progress.all(ProgressKind.PUZZLE)) == 25


def test_a_miss_steps_down_and_an_unknown_id_is_passed_over():
    standings = {each.id: Standing(1, True, True, NOON) for each in library.of_grade(1)[:5]}
    standings["gone"] = Standing(1, True, True, NOON)
    assert puzzling.level(standings) == 2
    standings[library.of_grade(2)[0].id] = Standing(2, True, False, NOON + timedelta(1))
    assert (puzzling.level(standings), puzzling.streak(standings)) == (1, 0)


def test_skipping_goes_on_and_a_missed_puzzle_comes_last():
    one, two, three = library.of_grade(1)[:3]
    assert [puzzling.next_puzzle({}, after) for after in (None, one, two)] == [one, two, three]
    standings = dict.fromkeys(library.puzzles(), Standing(1, True, True, NOON))
    assert puzzling.next_puzzle(standings) is None
    standings[one.id] = Standing(1, False, False, NOON)
    assert puzzling.next_puzzle(standings) == one
    del standings[two.id]
    assert puzzling.next_puzzle(standings) == two


def test_a_mistake_comes_back_until_it_is_solved_and_luck_never_does(session):
    lose(session, UNLUCKY, LUCK)
    lose(session, MISTAKEN)
    (mistake,) = puzzling.open_mistakes(session)
    assert not session.is_helped(MISTAKEN)
    controller = Controller(OwnMistake(session, mistake))
    assert session.is_helped(MISTAKEN) and not controller.can(Command.UNDO)
    play(controller, MISTAKEN.moves[-1])
    think(session, controller)
    assert [reply.right for reply in news(controller)] == [False]
    assert controller.position == MISTAKEN.undo().position
    assert puzzling.open_mistakes(session) == [mistake]
    answers = keeping_the_win(controller.position)
    assert len(answers) > 1
    for answer in answers:
        controller = Controller(OwnMistake(session, mistake))
        play(controller, answer)
        think(session, controller)
        (reply,) = news(controller)
        assert reply.right and [rival.move for rival in reply.rivals] == [MISTAKEN.moves[-1]]
    assert puzzling.open_mistakes(session) == []


def test_play_goes_on_while_an_answer_is_judged(session):
    lose(session, MISTAKEN)
    mode = OwnMistake(session, puzzling.next_mistake(session))
    controller, process = Controller(mode), session.analysis.worker
    process.held = True
    play(controller, MISTAKEN.moves[-1])
    play(controller, controller.position.legal_moves()[0])
    think(session, controller)
    assert mode.checking and controller.game.cursor == MISTAKEN.cursor + 1
    process.held = False
    think(session, controller)
    assert not mode.checking and controller.game == mode.start


def test_shifting_a_column_answers_no_mistake(session):
    game = lessons.KNOT.game.play(*lessons.KNOT.marked_moves)
    mistake = puzzling.Mistake("mine-0", game, False)
    controller = Controller(OwnMistake(session, mistake))
    position = controller.position
    play(controller, next(filter(position.is_shift, position.legal_moves())))
    think(session, controller)
    assert not news(controller) and controller.mode.standing is None
    play(controller, *keeping_the_win(controller.position)[:1])
    think(session, controller)
    assert controller.mode.standing.first_try


def test_the_mistakes_of_a_run_wait_until_it_is_over(session):
    run = save_run(session.store, 30)
    game = (board := board_at(run.number, 0).game).play(board.position.legal_moves()[0])
    session.store.losing_moves.save_for_run(run.id, [StoredLoss(game, MISTAKE)])
    assert puzzling.open_mistakes(session) == []
    save_run(session.store, 30, id=run.id, finished=True)
    assert [each.game for each in puzzling.open_mistakes(session)] == [game]


def test_five_mistakes_put_right_earn_their_trophy(session):
    games = (parse_game(f"scorpion {number}") for number in range(200))
    winnable = (game for game in games if solve(game.position, 1).verdict is Verdict.WINNABLE)
    lost = (
        game.play(move)
        for game in winnable
        for move in choices(game.position)
        if solve(game.position.play(move), 1).verdict is Verdict.LOST
    )
    for _ in range(5):
        assert "wiser" not in earned(session)
        lose(session, next(lost))
        mistake = puzzling.next_mistake(session)
        controller = Controller(OwnMistake(session, mistake))
        play(controller, solve(controller.position).line[0])
        think(session, controller)
    assert "wiser" in earned(session)


def test_every_lesson_is_short_and_all_of_them_earn_their_trophy(session):
    assert len(lessons.LESSONS) == trophies.LESSONS
    for lesson in lessons.LESSONS.values():
        assert lessons.first_unfinished(session.store) == lesson
        assert "scholar" not in earned(session)
        controller = Controller(LessonMode(session, lesson))
        play(controller, *lesson.marked_moves)
        play(controller, *solve(controller.position).line)
        assert controller.position.won and controller.game.cursor <= 7
    assert "scholar" in earned(session)


@pytest.mark.parametrize(
    ("id", "safe", "losing"), [("knot", "4H", "3H"), ("order", "TS", "8S"), ("deal", "7H", "None")]
)
def test_a_lesson_that_asks_has_two_moves_of_which_one_ties_a_knot(id, safe, losing):
    position = lessons.LESSONS[id].game.position
    trials = {str(move.card): try_move(position, move) for move in choices(position)}
    assert set(trials) == {safe, losing} and trials[safe].win
    assert not trials[losing].picture.line and len(trials[losing].picture.knot.cards) <= 4


def test_a_miss_and_a_solve_survive_a_kill_and_a_restore(data_folder):
    one, two = library.of_grade(1)[:2]
    script = f"""if True:
        import os, pathlib
        from tests.modes.journey.test_modes import *
        from tests.support.sessions import open_session
        with open_session(pathlib.Path({str(data_folder)!r})) as session:
            one, two = library.of_grade(1)[:2]
            play(Controller(PuzzleMode(session, one)), one.answers[0])
            play(Controller(PuzzleMode(session, two)), wrong_move(two))
            os._exit(9)"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 9
    expected = {one.id: Standing(1, True, True, NOON), two.id: Standing(2, True, False, NOON)}
    with open_session(data_folder) as session:
        play(Controller(PuzzleMode(session, two)), two.answers[0])
        assert session.store.progress.all(ProgressKind.PUZZLE) == expected
    (data_folder / FILE_NAME).write_bytes(b"scrambled" * 999)
    with open_session(data_folder) as session:
        assert session.store.progress.all(ProgressKind.PUZZLE) == expected
