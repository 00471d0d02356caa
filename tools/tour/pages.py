"""The menu and the pages that it leads to."""

from collections.abc import Iterator

from game.ui.scenes.help import PAGES
from tools.driver import Driver

ATTEMPTS = 400


def stops(player: Driver) -> Iterator[str]:
    player.open("wasp 5 stock")
    player.key("m")
    yield "menu"
    buttons = {"stats": "stats", "calendar": "daily", "by-number": "number"}
    buttons |= {"history": "history"}
    for button, name in buttons.items():
        player.press(button)
        yield name
        player.key("escape")
    player.paste("wasp 7")
    yield "confirm"
    player.key("escape")
    player.key("f1")
    for page in PAGES:
        player.press("page", page)
        yield f"help-{page}"
