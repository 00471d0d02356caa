"""A lost game, its review, and a crowded column."""

from collections.abc import Iterator

from game.rules import format_game
from game.rules.cards import BY_NAME
from game.ui.scenes.review import ReviewScene
from tools.driver import Driver
from tools.sample_games import TALL, careless_loss


def stops(player: Driver) -> Iterator[str]:
    player.open(format_game(careless_loss()))
    player.until(
        lambda: (
            player.table.controller.answers.loss and not player.table.controller.answers.thinking
        )
    )
    yield "table-lost"
    player.press("review")
    review = player.app.scene
    assert isinstance(review, ReviewScene)
    player.until(lambda: review.review)
    yield "review"
    player.open(TALL)
    player.hover(player.card(BY_NAME["8C"]))
    yield "table-tall"
