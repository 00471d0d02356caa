import pygame
import pytest

from game.app.running import open_first_scene
from game.coach import Blame
from game.coach.choices import choices
from game.coach.patterns import Pattern
from game.i18n.cards import spoken_card
from game.modes.journey import library, trail
from game.modes.journey.exercise import exercise_from, exercise_of
from game.modes.journey.mode import JourneyMode, Missed, Reached
from game.modes.journey.puzzle import Task
from game.modes.journey.trail import Step
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Game
from game.rules.notation import parse_move
from game.solver import Verdict, solve
from game.store.losing_moves import Mistake
from game.store.progress import ProgressKind, StepStanding
from game.ui import routes
from tests.support.journey import begin, give_a_mistake, go_to
from tests.support.plays import DEAL, moves
from tests.support.sessions import MISTAKEN, NOON, RISKY, UNLUCKY, play, settle

PUZZLES = list(library.puzzles().values())
TRAP, SAVE = (next(p for p in PUZZLES if p.task is task) for task in (Task.TRAP, Task.SAVE))


def start(player, puzzle):
    go_to(player, f"puzzle:{puzzle.id}")
    player.settle()


def wrong_move(puzzle):
    return next(m for m in puzzle.game.position.legal_moves() if m not in puzzle.answers)


def replies(controller):
    return [each for each in controller.take_events() if isinstance(each, Reached | Missed)]


def keeping_the_win(position):
    return [m for m in choices(position) if solve(position.play(m)).verdict is Verdict.WINNABLE]


@pytest.mark.parametrize("puzzle", [TRAP, SAVE], ids=list(Task)[::-1])
def test_there_is_no_help_and_a_wrong_answer_is_refuted_and_costs_the_star(start_session, puzzle):
    with start_session(verdict="always", guard=True) as session:
        controller = begin(session, "puzzle", puzzle.id)
        settle(session, controller)
        assert not controller.can(Command.HINT) and controller.answers.verdict is None
        play(controller, wrong_move(puzzle))
        (missed,) = replies(controller)
        assert controller.game == puzzle.game
        if puzzle is SAVE:
            assert missed.trial.explanation.knot
        else:
            assert Game.set_out(missed.trial.after, missed.trial.win).position.won
        play(controller, puzzle.answers[0])
        (reached,) = replies(controller)
        assert all(trial.explanation.knot for trial in reached.rivals or [reached.trial])
        assert controller.mode.standing == StepStanding(2, True, False, NOON)


def test_in_a_trap_the_wrong_answer_gets_the_cross_and_the_right_one_the_tick(player):
    start(player, TRAP)
    board, wrong, right = player.table.board, wrong_move(TRAP), TRAP.answers[0]
    player.drag_move(wrong)
    assert "is safe" in player.words
    player.until(lambda: board.layout.position.won, 0.1)
    player.settle()
    assert board.layout.position == TRAP.game.position and "ties a knot?" in player.words
    player.drag_move(right)
    assert "Solved!" in player.words and board.showing.explanation.knot
    marks = player.table.marks().cards
    assert (marks[wrong.card].badge, marks[right.card].badge) == ("cross", "check")


def test_a_save_shows_why_not_and_can_be_played_out(player):
    start(player, SAVE)
    player.drag_move(SAVE.answers[0])
    assert "Solved at the first try" in player.words
    player.press("bar-why")
    assert "would have lost" in player.words and player.table.board.showing.explanation.knot
    player.key("escape")
    player.press("bar-play-on")
    assert "Practice" in player.words and moves(player) == str(SAVE.answers[0])


def test_the_other_puzzles_are_a_press_away_by_pattern_and_lead_to_each_other(player):
    go_to(player)
    player.press("puzzles")
    player.press("ring-2")
    first, second = trail.other_puzzles(Pattern.RING)[:2]
    player.drag_move(library.puzzles()[first.id].answers[0])
    player.key("n")
    assert player.table.controller.mode.step == second
    player.key("escape")
    assert player.find("ring-2").value.startswith("1 of")


@pytest.mark.parametrize("pattern", Pattern)
def test_every_pattern_can_be_practised_even_when_all_its_puzzles_are_solved(session, pattern):
    steps, progress = trail.other_puzzles(pattern), session.store.progress
    with session.store.transaction():
        for step in steps:
            progress.record_try(*step, True, NOON)
    assert trail.JourneyProgress(progress).to_practise(steps) == steps[0]


def test_face_down_cards_and_the_stock_are_shown_yet_stay_face_down(player):
    positions = ((each, each.game.position) for each in PUZZLES)
    puzzle, position = next((each, p) for each, p in positions if p.stock and any(p.hidden))
    start(player, puzzle)
    for cards, hidden in zip(position.columns, position.hidden, strict=True):
        for slot in map(player.table.board.layout.slots.get, cards[:hidden]):
            assert slot.peeked and not slot.face_up
    assert player.find("stock").value == ", ".join(map(spoken_card, position.stock))


def test_copy_gives_the_puzzle_without_its_answer(player):
    start(player, SAVE)
    player.drag_move(SAVE.answers[0])
    player.key("c", pygame.KMOD_LCTRL)
    assert pygame.scrap.get_text() == SAVE.text


def test_a_launch_with_a_puzzle_opens_on_its_table_and_disturbs_no_game(player):
    player.open(f"{DEAL} TS-4")
    open_first_scene(player.app, routes.OpenMode("journey", f"puzzle:{TRAP.id}"))
    player.frame()
    assert player.table.position == TRAP.game.position
    player.drag_move(TRAP.answers[0])
    player.key("m")
    player.press("continue")
    assert moves(player) == "TS-4" and not player.table.controller.assisted


def test_a_mistake_says_that_it_marks_the_deal_and_leaves_once_solved(player):
    give_a_mistake(player.session, UNLUCKY, Blame.LUCK)
    go_to(player, "puzzles")
    assert not player.find("mistakes").enabled
    give_a_mistake(player.session, MISTAKEN)
    player.frame()
    assert player.find("mistakes").helps and not player.session.is_helped(MISTAKEN)
    player.press("mistakes")
    assert player.session.is_helped(MISTAKEN) and "Here you played 3♠" in player.words
    player.drag_move(solve(player.table.position).line[0])
    player.until(lambda: "Solved" in player.words)
    player.key("return")
    assert not player.find("mistakes").enabled


def test_any_move_that_keeps_the_win_puts_a_mistake_right(session):
    exercise = exercise_from(Mistake("mine-0", RISKY))
    answers = keeping_the_win(exercise.start.position)
    assert len(answers) > 1
    for answer in answers:
        controller = Controller(JourneyMode(session, exercise))
        play(controller, answer)
        settle(session, controller)
        assert [rival.move for rival in controller.mode.result.rivals] == [RISKY.moves[-1]]


def test_play_goes_on_while_an_answer_is_judged(session):
    mode = JourneyMode(session, exercise_from(Mistake("mine-0", MISTAKEN)))
    controller, worker = Controller(mode), session.analysis.worker
    worker.held = True
    play(controller, MISTAKEN.moves[-1])
    play(controller, controller.position.legal_moves()[0])
    assert controller.game.cursor == MISTAKEN.cursor + 1
    worker.held = False
    settle(session, controller)
    assert controller.game == mode.start and mode.standing.tries == 1


def test_shifting_a_column_answers_no_mistake(session):
    game = exercise_of(Step(ProgressKind.LESSON, "knot")).start.play(parse_move("3H-1"))
    controller = Controller(JourneyMode(session, exercise_from(Mistake("mine-0", game))))
    position = controller.position
    play(controller, next(filter(position.is_shift, position.legal_moves())))
    settle(session, controller)
    assert not replies(controller) and not controller.mode.standing.tries
    play(controller, *keeping_the_win(controller.position)[:1])
    settle(session, controller)
    assert controller.mode.standing.first_try
