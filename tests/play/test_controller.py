import random
import subprocess
import sys

import pytest

from game.modes.classic.mode import Practice
from game.play import events
from game.play.answers import Guess
from game.play.commands import (
    Command,
)
from game.play.controller import PACE_SECONDS, Controller
from game.play.undone import MOST_MOVES, with_line
from game.rules import STOCK, VARIANTS, Game, parse_game
from game.rules.notation import parse_move
from game.rules.refusals import Obstacle
from game.rules.score import score
from game.solver import Verdict, solve
from game.solver.catalogue import pick_deals
from tests.support.known import WON
from tests.support.sessions import MISTAKEN, WON_GAME, begin, kinds, play, settle


def test_playing_needs_no_pygame():
    script = "import sys, game.play.session; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_move_is_an_event_with_its_points(session):
    controller = begin(session, "scorpion 5")
    before, move = controller.position, WON_GAME.moves[0]
    controller.do(move)
    (event,) = controller.take_events()
    assert (event.before, event.move, event.game) == (before, move, WON_GAME.at(1).play())
    assert event.scoring.points == controller.score > 0


def test_a_refusal_is_a_value_and_changes_nothing(session):
    controller = begin(session, "scorpion 20260726")
    controller.do(parse_move("9D-4"))
    (event,) = controller.take_events()
    assert event.cause.obstacle is Obstacle.WRONG_FOOT
    assert (controller.game.moves, session.store.under_way()) == ((), [])


def test_a_command_with_nothing_to_do_says_so_and_does_nothing(session):
    controller = begin(session, "scorpion 5")
    for command in (
        Command.UNDO,
        Command.REDO,
        Command.RESTART,
        Command.REWIND,
        Command.FINISH,
    ):
        assert not controller.can(command)
        controller.do(command)
    assert not controller.dismiss()
    assert kinds(controller) == []
    assert not controller.assisted


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_under_random_commands_the_score_and_the_store_follow_the_moves_that_stand(
    session, variant
):
    rng = random.Random(3)
    controller = begin(session, Game.start(variant, 12))
    for _ in range(150):
        plays = controller.position.legal_moves()
        controller.do(
            rng.choice([*rng.choices(plays or [Command.RESTART], k=4), Command.UNDO, Command.REDO])
        )
        assert controller.score == score(controller.game)
        stored = session.store.current()
        assert not controller.game.moves or stored.game == controller.game
    assert stored.undone == controller.mode.undone != ()


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_hints_alone_win_and_never_repeat_a_position(session, variant):
    (number,) = pick_deals(variant, "easy", 1, rng=random.Random(1))
    controller = begin(session, Game.start(variant, number))
    while not controller.position.won:
        controller.do(Command.HINT)
        settle(session, controller)
        controller.do(Command.HINT)
        assert len(set(controller.game.positions)) == len(controller.game.positions)
    assert controller.mode.win.assisted


def test_a_slow_solver_gives_a_guess_and_later_the_hint(session):
    controller = begin(session, "scorpion 5")
    session.analysis.worker.held = True
    controller.do(Command.HINT)
    controller.update(1.0)
    assert (controller.answers.thinking, controller.answers.hint) == (True, None)
    controller.update(1.5)
    assert isinstance(controller.answers.hint, Guess)
    session.analysis.worker.held = False
    settle(session, controller)
    assert controller.game.play(*controller.answers.hint.line).position.won


def test_a_lost_game_names_its_losing_move_and_rewinds_to_before_it(session):
    controller = begin(session, MISTAKEN.play(MISTAKEN.position.legal_moves()[0]))
    controller.do(Command.VERDICT)
    settle(session, controller)
    assert controller.answers.verdict is Verdict.LOST
    assert controller.answers.loss.explanation.after == MISTAKEN.position
    assert controller.answers.loss.explanation.blame == "blunder"
    controller.do(Command.REWIND)
    assert controller.position == MISTAKEN.undo().position
    assert controller.can(Command.REDO)


def test_finish_plays_at_a_pace_and_stops_for_an_undo(session):
    game = next(g for g in map(parse_game, WON) if not any(g.positions[-10].hidden))
    near = game.at(game.cursor - 6)
    controller = begin(session, near)
    controller.do(Command.FINISH)
    controller.update(PACE_SECONDS / 2)
    assert controller.game.cursor == near.cursor + 1
    controller.do(Command.UNDO)
    controller.update(10.0)
    assert controller.game.cursor == near.cursor
    controller.do(Command.FINISH)
    for _ in range(6):
        controller.update(PACE_SECONDS)
    assert kinds(controller).count(events.Won) == 1
    assert not controller.mode.win.assisted


def begin_at(session, game):
    return Controller(Practice(session, game))


def test_the_clock_runs_from_the_first_move_to_the_first_win_while_it_is_timed(session):
    controller = begin(session, "scorpion 5")
    controller.update(5.0)
    play(controller, *WON_GAME.moves[:-1])
    controller.update(2.0)
    controller.update(30.0, timed=False)
    play(controller, WON_GAME.moves[-1])
    controller.do(Command.UNDO)
    play(controller, WON_GAME.moves[-1])
    controller.update(9.0)
    assert controller.seconds == controller.mode.win.seconds == 2.0


def test_a_set_table_is_played_as_practice(session):
    game = Game.set_out(WON_GAME.at(30).position)
    controller = begin_at(session, game)
    play(controller, *solve(game.position).line)
    assert controller.mode.win.attempt is None
    assert session.store.history_count(None, None) == 0


def test_undone_lines_keep_each_move_once_and_give_up_past_the_limit():
    a, b, c = parse_game("scorpion 5").position.legal_moves()[:3]
    assert with_line((), (a,), (a, b)) == ()
    assert with_line((), (a, b), (a, c)) == ((a, b),)
    assert with_line(((a, b),), (a,), (c,)) == ((a, b),)
    assert with_line(((a, b),), (a, b, c), (c,)) == ((a, b, c),)
    assert with_line((), (STOCK,) * (MOST_MOVES + 1), (a,)) is None
    assert with_line(None, (a,), (b,)) is None
