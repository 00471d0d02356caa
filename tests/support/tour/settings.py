"""Each page of the settings."""

from collections.abc import Iterator

from game.ui import routes
from tests.support.driver import Driver


def stops(player: Driver) -> Iterator[str]:
    player.app.open(routes.OpenSettings())
    for page in [part.id for part in player.find("page").parts]:
        player.press("page", page)
        yield f"settings-{page}"
    player.press("about")
    yield "about"
    player.press("close")
    player.press("page", "look")
    player.hover(player.find("card_back-gold").rect.center)
    yield "settings-locked"
