"""Changing keys and buttons, and what help then shows."""

from collections.abc import Iterator

from game.ui import routes
from tests.support.driver import Driver


def stops(player: Driver) -> Iterator[str]:
    player.app.open(routes.OpenSettings("controls"))
    player.press("job-up")
    player.key("5")
    yield "controls-asking"
    player.key("w")
    yield "controls-clash"
    player.press("take")
    player.wait(5)
    yield "controls-keys"
    for device in ("pad", "touch"):
        player.press("device", device)
        yield f"controls-{device}"
    player.app.open(routes.Help())
    player.press("page", "keys")
    yield "controls-in-help"
