"""What a new player sees."""

from collections.abc import Iterator

from tests.support.driver import Driver


def stops(player: Driver) -> Iterator[str]:
    yield "menu-first"
    for button in ("stats", "history"):
        player.press(button)
        yield f"{button}-empty"
        player.key("escape")
    player.press("learn")
    yield "tutorial"
