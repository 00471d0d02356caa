import pytest

from game.coach.choices import choices
from game.modes.journey import lessons
from game.solver import solve
from game.ui import routes
from tests.support.plays import figures, moves
from tests.support.sessions import MISTAKEN

HEADLINES = {
    "pile": ("in suit", "Lift any"),
    "stock": ("Deal the stock",),
    "knot": ("looks harmless",),
    "gap": ("Empty a column", "Kings go"),
}


def lesson(player):
    return player.table.controller.mode.lesson


def test_the_lessons_are_offered_once_teach_their_moves_and_can_be_won(launch):
    with launch(animation="none") as player:
        player.press("learn")
        opening = moves(player)
        player.key("space")
        player.key("u")
        assert moves(player) == opening
        for each in lessons.LESSONS.values():
            assert lesson(player) == each
            for headline, move in zip(HEADLINES.get(each.id, ()), each.marked_moves, strict=True):
                assert headline in player.words and player.table.controller.suggestion == move
                player.drag_move(move)
            if each is lessons.KNOT:
                assert "A knot of 3 cards" in player.words and not moves(player)
                player.key("return")
                assert "ties no knot" in player.words
            elif each.marked:
                assert "Your turn" in player.words
            for move in solve(player.table.position).line:
                player.drag_move(move)
            assert "Well done" in player.words or not lessons.following(each)
            if lessons.following(each):
                player.key("return")
        player.until(lambda: player.scene == "WinScene", 0.1)
        assert figures(player).played == 0 and not player.session.store.under_way()
    with launch() as player:
        assert not player.app.scene.find("learn")
        player.press("lessons")
        assert player.find("totals").label == "6 of 6"


def test_only_the_marked_move_can_be_played_first(player):
    player.press("learn")
    marked = player.table.controller.suggestion
    player.drag_move(next(move for move in choices(player.table.position) if move != marked))
    assert not moves(player) and "marked move" in player.words


@pytest.mark.parametrize(("id", "key"), [("order", "1"), ("deal", "space")])
def test_a_losing_move_is_drawn_and_taken_back(player, id, key):
    player.press("lessons")
    player.press(id)
    player.key(key)
    player.settle()
    assert player.table.board.showing.links and "loses the game" in player.words
    player.press("bar-try-again")
    assert not moves(player) and player.table.board.layout.position == player.table.position
    assert "first?" in player.words


def test_a_lesson_can_be_skipped_and_is_then_not_done(player):
    player.press("learn")
    player.key("n")
    assert lesson(player).id == "stock"
    player.app.open(routes.OpenMode("journey", "lesson"))
    assert lesson(player).id == "pile"


@pytest.mark.parametrize("guard", [True, False])
def test_the_first_knot_in_a_real_game_links_to_its_lesson(launch, guard):
    def tie_the_knot(player):
        player.table.play(MISTAKEN.moves[-1])
        if not guard:
            player.key("w")
        player.until(lambda: "wait on each other" in player.words)

    with launch(guard=guard, animation="none") as player:
        player.open("scorpion 20208 TS-3 3S-1")
        assert not player.session.settings.knot_lesson_offered
        tie_the_knot(player)
        game = player.table.controller.game
        player.press("bar-knot-lesson")
        assert lesson(player) == lessons.KNOT
        player.key("n")
        assert player.table.controller.game == game
    with launch(guard=guard, animation="none") as player:
        if not guard:
            player.key("u")
        tie_the_knot(player)
        assert not player.app.scene.find("bar-knot-lesson")
