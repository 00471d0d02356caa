import pytest

from game.play import events
from game.play.commands import Command
from game.rules import parse_game
from game.rules.notation import parse_move
from game.solver import solve
from tests.support.sessions import (
    MISTAKEN,
    RISKY,
    UNLUCKY,
    WON_GAME,
    begin,
    kinds,
    play,
    settle,
    stars,
)


@pytest.fixture
def session(start_session):
    with start_session(guard=True) as opened:
        yield opened


@pytest.mark.parametrize(
    ("game", "blame"), [(MISTAKEN, "blunder"), (RISKY, "risk"), (UNLUCKY, "luck")]
)
def test_after_a_moment_to_look_ahead_a_losing_move_comes_back_at_once(session, game, blame):
    controller = begin(session, game.undo())
    settle(session, controller)
    assert not controller.assisted
    session.analysis.worker.held = True
    play(controller, game.moves[-1])
    assert controller.game == game.undo().play()
    assert controller.answers.reverted.game == game
    assert controller.answers.reverted.explanation.blame == blame
    assert controller.assisted
    assert session.store.current().undone == (game.moves,)


def test_input_does_not_wait_and_a_late_verdict_takes_back_the_moves_since(session):
    session.analysis.worker.held = True
    further = MISTAKEN.play(MISTAKEN.position.legal_moves()[0])
    controller = begin(session, further)
    assert controller.game == further
    session.analysis.worker.held = False
    settle(session, controller)
    assert controller.game == MISTAKEN.undo().play()
    assert kinds(controller).count(events.TakenBack) == 1


def test_a_guard_that_never_steps_in_is_no_help(session):
    controller = begin(session, "scorpion 5")
    for move in WON_GAME.moves:
        settle(session, controller)
        play(controller, move)
    assert stars(session, controller.mode.win) == 3


def test_it_lets_be_a_deal_with_no_win_and_a_loss_from_before_it_was_on(session):
    controller = begin(session, "scorpion 1 stock")
    settle(session, controller)
    assert (controller.game, controller.assisted) == (parse_game("scorpion 1 stock"), False)
    session.change(guard=False)
    controller = begin(session, MISTAKEN)
    controller.do(Command.UNDO)
    controller.do(Command.REDO)
    session.change(guard=True)
    settle(session, controller)
    assert controller.game == MISTAKEN


def test_no_move_is_blamed_for_not_being_one_that_was_taken_back(session):
    controller = begin(session, "scorpion 190034 stock 7D-2 5D-1 6D-2 QH-1 KC-5 8C-1 JH-5 AD-6")
    for move in ("8D-7", "3C-1"):
        play(controller, parse_move(move))
        settle(session, controller)
    why = controller.answers.reverted.explanation
    assert (str(why.move), why.blame) == ("3C-1", "luck")
    assert solve(why.before.play(why.safer)).verdict == "winnable"
