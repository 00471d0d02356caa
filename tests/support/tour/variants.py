"""Each relative's table, and a crowded column."""

from collections.abc import Iterator

from game.rules import VARIANTS
from game.rules.cards import BY_NAME
from game.scenes.review import ReviewScene
from tests.support.driver import Driver
from tests.support.sample_games import TALL


def stops(player: Driver) -> Iterator[str]:
    player.open(TALL)
    player.hover(player.card(BY_NAME["8C"]))
    yield "table-tall"
    for name in list(VARIANTS)[1:]:
        player.open(f"{name} 7")
        for _ in range(8):
            for move in player.table.position.legal_moves()[:1]:
                player.table.play(move)
        player.until(lambda: not player.table.controller.thinking)
        yield f"table-{name}"
    player.key("v")
    review = player.app.scene
    assert isinstance(review, ReviewScene)
    player.until(lambda: review.reviewer.report)
    yield "review-ten-columns"
