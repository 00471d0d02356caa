import pytest

from game.play import events
from game.play.commands import Redo, Undo
from game.rules import parse_game
from tests.support.sessions import MISTAKEN, UNLUCKY, WON_GAME, begin, kinds, play, settle


@pytest.fixture
def session(start_session):
    with start_session(guard=True) as opened:
        yield opened


@pytest.mark.parametrize(("game", "blame"), [(MISTAKEN, "mistake"), (UNLUCKY, "luck")])
def test_after_a_moment_to_look_ahead_a_losing_move_comes_back_at_once(session, game, blame):
    controller = begin(session, game.undo())
    settle(session, controller)
    assert not controller.assisted
    session.findings.queue.process.held = True
    play(controller, game.moves[-1])
    assert controller.game == game.undo().play()
    assert controller.answers.setback.game == game
    assert controller.answers.setback.judgement.blame == blame
    assert controller.assisted
    assert session.store.current().undone == (game.moves,)


def test_input_does_not_wait_and_a_late_verdict_takes_back_the_moves_since(session):
    session.findings.queue.process.held = True
    further = MISTAKEN.play(MISTAKEN.position.legal_moves()[0])
    controller = begin(session, further)
    assert controller.game == further
    session.findings.queue.process.held = False
    settle(session, controller)
    assert controller.game == MISTAKEN.undo().play()
    told = [kind for kind in kinds(controller) if kind in (events.Lost, events.Blamed)]
    assert told == [events.Lost, events.Blamed]


def test_a_guard_that_never_steps_in_is_no_help(session):
    controller = begin(session, "scorpion 5")
    for move in WON_GAME.moves:
        settle(session, controller)
        play(controller, move)
    assert session.stars(controller.mode.win) == 3


def test_it_lets_be_a_deal_with_no_win_and_a_loss_from_before_it_was_on(session):
    controller = begin(session, "scorpion 1 stock")
    settle(session, controller)
    assert (controller.game, controller.assisted) == (parse_game("scorpion 1 stock"), False)
    session.change(guard=False)
    controller = begin(session, MISTAKEN)
    controller.do(Undo())
    controller.do(Redo())
    session.change(guard=True)
    settle(session, controller)
    assert controller.game == MISTAKEN
