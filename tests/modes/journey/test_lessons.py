import pytest

from game.coach.choices import choices
from game.coach.knot import knot_after
from game.coach.patterns import pattern_of
from game.modes.journey.exercise import exercise_of
from game.modes.journey.lessons import LESSONS
from game.modes.journey.trail import Step
from game.rules import WASP, format_game
from game.rules.cards import PACK
from game.solver import solve
from game.solver.shortest import shortest_way
from game.store import ProgressKind
from game.ui import routes
from tests.support.journey import begin, go_to
from tests.support.plays import figures, moves
from tests.support.sessions import MISTAKEN, play


def lesson(player):
    return player.table.controller.mode.step.id


@pytest.mark.parametrize("id", LESSONS)
def test_every_lesson_is_short_and_is_recorded_once_finished(session, id):
    controller, goal = begin(session, "lesson", id), LESSONS[id].goal
    for marked in LESSONS[id].marked.split():
        assert str(controller.suggestion) == marked
        controller.do(controller.suggestion)
    game = controller.game
    play(controller, *(shortest_way(game, goal).moves if goal else solve(game.position).line))
    assert (
        controller.game.cursor <= 10 and session.store.progress.of(ProgressKind.LESSON, id).solved
    )


@pytest.mark.parametrize(
    ("id", "losing", "pattern"),
    [
        ("knot", "3H-1", "carried-home"),
        ("order", "8S-1", "carried-home"),
        ("deal", "stock", "crossed-homes"),
        ("ring", "8C-1", "ring"),
        ("buried-home", "TC-1", "buried-home"),
        ("last-column", "KS-1", "last-column"),
    ],
)
def test_a_lesson_on_a_knot_has_one_move_that_ties_it(id, losing, pattern):
    position = exercise_of(Step(ProgressKind.LESSON, id)).start.position
    knots = {str(move): knot_after(position, move, PACK) for move in choices(position)}
    assert {move: pattern_of(knot) for move, knot in knots.items() if knot} == {losing: pattern}


def test_a_newcomer_is_led_through_the_first_lesson_once(launch):
    with launch(animation="none") as player:
        player.press("learn")
        marked = player.table.controller.suggestion
        player.drag_move(next(move for move in choices(player.table.position) if move != marked))
        assert not moves(player) and "marked move" in player.words
        for headline in ("in suit", "Lift any"):
            assert headline in player.words
            player.drag_move(player.table.controller.suggestion)
        for move in solve(player.table.position).line:
            player.drag_move(move)
        assert "Well done" in player.words and figures(player).played == 0
        player.key("return")
        assert "Par is the fewest moves" in player.words
    with launch() as player:
        assert not player.app.scene.find("learn")


@pytest.mark.parametrize(
    ("id", "key", "then"), [("knot", "h", "ties no knot"), ("deal", "space", "move first?")]
)
def test_a_losing_move_is_drawn_and_taken_back(player, id, key, then):
    go_to(player, f"lesson:{id}")
    player.key(key)
    player.settle()
    assert player.table.board.showing.explanation.knot and "loses the game" in player.words
    player.press("bar-try-again")
    assert not moves(player) and player.table.board.layout.position == player.table.position
    assert then in player.words


def test_the_first_new_deal_in_a_variant_offers_its_lesson_and_comes_back(player):
    player.app.open(routes.NewDeal())
    assert not player.app.scene.find("lesson")
    player.press("variant", "wasp")
    player.press("lesson")
    player.key("h")
    for move in solve(player.table.position).line:
        player.table.play(move)
    player.key("return")
    assert not player.app.scene.find("lesson")
    player.press("deal")
    assert player.table.controller.mode.counted and player.table.position.variant == WASP


@pytest.mark.parametrize("guard", [True, False])
def test_the_first_knot_in_a_real_game_links_to_its_lesson(launch, guard):
    def tie_the_knot(player):
        player.table.play(MISTAKEN.moves[-1])
        if not guard:
            player.key("w")
        player.until(lambda: "was a blunder" in player.words)

    with launch(guard=guard, animation="none") as player:
        player.open(format_game(MISTAKEN.undo()))
        assert not player.session.settings.knot_lesson_offered
        tie_the_knot(player)
        game = player.table.controller.game
        player.press("bar-knot-lesson")
        assert lesson(player) == "knot"
        player.key("n")
        assert player.table.controller.game == game
    with launch(guard=guard, animation="none") as player:
        if not guard:
            player.key("u")
        tie_the_knot(player)
        assert not player.app.scene.find("bar-knot-lesson")
