"""Lost games: the knot, the guard and the review."""

from collections.abc import Iterator

from game.rules import format_game
from game.scenes.review import ReviewScene
from tests.support.driver import Driver
from tests.support.sample_games import BURIED, WRONG_KING, careless_loss
from tests.support.sessions import MISTAKEN


def _answered(player: Driver) -> None:
    player.until(lambda: not player.table.controller.thinking)


def _review(player: Driver) -> None:
    player.key("v")
    review = player.app.scene
    assert isinstance(review, ReviewScene)
    player.until(lambda: review.reviewer.report)


def stops(player: Driver) -> Iterator[str]:
    player.open(format_game(careless_loss()))
    _answered(player)
    yield "table-lost"
    player.open(BURIED)
    _review(player)
    yield "review"
    player.press("bar-next-step")
    yield "review-step"
    game = MISTAKEN
    player.open(format_game(game.undo()))
    player.app.change(guard=True)
    player.settle()
    player.table.play(game.moves[-1])
    player.until(lambda: player.table.controller.answers.reverted)
    player.wait(1.7)
    yield "guard"
    player.key("return")
    player.key("return")
    yield "guard-step"
    player.press("bar-details")
    yield "guard-odds"
    player.key("escape")
    yield "guard-returned"
    _review(player)
    player.key("page down")
    yield "review-undone"
    player.key("escape")
    player.app.change(guard=False)
    player.table.play(game.moves[-1])
    player.key("w")
    _answered(player)
    yield "table-knot"
    player.open(WRONG_KING)
    player.key("w")
    _answered(player)
    yield "table-blocked"
