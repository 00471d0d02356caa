"""What a new player sees."""

from collections.abc import Iterator

from tests.support.driver import Driver


def stops(player: Driver) -> Iterator[str]:
    yield "menu-first"
    player.press("today")
    yield "today-first"
    player.key("escape")
    player.press("stats")
    yield "stats-empty"
    player.press("page", "progress")
    yield "stats-progress-empty"
    player.press("history")
    yield "history-empty"
    player.key("m")
    player.press("learn")
    yield "tutorial"
